#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// What sectors need to be machines, and the switches that are on their edges.
struct Wiring {
  static constexpr std::array<std::string_view, 3> key_colors{"red", "blue", "yellow"};
  static constexpr std::string_view any_key = "any of the three";
  static constexpr std::string_view all_keys = "all three";

  /// What the lines of a WAD can ask for beside an operation.
  struct Manner {
    enum class Course : std::uint8_t {
      plain,
      endless,  ///< To and fro, until it is stopped.
      stop,     ///< It only ends such a course.
      whole,    ///< The ceiling goes with the floor.
    };
    /// Whose picture the floor or the ceiling takes.
    enum class Model : std::uint8_t { none, front_at_once, front, neighbour_at_goal };

    Course course = Course::plain;
    Model model = Model::none;
    int front = -1;  ///< The room that those mean.
  };
  /// A line's work on some sectors.
  struct Step {
    Switch control;
    Manner manner{};
  };

  /// A switch that is no thing. One uses it from its front, or touches it by crossing it.
  struct Line {
    Switch control;
    std::string needs{};
    std::optional<Warp> warp{};
    Box box{};
    int front_side = -1;
    bool is_on_door = false;  ///< Its target is the sector behind it.
    bool is_for_players = true;
    bool is_for_monsters = false;
    bool is_shot = false;  ///< One can use it from afar.
    Manner manner{};
    std::vector<Step> more{};  ///< For sectors that move otherwise than those of `control`.
  };

  struct Room {
    std::vector<int> neighbours{};
    std::vector<int> onward{};  ///< Those to which stairs may go on.
    /// As a WAD has them.
    std::vector<int> tags{};
    int special = 0;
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

/// Whether these keys work what `needs` one.
bool has_key(std::span<const std::string> keys, const std::string& needs);

/// Throws `Error` for one that cannot be.
void check(const Operation& operation);

}  // namespace rhomb::world
