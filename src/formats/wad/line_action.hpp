#pragma once

#include <algorithm>

#include "formats/wad/plan.hpp"
#include "world/wiring.hpp"

namespace rhomb::wad {

/// What a line's special means, whichever way it is numbered.
struct LineAction {
  using Manner = world::Wiring::Manner;

  enum class Kind : std::uint8_t {
    move,           ///< Or set a light.
    up_by_texture,  ///< By the least height of the textures around the sector.
    down_by_texture,
    donut,
    brightest_light,  ///< Among the neighbours.
    darkest_light,
    teleport,  ///< To a teleport's end.
    teleport_to_line,
    exit,
    secret_exit,
    exit_to_map,
    scroll,        ///< It is no switch.
    sky,           ///< Nor is this: the line's texture is the sky of the tagged sectors.
    lend_heights,  ///< Nor are these: the tagged sectors look as if they had its front's.
    lend_floor_light,
    lend_ceiling_light,
  };

  Kind kind = Kind::move;
  Operation operation{};
  Manner manner{};
  Plan::Trigger trigger{};
  std::string_view key{};
  int tag = 0;
  bool is_on_door = false;  ///< It works the sector behind it, in place of any with a tag.
  /// The id of a teleport's end, a map's number, or texels a second.
  int number = 0;
  bool turns = true;  ///< Whether a teleport turns the mover, or a sky runs the usual way.
};

/// Heights are in Doom's units, and speeds in those for each of its 35 tics a second. With `tics`
/// it goes back after so many.
constexpr Operation moving(Operation::Effect effect, Operation::Height goal, double extra,
                           double speed, int tics = 0) {
  const int ticks = std::clamp(tics, 0, 1 << 20) * 60 / 35;
  return {effect, goal, std::clamp(extra / 64, -255.0, 255.0),
          std::clamp(speed * 35 / 64, 0.01, 60.0), ticks / 60.0};
}

/// None for a special that Rhomb lacks. It is not 0. These are Doom's, Boom's and MBF's.
std::optional<LineAction> doom_action(const Plan::Line& line);
/// The same for Hexen's and ZDoom's.
std::optional<LineAction> hexen_action(const Plan::Line& line);

}  // namespace rhomb::wad
