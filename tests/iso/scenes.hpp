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

inline Point pixel_of(const IsoView& view, Position position) {
  return {floor_to_int(view.project(position).x), floor_to_int(view.project(position).y)};
}

inline ThingId add_box(World& world, const RealBox& box, Color color, Thing thing = {},
                       Look look = Look::block) {
  const auto [x, y, z] = box.size;
  thing.type = world.add_type(
      {.sprite = box_sprite(box.size, color), .look = look, .size = Offset{x, y, z}});
  thing.position = {box.low[0] + x / 2, box.low[1] + y / 2, box.low[2]};
  return world.add(thing);
}

inline PlaneId add_floor(World& world, Color color, int storey = 0) {
  const PlaneId plane = world.add_plane({.storey = storey});
  world.fill(plane, world.cells(), world.add_type({.sprite = diamond(color)}));
  return plane;
}

}  // namespace rhomb::test
