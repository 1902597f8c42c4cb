#pragma once

#include <filesystem>

#include "cli/export/zip_writer.hpp"
#include "game/manifest.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::cli {

/// What is packed with a player.
struct Cargo {
  /// All files of a game's folder, and the installed WADs that it names. What `rhomb export` wrote
  /// there is left out. Throws `Error`.
  static Cargo of_game(const std::filesystem::path& folder,
                       const std::vector<std::filesystem::path>& installed_wads);
  /// A map with all that it names, and the maps that it leads to; or a WAD.
  static Cargo of_map(const std::filesystem::path& file, const wad::LoadOptions& options);

  [[nodiscard]] bool is_map() const { return arguments.front() != "."; }
  /// Adds its note for the player first.
  [[nodiscard]] std::string zip();

  Files files;
  /// Of `rhomb play`. One that begins with a dot is a path within the zip.
  std::vector<std::string> arguments{"."};
  game::Manifest manifest;
};

/// Opens a map and those that it leads to, and says which files that read. All are whole paths.
std::vector<std::filesystem::path> files_of_map(const std::filesystem::path& first);

/// Whether it is a folder, a zip or a program that `rhomb export` wrote.
bool is_export(const std::filesystem::path& path);

}  // namespace rhomb::cli
