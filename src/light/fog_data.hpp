#pragma once

#include <vector>

#include "core/vec3.hpp"
#include "pixel/lighting.hpp"
#include "rhomb/fog.hpp"
#include "world/world_state.hpp"

namespace rhomb {

struct Fog::Data {
  /// How much shows of a cell that is remembered, where 255 is all.
  static constexpr int dim = 100;

  explicit Data(std::shared_ptr<const WorldState> of)
      : world(std::move(of)), states(world->cells), levels(world->cells) {}

  /// Past the edge, that of the nearest cell.
  [[nodiscard]] int level_of(Cell square) const;
  /// Row by row.
  void copy_levels(const Rect& squares, std::vector<std::uint8_t>& out) const;
  /// For spots whose places from `origin` are over some ground. It leaves the levels that it
  /// `found`, and the result points into `corners`.
  FogPatches patches_about(Vec3 origin, const Extent& ground, std::vector<std::uint8_t>& found,
                           std::vector<std::uint32_t>& corners) const;
  /// Between those of the nearest squares.
  [[nodiscard]] int level_at(Position place) const;
  /// How much shows of what moves where the fog has that level, from 0 to 255.
  static int presence_at(int level) { return std::clamp((level - dim - 8) * 5, 0, 255); }

  std::shared_ptr<const WorldState> world;
  world::Chunked<State> states;
  world::Chunked<std::uint8_t> levels;
  std::vector<Cell> known;
  std::vector<Cell> seen;      ///< Since the last update.
  std::vector<Cell> lively;    ///< Those that are visible, or still fading.
  std::uint64_t revision = 0;  ///< Of the levels.
};

/// The side of a fog that only the engine sees.
struct FogAccess {
  using Data = Fog::Data;

  static std::shared_ptr<const Data> share(const Fog& fog) { return fog.data_; }
};

using FogData = FogAccess::Data;

}  // namespace rhomb
