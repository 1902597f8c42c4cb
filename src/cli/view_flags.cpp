#include "cli/view_flags.hpp"

#include <array>
#include <climits>

#include "cli/art_files.hpp"
#include "cli/values.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/worker_pool.hpp"

namespace rhomb::cli {
namespace {

void declare_choice(Arguments& arguments, tiled::LayerChoice& choice) {
  arguments.flag("--ignore-visibility", "Draw hidden layers too", choice.hidden_layers);
  arguments.option("--hide-layer", "NAME", "Leave out a layer or a group; may be repeated",
                   into_list(choice.hide_layers));
  arguments.option("--show-layer", "NAME", "Draw only this layer or group; may be repeated",
                   into_list(choice.show_layers));
  arguments.flag("--hide-tile-layers", "Leave out tile layers", choice.tile_layers, false);
  arguments.flag("--hide-object-layers", "Leave out object layers", choice.object_layers, false);
  arguments.flag("--hide-image-layers", "Leave out image layers", choice.image_layers, false);
  arguments.option("--hide-object", "NAME", "Leave out objects of this name; may be repeated",
                   into_list(choice.hide_objects));
  arguments.option("--show-object", "NAME", "Draw only objects of this name; may be repeated",
                   into_list(choice.show_objects));
}

void declare_eye(Arguments& arguments, ViewFlags& flags) {
  declare_level(arguments, flags.wad);
  arguments.option("--at", "X,Y[,Z]", "Where the feet are. Default: the start",
                   [&](const std::string& text) { flags.at = to_place(text); });
  arguments.option("--angle", "DEG", "0 along +x, growing toward +y",
                   [&](const std::string& text) { flags.angle = to_real(text, -1e6, 1e6); });
  arguments.option("--pitch", "DEG", "Upward",
                   [&](const std::string& text) { flags.pitch = to_real(text, -60, 60); });
  arguments.option("--fov", "DEG", "The field of view, across",
                   [&](const std::string& text) { flags.field_of_view = to_real(text, 1, 170); });
  arguments.flag("--no-things", "Leave out things in first person", flags.things, false);
  arguments.option("--fill", "NAME", "Of floors and ceilings in mono: rows, dots or none",
                   [&](const std::string& text) {
                     flags.fill = static_cast<Fill>(to_choice(text, {"rows", "dots", "none"}));
                   });
}

}  // namespace

void declare_level(Arguments& arguments, wad::LoadOptions& level) {
  arguments.option("--level", "NAME", "Of a WAD. Default: its first",
                   [&](const std::string& text) { level.level = text; });
  arguments.option("--iwad", "FILE", "What a PWAD is laid over", into_path(level.iwad));
  arguments.option("--pwad", "FILE", "Another WAD, between those two; may be repeated",
                   [&](const std::string& text) { level.pwads.push_back(to_path(text)); });
}

void ViewFlags::declare(Arguments& arguments) {
  arguments.option(
      "--view", "NAME", "editor, iso or first-person", [this](const std::string& text) {
        view = static_cast<ViewKind>(to_choice(text, {"editor", "iso", "first-person"}));
      });
  arguments.option("--storey", "N", "Hide the storeys above this one",
                   into_int(storey, -10000, 10000));
  arguments.option("--heading", "DEG", "Turn the world clockwise about its middle",
                   [this](const std::string& text) { heading = to_real(text, -1e6, 1e6); });
  arguments.option("--ambient", "COLOR", "The light that is everywhere, such as 303858 for night",
                   [this](const std::string& text) {
                     ambient = parse_color(text);
                     if (!ambient) throw UsageError("expected a colour such as 303858");
                   });
  declare_models(arguments, art, "--model-scale");
  arguments.option("--layer", "NAME", "Of an Aseprite file, draw only this; may be repeated",
                   into_list(art.layers));
  arguments.option("--action", "NAME", "What a sheet or a model does",
                   [this](const std::string& text) { action = text; });
  arguments.option("-s,--scale", "F", "Scale the picture",
                   [this](const std::string& text) { scale = to_real(text, 1e-6, 4096); });
  arguments.option("-t,--tilesize", "N", "Scale each cell to N by N pixels; beats --scale",
                   into_int(tile_size, 1, 32767));
  arguments.option("--size", "N", "Shrink the picture to fit N by N; beats both",
                   into_int(fitted_size, 1, INT_MAX));
  arguments.flag("-a,--anti-aliasing", "Soften the edges of scaled and turned tiles",
                 anti_aliasing);
  arguments.flag("--no-smoothing", "Scale by the nearest pixel", smoothing, false);
  arguments.option("--advance-animations", "MS", "Start animations this far in",
                   into_int(milliseconds, 0, INT_MAX));
  declare_choice(arguments, choice);
  arguments.flag("--no-properties", "Take no custom property of a map as meant for Rhomb",
                 properties, false);
  declare_eye(arguments, *this);
  arguments.option("--region", "X,Y,W,H", "Show this rectangle of the scaled picture",
                   [this](const std::string& text) { region = to_rect(text); });
  arguments.option("--viewport", "WxH", "Show this many pixels, about the middle",
                   [this](const std::string& text) { viewport = to_dimensions(text, 32767); });
  arguments.option("--threads", "N", "Default: all cores",
                   into_int(renderer.threads, 0, WorkerPool::max_workers));
  arguments.option("--simd", "NAME", "best, scalar, sse4, avx2, avx512, neon or wasm",
                   [this](const std::string& text) {
                     std::vector<std::string_view> names;
                     for (int i = 0; i <= static_cast<int>(Simd::wasm); ++i) {
                       names.push_back(name_of(static_cast<Simd>(i)));
                     }
                     renderer.simd = static_cast<Simd>(to_choice(text, names));
                   });
  arguments.option("--pixel-format", "NAME", "xrgb8888, argb8888, rgb565 or mono",
                   [this](const std::string& text) {
                     format = static_cast<PixelFormat>(
                         to_choice(text, {"xrgb8888", "argb8888", "rgb565", "mono"}));
                   });
}

Rect ViewFlags::area(Size picture, std::optional<Size> fallback) const {
  const Rect base = region.value_or(Rect::at({}, picture));
  const Size size = viewport.value_or(region ? base.size() : fallback.value_or(picture));
  return Rect::at(base.corner() + Point{floor_div(base.width - size.width, 2),
                                        floor_div(base.height - size.height, 2)},
                  size);
}

}  // namespace rhomb::cli
