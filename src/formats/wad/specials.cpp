#include "formats/wad/specials.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/wad/line_action.hpp"
#include "formats/wad/slopes.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::wad {
namespace {

using world::Wiring;

/// Saves know a switch by its number. So those that Rhomb 0.1 knew come before all others.
constexpr std::array first_specials{
    1,   2,   3,   4,   5,   7,   8,   10,  11,  13,  14,  15,  16,  18,  19,  20,  21,
    22,  23,  24,  26,  27,  28,  29,  31,  32,  33,  34,  35,  36,  37,  38,  39,  40,
    41,  42,  43,  45,  46,  47,  50,  51,  52,  55,  56,  58,  59,  60,  61,  62,  63,
    64,  65,  66,  67,  68,  69,  70,  71,  75,  76,  79,  81,  82,  83,  84,  86,  88,
    90,  91,  92,  93,  94,  95,  97,  98,  99,  100, 101, 102, 103, 105, 106, 107, 108,
    109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125,
    126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140};

class Wirer {
 public:
  using Kind = LineAction::Kind;
  using Lines = std::map<std::size_t, world::RoomLine>;

  Wirer(const Plan& plan, const LevelInfo& info, const Lines& lines, WadArt& art, const Warn& warn,
        WorldState& world)
      : plan_(plan),
        info_(info),
        lines_(lines),
        art_(art),
        warn_(warn),
        sectors_(world.sectors),
        wiring_(world.wiring),
        optics_(world.optics) {
    for (const Plan::Sector& sector : plan.sectors) {
      for (const int tag : sector.tags) tagged_[tag].push_back(count_of(wiring_.rooms));
      if (sector.tags.empty()) untagged_.push_back(count_of(wiring_.rooms));
      wiring_.rooms.push_back({.tags = sector.tags, .special = sector.special});
    }
    for (const auto& [number, line] : lines) join(plan.lines[number], line);
    for (Wiring::Room& room : wiring_.rooms) {
      std::ranges::sort(room.neighbours);
      room.neighbours.erase(std::unique(room.neighbours.begin(), room.neighbours.end()),
                            room.neighbours.end());
    }
    for (const Plan::Thing& thing : plan.things) add_arrival(thing);
  }

  void add_special(std::size_t number) {
    const Plan::Line& own = plan_.lines[number];
    const world::RoomLine& line = lines_.at(number);
    if (own.special == 0 || line.right < 0 || (plan_.has_arguments && own.special == plane_align))
      return;
    const std::string place = fmt::format("line {}", number);
    const std::optional<LineAction> action =
        plan_.has_arguments ? hexen_action(own) : doom_action(own);
    if (!action) return lack(place, "line", own.special);
    // Levels give the sky to all sectors that have no tag, by tag 0.
    const auto borrowers = [&] {
      return spend_on(action->tag == 0 ? untagged_ : tagged(action->tag), number);
    };
    if (action->kind == Kind::scroll) {
      sectors_.sides[to_size(line.right)].scroll = action->number;
    } else if (action->kind == Kind::sky) {
      const Plan::Side& side = plan_.sides[to_size(own.front)];
      for (const int room : borrowers())
        skies_[room] = {side.upper.name, side.offset.y + side.upper.offset.y, !action->turns};
    } else if (action->kind > Kind::sky) {
      for (const int room : borrowers())
        lend(action->kind, sectors_.sides[to_size(line.right)].room, room);
    } else if (std::optional<Wiring::Line> made = switch_for(*action, line, number)) {
      add_switch(std::move(*made), line);
      pair_textures(plan_.sides[to_size(own.front)], place);
    }
  }

  /// There is one sky, so it is the one that covers the most.
  void choose_sky() {
    std::map<Sky, double> areas;
    for (int room = 0; room < count_of(sectors_.rooms); ++room) {
      const Offset size = sectors_.bounds[to_size(room)].high - sectors_.bounds[to_size(room)].low;
      if (sectors_.rooms[to_size(room)].has_sky())
        areas[skies_[room]] += size.x.to_double() * size.y.to_double();
    }
    if (areas.empty()) return;
    if (areas.size() > 1) warn_("the sky", "its sectors ask for several, and all show the widest");
    const auto& [name, offset, is_mirrored] =
        std::ranges::max_element(areas, {}, &std::pair<const Sky, double>::second)->first;
    if (name.empty()) return;
    if (!art_.has_wall(name))
      return warn_("the sky", fmt::format("{}: there is no such texture", in_quotes(name)));
    optics_.sky = art_.wall(name, "the sky");
    if (optics_.sky < 0) return;
    // MBF hangs it 128 rows lower than Doom does, and repeats it.
    const int height = optics_.texture_of(optics_.sky, 0).size().height;
    optics_.doom_sky = {is_mirrored, 100.0 + wrapped(offset - 128, height)};
  }

