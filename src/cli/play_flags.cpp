#include "cli/play_flags.hpp"

#include <climits>

#include "cli/values.hpp"

namespace rhomb::cli {

const std::vector<std::string_view>& camera_names() {
  static const std::vector<std::string_view> names{"following", "jumping", "look-ahead",
                                                   "over-the-shoulder"};
  return names;
}

void PlayFlags::declare(Arguments& arguments) {
  arguments.positional(
      "GAME or MAP",
      "A folder or a zip with a main.lua, a Tiled map or a WAD. Default: the adventure",
      into_path(view.map), Arguments::Count::optional);
  view.declare(arguments);
  arguments.flag("--headless", "Open no window, and draw each tick as fast as can be", headless);
  arguments.option("--frames", "N", "Stop after N frames. Default if headless: 1, or the replay's",
                   into_int(frames, 1, INT_MAX));
  arguments.option("--screenshot", "FILE", "Save the last frame", into_path(screenshot));
  arguments.option("--record", "FILE", "Write the inputs of each tick", into_path(loop.record));
  arguments.option("--replay", "FILE", "Play them again, and check each tick",
                   into_path(loop.replay));
  arguments.option("--load", "FILE", "Go on from a save", into_path(loop.load));
  arguments.option("--save", "FILE", "Save at the end, and on a map with F5", into_path(loop.save));
  arguments.flag("--watch", "Reload a game's files as they are saved", watches);
  arguments.option("--saves", "FOLDER", "Where a game keeps its own saves", into_path(loop.saves));
  arguments.flag("--hash", "Print a hash of the last state and frame", prints_hash);
  arguments.option("--hash-every", "N", "If headless, print such a hash after every N frames",
                   into_int(hash_period, 1, INT_MAX));
  arguments.option("--mask", "SHAPE", "Of the window: none or oval", [this](const auto& text) {
    loop.display.oval = to_choice(text, {"none", "oval"}) == 1;
  });
  arguments.flag("--boxes", "Start with the boxes shown", shows_boxes);
  arguments.flag("--insets", "Start with the minimap and the hero's view shown", shows_insets);
  arguments.option("--camera", "NAME", "following, jumping, look-ahead or over-the-shoulder",
                   [this](const auto& text) {
                     camera = static_cast<CameraMode>(to_choice(text, camera_names()));
                   });
  arguments.option("--hero", "FILE", "Its art: Aseprite's JSON, or a voxel model", into_path(hero));
  arguments.flag("--fog", "Show only what the hero has seen", has_fog);
  arguments.flag("--interlace", "Show the odd rows, then the even ones", loop.display.interlaced);
  arguments.flag("--no-vsync", "Do not wait for the screen", vertical_sync, false);
}

bool PlayFlags::needs_map() const {
  return view.view || view.storey || view.heading || view.ambient || view.region || view.angle ||
         !view.at.empty() || view.scale != 1 || camera || shows_boxes || shows_insets || has_fog ||
         !hero.empty();
}

}  // namespace rhomb::cli
