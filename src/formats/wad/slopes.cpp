#include "formats/wad/slopes.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "rhomb/wad.hpp"

namespace rhomb::wad {
namespace {

using Incline = Plan::Incline;

double dot_of(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

double cross_of(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// None if the places are in a line.
std::optional<Incline> through(const std::array<Vec2, 3>& places,
                               const std::array<double, 3>& heights) {
  const Vec2 one = places[1] - places[0];
  const Vec2 two = places[2] - places[0];
  const double area = cross_of(one, two);
  if (std::abs(area) < 1e-3) return std::nullopt;
  const Vec2 gradient = (Vec2{two.y, -two.x} * (heights[1] - heights[0]) +
                         Vec2{-one.y, one.x} * (heights[2] - heights[0])) *
                        (1 / area);
  return Incline{heights[0] - dot_of(gradient, places[0]), gradient};
}

class Tilter {
 public:
  explicit Tilter(const Plan& plan) : plan_(plan), corners_(plan.sectors.size()) {
    for (const Plan::Sector& sector : plan.sectors) inclines_.push_back(sector.inclines);
    for (const Plan::Line& line : plan.lines) {
      for (const int side : {line.front, line.back}) {
        if (is_whole(line) && sector_of(side))
          corners_[*sector_of(side)].insert({line.from, line.to});
      }
    }
  }

  void tilt_triangle(std::size_t sector, std::size_t part) {
    if (corners_[sector].size() != 3) return;
    std::array<Vec2, 3> places;
    std::array<double, 3> heights{};
    bool is_given = false;
    std::size_t count = 0;
    for (const int corner : corners_[sector]) {
      const Plan::Vertex& vertex = plan_.vertices[to_size(corner)];
      is_given = is_given || vertex.heights[part];
      places[count] = vertex.place;
      heights[count++] = vertex.heights[part].value_or(plan_.sectors[sector].heights[part]);
    }
    if (is_given) inclines_[sector][part] = through(places, heights);
  }

  /// It keeps its height at the corner that is farthest from the line.
  void align(const Plan::Line& line, std::size_t part) {
    const int which = line.args[part] & 3;
    const auto own = sector_of(which == 1 ? line.front : line.back);
    const auto other = sector_of(which == 1 ? line.back : line.front);
    if (which == 0 || !own || !other || !is_whole(line)) return;
    const auto place = [&](int vertex) { return plan_.vertices[to_size(vertex)].place; };
    const int far = std::ranges::max(corners_[*own], {}, [&](int corner) {
      return std::abs(
          cross_of(place(line.to) - place(line.from), place(corner) - place(line.from)));
    });
    const double met = plan_.sectors[*other].heights[part];
    inclines_[*own][part] = through({place(line.from), place(line.to), place(far)},
                                    {met, met, plan_.sectors[*own].heights[part]});
  }

  /// A room has one way to climb, for both its floor and its ceiling. False if they need two.
  bool apply(std::size_t sector, world::Room& room) const {
    const auto& [floor, ceiling] = inclines_[sector];
    if ((!floor && !ceiling) || corners_[sector].empty()) return true;
    const bool floor_climbs = floor && floor->gradient != Vec2{};
    const Vec2 way = (floor_climbs || !ceiling ? floor : ceiling)->gradient;
    const auto along = [&](int corner) {
      return dot_of(way, plan_.vertices[to_size(corner)].place);
    };
    const auto [first, last] = std::ranges::minmax(corners_[sector], {}, along);
    const auto height = [&](const Incline& incline, int corner) -> Fixed {
      const double own =
          incline.at_origin + dot_of(incline.gradient, plan_.vertices[to_size(corner)].place);
      return std::clamp(own / 64, -512.0, 512.0);
    };
    if (way != Vec2{}) room.slope = world::Slope(degrees_of({way.x, -way.y}));
    for (const int corner : corners_[sector]) {
      const Vec2 place = plan_.vertices[to_size(corner)].place;
      room.slope.stretch_over(position_of(place.x, place.y));
    }
    if (floor) room.floor = height(*floor, first);
    if (floor) room.floor_rise = height(*floor, last) - room.floor;
    if (ceiling) room.ceiling = height(*ceiling, first);
    if (ceiling) room.ceiling_rise = height(*ceiling, last) - room.ceiling;
    return !ceiling ||
           std::abs(cross_of(way, ceiling->gradient)) <= 1e-3 * std::sqrt(dot_of(way, way));
  }

 private:
  [[nodiscard]] bool is_whole(const Plan::Line& line) const {
    return to_size(line.from) < plan_.vertices.size() && to_size(line.to) < plan_.vertices.size();
  }
  [[nodiscard]] std::optional<std::size_t> sector_of(int side) const {
    if (to_size(side) >= plan_.sides.size()) return std::nullopt;
    const std::size_t sector = to_size(plan_.sides[to_size(side)].sector);
    return sector < plan_.sectors.size() ? std::optional(sector) : std::nullopt;
  }

  const Plan& plan_;
  std::vector<std::set<int>> corners_;
  std::vector<Plan::Both<std::optional<Incline>>> inclines_;
};

}  // namespace

void add_slopes(const Plan& plan, const Warn& warn, std::vector<world::Room>& rooms) {
  Tilter tilter(plan);
  for (const std::size_t part : {0U, 1U}) {
    for (const Plan::Line& line : plan.lines) {
      if (plan.has_arguments && line.special == plane_align) tilter.align(line, part);
    }
    for (std::size_t sector = 0; sector < rooms.size(); ++sector)
      tilter.tilt_triangle(sector, part);
  }
  bool is_told = false;
  for (std::size_t sector = 0; sector < rooms.size(); ++sector) {
    if (!tilter.apply(sector, rooms[sector]) && !std::exchange(is_told, true))
      warn(fmt::format("sector {}", sector),
           "its ceiling slopes another way than its floor; it and any like it follow the floor's "
           "way");
  }
}

}  // namespace rhomb::wad
