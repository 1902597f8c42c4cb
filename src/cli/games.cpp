#include "cli/games.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "platform/os/os.hpp"

namespace rhomb::cli {

namespace fs = std::filesystem;

fs::path bundled(const fs::path& name) {
  const fs::path home = os::program_file().parent_path();
  const fs::path built = home / "share/rhomb";
  return (fs::exists(built) ? built : home / RHOMB_INSTALLED_DATA).lexically_normal() / name;
}

namespace {

/// People zip a game's files, or else its folder.
fs::path folder_in_zip(const fs::path& zip) {
  if (!is_file(zip)) read_file(zip);  // It says why.
  if (is_file(zip / "main.lua")) return zip;
  std::vector<fs::path> mains = files_under(zip);
  std::erase_if(mains, [&](const fs::path& own) {
    return own.filename() != "main.lua" || own.parent_path().parent_path() != zip;
  });
  if (mains.size() > 1)
    throw Error(zip, fmt::format("it holds several games; name one, as {}",
                                 mains.front().parent_path().string()));
  if (mains.empty()) read_file(zip / "main.lua");
  return mains.at(0).parent_path();
}

}  // namespace

std::optional<fs::path> game_folder(const fs::path& path) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored) || is_file(path / "main.lua");
  if (!is_folder && has_suffix(path, ".zip")) return folder_in_zip(path);
  if (!is_folder && !has_suffix(path, ".lua")) return std::nullopt;
  if (!is_folder && path.filename() != "main.lua")
    throw Error(path, "a game is a folder, and begins with its main.lua");
  const fs::path folder = is_folder ? path : path.has_parent_path() ? path.parent_path() : ".";
  if (!is_file(folder / "main.lua")) read_file(folder / "main.lua");  // It says why.
  return folder;
}

}  // namespace rhomb::cli
