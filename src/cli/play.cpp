#include <chrono>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/interrupts.hpp"
#include "core/strings.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

/// Returns the last size of the window.
Size run_window(Stroll& stroll, const PlayFlags& flags) {
  using Clock = std::chrono::steady_clock;
  Window window({printable(flags.view.map.filename().string()) + " - Rhomb", stroll.first_size(),
                 flags.vertical_sync});
  bool busy = true;
  Clock::time_point last = Clock::now();
  for (std::int64_t frame = 0; !flags.frames || frame < *flags.frames; ++frame) {
    const Input& input = window.poll(busy ? 0 : 16);
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last, now);
    busy = stroll.step(input, window.size(), std::min(passed.count(), 0.25));
    if (input.closed || input.pressed.contains("escape")) break;
    window.capture_mouse(stroll.is_inside());
    if (!busy && !input.exposed) continue;
    window.present(stroll.viewer().window_picture());
  }
  return window.size();
}

void play_map(const PlayFlags& flags) {
  Stroll stroll(flags);
  Size size = stroll.first_size();
  if (flags.headless) {
    const std::int64_t frames = flags.frames ? *flags.frames : stroll.length().value_or(1);
    for (std::int64_t frame = 0; frame < frames && !is_interrupted(); ++frame)
      stroll.step_once(size);
  } else {
    size = run_window(stroll, flags);
  }
  stroll.finish(size);
  if (!flags.screenshot.empty()) save_image(flags.screenshot, stroll.viewer().picture());
  if (flags.prints_hash) fmt::print("{:016x}\n", stroll.hash());
}

}  // namespace

void play(Arguments& arguments) {
  PlayFlags flags;
  flags.declare(arguments);
  if (!arguments.parse()) return;
  flags.display.format = flags.view.format.value_or(PixelFormat::xrgb8888);
  const bool is_first_look = flags.view.map.empty();
  if (is_first_look)
    flags.view.map = bundled(flags.needs_map() || !plays_games() ? "games/island/map/island.tmx"
                                                                 : "games/island");
  const std::optional<fs::path> game = game_folder(flags.view.map);
  if (game && flags.needs_map())
    throw UsageError("a game has its own hero and cameras; those flags are for a map");
  if (!game && !flags.saves.empty()) throw UsageError("--saves is for a game; a map takes --save");

  if (!flags.headless && !Window::has_display()) {
    if (!is_first_look) {
      if (!game) static_cast<void>(Stroll(flags));  // What is wrong with the map matters more.
      throw Error("there is no display to open a window on; try --headless, or 'rhomb render'");
    }
    if (flags.screenshot.empty()) flags.screenshot = "rhomb-island.png";
    flags.headless = true;
    fmt::print("There is no display, so Rhomb draws the island to {}\n",
               printable(fs::absolute(flags.screenshot).string()));
  }
  // What has been played until then is still written. A window hears of Ctrl-C by itself.
  if (flags.headless && !(flags.record.empty() && flags.save.empty())) defer_interrupts();
  game ? play_game(*game, flags) : play_map(flags);
  heed_interrupt();
}

}  // namespace rhomb::cli
