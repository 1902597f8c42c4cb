#pragma once

#include <span>

#include "formats/tiled/guess/kit.hpp"
#include "formats/tiled/world/layer_place.hpp"

namespace rhomb::tiled {

/// A layer of tiles that shows, and the type of each of its own.
struct ArtLayer {
  LayerPlace* place;
  std::vector<TypeId> types;
};

struct Stacking {
  bool bears = false;  ///< The map has ground that is made of cubes.
  int sunk = 0;        ///< Pixels by which the whole picture moves down, so that its top is at 0.
};

/// Gives each layer the height at which its tiles rest on the cubes of those before it. No picture
/// moves: a layer that its offset does not lift so far stands nearer to the viewer.
Stacking stack_layers(std::span<const ArtLayer> layers, Kit& kit, const WorldState& world);

}  // namespace rhomb::tiled
