#include <chrono>
#include <cstdio>
#include <random>
#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/interrupts.hpp"
#include "cli/map_viewer.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "game/loop_state.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<game::Loop> open_game(const fs::path& folder, const PlayFlags& flags) {
  game::LoopOptions options = flags.loop;
  if (flags.watches && !(options.record.empty() && options.replay.empty()))
    throw UsageError("a replay needs the same files throughout, so it cannot go with --watch");
  if (!options.load.empty() && !options.replay.empty())
    throw UsageError("a replay holds its own beginning, so it cannot go with --load");
  if (flags.watches && is_zipped(folder))
    throw UsageError("--watch is for a folder; unzip the game to edit it");
  options.folder = folder;
  options.seed = flags.headless ? 0 : std::random_device()();
  auto loop = std::make_unique<game::Loop>(lua_game(), options);
  game::LoopAccess::state(*loop).watches = flags.watches;
  return loop;
}

void print_hash(game::Loop& loop, const ConstSurfaceView& frame) {
  fmt::print("{:016x}\n", game::hash_of(frame, loop.hash()));
}

/// Returns the last frame.
ConstSurfaceView run_headless(game::Loop& loop, const PlayFlags& flags) {
  game::LoopAccess::State& state = game::LoopAccess::state(loop);
  // With no end in sight it waits for edits, so it keeps to the clock.
  const bool is_paced = state.watches && !flags.frames;
  const std::int64_t frames = flags.frames ? *flags.frames
                              : is_paced   ? INT64_MAX
                                           : loop.length().value_or(1);
  ConstSurfaceView frame;
  for (std::int64_t count = 0;
       count < frames && !loop.has_quit() && !loop.failure() && !is_interrupted(); ++count) {
    const auto start = std::chrono::steady_clock::now();
    state.watch();
    loop.tick();
    frame = loop.draw();
    if (flags.hash_period && (count + 1) % *flags.hash_period == 0) print_hash(loop, frame);
    if (is_paced)
      std::this_thread::sleep_until(
          start + std::chrono::duration<double>(1.0 / Simulation::ticks_per_second));
  }
  return frame.size().empty() ? loop.draw() : frame;
}

void run(game::Loop& loop, const PlayFlags& flags) {
  const bool needs_frame = !flags.screenshot.empty() || flags.prints_hash;
  Surface frame;
  const auto keep = [&](const ConstSurfaceView& last) {
    if (!needs_frame) return;
    frame = Surface(last.size(), last.format());
    Renderer({.threads = 1}).copy(last, frame);
  };
  if (flags.headless) {
    keep(run_headless(loop, flags));
    loop.finish();
  } else {
    game::play(loop, {flags.vertical_sync, flags.frames});
    if (needs_frame) keep(loop.draw());
  }
  auto* viewer = dynamic_cast<MapViewer*>(loop.game());
  if (!flags.screenshot.empty())
    save_image(flags.screenshot,
               viewer != nullptr ? viewer->picture(frame) : std::as_const(frame).view());
  if (loop.failure()) throw game::Failure(*loop.failure());
  if (flags.prints_hash) print_hash(loop, frame);
}

}  // namespace

void play(Arguments& arguments) {
  PlayFlags flags;
  flags.declare(arguments);
  if (!arguments.parse()) return;
  if (flags.hash_period && !flags.headless) throw UsageError("--hash-every needs --headless");
  flags.loop.display.format = flags.view.format.value_or(PixelFormat::xrgb8888);
  flags.loop.window = flags.view.viewport;
  flags.loop.renderer = flags.view.renderer;
  const bool is_first_look = flags.view.map.empty();
  if (is_first_look)
    flags.view.map = bundled(flags.needs_map() || !plays_games() ? "games/island/map/island.tmx"
                                                                 : "games/island");
  const std::optional<fs::path> game = game_folder(flags.view.map);
  if (game && flags.needs_map())
    throw UsageError("a game has its own hero and cameras; those flags are for a map");
  if (!game && !flags.loop.saves.empty())
    throw UsageError("--saves is for a game; a map takes --save");

  if (!flags.headless && !Window::has_display()) {
    if (!is_first_look) {
      if (!game) MapViewer::open(flags);  // What is wrong with the map matters more.
      throw Error("there is no display to open a window on; try --headless, or 'rhomb render'");
    }
    if (flags.screenshot.empty()) flags.screenshot = "rhomb-island.png";
    flags.headless = true;
    fmt::print("There is no display, so Rhomb draws the island to {}\n",
               printable(fs::absolute(flags.screenshot).string()));
  }
  // What has been played until then is still written. A window hears of Ctrl-C by itself.
  if (flags.headless && !(flags.loop.record.empty() && flags.loop.save.empty())) defer_interrupts();
  run(*(game ? open_game(*game, flags) : MapViewer::open(flags)), flags);
  heed_interrupt();
}

}  // namespace rhomb::cli
