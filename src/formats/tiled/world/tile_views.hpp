#pragma once

#include <map>
#include <optional>

#include "formats/tiled/tile_pictures.hpp"

namespace rhomb::tiled {

/// A tile of a sheet that has the properties `directions` or `depth`, such as a baked model's.
struct TileViews {
  int directions = 1;
  int own = 0;         ///< The view that the tile itself shows.
  TilePicture colors;  ///< All views of each of its frames.
  std::optional<TilePicture> depths;
};

class TileViewFinder {
 public:
  explicit TileViewFinder(TilePictures& pictures) : pictures_(&pictures) {}

  /// `plain` is the tile as the editor shows it. Throws `Error` for a wrong property.
  TileViews find(const Tileset& tileset, int tile, Color tint, const TilePicture& plain);

 private:
  /// Null if it names none.
  const Image* depth_of(const Tileset& tileset);

  TilePictures* pictures_;
  std::map<const Tileset*, Image> depths_;
};

}  // namespace rhomb::tiled
