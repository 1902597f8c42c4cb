#include <chrono>
#include <climits>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/stroll.hpp"
#include "cli/values.hpp"
#include "core/strings.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

struct PlayFlags : StrollOptions {
  void declare(Arguments& arguments) {
    arguments.positional("MAP", "A Tiled map or world, or a WAD. Default: the bundled island",
                         into_path(view.map), Arguments::Count::optional);
    view.declare(arguments);
    arguments.flag("--headless", "Open no window, and draw each tick as fast as can be", headless);
    arguments.option("--frames", "N",
                     "Stop after N frames. Default if headless: 1, or the replay's",
                     into_int(frames, 1, INT_MAX));
    arguments.option("--screenshot", "FILE", "Save the last frame", into_path(screenshot));
    arguments.option("--record", "FILE", "Write the inputs of each tick", into_path(record));
    arguments.option("--replay", "FILE", "Play them again, and check each tick", into_path(replay));
    arguments.option("--load", "FILE", "Go on from a save", into_path(load));
    arguments.option("--save", "FILE", "Save at the end, and with F5", into_path(save));
    arguments.flag("--hash", "Print a hash of the last state and frame", prints_hash);
    arguments.option("--mask", "SHAPE", "Of the window: none or oval", [this](const auto& text) {
      display.oval = to_choice(text, {"none", "oval"}) == 1;
    });
    arguments.flag("--boxes", "Start with the boxes shown", viewer.shows_boxes);
    arguments.flag("--insets", "Start with the minimap and the hero's view shown",
                   viewer.shows_insets);
    arguments.option("--camera", "NAME", "following, jumping, look-ahead or over-the-shoulder",
                     [this](const auto& text) {
                       viewer.camera = static_cast<CameraMode>(to_choice(text, camera_names()));
                       hero.is_wanted = true;
                     });
    arguments.option("--hero", "FILE", "Its art: Aseprite's JSON, or a voxel model",
                     into_path(hero.art));
    arguments.flag("--fog", "Show only what the hero has seen", hero.has_fog);
    arguments.flag("--interlace", "Show the odd rows, then the even ones", display.interlaced);
    arguments.flag("--no-vsync", "Do not wait for the screen", vertical_sync, false);
  }

  bool headless = false;
  bool vertical_sync = true;
  bool prints_hash = false;
  std::optional<int> frames;
  fs::path screenshot;
};

fs::path bundled_map() {
  return fs::read_symlink("/proc/self/exe").parent_path() / "share/rhomb/island/island.tmx";
}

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

}  // namespace

void play(Arguments& arguments) {
  PlayFlags flags;
  flags.declare(arguments);
  if (!arguments.parse()) return;
  const bool first_look = flags.view.map.empty();
  if (first_look) flags.view.map = bundled_map();
  flags.display.format = flags.view.format.value_or(PixelFormat::xrgb8888);
  Stroll stroll(flags);
  const bool blind = !flags.headless && !Window::has_display();
  if (blind && !first_look) {
    throw Error("there is no display to open a window on; try --headless, or 'rhomb render'");
  }
  if (blind && flags.screenshot.empty()) flags.screenshot = "rhomb-island.png";

  Size size = stroll.first_size();
  if (flags.headless || blind) {
    const std::int64_t frames = flags.frames ? *flags.frames : stroll.length().value_or(1);
    for (std::int64_t frame = 0; frame < frames; ++frame) stroll.step_once(size);
  } else {
    size = run_window(stroll, flags);
  }
  stroll.finish(size);
  if (!flags.screenshot.empty()) save_image(flags.screenshot, stroll.viewer().picture());
  if (blind) {
    fmt::print("There is no display, so Rhomb drew the island to {}\n",
               printable(fs::absolute(flags.screenshot).string()));
  }
  if (flags.prints_hash) fmt::print("{:016x}\n", stroll.hash());
}

}  // namespace rhomb::cli
