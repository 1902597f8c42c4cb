#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/grid_layout.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/tiled_object.hpp"
#include "rhomb/tiled_tileset.hpp"

/// Tiled's documents, as the editor sees them.
namespace rhomb::tiled {

/// The cells of a tile layer. Only chunks that hold a tile take memory.
class TileLayer {
 public:
  static constexpr int chunk_side = 16;
  /// Row by row: 0 for an empty cell, and otherwise 1 more than an index into `tiles()`.
  using Chunk = std::array<std::uint32_t, std::size_t{chunk_side} * chunk_side>;

  [[nodiscard]] std::optional<TileRef> at(Cell cell) const;
  void set(Cell cell, const TileRef& tile);

  /// Each tile that was ever set, once.
  [[nodiscard]] std::span<const TileRef> tiles() const { return tiles_; }
  /// The chunk around a cell, or null.
  [[nodiscard]] const Chunk* chunk_at(Cell cell) const;
  /// Around all chunks.
  [[nodiscard]] CellRange bounds() const { return bounds_; }
  /// Calls `visit` with each cell that holds a tile and an index into `tiles()`, chunk by chunk.
  void for_each(const std::function<void(Cell, int)>& visit) const;

 private:
  std::vector<TileRef> tiles_;
  std::map<TileRef, std::uint32_t> numbers_;
  std::unordered_map<std::uint64_t, Chunk> chunks_;
  CellRange bounds_;
};

struct ObjectLayer {
  std::vector<Object> objects;
  std::optional<Color> color;
  bool top_down = true;  ///< Drawn by y, and otherwise in the file's order.
};

struct ImageLayer {
  std::shared_ptr<const Image> image;  ///< May be null.
  bool repeat_x = false;
  bool repeat_y = false;
};

struct Layer;

struct GroupLayer {
  std::vector<Layer> layers;
};

/// A layer's own settings. Through groups, offsets add and opacity, tint and parallax multiply.
struct Layer {
  int id = 0;
  std::string name;
  std::string class_name;
  bool visible = true;
  double opacity = 1;
  Color tint = Color::white();
  Vec2 offset;
  Vec2 parallax{1, 1};
  BlendMode blend = BlendMode::normal;
  Properties properties;
  std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;
};

struct Map {
  std::filesystem::path file;
  Point position;  ///< In its world, in pixels.
  std::string class_name;
  GridLayout grid;
  Size size;  ///< In cells.
  bool infinite = false;
  Vec2 parallax_origin;
  std::optional<Color> background;
  /// The file's own, and then any that only its templates bring.
  std::vector<std::shared_ptr<const Tileset>> tilesets;
  std::vector<Layer> layers;  ///< Back to front.
  Properties properties;
};

/// One map, or the maps of a world.
struct Document {
  std::filesystem::path file;
  bool is_world = false;
  std::vector<Map> maps;
  Properties properties;              ///< A world's own.
  std::vector<std::string> warnings;  ///< One line each, in the form of an `Error`'s.
};

/// Which parts of a document are shown. Names ignore letter case, a group's name stands for all the
/// layers in it, and hiding wins over showing.
struct LayerChoice {
  std::vector<std::string> hide_layers{};
  std::vector<std::string> show_layers{};  ///< If there are any, only these.
  std::vector<std::string> hide_objects{};
  std::vector<std::string> show_objects{};
  bool tile_layers = true;
  bool object_layers = true;
  bool image_layers = true;
  bool hidden_layers = false;  ///< Also those that the file hides.
};

struct LoadOptions {
  int threads = 0;  ///< For decoding images. 0: one for each core.
};

/// Reads a TMX or JSON map, or a .world, with its tilesets, templates and images, and the defaults
/// of the classes in its .tiled-project. Every tile that it shows has its art. Throws `Error`,
/// naming the file, the place and the cause.
Document load(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace rhomb::tiled
