#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// What sectors need to be machines, and the switches that are on their edges.
struct Wiring {
  /// A switch that is no thing. One uses it from its front, or touches it by crossing it.
  struct Line {
    Switch control;
    std::string needs{};
    std::optional<Warp> warp{};
    Box box{};
    int front_side = -1;
    bool is_on_door = false;  ///< Its target is the sector behind it.
    bool is_for_monsters = false;
  };

  struct Room {
    std::vector<int> neighbours{};
    std::vector<int> onward{};  ///< Those to which stairs may go on.
  };

  struct Lamp {
    int room;
    Flicker flicker;
    int dark;
    int bright;
  };

  /// One sector's part in an operation.
  struct Move {
    int room;
    bool of_ceiling;
    Fixed goal;
    std::optional<Fixed> back{};
    Fixed wait{};
  };

  /// What an operation on a sector comes to, where sectors are as in `now`.
  [[nodiscard]] std::vector<Move> moves_for(const Operation& operation, int room,
                                            const Sectors& sectors,
                                            const std::vector<world::Room>& now) const;
  /// Call it once the sector's neighbours are known.
  void add_lamp(int room, Flicker flicker, const Sectors& sectors);

  std::vector<Line> lines;
  std::vector<Room> rooms;
  std::vector<Lamp> lamps;
  std::map<int, int> pressed_materials;  ///< What a switch's texture turns into, and back.
  std::set<TypeId> monsters;
  std::map<TypeId, std::string> keys;  ///< For the things of a type that name no key themselves.
};

/// Throws `Error` for one that cannot be.
void check(const Operation& operation);

}  // namespace rhomb::world
