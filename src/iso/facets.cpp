#include "iso/facets.hpp"

#include "geometry/blocks.hpp"
#include "geometry/sectors.hpp"

namespace rhomb::iso {
namespace {

using geometry::Polygon;

/// The places at z = 0 over which something between these heights, or the ground's, may show.
Box ground_near(const Sight& sight, const Rect& area, world::HeightRange heights) {
  heights.add(sight.world->heights.range().low - 1);
  heights.add(sight.world->heights.range().high);
  return ground_box(sight.lattice(), lowered(*sight.world, area, heights));
}

std::vector<std::uint32_t> boxes_in(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  std::vector<std::uint32_t> slots;
  if (world.types.longest_box() == 0) return slots;
  const world::HeightRange heights = world.things.heights();
  const Box near =
      ground_near(sight, area, {heights.low, heights.high + world.types.longest_box()});
  world.things.for_each_near(world::grown(near, world.types.spill()), [&](std::uint32_t slot) {
    const Thing& thing = world.things.shown(slot).thing;
    if (world.types[thing.type].is_textured_box && thing.visible &&
        *thing.storey <= sight.top_storey)
      slots.push_back(slot);
  });
  std::ranges::sort(slots);
  return slots;
}

}  // namespace

std::vector<int> pieces_in(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const world::Sectors& sectors = world.sectors;
  std::vector<int> pieces;
  if (sectors.empty()) return pieces;
  sectors.index.for_each_near(ground_near(sight, area, sectors.heights), [&](std::uint32_t number) {
    const int piece = static_cast<int>(number);
    const auto [low, high] = geometry::bounds_of_piece(world, piece, sight.has_country);
    const Box box{{low.x, low.y, low.z},
                  {high.x, high.y, std::min(high.z, sectors.heights.high.to_double())}};
    if (sight.lattice().project(box).grown(1).meets(Extent::of(area)) &&
        world.storey_at(sectors.middle_of(piece)) <= sight.top_storey)
      pieces.push_back(piece);
  });
  std::ranges::sort(pieces);
  return pieces;
}

bool is_opened(const Sight& sight, int piece) {
  return !sight.has_country ||
         (sight.top_storey != INT_MAX && !sight.world->sectors.room_of(piece).has_sky());
}

Rect hole_in(const Sight& sight) {
  if (!sight.focus) return {};
  const double storey = sight.world->options.storey_height.to_double();
  const double radius = storey * sight.lattice().z_unit();
  const Vec2 middle = pixel_of(sight.lattice(), to_vec3(*sight.focus) + up(storey / 4));
  const int side = 2 * ceil_to_int(radius);
  return {floor_to_int(middle.x) - side / 2, floor_to_int(middle.y) - side / 2, side, side};
}

void for_each_polygon_of(const Sight& sight, int piece, const geometry::Visit& visit) {
  const WorldState& world = *sight.world;
  const bool opened = is_opened(sight, piece);
  const world::Room& room = world.sectors.shown_room_of(piece);
  const double cut =
      (room.floor + std::max<Fixed>(room.floor_rise, 0) + world.options.storey_height).to_double();
  geometry::add_piece(world, sight.art->textures.at(sight.milliseconds), piece, sight.has_country,
                      [&](Polygon polygon) {
                        if (polygon.kind == Polygon::Kind::sky) return;
                        if (!opened || polygon.kind == Polygon::Kind::step) return visit(polygon);
                        if (polygon.kind == Polygon::Kind::outside) return;
                        const geometry::Corners rest = geometry::clipped(
                            {polygon.corners.begin(), polygon.corners.end()},
                            [&](const geometry::Vertex& at) { return cut - at.place.z; });
                        polygon.corners = rest;
                        if (!rest.empty()) visit(polygon);
                      });
}

void for_each_facet(const Sight& sight, const Rect& area,
                    const std::function<void(const Polygon&, ThingId)>& visit) {
  const WorldState& world = *sight.world;
  for (const std::uint32_t number : boxes_in(sight, area)) {
    const world::ThingStore::Slot& slot = world.things.shown(number);
    const Vec3 foot = (to_vec3(slot.box.low) + to_vec3(slot.box.high)) * 0.5;
    geometry::add_block(
        world, sight.art->textures.box(slot.thing.type),
        {foot.x, foot.y, slot.box.low.z.to_double()}, &slot,
        [&](const Polygon& polygon) { visit(polygon, world.things.id_of(number)); });
  }
  for (const int piece : pieces_in(sight, area))
    for_each_polygon_of(sight, piece, [&](const Polygon& polygon) { visit(polygon, {}); });
}

}  // namespace rhomb::iso
