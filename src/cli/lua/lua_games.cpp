// Games in Lua, as they are played, measured or checked.

#include <fmt/core.h>

#include "cli/frame_times.hpp"
#include "cli/games.hpp"
#include "core/strings.hpp"
#include "game/loop_state.hpp"
#include "script/check.hpp"
#include "script/lua_options.hpp"

namespace rhomb::cli {

bool plays_games() {
  return true;
}

game::GameFactory lua_game() {
  return script::lua_game({[](std::string_view text) {
    // Lines and tabs pass, but nothing that would steer the terminal.
    std::string line;
    for (std::size_t end = 0; (end = text.find_first_of("\n\t")) != std::string_view::npos;
         text.remove_prefix(end + 1))
      line += printable(text.substr(0, end)) + text[end];
    line += printable(text) + '\n';
    static_cast<void>(std::fputs(line.c_str(), stdout));
    static_cast<void>(std::fflush(stdout));
  }});
}

/// Each frame has one tick.
void time_game(const std::filesystem::path& folder, const ViewFlags& view,
               std::optional<int> wanted, const std::filesystem::path& replay) {
  game::Loop loop(
      script::lua_game(),
      {.folder = folder,
       .keeps_saves = false,
       .replay = replay,
       .window = replay.empty() ? view.viewport.value_or(Size{1920, 1080}) : view.viewport,
       .renderer = view.renderer,
       .warn = [](const std::string&) {}});
  const Size size = loop.draw().size();
  // A replay is timed as it was played. Otherwise it is the steady frame that is wanted.
  if (replay.empty() && !loop.failure())
    game::Screen::prepare(*game::LoopAccess::state(loop).runtime,
                          {Deadline::Clock::now() + std::chrono::seconds(10)});
  const double setup = script::script_seconds(loop);
  const std::int64_t most = wanted ? *wanted : loop.length().value_or(256);
  std::int64_t frames = 0;
  FrameTimes times;
  do {
    loop.tick();
    loop.draw();
    times.end_frame();
  } while (++frames < most && !loop.has_quit() && !loop.failure());
  if (loop.failure()) throw game::Failure(*loop.failure());
  fmt::print(R"({{{}, "lua_ms_per_frame": {:.4f}, "width": {}, "height": {}}})"
             "\n",
             times.summary(),
             (script::script_seconds(loop) - setup) * 1000 / static_cast<double>(frames),
             size.width, size.height);
}

game::Checked check_game(const std::filesystem::path& folder) {
  return script::check_game(folder);
}

}  // namespace rhomb::cli
