#include "geometry/excavation.hpp"

namespace rhomb::geometry {
namespace {

/// The earth lies so far behind the walls, and the ground hangs over it.
constexpr double clearance = 1.0 / 512;
/// The earth goes on so far under a floor.
constexpr double footing = 1.0 / 16;

/// An edge of a piece.
struct Brink {
  Brink(std::span<const world::Convex::Edge> rim, std::size_t edge)
      : from(to_vec3(world::position_of(rim[edge].from, 0))) {
    const Vec3 run = to_vec3(world::position_of(rim[(edge + 1) % rim.size()].from, 0)) - from;
    length = std::sqrt(dot(run, run));
    way = unit(run);
  }

  [[nodiscard]] double outside(const Vertex& corner) const {
    return dot(corner.place - from, {way.y, -way.x, 0});
  }

  Vec3 from;
  Vec3 way;
  double length;
};

Position position_under(const Vertex& corner) {
  return {corner.place.x, corner.place.y};
}

template <typename Each>
void for_each_piece_in(const world::Sectors& sectors, const CellRange& squares, const Each& visit) {
  if (sectors.empty()) return;
  const Box box = world::grown({{squares.first.x, squares.first.y}, {squares.end.x, squares.end.y}},
                               2 * clearance);
  sectors.index.for_each_near(box, [&](std::uint32_t number) {
    const Box own = sectors.box_of(static_cast<int>(number));
    if (own.low.x <= box.high.x && box.low.x <= own.high.x && own.low.y <= box.high.y &&
        box.low.y <= own.high.y)
      visit(static_cast<int>(number));
  });
}

}  // namespace

Excavation::Excavation(const WorldState& world, const CellRange& squares,
                       const looks::Model::Face& earth, const Visit& visit)
    : sectors_(world.sectors), earth_(earth), visit_(visit) {
  for_each_piece_in(sectors_, squares, [&](int piece) {
    if (!sectors_.convexes[to_size(piece)].has_one_above) pieces_.push_back(piece);
  });
  std::ranges::sort(pieces_);
}

double Excavation::depth_in(const WorldState& world, const CellRange& squares) {
  double lowest = Extent::endless;
  for_each_piece_in(world.sectors, squares, [&](int piece) {
    const world::Room& room = world.sectors.shown_room_of(piece);
    lowest = std::min(lowest, std::min(room.lowest(), room.ceiling).to_double() - footing);
  });
  return lowest;
}

void Excavation::add(const Polygon& polygon) const {
  subtract(polygon, {polygon.corners.begin(), polygon.corners.end()}, 0);
  const Vec3 first = polygon.corners[0].place;
  const bool is_cliff =
      cross(polygon.corners[1].place - first, polygon.corners[2].place - first).z == 0;
  if (is_cliff) return;
  for (const int piece : pieces_) add_earth(polygon.corners, piece);
}

void Excavation::subtract(Polygon polygon, Corners corners, std::size_t first) const {
  for (std::size_t next = first; next < pieces_.size() && !corners.empty(); ++next) {
    const world::Room& room = sectors_.shown_room_of(pieces_[next]);
    const std::span<const world::Convex::Edge> rim = sectors_.edges_of(pieces_[next]);
    // Ground that is level with a roof stays.
    const auto headroom = [&](const Vertex& corner) {
      return room.ceiling_at(position_under(corner)).to_double() - corner.place.z - clearance;
    };
    Corners hole = corners;
    for (std::size_t i = 0; i < rim.size() && !hole.empty(); ++i)
      hole =
          clipped(hole, [brink = Brink(rim, i)](const Vertex& at) { return -brink.outside(at); });
    if (hole.empty() || (!room.has_sky() && clipped(hole, headroom).empty())) continue;

    polygon.is_two_sided = true;
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const Brink brink(rim, i);
      subtract(polygon, clipped(corners, [&](const Vertex& at) { return brink.outside(at); }),
               next + 1);
      corners = clipped(corners, [&](const Vertex& at) { return -brink.outside(at); });
    }
    polygon.is_two_sided = false;
    corners = room.has_sky()
                  ? Corners()
                  : clipped(corners, [&](const Vertex& at) { return -headroom(at) - clearance; });
  }
  polygon.corners = corners;
  if (!corners.empty()) visit_(polygon);
}

void Excavation::add_earth(std::span<const Vertex> top, int piece) const {
  const std::span<const world::Convex::Edge> rim = sectors_.edges_of(piece);
  int lowest = piece;
  while (sectors_.convexes[to_size(lowest)].has_one_below) --lowest;
  for (std::size_t i = 0; i < rim.size(); ++i) {
    if (rim[i].side < 0) continue;
    Fixed low = sectors_.shown_room_of(lowest).lowest() - footing;
    if (rim[i].opening_count > 0) {
      int beyond = sectors_.openings_of(rim[i]).back();
      while (sectors_.convexes[to_size(beyond)].has_one_above) ++beyond;
      const world::Room& other = sectors_.shown_room_of(beyond);
      if (other.has_sky() || !sectors_.room_of(piece).has_sky()) continue;
      low = std::max(low, other.highest());
    }
    const Brink brink(rim, i);
    std::vector<Vec3> ends;
    for (std::size_t k = 0; k < top.size(); ++k) {
      const Vertex& next = top[(k + 1) % top.size()];
      const double here = brink.outside(top[k]) - clearance;
      const double there = brink.outside(next) - clearance;
      if ((here < 0) != (there < 0))
        ends.push_back(mixed(top[k], next, here / (here - there)).place);
    }
    if (ends.size() != 2) continue;
    if (dot(ends[1] - ends[0], brink.way) < 0) std::swap(ends[0], ends[1]);
    const auto wall = [&](double high) {
      return upright(ends[0], ends[1], -2.0 * World::max_height, high, -1, earth_.size);
    };
    Corners corners{wall(ends[0].z)[0], wall(ends[1].z)[1], wall(0)[2], wall(0)[3]};
    const auto along = [&](const Vertex& at) { return dot(at.place - brink.from, brink.way); };
    corners = clipped(corners, [&](const Vertex& at) { return along(at) + clearance; });
    corners =
        clipped(corners, [&](const Vertex& at) { return brink.length + clearance - along(at); });
    corners = clipped(corners, [&](const Vertex& at) { return at.place.z - low.to_double(); });
    if (!corners.empty())
      visit_(
          {.corners = corners, .skin = earth_.skin.get(), .darkness = 5, .repeats = {true, true}});
  }
}

}  // namespace rhomb::geometry
