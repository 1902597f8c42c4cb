#include <chrono>
#include <climits>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/crowd.hpp"
#include "cli/display.hpp"
#include "cli/scroller.hpp"
#include "cli/values.hpp"

namespace rhomb::cli {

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

  const Scene scene(flags, ViewKind::editor);
  const Rect middle = flags.area(scene.size(), Size{1920, 1080});
  const PixelFormat format = flags.format.value_or(PixelFormat::xrgb8888);
  Renderer renderer(flags.renderer);
  Scroller scroller(scene, format, renderer);
  Display converted({.format = format}, renderer);
  Crowd crowd(movers, scene, middle);
  const auto draw = [&](int frame) {
    const Rect area = middle.moved(
        {to_and_fro(std::int64_t{frame} * 5, 320), to_and_fro(std::int64_t{frame} * 3, 150)});
    Lens lens = scene.lens();
    lens.milliseconds += std::int64_t{frame} * 1000 / 60;
    if (afresh || (movers > 0 && scene.editor() != nullptr)) scroller.invalidate();
    crowd.step(frame);
    const ConstSurfaceView shown =
        scroller.show(area, lens, [&](const Rect& /*part*/, DrawList& list) { crowd.draw(list); });
    if (shown.format() != format) converted.take(shown);
    return scroller.pixels_drawn();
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
