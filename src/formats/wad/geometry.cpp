#include "formats/wad/geometry.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace rhomb::wad {
namespace {

using world::Side;

constexpr std::int64_t unit = Fixed::one / 64;
constexpr int no_side = 0xFFFF;

Fixed in_cells(int units) {
  return Fixed::from_raw(units * unit);
}

class LineReader {
 public:
  LineReader(const std::map<std::string, const Lump*>& level, WadArt& art, const Warn& warn,
             world::Sectors& sectors)
      : lines_(*level.at("LINEDEFS")),
        sides_(*level.at("SIDEDEFS")),
        points_(*level.at("VERTEXES")),
        art_(art),
        warn_(warn),
        sectors_(sectors) {}

  /// Nothing for one that cannot be used.
  std::optional<world::RoomLine> read(std::size_t index) {
    place_ = fmt::format("line {}", index);
    const std::size_t at = 14 * index;
    const std::optional<world::Spot> from = point(lines_.unsigned_16(at));
    const std::optional<world::Spot> to = point(lines_.unsigned_16(at + 2));
    if (from && from == to) warn_(place_, "it has no length");
    if (!from || !to || *from == *to) return std::nullopt;
    const int flags = lines_.unsigned_16(at + 4);
    // Walls along the axes are a little darker and lighter, which sets off corners.
    const int contrast = from->y == to->y ? -16 : from->x == to->x ? 16 : 0;
    const world::RoomLine line{*from, *to,
                               side(lines_.unsigned_16(at + 10), *from, flags, contrast),
                               side(lines_.unsigned_16(at + 12), *to, flags, contrast)};
    if (lines_.unsigned_16(at + 10) == no_side) warn_(place_, "it has no front side");
    if (line.right < 0 && line.left < 0) return std::nullopt;
    if (line.right < 0 || line.left < 0) sectors_.sides.back().closed = true;
    return line;
  }

 private:
  std::optional<world::Spot> point(int number) {
    const std::size_t at = 4 * to_size(number);
    if (at + 4 <= points_.size())
      return world::Spot{points_.signed_16(at) * unit, -points_.signed_16(at + 2) * unit};
    warn_(place_, fmt::format("there is no vertex {}", number));
    return std::nullopt;
  }

  int side(int number, world::Spot start, int flags, int contrast) {
    if (number == no_side) return -1;
    const std::size_t at = 30 * to_size(number);
    if (at + 30 > sides_.size()) {
      warn_(place_, fmt::format("there is no side {}", number));
      return -1;
    }
    const int room = sides_.unsigned_16(at + 28);
    if (room >= count_of(sectors_.rooms)) {
      warn_(place_, fmt::format("there is no sector {}", room));
      return -1;
    }
    const bool upper_unpegged = (flags & 8) != 0;
    const bool lower_unpegged = (flags & 16) != 0;
    const auto material = [&](std::size_t field) {
      return art_.wall(sides_.name_at(at + field), place_);
    };
    sectors_.sides.push_back(
        {.room = room,
         .start = start,
         .offset_along = in_cells(sides_.signed_16(at)),
         .offset_down = in_cells(sides_.signed_16(at + 2)),
         .upper = {material(4), upper_unpegged ? Side::Peg::ceiling : Side::Peg::ceiling_beyond},
         .middle = {material(20), lower_unpegged ? Side::Peg::floor : Side::Peg::ceiling},
         .lower = {material(12), lower_unpegged ? Side::Peg::ceiling : Side::Peg::floor_beyond},
         .light = contrast});
    return count_of(sectors_.sides) - 1;
  }

  const Lump& lines_;
  const Lump& sides_;
  const Lump& points_;
  WadArt& art_;
  const Warn& warn_;
  world::Sectors& sectors_;
  std::string place_;
};

}  // namespace

std::map<std::size_t, world::RoomLine> read_geometry(
    const std::map<std::string, const Lump*>& level, WadArt& art, const Warn& warn,
    world::Sectors& sectors) {
  const Lump& rooms = *level.at("SECTORS");
  for (std::size_t at = 0; at + 26 <= rooms.size(); at += 26) {
    const std::string place = fmt::format("sector {}", at / 26);
    sectors.rooms.push_back({{in_cells(rooms.signed_16(at)), in_cells(rooms.signed_16(at + 2)),
                              std::clamp(rooms.signed_16(at + 20), 0, 255)},
                             art.flat(rooms.name_at(at + 4), place),
                             art.flat(rooms.name_at(at + 12), place)});
  }
  LineReader reader(level, art, warn, sectors);
  std::vector<world::RoomLine> lines;
  std::vector<std::size_t> numbers;
  for (std::size_t index = 0; index < level.at("LINEDEFS")->size() / 14; ++index) {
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
