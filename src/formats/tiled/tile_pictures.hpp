#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "core/extent.hpp"
#include "core/timeline.hpp"
#include "pixel/placed_sprite.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// A tile as one cell or one object shows it: flipped, scaled, offset and perhaps animated.
struct TilePicture {
  [[nodiscard]] const PlacedSprite& at(std::int64_t milliseconds) const {
    return frames[timeline.frame_at(milliseconds)];
  }

  std::vector<PlacedSprite> frames;
  Timeline timeline;
  Extent extent;  ///< Around all frames.
};

/// Cuts tiles out of their images, each once for each tint, and places them as Tiled does.
class TilePictures {
 public:
  /// Placed about the anchor of a cell.
  TilePicture of_cell(const Map& map, const TileRef& tile, Color tint);
  /// Placed about the object's position in the picture.
  TilePicture of_object(const Map& map, const Object& object, Color tint);
  const Sprite& sprite(const TileArt& art, Color tint);

 private:
  TilePicture fit(const Map& map, const TileRef& tile, Color tint, Vec2 box,
                  const Transform& box_to_anchor);

  std::map<std::tuple<const Image*, int, int, int, int, std::uint32_t>, Sprite> sprites_;
};

}  // namespace rhomb::tiled
