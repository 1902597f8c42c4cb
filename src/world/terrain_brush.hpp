#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "world/lattice.hpp"
#include "world/tile_plane.hpp"

namespace rhomb::world {

/// Chooses the tiles of one terrain set so that their edges and corners match.
class TerrainBrush {
 public:
  using Edits = std::vector<std::pair<Cell, TypeId>>;

  /// Throws `Error` if a tile names a terrain that the set lacks.
  explicit TerrainBrush(TerrainSet set);

  /// The number of a terrain, or 0.
  [[nodiscard]] std::uint8_t find(std::string_view terrain) const;
  [[nodiscard]] bool has(TypeId tile) const { return terrains_of_.contains(tile); }

  /// The tiles that fill `cell` with a terrain and mend all borders around it, or nothing if the
  /// set has none that do.
  [[nodiscard]] std::optional<Edits> paint(const TilePlane& plane, const Lattice& lattice,
                                           Cell cell, std::uint8_t terrain) const;

 private:
  using Terrains = std::array<std::uint8_t, 8>;
  using Wishes = std::array<std::optional<std::uint8_t>, 8>;

  [[nodiscard]] const TerrainSet::Tile* choose(const Wishes& fixed, const Terrains& old,
                                               Cell cell) const;
  [[nodiscard]] int distance(std::uint8_t from, std::uint8_t to) const {
    return distances_[from * (set_.terrains.size() + 1) + to];
  }

  TerrainSet set_;
  std::unordered_map<TypeId, Terrains> terrains_of_;
  std::vector<int> distances_;  // How many tiles it takes to get from one terrain to another.
  std::array<bool, 2> uses_{};  // Edges, and corners.
};

}  // namespace rhomb::world
