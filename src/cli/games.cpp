#include "cli/games.hpp"

#include "core/files.hpp"

namespace rhomb::cli {

namespace fs = std::filesystem;

fs::path bundled(const fs::path& name) {
  const fs::path home = fs::read_symlink("/proc/self/exe").parent_path();
  const fs::path built = home / "share/rhomb";
  return (fs::exists(built) ? built : home / RHOMB_INSTALLED_DATA).lexically_normal() / name;
}

std::optional<fs::path> game_folder(const fs::path& path) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored);
  if (!is_folder && !has_suffix(path, ".lua")) return std::nullopt;
  if (!is_folder && path.filename() != "main.lua")
    throw Error(path, "a game is a folder, and begins with its main.lua");
  const fs::path folder = is_folder ? path : path.has_parent_path() ? path.parent_path() : ".";
  if (!fs::exists(folder / "main.lua", ignored)) read_file(folder / "main.lua");  // It says why.
  return folder;
}

}  // namespace rhomb::cli
