#pragma once

#include <cstdint>
#include <vector>

#include "cli/opened_map.hpp"

namespace rhomb::cli {

/// From 0 up to `reach`, down to -`reach`, and back.
int to_and_fro(std::int64_t distance, int reach);

/// Figures that pace about in an area, through whatever is in their way. In a world they are
/// movers. The editor's view has no depth, so there they are drawn over the map.
class Pacers {
 public:
  Pacers(int count, const OpenedMap& scene, const Rect& area);

  void step(int frame);
  /// For the editor's view.
  void draw(DrawList& list) const;

 private:
  struct Walker {
    Point start;
    Point pace;
    int first_frame = 0;
    ThingId thing{};
  };

  [[nodiscard]] Point feet_of(const Walker& walker) const;
  [[nodiscard]] int frame_of(const Walker& walker) const {
    return walker.first_frame + frame_ / 8 % 4;
  }

  const OpenedMap* scene_;
  Sprite figures_;
  std::vector<Walker> walkers_;
  int frame_ = 0;
};

}  // namespace rhomb::cli
