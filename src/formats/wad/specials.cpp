#include "formats/wad/specials.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::wad {
namespace {

using world::Wiring;
using Effect = Operation::Effect;
using enum Operation::Height;

/// Heights are in Doom's units, and speeds in those for each of its 35 tics a second. With `tics`
/// it goes back after so many.
constexpr Operation moving(Effect effect, Operation::Height goal, int extra, double speed,
                           int tics = 0) {
  const int ticks = tics * 60 / 35;
  return {effect, goal, extra / 64.0, speed * 35 / 64, ticks / 60.0};
}

constexpr int stays = 0;
constexpr int closes = 150;

constexpr Operation door(double speed, int tics) {
  return moving(Effect::open, zero, 0, speed, tics);
}

constexpr Operation floor_to(Operation::Height goal, int extra = 0, double speed = 1) {
  return moving(Effect::floor, goal, extra, speed);
}

struct Special {
  /// Crossed once and often, used once and often, and on the door itself once and often.
  std::array<int, 6> numbers;
  Operation operation;
  const char* key = "";
};

enum class Leads : std::uint8_t { across, monsters_across, onward, to_secret };

struct WayOut {
  std::array<int, 6> numbers;
  Leads leads;
};

// What Doom has one shoot is used here.
// clang-format off
constexpr std::array<Special, 40> specials{{
    {{4, 90, 29, 63, 0, 1}, door(2, closes)},
    {{0, 0, 0, 0, 0, 26}, door(2, closes), "blue"},
    {{0, 0, 0, 0, 0, 27}, door(2, closes), "yellow"},
    {{0, 0, 0, 0, 0, 28}, door(2, closes), "red"},
    {{2, 86, 103, 61, 31}, door(2, stays)},
    {{0, 0, 0, 46}, door(2, stays)},
    {{0, 0, 0, 0, 32}, door(2, stays), "blue"},
    {{0, 0, 0, 0, 33}, door(2, stays), "red"},
    {{0, 0, 0, 0, 34}, door(2, stays), "yellow"},
    {{108, 105, 111, 114, 0, 117}, door(8, closes)},
    {{109, 106, 112, 115, 118}, door(8, stays)},
    {{0, 0, 133, 99}, door(8, stays), "blue"},
    {{0, 0, 135, 134}, door(8, stays), "red"},
    {{0, 0, 137, 136}, door(8, stays), "yellow"},
    {{3, 75, 50, 42}, moving(Effect::ceiling, own_floor, 0, 2)},
    {{110, 107, 113, 116}, moving(Effect::ceiling, own_floor, 0, 8)},
    {{16, 76}, moving(Effect::ceiling, own_floor, 0, 2, 30 * 35)},
    {{0, 0, 41, 43}, moving(Effect::ceiling, own_floor, 0, 1)},
    {{40}, moving(Effect::ceiling, highest_ceiling, 0, 1)},
    {{10, 88, 21, 62}, moving(Effect::floor, lowest_floor, 0, 4, 105)},
    {{121, 120, 122, 123}, moving(Effect::floor, lowest_floor, 0, 8, 105)},
    {{38, 82, 23, 60}, floor_to(lowest_floor)},
    {{37, 84}, floor_to(lowest_floor)},
    {{19, 83, 102, 45}, floor_to(highest_floor)},
    {{36, 98, 71, 70}, floor_to(highest_floor, 8, 4)},
    {{5, 91, 101, 64}, floor_to(lowest_ceiling)},
    {{56, 94, 55, 65}, floor_to(lowest_ceiling, -8)},
    {{119, 128, 18, 69}, floor_to(next_floor)},
    {{130, 129, 131, 132}, floor_to(next_floor, 0, 4)},
    {{22, 95, 20, 68}, floor_to(next_floor, 0, 0.5)},
    {{58, 92, 15, 66}, floor_to(own_floor, 24)},
    {{59, 93}, floor_to(own_floor, 24)},
    {{0, 0, 14, 67}, floor_to(own_floor, 32, 0.5)},
    {{0, 0, 140}, floor_to(own_floor, 512)},
    {{0, 0, 24}, floor_to(lowest_ceiling)},
    {{0, 0, 47}, floor_to(next_floor, 0, 0.5)},
    {{8, 0, 7}, moving(Effect::stairs, own_floor, 8, 0.25)},
    {{100, 0, 127}, moving(Effect::stairs, own_floor, 16, 4)},
    {{35, 79, 0, 139}, {.effect = Effect::light, .by = 35.0 / 255}},
    {{13, 81, 0, 138}, {.effect = Effect::light, .by = 1}},
}};
constexpr std::array<WayOut, 4> ways_out{{
    {{39, 97}, Leads::across},
    {{125, 126}, Leads::monsters_across},
    {{0, 52, 11}, Leads::onward},
    {{0, 124, 51}, Leads::to_secret},
}};
// clang-format on

std::string level_after(const std::string& name, bool is_secret) {
  if (name.size() == 4 && name[0] == 'E' && name[1] >= '1' && name[1] <= '4') {
    const char after_secret = std::array{'4', '6', '7', '3'}[to_size(name[1] - '1')];
    if (name[3] == '8') return fmt::format("E{}M1", name[1] - '0' + 1);
    return name.substr(0, 3) + (is_secret        ? '9'
                                : name[3] == '9' ? after_secret
                                                 : static_cast<char>(name[3] + 1));
  }
  const int number =
      name.starts_with("MAP") ? floor_to_int(parse_number(name.substr(3)).value_or(0)) : 0;
  return fmt::format("MAP{:02}", is_secret                      ? (number == 31 ? 32 : 31)
                                 : number == 31 || number == 32 ? 16
                                                                : number + 1);
}

class Wirer {
 public:
  Wirer(const std::string& name, const std::map<std::string, const Lump*>& level, WadArt& art,
        WorldState& world)
      : name_(name), level_(level), art_(art), sectors_(world.sectors), wiring_(world.wiring) {
    wiring_.rooms.resize(sectors_.rooms.size());
    for (int room = 0; room < count_of(sectors_.rooms); ++room)
      tagged_[level.at("SECTORS")->unsigned_16(26 * to_size(room) + 24)].push_back(room);
    tagged_.erase(0);
    const Lump& things = *level.at("THINGS");
    for (std::size_t at = 0; at + 10 <= things.size(); at += 10) {
      Position place = position_of(things.signed_16(at), things.signed_16(at + 2));
      const std::optional<int> convex =
          things.unsigned_16(at + 6) == 14 ? sectors_.find(place) : std::nullopt;
      place.z = -World::max_height;
      if (convex)
        arrivals_.try_emplace(static_cast<int>(sectors_.sector_of(*convex)),
                              Warp{.to = place, .angle = -things.signed_16(at + 4)});
    }
  }

