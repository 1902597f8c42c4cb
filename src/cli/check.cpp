#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/strings.hpp"
#include "game/findings.hpp"

namespace rhomb::cli {

void check(Arguments& arguments) {
  std::filesystem::path path = ".";
  wad::LoadOptions level;
  arguments.positional(
      "GAME or MAP",
      "A folder or a zip with a main.lua, a Tiled map or a WAD. Default: this folder",
      into_path(path), Arguments::Count::optional);
  declare_level(arguments, level);
  if (!arguments.parse()) return;
  const std::optional<std::filesystem::path> game = game_folder(path);
  std::vector<std::string> lines;
  if (game) {
    lines = check_game(*game).problems;
  } else if (!is_wad(path)) {
    game::Findings findings;
    findings.check_map(path);
    lines = findings.lines;
  } else {
    for (const std::string& name :
         level.level.empty() ? wad::levels(path) : std::vector{level.level}) {
      for (const std::string& line : wad::load(path, {name, level.iwad, level.pwads}).warnings)
        lines.push_back(line);
    }
  }
  for (const std::string& line : lines) fmt::print("{}\n", line);
  if (!lines.empty())
    throw Error(path, fmt::format("{} problem{}", lines.size(), lines.size() == 1 ? "" : "s"));
  fmt::print("{}: no problems\n", printable(path.string()));
}

}  // namespace rhomb::cli
