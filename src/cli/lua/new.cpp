#include <map>
#include <random>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/saves/envelope.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "game/manifest.hpp"
#include "script/reference.hpp"
#include "script/vm/modules.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* editor_settings = R"({
  "runtime.version": "Lua 5.4",
  "workspace.library": [".luals"],
  "diagnostics.disable": ["missing-fields"],
  "runtime.builtin": { "debug": "disable", "io": "disable", "os": "disable" }
}
)";

/// Its id has a random part, so that no two games share their saves.
std::string manifest_for(const fs::path& folder) {
  const fs::path whole = fs::absolute(folder / "").lexically_normal().parent_path();
  const std::string title = whole.filename().string();
  return fmt::format("{{\n  \"id\": \"{}-{:08x}\",\n  \"title\": {},\n  \"version\": \"0.1\"\n}}\n",
                     game::Manifest::id_for(title), std::random_device()(), saves::text_of(title));
}

std::map<fs::path, std::string> files_of(const std::string& kind) {
  std::map<fs::path, std::string> files{{script::annotations_name, script::annotations_text()},
                                        {".luarc.json", editor_settings},
                                        {"game.tiled-project", tiled::project_text()}};
  // These copies are only for editors. The game runs those that are built in.
  for (const EmbeddedFile& own : script::lua_files())
    files[fs::path(".luals") / own.file] = own.source;
  const fs::path source = bundled("templates") / kind;
  files["main.lua"] = read_file(source / "main.lua");  // It says if Rhomb's own files are missing.
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(source, fs::directory_options::follow_directory_symlink)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(source)] = read_file(entry);
  }
  return files;
}

}  // namespace

void new_game(Arguments& arguments) {
  const std::vector<std::string_view> kinds{"isometric", "first-person", "rpg", "strategy"};
  fs::path folder;
  std::size_t kind = 0;
  arguments.positional("FOLDER", "It is made if it is missing. No file in it is replaced",
                       into_path(folder));
  arguments.option("-t,--template", "NAME",
                   "isometric, first-person, rpg or strategy. Default: isometric",
                   [&](const std::string& text) { kind = to_choice(text, kinds); });
  if (!arguments.parse()) return;
  std::map<fs::path, std::string> files = files_of(std::string(kinds[kind]));
  std::error_code ignored;  // Writing a file will say what is wrong.
  if (!fs::exists(fs::symlink_status(folder / "game.json", ignored)))
    files["game.json"] = manifest_for(folder);
  for (const auto& entry : files) {
    if (fs::exists(fs::symlink_status(folder / entry.first, ignored)))
      throw Error(folder / entry.first, "it is there already, so nothing was written");
  }
  try {
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
  } catch (const Error&) {
    for (const auto& entry : files) fs::remove(folder / entry.first, ignored);
    throw;
  }
  fmt::print(
      "Made a game in {0}. Play it, and change main.lua while it runs:\n  rhomb play --watch "
      "{1}{0}{1}\n",
      printable(folder.string()), folder.string().find(' ') != std::string::npos ? "'" : "");
}

}  // namespace rhomb::cli
