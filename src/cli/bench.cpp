#include <climits>
#include <functional>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/eye_frames.hpp"
#include "cli/frame_times.hpp"
#include "cli/games.hpp"
#include "cli/pacers.hpp"
#include "cli/scroller.hpp"
#include "cli/values.hpp"
#include "core/numbers.hpp"
#include "game/display.hpp"

namespace rhomb::cli {
namespace {

constexpr Size usual_size{1920, 1080};

struct BenchFlags {
  ViewFlags view;
  std::optional<int> frames;
  std::filesystem::path replay;
  int movers = 0;
  bool afresh = false;
};

/// `draw` returns how many pixels it drew.
void time_frames(const BenchFlags& flags, Size size, const Renderer& renderer,
                 const std::function<std::int64_t(int frame)>& draw) {
  const int frames = flags.frames.value_or(256);
  draw(0);  // This compiles the art.
  std::int64_t pixels = 0;
  FrameTimes times;
  for (int frame = 0; frame < frames; ++frame) {
    pixels += draw(frame + 1);
    times.end_frame();
  }
  fmt::print(R"({{{}, "width": {}, "height": {}, "movers": {}, )"
             R"("pixels_drawn_per_frame": {}, "threads": {}, "simd": "{}"}})"
             "\n",
             times.summary(), size.width, size.height, flags.movers, pixels / frames,
             renderer.threads(), name_of(renderer.simd()));
}

void scroll(const BenchFlags& flags, const OpenedMap& scene, PixelFormat format,
            Renderer& renderer) {
  const Rect middle = flags.view.area(scene.size(), usual_size);
  Scroller scroller(scene, format, renderer);
  game::Display converted({.format = format}, renderer);
  Pacers crowd(flags.movers, scene, middle);
  time_frames(flags, middle.size(), renderer, [&](int frame) {
    const Rect area = middle.moved(
        {to_and_fro(std::int64_t{frame} * 5, 320), to_and_fro(std::int64_t{frame} * 3, 150)});
    Lens lens = scene.lens();
    lens.milliseconds += std::int64_t{frame} * 1000 / 60;
    if (flags.afresh || (flags.movers > 0 && scene.editor() != nullptr)) scroller.invalidate();
    crowd.step(frame);
    const ConstSurfaceView shown =
        scroller.show(area, lens, [&](const Rect& /*part*/, DrawList& list) { crowd.draw(list); });
    if (shown.format() != format) converted.take(shown);
    return scroller.pixels_drawn();
  });
}

void turn(const BenchFlags& flags, const OpenedMap& scene, PixelFormat format, Renderer& renderer) {
  if (flags.movers > 0) throw UsageError("--movers is not for first person");
  const Size size = flags.view.viewport.value_or(usual_size);
  EyeFrames frames(scene, format, flags.view.fill, renderer);
  time_frames(flags, size, renderer, [&](int frame) {
    Eye eye = scene.eye();
    eye.angle -= frame % 64 * 360.0 / 64;
    return area_of(frames.show(size, eye).size());
  });
}

}  // namespace

void bench(Arguments& arguments) {
  BenchFlags flags;
  arguments.positional("MAP or GAME", "A Tiled map or world, a WAD, or a game's folder",
                       into_path(flags.view.map));
  flags.view.declare(arguments);
  arguments.option("--frames", "N", "Default: 256, or the replay's",
                   into_int(flags.frames, 1, INT_MAX));
  arguments.option("--movers", "N", "Walking figures in the view",
                   into_int(flags.movers, 0, 1000000));
  arguments.flag("--redraw", "Draw all of each frame, not only what changed", flags.afresh);
  arguments.option("--replay", "FILE", "What a game is played by", into_path(flags.replay));
  if (!arguments.parse()) return;
  if (const std::optional<std::filesystem::path> game = game_folder(flags.view.map))
    return time_game(*game, flags.view, flags.frames, flags.replay);
  if (!flags.replay.empty()) throw UsageError("--replay is for a game");
  Renderer renderer(flags.view.renderer);
  const OpenedMap scene(flags.view, {ViewKind::editor});
  (scene.kind() == ViewKind::first_person ? turn : scroll)(
      flags, scene, flags.view.format.value_or(PixelFormat::xrgb8888), renderer);
}

}  // namespace rhomb::cli
