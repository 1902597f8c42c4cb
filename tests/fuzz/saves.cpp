#include "harness.hpp"
#include "script/lua_options.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  if (bytes.find("\"tables\"") != std::string_view::npos) {
    game::Loop loop(script::lua_game(), {.folder = "game",
                                         .keeps_saves = false,
                                         .load = sealed(bytes, saves::game_save, {}),
                                         .window = Size{96, 64},
                                         .renderer = {1},
                                         .warn = [](const std::string&) {}});
    return run(loop, 60);
  }
  cli::PlayFlags flags = flags_for_keep();
  flags.loop.load = sealed(
      bytes, bytes.find(saves::game_save) != std::string_view::npos ? saves::game_save : "save",
      mark_of_keep());
  run(*cli::MapViewer::open(flags), 40);
}
