// In place of lua/, for a build without it.

#include "cli/commands.hpp"
#include "cli/games.hpp"

namespace rhomb::cli {
namespace {

[[noreturn]] void refuse() {
  throw Error("this Rhomb was built without Lua, so it has maps but no games");
}

}  // namespace

bool plays_games() {
  return false;
}

game::GameFactory lua_game() {
  refuse();
}

void time_game(const std::filesystem::path& /*folder*/, const ViewFlags& /*view*/,
               std::optional<int> /*wanted*/, const std::filesystem::path& /*replay*/) {
  refuse();
}

game::Checked check_game(const std::filesystem::path& /*folder*/) {
  refuse();
}

void new_game(Arguments& arguments) {
  arguments.positional(
      "ANY", "This build has no Lua", [](const std::string&) {}, Arguments::Count::any);
  if (arguments.parse()) refuse();
}

void reference(Arguments& arguments) {
  new_game(arguments);
}

}  // namespace rhomb::cli
