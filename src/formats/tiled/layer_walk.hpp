#pragma once

#include <vector>

#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// A layer that is no group, with what it inherits from the groups around it.
struct FlatLayer {
  const Layer* layer = nullptr;
  std::vector<const Layer*> lineage;  ///< From the outermost group to the layer itself.
  bool visible = true;
  double opacity = 1;
  Color tint = Color::white();
  Vec2 offset;
  Vec2 parallax{1, 1};
};

/// Back to front.
std::vector<FlatLayer> flatten_layers(const Map& map);

}  // namespace rhomb::tiled
