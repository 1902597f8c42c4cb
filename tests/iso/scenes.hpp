#pragma once

#include "core/numbers.hpp"
#include "iso/ray_caster.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {

inline Surface picture_of(const IsoView& view, const Rect& area, const Lens& lens = {}) {
  return drawn(area, [&](const Rect& part, DrawList& list) { view.paint(part, lens, list); });
}

inline Surface picture_of(const IsoView& view) {
  return picture_of(view, Rect::at({}, view.size()));
}

/// The view's pixel at the top corner of cell (0, 0).
inline Point origin_of(const IsoView& view) {
  return {round_to_int(view.project({}).x), round_to_int(view.project({}).y)};
}

inline Point pixel_of(const IsoView& view, Position position, double heading = 0) {
  return {floor_to_int(view.project(position, heading).x),
          floor_to_int(view.project(position, heading).y)};
}

/// What shows where a position is.
inline Color color_at(const IsoView& view, Position position, double heading = 0) {
  return picture_of(view, Rect::at(pixel_of(view, position, heading), {1, 1}), {.heading = heading})
      .view()
      .at({});
}

inline ThingId add_box(World& world, const RealBox& box, Color color, Thing thing = {},
                       Look look = Look::block) {
  const auto [x, y, z] = box.size;
  thing.type = world.add_type(
      {.sprite = box_sprite(box.size, color), .look = look, .size = Offset{x, y, z}});
  thing.position = {box.low[0] + x / 2, box.low[1] + y / 2, box.low[2]};
  return world.add(thing);
}

/// Boxes that may touch and do not overlap: long, flat, tall and floating ones.
inline std::vector<RealBox> random_heap(Random& random, std::size_t count) {
  std::vector<RealBox> boxes;
  while (boxes.size() < count) {
    RealBox box{};
    for (std::size_t i = 0; i < 3; ++i) {
      box.size[i] = random.between(1, random.chance(0.3) ? 32 : 10) / 8.0;
      box.low[i] = random.between(0, i == 2 ? 20 : 40) / 8.0;
    }
    const auto apart = [&](const RealBox& other) {
      for (std::size_t i = 0; i < 3; ++i) {
        if (box.low[i] + box.size[i] <= other.low[i] || other.low[i] + other.size[i] <= box.low[i])
          return true;
      }
      return false;
    };
    if (std::ranges::all_of(boxes, apart)) boxes.push_back(box);
  }
  return boxes;
}

/// Back to front.
inline std::vector<std::pair<RayHit, std::size_t>> hits_at(Point pixel,
                                                           const std::vector<RealBox>& boxes,
                                                           Turning turning = {}) {
  std::vector<std::pair<RayHit, std::size_t>> hits;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (const auto hit = cast(pixel, boxes[i], turning)) hits.emplace_back(*hit, i);
  }
  std::ranges::sort(hits, {}, [](const auto& hit) { return hit.first.position[2]; });
  return hits;
}

inline Color color_of(std::size_t index, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(index * 37), static_cast<std::uint8_t>(255 - index * 91), 0,
          alpha};
}

inline PlaneId add_floor(World& world, Color color, int storey = 0) {
  const PlaneId plane = world.add_plane({.storey = storey});
  world.fill(plane, world.cells(), world.add_type({.sprite = diamond(color)}));
  return plane;
}

}  // namespace rhomb::test
