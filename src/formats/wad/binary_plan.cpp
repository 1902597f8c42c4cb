#include <tuple>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "formats/wad/plan.hpp"
#include "rhomb/error.hpp"

namespace rhomb::wad {
namespace {

constexpr int set_line_id = 121;

Vec2 pair_at(const Lump& lump, std::size_t at) {
  return {1.0 * lump.signed_16(at), 1.0 * lump.signed_16(at + 2)};
}

Plan::Line line_at(const Lump& lump, std::size_t at, bool is_hexen) {
  const auto side = [&](std::size_t field) {
    const int number = lump.unsigned_16(at + field + (is_hexen ? 2 : 0));
    return number == 0xFFFF ? -1 : number;
  };
  const int flags = lump.unsigned_16(at + 4);
  Plan::Line line{lump.unsigned_16(at),
                  lump.unsigned_16(at + 2),
                  side(10),
                  side(12),
                  (flags & 1) != 0,
                  (flags & 8) != 0,
                  (flags & 16) != 0,
                  is_hexen ? lump.byte(at + 6) : lump.unsigned_16(at + 6)};
  if (!is_hexen) {
    line.args[0] = line.id = lump.unsigned_16(at + 8);
    return line;
  }
  for (std::size_t i = 0; i < line.args.size(); ++i) line.args[i] = lump.byte(at + 7 + i);
  if (line.special == set_line_id) std::tie(line.id, line.special) = std::pair(line.args[0], 0);
  // By a player's crossing, a use, a monster's crossing, a shot, a push, and a missile's crossing.
  const int way = flags >> 10 & 7;
  line.trigger = {.is_crossed = way == 0 || way == 2,
                  .is_used = way != 0 && way != 2,
                  .repeats = (flags & 0x200) != 0,
                  .by_players = way != 2,
                  .by_monsters = way == 2 || (flags & 0x2000) != 0,
                  .is_shot = way == 3 || way == 5};
  return line;
}

Plan::Thing thing_at(const Lump& lump, std::size_t at, bool is_hexen) {
  if (!is_hexen)
    return {pair_at(lump, at), lump.signed_16(at + 4), lump.unsigned_16(at + 6),
            lump.unsigned_16(at + 8)};
  const int flags = lump.unsigned_16(at + 12);
  const bool is_for_one = (flags & 0x100) != 0;
  return {pair_at(lump, at + 2),        lump.signed_16(at + 8),
          lump.unsigned_16(at + 10),    (flags & 15) | (is_for_one ? 0 : 16),
          1.0 * lump.signed_16(at + 6), lump.unsigned_16(at)};
}

}  // namespace

Plan read_binary_plan(const std::string& name, const LevelLumps& lumps) {
  constexpr std::size_t most_records = 65536;
  const std::filesystem::path& file = *lumps.begin()->second->file;
  const auto read = [&](const char* part, std::size_t record, auto& all, const auto& make) {
    if (!lumps.contains(part)) throw Error(file, name, fmt::format("it has no {}", part));
    const Lump& lump = *lumps.at(part);
    if (lump.size() / record > most_records)
      throw Error(file, name, fmt::format("its {} are past the limit of {}", part, most_records));
    for (std::size_t at = 0; at + record <= lump.size(); at += record)
      all.push_back(make(lump, at));
  };
  Plan plan;
  const bool is_hexen = plan.has_arguments = lumps.contains("BEHAVIOR");
  read("THINGS", is_hexen ? 20 : 10, plan.things,
       [&](const Lump& lump, std::size_t at) { return thing_at(lump, at, is_hexen); });
  read("LINEDEFS", is_hexen ? 16 : 14, plan.lines,
       [&](const Lump& lump, std::size_t at) { return line_at(lump, at, is_hexen); });
  read("SIDEDEFS", 30, plan.sides, [](const Lump& lump, std::size_t at) {
    return Plan::Side{lump.unsigned_16(at + 28),
                      pair_at(lump, at),
                      {lump.name_at(at + 4)},
                      {lump.name_at(at + 12)},
                      {lump.name_at(at + 20)}};
  });
  read("VERTEXES", 4, plan.vertices,
       [](const Lump& lump, std::size_t at) { return Plan::Vertex{pair_at(lump, at)}; });
  read("SECTORS", 26, plan.sectors, [](const Lump& lump, std::size_t at) {
    const int tag = lump.unsigned_16(at + 24);
    return Plan::Sector{{1.0 * lump.signed_16(at), 1.0 * lump.signed_16(at + 2)},
                        {{{lump.name_at(at + 4)}, {lump.name_at(at + 12)}}},
                        lump.signed_16(at + 20),
                        lump.unsigned_16(at + 22),
                        std::vector(tag != 0 ? 1U : 0U, tag)};
  });
  return plan;
}

}  // namespace rhomb::wad
