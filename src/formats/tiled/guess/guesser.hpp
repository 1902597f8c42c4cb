#pragma once

#include "formats/tiled/guess/stacking.hpp"
#include "formats/tiled/world/type_maker.hpp"

namespace rhomb::tiled {

/// Finds the shapes and the heights that a map's art shows and its properties do not say. The
/// result is in the types and the planes, as if they had said it.
class Guesser {
 public:
  /// Call it before the layers are read. It may move them, and the world's picture.
  Guesser(std::vector<LayerPlace>& places, TypeMaker& types, WorldState& world);

  /// Once the tiles are in their planes.
  void shape_tiles();
  /// For the types that were added since.
  void shape_spares();

 private:
  WorldState* world_;
  std::optional<Kit> kit_;
  bool bears_ = false;
};

}  // namespace rhomb::tiled
