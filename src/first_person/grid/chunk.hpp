#pragma once

#include <array>
#include <vector>

#include "first_person/model_cache.hpp"

namespace rhomb::first_person {

/// What the first-person view needs of a part of the grid. It is made when it comes into sight, and
/// again after an edit.
struct GridChunk {
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;
  /// Smooth ground is sampled so often along a square's side.
  static constexpr int fine = 4;
  static constexpr int samples = side * fine + 1;

  /// A tile that does not lie on the ground.
  struct Standing {
    TypeId type;
    Position foot;
    const world::TilePlane* plane;
    Cell cell;
  };
  struct Sample {
    float height;
    float light;  ///< 128 changes nothing.
  };
  struct Terrace {
    Fixed height;
    const Model::Face* cliff;
  };

  /// `place` counts in chunks.
  GridChunk(const WorldState& world, Cell place, ModelCache& models);

  static std::size_t index_of(Cell square) {
    return to_size((square.y & (side - 1)) * side + (square.x & (side - 1)));
  }

  Cell first;  ///< Square.
  std::array<ModelCache::Pile*, std::size_t{side} * side>
      piles{};  ///< Null where there is no ground.
  std::vector<Standing> standing;
  std::vector<Sample> hills;      ///< By rows, if the ground is smooth.
  std::vector<Terrace> terraces;  ///< By square, if it is stepped.
  double highest = 0;
};

/// Whether a thing is part of the ground's picture.
bool lies_on_ground(const WorldState& world, const Thing& thing);

}  // namespace rhomb::first_person