  void add_line(std::size_t number, const world::RoomLine& line) {
    const Lump& lines = *level_.at("LINEDEFS");
    const int special = lines.unsigned_16(14 * number + 6);
    if (line.right < 0) return;
    world::Side& front = sectors_.sides[to_size(line.right)];
    world::Side* back = line.left >= 0 ? &sectors_.sides[to_size(line.left)] : nullptr;
    if (special == 48) front.scroll = 35;
    if (back != nullptr) {
      front.bars = back->bars = (lines.unsigned_16(14 * number + 4) & 1) != 0;
      wiring_.rooms[to_size(front.room)].neighbours.push_back(back->room);
      wiring_.rooms[to_size(front.room)].onward.push_back(back->room);
      wiring_.rooms[to_size(back->room)].neighbours.push_back(front.room);
    }
    std::optional<Wiring::Line> made =
        switch_for(special, lines.unsigned_16(14 * number + 8), back);
    if (!made) return;
    made->front_side = line.right;
    const auto [left, right] = std::minmax(line.from.x, line.to.x);
    const auto [top, bottom] = std::minmax(line.from.y, line.to.y);
    made->box = {world::position_of({left, top}, 0), world::position_of({right, bottom}, 0)};
    front.switch_number = count_of(wiring_.lines);
    if (back != nullptr) back->switch_number = front.switch_number;
    wiring_.lines.push_back(std::move(*made));
    pair_textures(30 * to_size(lines.unsigned_16(14 * number + 10)),
                  fmt::format("line {}", number));
  }

