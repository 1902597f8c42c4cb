#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::tiled {

/// A tile as a cell or an object shows it.
struct TileRef {
  int tileset = 0;  ///< An index into `Map::tilesets`.
  int tile = 0;     ///< Its id in that tileset.
  bool flip_across = false;
  bool flip_down = false;
  bool transpose = false;  ///< Comes before the flips. On a hexagonal map it turns by 60 degrees.
  bool turn_120 = false;   ///< Only on a hexagonal map.

  friend auto operator<=>(const TileRef&, const TileRef&) = default;
};

struct Text {
  std::string text;
  std::string font_family = "sans-serif";
  int pixel_size = 16;
  Color color = Color::black();
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strikeout = false;
  bool kerning = true;
  bool wrap = false;
  bool justify = false;
  Vec2 alignment;  ///< From (0, 0) at the top left to (1, 1) at the bottom right.
};

enum class Shape : std::uint8_t {
  rectangle,
  ellipse,
  capsule,
  point,
  polygon,
  polyline,
  text,
  tile
};

/// An object, with its template already applied. Places and sizes are the file's: pixels, which on
/// an isometric map count in tile heights along both axes of the grid.
struct Object {
  int id = 0;
  std::string name;
  std::string class_name;
  Shape shape = Shape::rectangle;
  Vec2 position;
  Vec2 size;
  double rotation = 0;  ///< In degrees, clockwise about `position`.
  double opacity = 1;
  bool visible = true;
  std::vector<Vec2> points;  ///< Of a polygon or a polyline, from `position`.
  std::optional<TileRef> tile;
  std::optional<Text> text;
  Properties properties;
};

}  // namespace rhomb::tiled
