// Games that are run to be measured or checked.

#include <chrono>

#include <fmt/core.h>

#include "cli/games.hpp"
#include "script/check.hpp"
#include "script/session.hpp"

namespace rhomb::cli {

bool plays_games() {
  return true;
}

/// Each frame has one tick.
void time_game(const std::filesystem::path& folder, const ViewFlags& view,
               std::optional<int> wanted, const std::filesystem::path& replay) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  script::Session session(
      {.folder = folder,
       .keeps_saves = false,
       .replay = replay,
       .window = replay.empty() ? view.viewport.value_or(Size{1920, 1080}) : view.viewport,
       .renderer = view.renderer});
  const Size size = session.draw().size();
  const double setup = session.script_seconds();
  const std::int64_t most = wanted ? *wanted : session.length().value_or(256);
  std::int64_t frames = 0;
  const auto start = std::chrono::steady_clock::now();
  do {
    session.tick();
    session.draw();
  } while (++frames < most && !session.has_quit() && !session.failure());
  const Milliseconds spent = std::chrono::steady_clock::now() - start;
  if (session.failure()) throw script::ScriptError(*session.failure());
  const auto count = static_cast<double>(frames);
  fmt::print(
      R"({{"ms_per_frame": {:.4f}, "lua_ms_per_frame": {:.4f}, "frames": {}, "width": {}, "height": {}}})"
      "\n",
      spent.count() / count, (session.script_seconds() - setup) * 1000 / count, frames, size.width,
      size.height);
}

std::vector<std::string> check_game(const std::filesystem::path& folder) {
  return script::check_game(folder);
}

}  // namespace rhomb::cli
