#pragma once

#include <cstdint>
#include <deque>

#include "rhomb/world_types.hpp"

namespace rhomb::world {

/// Somewhere that looks different after an edit.
struct Change {
  Box box;
  /// What stands, or stood, in the box. With `none` the ground has moved within the box, along with
  /// whatever is on it.
  TypeId type = TypeId::none;
  bool of_sector = false;  ///< Instead, a sector or a shape has changed within the box.
};

/// Somewhere that is different to those who move.
struct CollisionChange {
  /// A *solid* thing is any that bears on paths. `wiring` may have changed what any sector can do.
  enum class Cause : std::uint8_t { grid, solid_thing, other_thing, sector, wiring };

  Box box;
  Cause cause;
  int room = -1;  ///< The sector.
};

/// The latest changes, for others to catch up with. The world need not know them.
template <typename Change>
class JournalOf {
 public:
  [[nodiscard]] std::uint64_t revision() const { return first_ + changes_.size(); }

  void record(const Change& change) {
    changes_.push_back(change);
    if (changes_.size() <= kept) return;
    changes_.pop_front();
    ++first_;
  }
  void record_everything() {
    first_ = revision() + 1;
    changes_.clear();
  }

  /// Calls `visit` with each change since a revision. False if anything may have changed.
  template <typename Visit>
  bool replay(std::uint64_t since, const Visit& visit) const {
    if (since < first_) return false;
    for (auto i = static_cast<std::size_t>(since - first_); i < changes_.size(); ++i)
      visit(changes_[i]);
    return true;
  }

 private:
  static constexpr std::size_t kept = 4096;

  std::uint64_t first_ = 0;
  std::deque<Change> changes_;
};

using Journal = JournalOf<Change>;
using CollisionJournal = JournalOf<CollisionChange>;

}  // namespace rhomb::world
