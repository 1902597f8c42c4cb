#include "iso/facet_finder.hpp"

#include "geometry/blocks.hpp"
#include "geometry/sectors.hpp"
#include "pixel/commands.hpp"

namespace rhomb::iso {
namespace {

using geometry::Polygon;

/// The places at z = 0 over which something between these heights, or the ground's, may show.
Box ground_near(const Sight& sight, const Rect& area, world::HeightRange heights) {
  heights.add(sight.world->heights.range().low - 1);
  heights.add(sight.world->heights.range().high);
  return ground_box(sight.lattice(), lowered(sight.lattice(), area, heights));
}

std::vector<std::uint32_t> boxes_in(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  std::vector<std::uint32_t> slots;
  if (world.types.longest_box() == 0) return slots;
  const world::HeightRange heights = world.things.heights();
  const Box near =
      ground_near(sight, area, {heights.low, heights.high + world.types.longest_box()});
  world.things.for_each_near(world::grown(near, world.types.spill()), [&](std::uint32_t slot) {
    if (world.types[world.things[slot].thing.type].is_textured_box && sight.shows(slot))
      slots.push_back(slot);
  });
  std::ranges::sort(slots);
  return slots;
}

}  // namespace

Extent extent_of_piece(const Sight& sight, int piece) {
  const WorldState& world = *sight.world;
  Box box = to_box(geometry::bounds_of_piece(world, piece, sight.has_country));
  box.high.z = std::min(box.high.z, world.sectors.heights.high);
  // The ground over a pit is cut away too.
  if (sight.has_country && world.sectors.room_of(piece).has_sky())
    box.high.z = std::max(box.high.z, world.heights.range(box).high);
  return sight.lattice().project(box).grown(1);
}

std::vector<int> pieces_in(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const world::Sectors& sectors = world.sectors;
  std::vector<int> pieces;
  if (sectors.empty()) return pieces;
  sectors.index.for_each_near(ground_near(sight, area, sectors.heights), [&](std::uint32_t number) {
    const int piece = static_cast<int>(number);
    if (extent_of_piece(sight, piece).meets(Extent::of(area)) &&
        world.storey_at(sectors.middle_of(piece)) <= sight.top_storey)
      pieces.push_back(piece);
  });
  // What is hidden then needs no texels.
  std::ranges::sort(pieces, {}, [&, ray = sight.ray()](int piece) {
    const world::Spot corner = sectors.edges_of(piece).front().from;
    return std::pair(-dot(to_vec3(world::position_of(corner, 0)), ray), piece);
  });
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

bool covers_a_tunnel(const Sight& sight, const Rect& bounds, int depth) {
  const world::Sectors& sectors = sight.world->sectors;
  return std::ranges::any_of(pieces_in(sight, bounds), [&](int piece) {
    const Position middle = sectors.middle_of(piece);
    const Fixed level = (middle.z + sectors.room_of(piece).ceiling_at(middle)) * 0.5;
    return is_opened(sight, piece) && sight.world->heights.at(middle) > level &&
           depth > depth_of(level);
  });
}

void for_each_facet(const Sight& sight, const Rect& area, std::span<const int> pieces,
                    const std::function<void(const Polygon&, const FacetOwner&)>& visit) {
  const WorldState& world = *sight.world;
  for (const std::uint32_t number : boxes_in(sight, area)) {
    const world::ThingStore::Slot& slot = world.things.shown(number);
    const Thing& thing = slot.thing;
    const looks::Model& model = sight.art->textures.box(thing.type);
    const FacetOwner owner{world.things.id_of(number), model.translucent || thing.opacity < 255 ||
                                                           thing.blend == BlendMode::add};
    geometry::add_block(world, model, to_vec3(thing.position), &slot, [&](Polygon polygon) {
      polygon.factor = factor_of(thing.tint, thing.opacity);
      if (thing.blend == BlendMode::add) polygon.factor &= ~alpha_bits;
      visit(polygon, owner);
    });
  }
  // With one level of light for a whole polygon, a palette is not worth its cost.
  const geometry::SectorSkins skins{
      [&](int number) -> const Skin& { return sight.art->textures.in_color(number); },
      sight.milliseconds, sight.ray()};
  for (const int piece : pieces) {
    const bool opened = is_opened(sight, piece);
    const FacetOwner owner{.is_opened = opened && sight.has_country};
    const world::Room& room = world.sectors.shown_room_of(piece);
    const double cut =
        (room.floor + std::max<Fixed>(room.floor_rise, 0) + world.options.storey_height)
            .to_double();
    const auto is_under = [&](const geometry::Vertex& corner) { return corner.place.z <= cut; };
    geometry::add_piece(world, skins, piece, sight.has_country, [&](Polygon polygon) {
      if (polygon.kind == Polygon::Kind::sky || (opened && polygon.kind == Polygon::Kind::outside))
        return;
      if (!opened || polygon.kind == Polygon::Kind::step ||
          std::ranges::all_of(polygon.corners, is_under))
        return visit(polygon, owner);
      const geometry::Corners rest =
          geometry::clipped({polygon.corners.begin(), polygon.corners.end()},
                            [&](const geometry::Vertex& at) { return cut - at.place.z; });
      polygon.corners = rest;
      if (!rest.empty()) visit(polygon, owner);
    });
    geometry::add_water(world, skins, piece,
                        [&](const Polygon& polygon) { visit(polygon, {.is_translucent = true}); });
  }
}

}  // namespace rhomb::iso
