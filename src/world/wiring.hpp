#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/height_field.hpp"
#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// How a level's sectors are worked by switches on their edges.
struct Wiring {
  /// A height that is found when a switch is worked. All but the last two are among the neighbours.
  enum class Goal : std::uint8_t {
    lowest_floor,
    highest_floor,
    next_floor,
    lowest_ceiling,
    highest_ceiling,
    own_floor,
    own_ceiling
  };
  enum class Effect : std::uint8_t { floor, ceiling, stairs, teleport, exit, light };
  enum class Return : std::uint8_t { never, to_start, to_floor };

  struct Action {
    Effect effect = Effect::floor;
    Goal goal = Goal::own_floor;
    Fixed extra{};  ///< Added to the goal; the height of each stair; or the light.
    Fixed speed{};  ///< In cells a second.
    Return back = Return::never;
    int wait = 0;  ///< Ticks before it goes back.
  };

  struct Switch {
    Action action;
    bool by_crossing = false;  ///< Or else by use, from the front.
    bool repeats = false;
    bool is_on_door = false;  ///< It works the sector behind it.
    std::string key{};        ///< That a mover needs.
    int front_side = -1;
    std::vector<int> rooms{};
    Warp destination{};
    Fixed angle{};  ///< At the destination.
    bool is_for_monsters = false;
  };

  /// How far a sector can move out of the way, for planning.
  struct Travel {
    std::optional<Fixed> ceiling{};
    std::optional<HeightRange> floors{};
  };

  struct Room {
    std::vector<int> neighbours{};
    std::vector<int>
        onward{};  ///< The neighbours behind the lines that face it: stairs go that way.
    Travel unaided{};
    Travel by_any_means{};
    unsigned key = 0;  ///< The bit of one that opens it.
  };

  struct Flicker {
    enum class Kind : std::uint8_t { random, fast, slow, glow };

    int room;
    Kind kind;
    int dark;
    int bright;
  };

  [[nodiscard]] Fixed height_for(const Action& action, const Sectors& sectors, int room) const;
  /// The sectors that an action moves, starting from one, each with the height that it goes to.
  [[nodiscard]] std::vector<std::pair<int, Fixed>> moves_for(const Action& action,
                                                             const Sectors& sectors,
                                                             int room) const;
  /// 0 if no switch needs it.
  [[nodiscard]] unsigned bit_of(const std::string& key) const;
  /// Finds each room's travel, once the switches are there.
  void plan_travel(const Sectors& sectors);

  std::vector<Switch> switches;
  std::vector<Room> rooms;
  std::vector<std::string> needed_keys;
  std::vector<Flicker> flickers;
  std::map<int, int> pressed_materials;  ///< What a switch's texture turns into, and back.
  std::set<TypeId> monsters;
  std::map<TypeId, std::string> keys;  ///< Things that a mover takes by touching them.
};

}  // namespace rhomb::world
