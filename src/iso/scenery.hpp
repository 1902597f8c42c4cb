#pragma once

#include <list>
#include <vector>

#include "iso/draw_items.hpp"
#include "iso/facets.hpp"
#include "pixel/regions.hpp"

namespace rhomb::iso {

/// All but the figures in some area, each list in the order of drawing.
class Scenery {
 public:
  enum class Choice : std::uint8_t { all, animated, animated_things };
  enum class List : std::uint8_t { ground, painted, tested };

  /// Finds it. The work does not depend on the size of the world.
  void gather(const Sight& sight, const Rect& area);
  /// All but the facets.
  void gather_items(const Sight& sight, const Rect& area, Choice choice = Choice::all);

  /// Goes through those of a list that meet a part of the area of `gather`.
  template <typename Visit>
  void for_each_in(List list, const Rect& part, const Visit& visit) const {
    const std::vector<DrawItem>& stamps = *lists()[index_of(list)];
    const std::vector<Rect>& bounds = bounds_[index_of(list)];
    for (std::size_t i = 0; i < bounds.size(); ++i) {
      if (meet(bounds[i], part) && !bounds[i].empty()) visit(stamps[i]);
    }
  }

  std::vector<DrawItem> ground;  ///< In a world with heights: what lies flat, before it is raised.
  /// In a level world: what declares no size. If the world is turned, what lies on the ground.
  std::vector<DrawItem> painted;
  std::vector<DrawItem> tested;
  std::list<Faces> made_faces;  ///< For open doors and scaled things.
  Facets facets;

 private:
  [[nodiscard]] std::array<const std::vector<DrawItem>*, 3> lists() const {
    return {&ground, &painted, &tested};
  }

  std::array<std::vector<Rect>, 3> bounds_;  // Apart from the stamps, since each page reads all.
  std::vector<DrawItem> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
};

}  // namespace rhomb::iso
