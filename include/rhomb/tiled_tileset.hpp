#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/geometry.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/surface.hpp"
#include "rhomb/tiled_object.hpp"

namespace rhomb::tiled {

struct Image {
  std::filesystem::path file;  ///< For an embedded image, the file that holds it.
  Surface pixels;              ///< Empty if the file is missing, and then the map does not use it.
};

/// Where a tile's picture is.
struct TileArt {
  const Image* image = nullptr;
  Rect area;
};

struct AnimationFrame {
  int tile = 0;
  int milliseconds = 0;
};

/// What a tileset says about one of its tiles. Most tiles of a sheet have none.
struct Tile {
  std::string class_name;
  Properties properties;
  std::shared_ptr<const Image> image;  ///< In a collection of images.
  Rect image_area;                     ///< Empty for all of it.
  std::vector<AnimationFrame> animation;
  std::vector<Object> collision;
  double probability = 1;
};

/// A terrain set.
struct WangSet {
  /// Clockwise from the top edge: edge, corner, edge and so on. 0 is none, 1 the first terrain.
  using Colors = std::array<std::uint8_t, 8>;

  std::string name;
  std::vector<std::string> terrains;
  std::map<int, Colors> tiles;
};

/// What a terrain brush may do to the tiles of a tileset.
struct Transformations {
  bool flip_across = false;
  bool flip_down = false;
  bool rotate = false;
  bool prefer_untransformed = false;
};

struct Tileset {
  /// Nothing if there is no such tile, or its image is missing.
  [[nodiscard]] std::optional<TileArt> art(int tile) const;
  /// Null if the tileset says nothing about the tile.
  [[nodiscard]] const Tile* find(int tile) const;
  /// A sheet is cut by its real size, whatever the file declares.
  [[nodiscard]] int tile_count() const;

  std::string name;
  std::string class_name;
  std::filesystem::path file;  ///< Its own, or the map's.
  Size tile_size;
  int margin = 0;
  int spacing = 0;
  Point tile_offset;
  /// The point of a tile object that stands on its position, from (0, 0) at its top left to (1, 1).
  std::optional<Vec2> object_alignment;
  bool drawn_at_grid_size = false;
  bool keeps_aspect = false;
  std::shared_ptr<const Image> sheet;  ///< Null for a collection of images.
  std::map<int, Tile> tiles;
  std::vector<WangSet> wang_sets;
  Properties properties;
  Transformations transformations;
};

}  // namespace rhomb::tiled
