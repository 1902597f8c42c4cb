#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "generator/art/catalogue.hpp"
#include "generator/grid.hpp"
#include "generator/ground/terrain.hpp"

namespace rhomb::generator {

/// The height of white in the heightmap, in cells.
constexpr double height_scale = 5;

enum class LandUse : std::uint8_t {
  wild,
  clearing,  ///< Level, and with no tall tile, which Tiled would draw under the objects behind it.
  taken,
};

/// A model that becomes a tile object.
struct PlannedThing {
  Piece piece;
  Vec3 place;  ///< Of the model's origin, above its storey's floor.
  int storey = 0;
};

struct PlannedRamp {
  Rect cells;
  std::string_view toward;
  double rise = 0;
};

/// Everything about an island but its art.
struct Plan {
  Size size;
  std::uint64_t seed = 0;
  Point bridge{};  ///< The corner under the middle of the bridge. The village is built around it.
  Grid<Terrain> terrain{};     ///< At the cells' corners.
  Grid<std::uint8_t> river{};  ///< 1 at the corners in and beside fresh water.
  Grid<LandUse> use{};
  Grid<float> heights{};
  Grid<std::optional<Piece>> plants{};
  std::vector<PlannedThing> things{};
  std::vector<PlannedRamp> ramps{};
  Point house{};
  Vec3 start{};

  [[nodiscard]] Corners corners(int x, int y) const {
    return {terrain(x, y), terrain(x + 1, y), terrain(x, y + 1), terrain(x + 1, y + 1)};
  }
};

/// Around the bridge: the cells that are dry on every island, but for the river.
constexpr Rect village_core{-7, -8, 18, 14};

// The steps of planning, in their order.

/// Sea, beaches, grass and the river.
Plan raise_land(Size size, std::uint64_t seed);
void build_village(Plan& plan, const ModelLibrary& catalogue);
void raise_hills(Plan& plan);
/// Meadows, forests, rock and trails. After it, only terrains that have border tiles meet.
void cover_ground(Plan& plan);
void sow_plants(Plan& plan, const ModelLibrary& catalogue);

}  // namespace rhomb::generator
