#include "world/wall_covers.hpp"

#include <cmath>
#include <set>

#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb::world {
namespace {

/// A line is on a wall within the first distance, and along one side of it within the second.
constexpr double on_the_wall = 1.0 / 32;
constexpr double beside_the_wall = 1.0 / 4;

double length_of(Vec2 step) {
  return std::sqrt(step.x * step.x + step.y * step.y);
}

Vec2 place_of(Spot spot) {
  return {Fixed::from_raw(spot.x).to_double(), Fixed::from_raw(spot.y).to_double()};
}

/// How a stretch of a line lies along an edge.
struct Alignment {
  double inward;  ///< Its distance from the edge, into the piece.
  double start;   ///< How far along it the edge starts.
  bool agrees;    ///< The two run the same way.
};

/// None unless they run together for over half of the shorter.
std::optional<Alignment> align(Vec2 from, Vec2 to, Vec2 first, Vec2 last) {
  const double length = length_of(to - from);
  const Vec2 way = (to - from) * (1 / length);
  const auto seen = [&](Vec2 place) {
    const Vec2 away = place - from;
    return Vec2{away.x * way.x + away.y * way.y, away.y * way.x - away.x * way.y};
  };
  const Vec2 a = seen(first);
  const Vec2 b = seen(last);
  const double low = std::max(std::min(a.x, b.x), 0.0);
  const double high = std::min(std::max(a.x, b.x), length);
  if (2 * (high - low) <= std::min(length, length_of(b - a)) ||
      2 * std::abs(b.y - a.y) > std::abs(b.x - a.x))
    return std::nullopt;
  const auto off = [&](double along) { return a.y + (b.y - a.y) * (along - a.x) / (b.x - a.x); };
  if (std::max(std::abs(off(low)), std::abs(off(high))) > beside_the_wall) return std::nullopt;
  return Alignment{off((low + high) / 2), b.x > a.x ? -a.x : a.x, b.x > a.x};
}

/// Of rooms that lie over each other, a line is in the one that it stands in.
bool is_on_its_storey(const Sectors& sectors, int piece, Fixed z) {
  constexpr Fixed slack = 1.0 / 16;
  const Convex& own = sectors.convexes[to_size(piece)];
  const auto floor_of = [&](int convex) {
    return sectors.as_made[index_of(sectors.sector_of(convex))].lowest() - slack;
  };
  return (!own.has_one_below || z >= floor_of(piece)) &&
         (!own.has_one_above || z < floor_of(piece + 1));
}

}  // namespace

void check(const Wall& wall) {
  constexpr double farthest = 8192;
  const auto is_near = [](Vec2 point) {
    return std::abs(point.x) <= farthest && std::abs(point.y) <= farthest;
  };
  if (wall.points.size() < 2 || wall.points.size() > 16384 ||
      !std::ranges::all_of(wall.points, is_near))
    throw Error("a wall has from 2 to 16,384 points, within 8,192 cells of its thing");
  if (wall.scale < 1.0 / 64 || wall.scale > 64 ||
      std::max({wall.offset_x, -wall.offset_x, wall.offset_y, -wall.offset_y}) > 1e6)
    throw Error("a wall's scale is from 1/64 to 64, and its offsets are within a million cells");
}

void WallCovers::find_sides(WorldState& world, std::uint32_t slot) {
  const Thing& thing = world.things[slot].thing;
  const Sectors& sectors = world.sectors;
  const Vec2 origin{thing.position.x.to_double(), thing.position.y.to_double()};
  const std::vector<Vec2>& points = thing.wall->points;
  double whole = 0;
  for (std::size_t i = 1; i < points.size(); ++i) whole += length_of(points[i] - points[i - 1]);
  double before = 0;
  for (std::size_t i = 1; i < points.size(); before += length_of(points[i] - points[i - 1]), ++i) {
    const Vec2 first = origin + points[i - 1];
    const Vec2 last = origin + points[i];
    Extent near{first, first};
    near.add(last);
    near = near.grown(beside_the_wall);
    const auto cover_piece = [&](std::uint32_t piece) {
      if (!is_on_its_storey(sectors, static_cast<int>(piece), thing.position.z)) return;
      const std::span<const Convex::Edge> rim = sectors.edges_of(static_cast<int>(piece));
      for (std::size_t k = 0; k < rim.size(); ++k) {
        const Convex::Edge& edge = rim[k];
        const std::optional<Alignment> lie =
            edge.side < 0
                ? std::nullopt
                : align(place_of(edge.from), place_of(rim[(k + 1) % rim.size()].from), first, last);
        if (!lie) continue;
        const Side& side = sectors.side_of(edge);
        const double along = before + lie->start;
        const double inside = (lie->agrees ? along : whole - along) -
                              length_of(place_of(edge.from) - place_of(side.start));
        Cover& cover = sides_.try_emplace(edge.side, Covered{side}).first->second.covers[slot];
        if (lie->inward > -on_the_wall) cover.offsets[0] = inside;
        if (lie->inward < on_the_wall) cover.offsets[1] = inside - whole;
        sides_of_[slot].push_back(edge.side);
      }
    };
    sectors.index.for_each_near({{near.low.x, near.low.y}, {near.high.x, near.high.y}},
                                cover_piece);
  }
}

void WallCovers::dress(WorldState& world, int side) {
  const Covered& covered = sides_.at(side);
  Side& own = world.sectors.sides[to_size(side)] = covered.bare;
  world.sectors.outsides.erase(side);
  for (const auto& [slot, cover] : covered.covers) {
    const Thing& thing = world.things[slot].thing;
    const Wall& wall = *thing.wall;
    const Type& type = world.types[thing.type].type;
    const auto lay = [&](Side::Part& part) {
      if (type.sprite.frame_count() > 0)
        part.material = world.material_for(type.sprite, true, type.milliseconds);
      part.scale = wall.scale.to_double();
    };
    if (cover.offsets[0]) {
      own = covered.bare;
      for (Side::Part* part : {&own.upper, &own.middle, &own.lower}) {
        if (part->material != no_material) lay(*part);
      }
      own.offset_along = *cover.offsets[0] - wall.offset_x;
      own.offset_down -= wall.offset_y;
    }
    if (cover.offsets[1] && !world.room_plans.empty()) {
      Side& outside = world.sectors.outsides[side] = covered.bare;
      outside.middle = {world.room_plans[to_size(own.room)].outside_material};
      lay(outside.middle);
      outside.offset_along = *cover.offsets[1] + wall.offset_x;
      outside.offset_down = -wall.offset_y;
    }
  }
  world.redraw_room(own.room);
  if (covered.covers.empty()) sides_.erase(side);
}

void WallCovers::update(WorldState& world, std::uint32_t slot) {
  std::set<int> changed;
  if (const auto old = sides_of_.extract(slot))
    changed.insert(old.mapped().begin(), old.mapped().end());
  for (const int side : changed) sides_.at(side).covers.erase(slot);
  if (world.things.walls().contains(slot) && world.things[slot].thing.visible)
    find_sides(world, slot);
  if (covers_any(slot)) changed.insert(sides_of_[slot].begin(), sides_of_[slot].end());
  for (const int side : changed) dress(world, side);
}

void WallCovers::update_all(WorldState& world) {
  for (const auto& [side, covered] : sides_) world.sectors.sides[to_size(side)] = covered.bare;
  *this = {};
  world.sectors.outsides.clear();
  for (const std::uint32_t slot : world.things.walls()) update(world, slot);
}

}  // namespace rhomb::world
