#include "iso/facets.hpp"

#include <array>
#include <cmath>

namespace rhomb::iso {
namespace {

using world::Room;
using world::Side;
using Visit = std::function<void(const Facet&)>;

/// The places at z = 0 over which something between these heights may show.
Box ground_near(const Sight& sight, const Rect& area, Fixed low, Fixed high) {
  return ground_box(sight.lattice(), lowered(*sight.world, area, {low, high}));
}

/// An upright face, from its left end to its right. `along` is in cells at the two ends.
struct Wall {
  Position left;
  Position right;
  std::array<double, 2> along;

  [[nodiscard]] std::array<Facet::Corner, 4> corners(Fixed low, Fixed high, Fixed hung,
                                                     Vec2 texels_per_cell) const {
    const auto corner = [&](Position end, double u, Fixed z) {
      return Facet::Corner{{end.x, end.y, z},
                           {u * texels_per_cell.x, (hung - z).to_double() * texels_per_cell.y}};
    };
    return {corner(left, along[0], high), corner(right, along[1], high),
            corner(right, along[1], low), corner(left, along[0], low)};
  }
};

class ConvexFacets {
 public:
  ConvexFacets(const Sight& sight, const Visit& visit)
      : sight_(sight), world_(*sight.world), sectors_(world_.sectors), visit_(visit) {}

  void add(int convex) {
    const Room& room = sectors_.shown_room_of(convex);
    if (world_.storey_at(sectors_.middle_of(convex)) > sight_.top_storey) return;
    sector_ = sectors_.sector_of(convex);
    const std::span<const world::Convex::Edge> rim = sectors_.edges_of(convex);
    if (room.floor_material >= 0) {
      const Vec2 scale = world_.optics.materials[to_size(room.floor_material)].texels_per_cell;
      corners_.clear();
      for (const world::Convex::Edge& edge : rim) {
        const Position at = position_of(edge.from, room.floor);
        corners_.push_back({at, {at.x.to_double() * scale.x, at.y.to_double() * scale.y}});
      }
      emit(corners_, room.floor_material, room.light);
    }
    for (std::size_t i = 0; i < rim.size(); ++i) {
      if (rim[i].side >= 0) add_walls(room, rim[i], rim[(i + 1) % rim.size()].from);
    }
  }

 private:
  void emit(std::span<const Facet::Corner> corners, int material, int light) const {
    // From so far off a dim room would be black, and the picture is to show all of them.
    const int level = world::Optics::light_level(light, 0) / 4;
    visit_({corners, &world_.optics.texture_of(material, sight_.milliseconds), level, {}, sector_});
  }

  void add_walls(const Room& room, const world::Convex::Edge& edge, world::Spot to) const {
    const Side& side = sectors_.side_of(edge);
    const Wall wall{
        position_of(edge.from, 0), position_of(to, 0), {side.along(edge.from), side.along(to)}};
    const auto part = [&](int material, Fixed low, Fixed high, Fixed hung) {
      if (material < 0 || low >= high) return;
      emit(
          wall.corners(low, high, hung, world_.optics.materials[to_size(material)].texels_per_cell),
          material, room.light + 2 * side.light);
    };
    const Fixed cut = std::min(room.ceiling, room.floor + world_.options.storey_height);
    if (edge.opening_count == 0)
      return part(side.middle.material, room.floor, cut, side.top_of(side.middle, room, room));
    Fixed low = room.floor;
    for (const int next : sectors_.openings_of(edge)) {
      const Room& beyond = sectors_.shown_room_of(next);
      part(side.lower.material, low, std::min(beyond.floor, room.ceiling),
           side.top_of(side.lower, room, beyond));
      low = std::max({low, beyond.floor, beyond.ceiling});
      if (side.middle.material < 0) continue;
      const auto [top, bottom] =
          world::Sectors::see_through_heights(world_.optics, side, room, beyond);
      part(side.middle.material, std::max({bottom, room.floor, beyond.floor}),
           std::min({top, cut, beyond.ceiling}), top);
    }
    const Room& highest = sectors_.shown_room_of(sectors_.openings_of(edge).back());
    if (room.ceiling_material != world::sky_material ||
        highest.ceiling_material != world::sky_material)
      part(side.upper.material, low, cut, side.top_of(side.upper, room, highest));
  }

