#pragma once

#include <vector>

#include "iso/scenery.hpp"

namespace rhomb::iso {

/// Tells, from one frame to the next, where the scenery looks different.
class ChangeTracker {
 public:
  /// Adds at least those parts of `area` that differ from the last sight.
  void find(const Sight& sight, const Rect& area, std::vector<Rect>& stale);
  /// Makes the next answer: everywhere.
  void forget() { last_.reset(); }

 private:
  /// Where the storeys that are shown differ.
  void find_cut(const Sight& sight, const Rect& area, std::vector<Rect>& stale);
  void find_animated(const Sight& sight, const Rect& area, std::vector<Rect>& stale);

  std::optional<Sight> last_;
  std::uint64_t revision_ = 0;
  Scenery scenery_;
};

}  // namespace rhomb::iso
