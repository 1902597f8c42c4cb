#pragma once

#include <filesystem>
#include <string_view>

#include "generator/art/sheet.hpp"
#include "generator/ground/ground_set.hpp"

namespace rhomb::generator {

/// A tileset that has been written.
struct WrittenTileset {
  std::filesystem::path file;
  int first_gid = 1;
  TileSheet sheet;
};

/// For "island.tmx", "trees" and ".png": "island-trees.png" in the same folder.
std::filesystem::path file_beside(const std::filesystem::path& map_file, std::string_view name,
                                  std::string_view suffix);

/// Each of these writes a tileset and its image.
void save_tileset(const WrittenTileset& tileset, const GroundSet& ground);
/// Its meshes go into `models`, a folder beside it.
void save_tileset(const WrittenTileset& tileset, const Collection& collection,
                  const std::filesystem::path& models);

}  // namespace rhomb::generator