  const Sight& sight_;
  const WorldState& world_;
  const world::Sectors& sectors_;
  const Visit& visit_;
  SectorId sector_{};
  std::vector<Facet::Corner> corners_;
};

void add_box(const world::TypeEntry& type, const Box& box, const Thing& thing, ThingId id,
             const Visit& visit) {
  const Offset size = type.form.size;
  const Offset slide = world::slide_of(thing, size);
  const Position low = box.low + Offset{0, 0, slide.z};
  const Position high = box.high + Offset{slide.x, slide.y, 0};
  if (thing.door && thing.door->open == 1) return;
  const Texture& sides = type.box_textures[0];
  const Vec2 texels = to_vec2(sides.size());
  const Vec2 scale = thing.door
                         ? Vec2{texels.x / std::max({size.x, size.y, Fixed(1e-3)}).to_double(),
                                texels.y / std::max<Fixed>(size.z, 1e-3).to_double()}
                         : Vec2{texels.x, texels.x};
  const std::array<double, 2> along_x{-slide.x.to_double(), size.x.to_double()};
  const std::array<double, 2> along_y{0, (size.y + slide.y).to_double()};
  // A door's far sides move with it. Any other's look as the near ones do.
  const auto from_behind = [&](std::array<double, 2> along) {
    return thing.door ? std::array{along[1], along[0]} : along;
  };
  for (const auto& [wall, level] : {std::pair(Wall{{low.x, high.y}, high, along_x}, 2),
                                    {Wall{high, {high.x, low.y}, along_y}, 6},
                                    {Wall{{high.x, low.y}, low, from_behind(along_x)}, 2},
                                    {Wall{low, {low.x, high.y}, from_behind(along_y)}, 6}})
    visit({wall.corners(low.z, high.z, high.z + slide.z, scale), &sides, level, id});
  const Texture& top = type.box_textures[1];
  const auto corner = [&](Fixed x, Fixed y) {
    return Facet::Corner{
        {x, y, high.z},
        Vec2{(x - low.x - slide.x).to_double(), (y - low.y - slide.y).to_double()} *
            top.size().width};
  };
  visit({std::array{corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y),
                    corner(low.x, high.y)},
         &top, 0, id});
}

void add_boxes(const Sight& sight, const Rect& area, const Visit& visit) {
  const WorldState& world = *sight.world;
  const Fixed longest = world.types.longest_box();
  const Box near =
      ground_near(sight, area, world.things.heights().low, world.things.heights().high + longest);
  std::vector<std::uint32_t> slots;
  world.things.for_each_near(near, [&](std::uint32_t slot) {
    const Thing& thing = world.things.shown(slot).thing;
    if (!world.types[thing.type].box_textures.empty() && thing.visible &&
        *thing.storey <= sight.top_storey)
      slots.push_back(slot);
  });
  std::ranges::sort(slots);
  for (const std::uint32_t slot : slots) {
    const Thing& thing = world.things.shown(slot).thing;
    add_box(world.types[thing.type], world.things.shown(slot).box, thing, world.things.id_of(slot),
            visit);
  }
}

}  // namespace

void for_each_facet(const Sight& sight, const Rect& area, const Visit& visit) {
  const WorldState& world = *sight.world;
  if (world.types.longest_box() > 0) add_boxes(sight, area, visit);
  if (world.sectors.empty()) return;
  std::vector<int> near;
  const Extent seen = Extent::of(area);
  world.sectors.index.for_each_near(
      ground_near(sight, area, world.sectors.heights.low, world.sectors.heights.high),
      [&](std::uint32_t number) {
        Box box = world.sectors.box_of(static_cast<int>(number));
        box.high.z = std::max(box.low.z, box.high.z);
        if (sight.lattice().project(box).meets(seen)) near.push_back(static_cast<int>(number));
      });
  // Where faces have the same depth the last wins, and that must not depend on the area.
  std::ranges::sort(near);
  ConvexFacets facets(sight, visit);
  for (const int convex : near) facets.add(convex);
}

}  // namespace rhomb::iso
