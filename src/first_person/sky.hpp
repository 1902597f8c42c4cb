#pragma once

#include "first_person/scene.hpp"
#include "pixel/tile.hpp"

namespace rhomb::first_person {

/// The colour of each row of the frame, where the sky has no picture.
Texture sky_column(const Projection& projection);

/// Puts the sky behind what a tile shows, and in the fog before it.
class SkyDrawer {
 public:
  void start(const Scene& scene);
  void fade(const BlockCanvas& canvas, const Kernels& kernels);

 private:
  std::vector<std::uint32_t> column_;  // Of blocks.
  PrimitiveList dome_;
  Tile tile_;
};

}  // namespace rhomb::first_person
