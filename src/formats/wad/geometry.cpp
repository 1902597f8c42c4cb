#include "formats/wad/geometry.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/wad/slopes.hpp"

namespace rhomb::wad {
namespace {

using world::Side;

Fixed in_cells(double units) {
  return units / 64;
}

class LineReader {
 public:
  LineReader(const Plan& plan, WadArt& art, const Warn& warn, world::Sectors& sectors)
      : plan_(plan), art_(art), warn_(warn), sectors_(sectors) {}

  /// Nothing for one that cannot be used.
  std::optional<world::RoomLine> read(std::size_t index) {
    place_ = fmt::format("line {}", index);
    const Plan::Line& own = plan_.lines[index];
    const std::optional<world::Spot> from = point(own.from);
    const std::optional<world::Spot> to = point(own.to);
    if (from && from == to) warn_(place_, "it has no length");
    if (!from || !to || *from == *to) return std::nullopt;
    // Walls along the axes are a little darker and lighter, which sets off corners.
    const int contrast = from->y == to->y ? -16 : from->x == to->x ? 16 : 0;
    const world::RoomLine line{*from, *to, side(own.front, *from, own, contrast),
                               side(own.back, *to, own, contrast)};
    if (own.front < 0) warn_(place_, "it has no front side");
    if (line.right < 0 && line.left < 0) return std::nullopt;
    if (line.right < 0 || line.left < 0) sectors_.sides.back().closed = true;
    return line;
  }

 private:
  std::optional<world::Spot> point(int number) {
    if (to_size(number) < plan_.vertices.size()) {
      const Vec2 place = plan_.vertices[to_size(number)].place;
      return world::Spot{in_cells(place.x).raw(), -in_cells(place.y).raw()};
    }
    warn_(place_, fmt::format("there is no vertex {}", number));
    return std::nullopt;
  }

  int side(int number, world::Spot start, const Plan::Line& line, int contrast) {
    if (number < 0) return -1;
    if (number >= count_of(plan_.sides)) {
      warn_(place_, fmt::format("there is no side {}", number));
      return -1;
    }
    const Plan::Side& own = plan_.sides[to_size(number)];
    if (to_size(own.sector) >= sectors_.rooms.size()) {
      warn_(place_, fmt::format("there is no sector {}", own.sector));
      return -1;
    }
    // Offsets count in texels, so they shrink as the scale grows.
    const auto part = [&](const Plan::Picture& picture, Side::Peg peg) {
      const Vec2 whole = own.offset + picture.offset;
      return Side::Part{.material = art_.scaled(art_.wall(picture.name, place_), picture.scale),
                        .peg = peg,
                        .offset_along = in_cells(whole.x / picture.scale.x - own.offset.x),
                        .offset_down = in_cells(whole.y / picture.scale.y - own.offset.y)};
    };
    using enum Side::Peg;
    sectors_.sides.push_back(
        {.room = own.sector,
         .start = start,
         .offset_along = in_cells(own.offset.x),
         .offset_down = in_cells(own.offset.y),
         .upper = part(own.upper, line.upper_unpegged ? ceiling : ceiling_beyond),
         .middle = part(own.middle, line.lower_unpegged ? floor : ceiling),
         .lower = part(own.lower, line.lower_unpegged ? ceiling : floor_beyond),
         .light = contrast});
    return count_of(sectors_.sides) - 1;
  }

  const Plan& plan_;
  WadArt& art_;
  const Warn& warn_;
  world::Sectors& sectors_;
  std::string place_;
};

}  // namespace

std::map<std::size_t, world::RoomLine> read_geometry(const Plan& plan, WadArt& art,
                                                     const Warn& warn, world::Sectors& sectors) {
  for (const Plan::Sector& own : plan.sectors) {
    const std::string place = fmt::format("sector {}", sectors.rooms.size());
    const auto material = [&](const Plan::Picture& flat) {
      return art.scaled(art.flat(flat.name, place), flat.scale);
    };
    sectors.rooms.push_back(
        {{in_cells(own.heights[0]), in_cells(own.heights[1]), std::clamp(own.light, 0, 255)},
         material(own.flats[0]),
         material(own.flats[1])});
    sectors.rooms.back().floor_light = own.lights[0];
    sectors.rooms.back().ceiling_light = own.lights[1];
  }
  add_slopes(plan, warn, sectors.rooms);
  LineReader reader(plan, art, warn, sectors);
  std::vector<world::RoomLine> lines;
  std::vector<std::size_t> numbers;
  for (std::size_t index = 0; index < plan.lines.size(); ++index) {
    if (const std::optional<world::RoomLine> line = reader.read(index)) {
      lines.push_back(*line);
      numbers.push_back(index);
    }
  }
  for (const int broken : cut_by_lines(lines, sectors)) {
    warn(fmt::format("line {}", numbers[to_size(broken)]),
         "it crosses other lines, and part of it is left out");
  }
  std::map<std::size_t, world::RoomLine> used;
  for (std::size_t i = 0; i < lines.size(); ++i)
    used.emplace_hint(used.end(), numbers[i], lines[i]);
  return used;
}

}  // namespace rhomb::wad