  void add_lights() {
    using enum Flicker;
    const std::map<int, Flicker> kinds{{1, random}, {2, fast},  {3, slow},  {4, fast},
                                       {8, glow},   {12, slow}, {13, fast}, {17, random}};
    // Harm and secrets are for a game to read.
    const std::set<int> for_games{0, 5, 7, 9, 11, 16};
    for (int room = 0; room < count_of(sectors_.rooms); ++room) {
      // Boom has flags over the kind, and ZDoom counts Doom's kinds from 64.
      const int special = plan_.sectors[to_size(room)].special;
      const int kind = !plan_.has_arguments ? special & 31
                       : special % 256 == 0 ? 0
                                            : special % 256 - 64;
      const bool slides = (special & (plan_.has_arguments ? 0x1800 : 0x300)) != 0;
      if (kinds.contains(kind)) wiring_.add_lamp(room, kinds.at(kind), sectors_);
      if (slides || (!kinds.contains(kind) && !for_games.contains(kind)))
        lack(fmt::format("sector {}", room), "sector", special);
    }
  }

 private:
  /// Its texture, how far down that is, and whether it is mirrored. With no name, the level's own.
  using Sky = std::tuple<std::string, double, bool>;

  struct Arrival {
    int room;
    int id;
    Warp warp;
  };

  void lack(const std::string& place, const char* owner, int special) {
    if (!told_.emplace(owner, special).second) return;
    const bool is_script = plan_.has_arguments && owner[0] == 'l' &&
                           ((special >= 80 && special <= 85) || special == 226);
    warn_(place, fmt::format("its special {}{} has no effect, here or on any other {}", special,
                             is_script ? ", which runs a script of ACS," : "", owner));
  }

  [[nodiscard]] const std::vector<int>& tagged(int tag) { return tagged_[tag]; }

  /// The targets of a line; or none, once the level has too many.
  std::vector<int> spend_on(const std::vector<int>& rooms, std::size_t line) {
    constexpr std::size_t most_targets = 1 << 20;
    if (targets_ += rooms.size(); targets_ <= most_targets) return rooms;
    lack(fmt::format("line {}", line), "line past the limit of 2^20 targets",
         plan_.lines[line].special);
    return {};
  }

  void lend(Kind kind, int lender, int room) {
    int& number = sectors_.rooms[to_size(room)].guise;
    if (number < 0) {
      number = count_of(sectors_.guises);
      sectors_.guises.push_back({room, room, room, room});
    }
    world::Guise& guise = sectors_.guises[to_size(number)];
    (kind == Kind::lend_heights       ? guise.heights_of
     : kind == Kind::lend_floor_light ? guise.floor_light_of
                                      : guise.ceiling_light_of) = lender;
  }

  void join(const Plan::Line& own, const world::RoomLine& line) {
    if (line.right >= 0 && own.id != 0) named_[own.id].push_back(&line);
    if (line.right < 0 || line.left < 0) return;
    world::Side& front = sectors_.sides[to_size(line.right)];
    world::Side& back = sectors_.sides[to_size(line.left)];
    front.bars = back.bars = own.blocks;
    wiring_.rooms[to_size(front.room)].neighbours.push_back(back.room);
    wiring_.rooms[to_size(front.room)].onward.push_back(back.room);
    wiring_.rooms[to_size(back.room)].neighbours.push_back(front.room);
    for (const int room : {front.room, back.room}) openings_[room].push_back(&line);
  }

