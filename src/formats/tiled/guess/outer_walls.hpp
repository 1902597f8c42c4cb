#pragma once

#include "world/world_state.hpp"

namespace rhomb::tiled {

/// How often a map uses a tile as a wall.
struct WallUse {
  int cells = 0;
  std::array<int, 2> in_rows{};  ///< Along x, and along y.
};

/// Of a large map, those about the middle stand for the whole.
CellRange surveyed_cells(const WorldState& world);

/// The tiles that wall a plain map in.
///
/// Their art is often no wall to walk along: the near ones are cut down so that the floor shows,
/// and their backs are black. So they are known by where they are used: mostly in rows of solid
/// cells, with nothing at all behind them.
std::map<TypeId, WallUse> find_outer_walls(const WorldState& world);

}  // namespace rhomb::tiled
