#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdlib>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/display.hpp"
#include "cli/scroller.hpp"
#include "cli/values.hpp"
#include "core/numbers.hpp"
#include "core/random.hpp"
#include "generator/characters.hpp"

namespace rhomb::cli {
namespace {

/// From 0 up to `reach`, down to -`reach`, and back.
int to_and_fro(std::int64_t distance, int reach) {
  return static_cast<int>(std::abs((distance + 3 * reach) % (4 * reach) - 2 * reach)) - reach;
}

/// Figures that walk on the spot in the window, in front of the map.
class Crowd {
 public:
  Crowd(int count, Size window) : figures_(count > 0 ? generator::walking_figures() : Sprite()) {
    Random random(1);
    for (int i = 0; i < count; ++i) {
      walkers_.push_back({{random.between(0, window.width), random.between(0, window.height)},
                          random.between(0, figures_.frame_count() / 4 - 1) * 4});
    }
    std::ranges::stable_sort(walkers_, {}, [](const Walker& walker) { return walker.feet.y; });
  }

  void draw(Point window_corner, int frame, DrawList& list) const {
    for (const Walker& walker : walkers_) {
      list.draw(figures_, window_corner + walker.feet - generator::figure_feet,
                {.frame = walker.first_frame + frame / 8 % 4});
    }
  }

 private:
  struct Walker {
    Point feet;
    int first_frame;
  };

  Sprite figures_;
  std::vector<Walker> walkers_;
};

}  // namespace

void bench(Arguments& arguments) {
  ViewFlags flags;
  int frames = 256;
  int movers = 0;
  bool afresh = false;
  arguments.positional("MAP", "A Tiled map or world", into_path(flags.map));
  flags.declare(arguments);
  arguments.option("--frames", "N", "Default: 256", into_int(frames, 1, INT_MAX));
  arguments.option("--movers", "N", "Walking figures in the view", into_int(movers, 0, 1000000));
  arguments.flag("--redraw", "Draw all of each frame, not only what changed", afresh);
  if (!arguments.parse()) return;

  const Scene scene(flags);
  const Rect middle = flags.area(scene.size(), Size{1920, 1080});
  const PixelFormat format = flags.format.value_or(PixelFormat::xrgb8888);
  Renderer renderer(flags.renderer);
  Scroller scroller(scene, format, renderer);
  Display dithered({.format = format}, renderer);
  const Crowd crowd(movers, middle.size());
  const auto draw = [&](int frame) {
    const Rect area = middle.moved(
        {to_and_fro(std::int64_t{frame} * 5, 320), to_and_fro(std::int64_t{frame} * 3, 150)});
    Lens lens = scene.lens();
    lens.milliseconds += std::int64_t{frame} * 1000 / 60;
    if (afresh || movers > 0) scroller.screen().invalidate();
    const ConstSurfaceView shown = scroller.show(
        area, lens,
        [&](const Rect& /*part*/, DrawList& list) { crowd.draw(area.corner(), frame, list); });
    if (format == PixelFormat::mono) dithered.take(shown);
    return scroller.screen().pixels_drawn();
  };

  draw(0);  // This compiles the art.
  std::int64_t pixels = 0;
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 0; frame < frames; ++frame) pixels += draw(frame + 1);
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
  fmt::print(R"({{"ms_per_frame": {:.4f}, "frames": {}, "width": {}, "height": {}, "movers": {}, )"
             R"("pixels_drawn_per_frame": {}, "threads": {}, "simd": "{}"}})"
             "\n",
             spent.count() / frames, frames, middle.width, middle.height, movers, pixels / frames,
             renderer.threads(), name_of(renderer.simd()));
}

}  // namespace rhomb::cli