  void add_arrival(const Plan::Thing& thing) {
    const Position place = position_of(thing.place.x, thing.place.y, -64.0 * World::max_height);
    const bool is_one = thing.number == 14 ||
                        (plan_.has_arguments &&
                         (thing.number == 9001 || thing.number == 9043 || thing.number == 9044));
    const std::optional<int> convex = is_one ? sectors_.find(place) : std::nullopt;
    if (convex)
      arrivals_.push_back({static_cast<int>(sectors_.sector_of(*convex)),
                           thing.id,
                           {.to = place, .angle = -thing.angle}});
  }

  [[nodiscard]] std::optional<Warp> teleport_for(const LineAction& action) {
    const Arrival* best = nullptr;
    for (const Arrival& arrival : arrivals_) {
      const bool fits =
          (action.number == 0 || arrival.id == action.number) &&
          (action.tag == 0
               ? action.number != 0
               : std::ranges::count(plan_.sectors[to_size(arrival.room)].tags, action.tag) > 0);
      if (fits && (best == nullptr || arrival.room < best->room)) best = &arrival;
    }
    if (best == nullptr) return std::nullopt;
    return Warp{.to = best->warp.to, .angle = action.turns ? best->warp.angle : std::nullopt};
  }

  /// One comes out of the middle of the other line's front, or if it does not turn, of its back.
  [[nodiscard]] std::optional<Warp> teleport_to_line(const LineAction& action,
                                                     const world::RoomLine& from) {
    for (const world::RoomLine* line : named_[action.tag]) {
      if (line == &from || line->left < 0) continue;
      const Position start = world::position_of(line->from, -World::max_height);
      const Offset run = world::position_of(line->to, -World::max_height) - start;
      const double angle =
          degrees_of({run.x.to_double(), run.y.to_double()}) + (action.turns ? 90 : -90);
      const Vec2 out = direction_of(angle) * (1.0 / 16);
      return Warp{.to = start + run * 0.5 + Offset{out.x, out.y}, .angle = angle};
    }
    return std::nullopt;
  }

  [[nodiscard]] Fixed least_texture(int room, bool of_ceiling) {
    std::optional<double> least;
    for (const world::RoomLine* line : openings_[room]) {
      for (const int number : {line->right, line->left}) {
        const world::Side& side = sectors_.sides[to_size(number)];
        const int material = (of_ceiling ? side.upper : side.lower).material;
        if (material < 0) continue;
        const double height = optics_.texture_of(material, 0).size().height / 64.0;
        least = std::min(height, least.value_or(height));
      }
    }
    return least.value_or(0);
  }

  /// The pillar sinks and the moat around it rises, both to the floor beyond the moat.
  void add_donut(int pillar, Operation operation, std::vector<Wiring::Step>& steps) {
    const auto beyond = [&](int room, int except) {
      for (const world::RoomLine* line : openings_[room]) {
        for (const int side : {line->left, line->right}) {
          const int other = sectors_.sides[to_size(side)].room;
          if (other != room && other != except) return other;
        }
      }
      return -1;
    };
    const int moat = beyond(pillar, -1);
    const int land = moat >= 0 ? beyond(moat, pillar) : -1;
    if (land < 0) return;
    operation.by = sectors_.rooms[to_size(land)].floor;
    steps.push_back({{.operation = operation, .sectors = {static_cast<SectorId>(pillar)}}});
    steps.push_back({{.operation = operation, .sectors = {static_cast<SectorId>(moat)}},
                     {.model = Wiring::Manner::Model::front, .front = land}});
  }

  /// For the kinds that differ from one sector to the next.
  void add_steps(const LineAction& action, int room, Wiring::Line& made) {
    Operation operation = action.operation;
    if (action.kind == Kind::donut) return add_donut(room, operation, made.more);
    if (action.kind == Kind::up_by_texture || action.kind == Kind::down_by_texture) {
      operation.by = least_texture(room, operation.effect == Operation::Effect::ceiling) *
                     (action.kind == Kind::up_by_texture ? 1 : -1);
    } else {
      const bool is_bright = action.kind == Kind::brightest_light;
      int light = is_bright ? 0 : sectors_.rooms[to_size(room)].light;
      for (const int other : wiring_.rooms[to_size(room)].neighbours) {
        const int its = sectors_.rooms[to_size(other)].light;
        light = is_bright ? std::max(light, its) : std::min(light, its);
      }
      operation = {.effect = Operation::Effect::light, .by = light / 255.0};
    }
    made.more.push_back(
        {{.operation = operation, .sectors = {static_cast<SectorId>(room)}}, made.manner});
  }

