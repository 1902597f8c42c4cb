#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/eye_frames.hpp"
#include "cli/opened_map.hpp"
#include "cli/progress.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

void check_output(const fs::path& output) {
  const auto is = [&](std::string_view suffix) { return has_suffix(output, suffix); };
  if (std::ranges::any_of(std::array{".tmx", ".tmj", ".tsx", ".tsj", ".json", ".world"}, is)) {
    throw UsageError(
        fmt::format("the picture would replace {}, which is named like a map", output.string()));
  }
  if (output.has_extension() &&
      std::ranges::none_of(std::array{".png", ".bmp", ".jpg", ".jpeg", ".gif"}, is)) {
    fmt::print(stderr, "rhomb: warning: {}: Rhomb writes no such format, so this is a PNG\n",
               printable(output.string()));
  }
}

fs::path numbered(const fs::path& file, int number) {
  return file.parent_path() /
         fmt::format("{}{}{}", file.stem().string(), number, file.extension().string());
}

Painter painter_of_eye(const OpenedMap& scene, const ViewFlags& flags, Size size,
                       std::int64_t milliseconds, double turn) {
  Eye eye = scene.eye();
  eye.angle += turn;
  eye.milliseconds = milliseconds;
  if (flags.format != PixelFormat::mono)
    return [&scene, size, eye](const Rect& /*part*/, DrawList& list) {
      scene.first_person()->paint(size, eye, list);
    };
  Renderer renderer(flags.renderer);
  const Sprite frame(EyeFrames(scene, PixelFormat::mono, flags.fill, renderer).show(size, eye));
  return [frame](const Rect& /*part*/, DrawList& list) { list.draw(frame, Point{}); };
}

}  // namespace

void render(Arguments& arguments) {
  ViewFlags flags;
  fs::path output;
  int frames = 0;
  int frame_milliseconds = 100;
  double turn = 0;
  arguments.positional("MAP", "A Tiled map or world, or a WAD", into_path(flags.map));
  arguments.positional("OUT", "The picture; its suffix picks the format", into_path(output));
  flags.declare(arguments);
  arguments.option("--frames", "N", "Write OUT0, OUT1 and so on, or one animated GIF",
                   into_int(frames, 0, 100000));
  arguments.option("--frame-duration", "MS", "Between frames. Default: 100",
                   into_int(frame_milliseconds, 0, INT_MAX));
  arguments.option("--turn", "DEG", "Added to the heading, or to the angle, for each frame",
                   [&](const std::string& text) { turn = to_real(text, -360, 360); });
  if (!arguments.parse()) return;
  if (turn != 0 && flags.view != ViewKind::first_person && !(is_wad(flags.map) && !flags.view))
    flags.heading = flags.heading.value_or(0);
  check_output(output);

  const OpenedMap scene(flags, {ViewKind::editor});
  const bool inside = scene.kind() == ViewKind::first_person;
  const Size frame_size = flags.viewport.value_or(EyeFrames::usual_size);
  const Rect area =
      inside ? flags.region.value_or(Rect::at({}, frame_size)) : flags.area(scene.size());
  const auto painter = [&](int frame) -> Painter {
    Lens lens = scene.lens();
    lens.milliseconds += std::int64_t{frame} * frame_milliseconds;
    lens.heading += frame * turn;
    if (inside) return painter_of_eye(scene, flags, frame_size, lens.milliseconds, frame * turn);
    return [&, lens](const Rect& part, DrawList& list) { scene.paint(part, lens, list); };
  };
  Progress progress;
  PictureOptions options{.renderer = flags.renderer,
                         .format = flags.format.value_or(PixelFormat::argb8888),
                         .progress = [&](double done) { progress.report(done); }};
  if (frames == 0) return save_picture(output, area, painter(0), options);
  if (has_suffix(output, ".gif")) {
    return save_animation(output, area, {frames, frame_milliseconds, painter}, options);
  }
  for (int frame = 0; frame < frames; ++frame) {
    options.progress = [&](double done) { progress.report((frame + done) / frames); };
    save_picture(numbered(output, frame), area, painter(frame), options);
  }
}

}  // namespace rhomb::cli
