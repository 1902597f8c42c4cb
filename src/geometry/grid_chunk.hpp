#pragma once

#include <array>
#include <vector>

#include "geometry/model_cache.hpp"

namespace rhomb::geometry {

/// The art and the heights of a part of the grid. It is made when it comes into sight, and
/// again after an edit.
struct GridChunk {
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;
  static constexpr std::size_t area = std::size_t{side} * side;
  /// Polygons are made for *patches* of so many squares a side.
  static constexpr int patch = 4;
  /// Smooth ground is sampled so often along a square's side.
  static constexpr int fine = 4;
  static constexpr int samples = side * fine + 1;

  /// A tile that does not lie on the ground.
  struct Standing {
    TypeId type;
    Position foot;
    const world::TilePlane* plane;
    Cell cell;
    unsigned covered = 0;  ///< Its sides that neighbours hide, as `add_block` takes them.
  };
  struct Sample {
    /// So many steps of the way to another.
    [[nodiscard]] Sample toward(Sample other, int steps, int of) const {
      const float share = static_cast<float>(steps) / static_cast<float>(of);
      return {height + (other.height - height) * share, light + (other.light - light) * share};
    }
    /// How wrong it would look in place of another, in cells of height.
    [[nodiscard]] float off(Sample other) const {
      return std::max(std::abs(height - other.height), std::abs(light - other.light) / 256);
    }

    float height;
    float light;  ///< 128 changes nothing.
  };
  struct Terrace {
    float height;
    /// Toward -y, -x, +y and +x. Past the edge of the map it is the lowest that there can be.
    std::array<float, 4> beside;
    const Model::Face* cliff;
  };

  /// `place` counts in chunks.
  GridChunk(const WorldState& world, Cell place, ModelCache& models);

  static std::size_t index_of(Cell square) {
    return to_size((square.y & (side - 1)) * side + (square.x & (side - 1)));
  }

  static std::size_t patch_of(Cell square) {
    return to_size((square.y & (side - 1)) / patch * (side / patch) +
                   (square.x & (side - 1)) / patch);
  }
  /// The first of a square's.
  [[nodiscard]] const Sample* samples_of(Cell square) const {
    return &hills[to_size(((square.y - first.y) * samples + square.x - first.x) * fine)];
  }

  Cell first;                                   ///< Square.
  std::array<ModelCache::Pile*, area> piles{};  ///< Null where there is no ground.
  std::vector<Standing> standing;
  std::vector<Sample> hills;      ///< By rows, if the ground is smooth.
  std::vector<float> errors;      ///< By square: how far its samples are off two triangles.
  std::vector<Terrace> terraces;  ///< By square, if it is stepped.
  /// The lowest and the highest.
  std::array<std::array<float, 2>, area / patch / patch> patch_heights{};
};

/// Whether a thing is part of the ground's picture.
bool lies_on_ground(const WorldState& world, const Thing& thing);

}  // namespace rhomb::geometry