  std::optional<Wiring::Line> switch_for(const LineAction& action, const world::RoomLine& line,
                                         std::size_t number) {
    const Plan::Trigger& trigger = action.trigger;
    if ((action.is_on_door && line.left < 0) || (!trigger.is_crossed && !trigger.is_used))
      return std::nullopt;
    Wiring::Line made{
        .control = {.operation = action.operation,
                    .trigger = trigger.is_used ? Switch::Trigger::use : Switch::Trigger::touch,
                    .repeats = trigger.repeats},
        .needs = std::string(action.key),
        .is_on_door = action.is_on_door && action.kind == Kind::move,
        .is_for_players = trigger.by_players,
        .is_for_monsters = trigger.by_monsters,
        .is_shot = trigger.is_shot,
        .manner = action.manner};
    made.manner.front = sectors_.sides[to_size(line.right)].room;
    if (action.kind >= Kind::teleport) {
      made.warp = action.kind == Kind::teleport           ? teleport_for(action)
                  : action.kind == Kind::teleport_to_line ? teleport_to_line(action, line)
                  : action.kind == Kind::exit             ? Warp{.map = info_.next}
                  : action.kind == Kind::secret_exit
                      ? Warp{.map = info_.next_secret}
                      : Warp{.map = fmt::format("MAP{:02}", action.number)};
      return made.warp ? std::optional(made) : std::nullopt;
    }
    const std::vector<int> rooms = action.is_on_door
                                       ? std::vector{sectors_.sides[to_size(line.left)].room}
                                       : spend_on(tagged(action.tag), number);
    for (const int room : rooms) {
      if (action.kind != Kind::move) add_steps(action, room, made);
      if (action.kind == Kind::move) made.control.sectors.push_back(static_cast<SectorId>(room));
    }
    return made;
  }

  void add_switch(Wiring::Line made, const world::RoomLine& line) {
    made.front_side = line.right;
    const auto [left, right] = std::minmax(line.from.x, line.to.x);
    const auto [top, bottom] = std::minmax(line.from.y, line.to.y);
    made.box = {world::position_of({left, top}, 0), world::position_of({right, bottom}, 0)};
    for (const int side : {line.right, line.left}) {
      if (side >= 0) sectors_.sides[to_size(side)].switch_number = count_of(wiring_.lines);
    }
    wiring_.lines.push_back(std::move(made));
  }

  void pair_textures(const Plan::Side& side, const std::string& place) {
    for (const Plan::Picture* picture : {&side.upper, &side.lower, &side.middle}) {
      const std::optional<std::string> other = art_.pressed(picture->name);
      if (!other) continue;
      const std::array pair{art_.scaled(art_.wall(picture->name, place), picture->scale),
                            art_.scaled(art_.wall(*other, place), picture->scale)};
      wiring_.pressed_materials.insert({{pair[0], pair[1]}, {pair[1], pair[0]}});
    }
  }

  const Plan& plan_;
  const LevelInfo& info_;
  const Lines& lines_;
  WadArt& art_;
  const Warn& warn_;
  world::Sectors& sectors_;
  Wiring& wiring_;
  world::Optics& optics_;
  std::map<int, std::vector<int>> tagged_;
  std::vector<int> untagged_;
  std::map<int, std::vector<const world::RoomLine*>> named_;     // By id.
  std::map<int, std::vector<const world::RoomLine*>> openings_;  // By room.
  std::vector<Arrival> arrivals_;
  std::map<int, Sky> skies_;  // By room.
  std::set<std::pair<std::string, int>> told_;
  std::size_t targets_ = 0;
};

}  // namespace

void read_specials(const Plan& plan, const LevelInfo& info,
                   const std::map<std::size_t, world::RoomLine>& lines, WadArt& art,
                   const Warn& warn, WorldState& world) {
  Wirer wirer(plan, info, lines, art, warn, world);
  for (const bool is_first : {true, false}) {
    for (const auto& [number, line] : lines) {
      if (std::ranges::binary_search(first_specials, plan.lines[number].special) == is_first)
        wirer.add_special(number);
    }
  }
  wirer.choose_sky();
  wirer.add_lights();
  world.update_guises();
}

}  // namespace rhomb::wad
