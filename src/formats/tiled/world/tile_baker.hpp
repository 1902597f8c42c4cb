#pragma once

#include <map>
#include <vector>

#include "formats/tiled/tile_pictures.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::tiled {

/// Whether its frames are neither flipped nor scaled, and all in one place.
bool is_as_drawn(const TilePicture& picture);

/// Draws a tile's flips, turns, scale and animation into one sprite, to the pixel as the editor
/// draws them.
class TileBaker {
 public:
  /// `fraction` is of a pixel, by which it is moved. Returns the sprite's corner. Throws `Error`
  /// once all that it has made is past the limit.
  Point bake(const TilePicture& picture, Vec2 fraction, Sprite& sprite);

 private:
  void count_baked(Size size, int frames);

  Renderer renderer_{{.threads = 1}};
  std::int64_t baked_pixels_ = 0;
  std::map<std::vector<const void*>, Sprite> joined_;
};

}  // namespace rhomb::tiled