  void add_lights() {
    using enum Flicker;
    const std::map<int, Flicker> kinds{{1, random}, {2, fast},  {3, slow},  {4, fast},
                                       {8, glow},   {12, slow}, {13, fast}, {17, random}};
    for (int room = 0; room < count_of(sectors_.rooms); ++room) {
      const auto kind = kinds.find(level_.at("SECTORS")->unsigned_16(26 * to_size(room) + 22));
      if (kind != kinds.end()) wiring_.add_lamp(room, kind->second, sectors_);
    }
  }

 private:
  /// With how it is worked, if one of these numbers is its own.
  static std::optional<Wiring::Line> line_among(const std::array<int, 6>& numbers, int special) {
    const auto way = std::ranges::find(numbers, special) - numbers.begin();
    if (special == 0 || way == count_of(numbers)) return std::nullopt;
    return Wiring::Line{
        .control = {.trigger = way < 2 ? Switch::Trigger::touch : Switch::Trigger::use,
                    .repeats = way % 2 == 1},
        .is_on_door = way >= 4};
  }

  std::optional<Wiring::Line> switch_for(int special, int tag, const world::Side* back) {
    for (const Special& own : specials) {
      std::optional<Wiring::Line> made = line_among(own.numbers, special);
      if (!made || (made->is_on_door && back == nullptr)) continue;
      made->control.operation = own.operation;
      made->needs = own.key;
      for (const int room : made->is_on_door ? std::vector{back->room} : tagged_[tag])
        made->control.sectors.push_back(static_cast<SectorId>(room));
      return made;
    }
    for (const auto& [numbers, leads] : ways_out) {
      std::optional<Wiring::Line> made = line_among(numbers, special);
      if (!made) continue;
      made->is_for_monsters = leads == Leads::monsters_across;
      if (leads >= Leads::onward)
        made->warp = {.map = level_after(name_, leads == Leads::to_secret)};
      for (const int room : tagged_[tag]) {
        if (!made->warp && arrivals_.contains(room)) made->warp = arrivals_[room];
      }
      if (made->warp) return made;
    }
    return std::nullopt;
  }

  void pair_textures(std::size_t side, const std::string& place) {
    for (const std::size_t field : {4U, 12U, 20U}) {
      const std::string name = level_.at("SIDEDEFS")->name_at(side + field);
      if (!name.starts_with("SW1") && !name.starts_with("SW2")) continue;
      const std::string other = std::string(name).replace(2, 1, 1, name[2] == '1' ? '2' : '1');
      if (!art_.has_wall(other)) continue;
      const std::array pair{art_.wall(name, place), art_.wall(other, place)};
      wiring_.pressed_materials.insert({{pair[0], pair[1]}, {pair[1], pair[0]}});
    }
  }

  const std::string& name_;
  const std::map<std::string, const Lump*>& level_;
  WadArt& art_;
  world::Sectors& sectors_;
  Wiring& wiring_;
  std::map<int, std::vector<int>> tagged_;
  std::map<int, Warp> arrivals_;
};

}  // namespace

void read_specials(const std::string& name, const std::map<std::string, const Lump*>& level,
                   const std::map<std::size_t, world::RoomLine>& lines, WadArt& art,
                   WorldState& world) {
  Wirer wirer(name, level, art, world);
  for (const auto& [number, line] : lines) wirer.add_line(number, line);
  for (int room = 0; room < count_of(world.wiring.rooms); ++room) {
    std::vector<int>& neighbours = world.wiring.rooms[to_size(room)].neighbours;
    std::ranges::sort(neighbours);
    neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
  }
  wirer.add_lights();
}

}  // namespace rhomb::wad
