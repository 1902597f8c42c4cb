#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "formats/tiled/element.hpp"
#include "formats/tiled/library.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// Whether a tile has its picture, in every frame.
bool has_art(const Tileset& tileset, int id);

/// Turns the global tile ids of one file, a map or a template, into tiles of the map.
class TileFinder {
 public:
  /// Reads the `tileset` children of `root` with their images, and adds those that `map` lacks.
  TileFinder(const Element& root, Library& library, Map& map);

  /// Whether a global id stands for an empty cell.
  static bool is_empty(std::uint32_t gid) { return (gid & id_bits) == 0; }

  /// Null if the id names no tile that can be drawn, and then `why_not` tells the cause. Throws the
  /// error of a tileset or an image that the tile needs and that could not be read.
  const TileRef* find(std::uint32_t gid);
  [[nodiscard]] std::string why_not(std::uint32_t gid) const;

 private:
  static constexpr std::uint32_t id_bits = 0x0FFFFFFF;

  [[nodiscard]] std::optional<TileRef> split(std::uint32_t gid) const;
  void require_images(const Tileset& tileset, int tile) const;

  const Library* library_;
  const Map* map_;
  std::map<std::uint32_t, int> tileset_by_first_id_;
  std::unordered_map<std::uint32_t, std::optional<TileRef>> known_;
};

}  // namespace rhomb::tiled
