#pragma once

#include <list>
#include <vector>

#include "iso/draw_items.hpp"
#include "iso/facets.hpp"

namespace rhomb::iso {

/// All but the figures in some area, each list in the order of drawing.
class Scenery {
 public:
  enum class Choice : std::uint8_t { all, animated, animated_things };

  /// Finds it. The work does not depend on the size of the world.
  void gather(const Sight& sight, const Rect& area) {
    gather_items(sight, area);
    facets.gather(sight, area);
  }
  /// All but the facets.
  void gather_items(const Sight& sight, const Rect& area, Choice choice = Choice::all);

  std::vector<DrawItem> ground;  ///< In a world with heights: what lies flat, before it is raised.
  /// In a level world: what declares no size. If the world is turned, what lies on the ground.
  std::vector<DrawItem> painted;
  std::vector<DrawItem> tested;
  std::list<Faces> doors;  ///< Of stamps that have slid.
  Facets facets;

 private:
  std::vector<DrawItem> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
};

}  // namespace rhomb::iso
