#pragma once

#include <filesystem>
#include <functional>

#include "rhomb/draw_list.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/surface.hpp"

// Every writer here replaces its file whole or not at all, and throws `Error` when it fails. The
// suffix picks the format: .bmp, .jpg, .jpeg or .gif in any letter case, and otherwise PNG.

namespace rhomb {

/// Reads PNG, JPEG, WebP, BMP, GIF, TGA, PSD or PNM into `argb8888`. Throws `Error`.
Surface load_image(const std::filesystem::path& file);

void save_image(const std::filesystem::path& file, const ConstSurfaceView& image);

struct PictureOptions {
  RendererOptions renderer{};
  /// The picture is drawn as it would be on a surface of this format.
  PixelFormat format = PixelFormat::argb8888;
  Color background = Color::clear();
  /// Told the share that is done, 0 to 1, by one thread at a time. It may throw to give up.
  std::function<void(double)> progress{};
};

/// Draws `area` of a picture into a file. Bands go straight to the encoder, so that the height has
/// no bearing on memory (GIF aside). Several threads call `painter` at once.
void save_picture(const std::filesystem::path& file, const Rect& area, const Painter& painter,
                  const PictureOptions& options = {});

struct Animation {
  int frames = 1;
  int frame_milliseconds = 100;
  std::function<Painter(int frame)> painter{};
};

/// Writes a GIF that loops, whatever the suffix.
void save_animation(const std::filesystem::path& file, const Rect& area, const Animation& animation,
                    const PictureOptions& options = {});

}  // namespace rhomb
