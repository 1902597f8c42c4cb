#include <memory>
#include <vector>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/worker_pool.hpp"
#include "pixel/image_files/encoders.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

constexpr int max_picture_side = 1 << 22;

void require_savable(const fs::path& file, Size size) {
  if (size.empty()) {
    throw Error(file, fmt::format("the picture is empty ({}x{} pixels)", size.width, size.height));
  }
  if (size.width > max_picture_side || size.height > max_picture_side) {
    throw Error(file, fmt::format("a picture of {}x{} is past the limit of {} a side", size.width,
                                  size.height, max_picture_side));
  }
}

/// Draws blocks of a painter's picture, each on the one thread that asks for it.
class StripDrawer {
 public:
  StripDrawer(const Rect& area, const PictureOptions& options, int workers)
      : area_(area), options_(&options), workers_(to_size(workers)) {}

  ConstSurfaceView draw(const Painter& painter, const Rect& block, int index) {
    std::unique_ptr<Worker>& worker = workers_[to_size(index)];
    if (!worker) worker = std::make_unique<Worker>(options_->renderer.simd);
    if (worker->pixels.size().width < block.width || worker->pixels.size().height < block.height) {
      // A little over the block's width, which is often a power of two and bad for the cache.
      worker->pixels = Surface({block.width + 16, block.height}, options_->format);
    }
    const Rect shown = block.moved(area_.corner());
    const SurfaceView target = worker->pixels.view().part(Rect::at({}, block.size()));
    worker->list.clear(options_->background);
    painter(shown, worker->list);
    worker->renderer.draw(worker->list, target, {.origin = shown.corner()});
    return target;
  }

 private:
  struct Worker {
    explicit Worker(Simd simd) : renderer({.threads = 1, .simd = simd}) {}
    Renderer renderer;
    DrawList list;
    Surface pixels;
  };

  Rect area_;
  const PictureOptions* options_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

void encode(const fs::path& file, PictureStream& picture) {
  OutputFile output(file);
  if (has_suffix(file, ".bmp")) {
    write_bmp(picture, output);
  } else if (has_suffix(file, ".jpg") || has_suffix(file, ".jpeg")) {
    write_jpeg(picture, output);
  } else if (has_suffix(file, ".gif")) {
    GifWriter gif(output, picture.size(), false);
    gif.add(picture, 0);
    gif.finish();
  } else {
    write_png(picture, output);
  }
  output.commit();
}

}  // namespace

void save_image(const fs::path& file, const ConstSurfaceView& image) {
  require_savable(file, image.size());
  WorkerPool pool;
  PictureStream picture(
      image.size(), [&](const Rect& block, int /*worker*/) { return image.part(block); }, {}, pool);
  encode(file, picture);
}

void save_picture(const fs::path& file, const Rect& area, const Painter& painter,
                  const PictureOptions& options) {
  require_savable(file, area.size());
  WorkerPool pool(options.renderer.threads);
  StripDrawer blocks(area, options, pool.size());
  PictureStream picture(
      area.size(),
      [&](const Rect& block, int worker) { return blocks.draw(painter, block, worker); }, options,
      pool);
  encode(file, picture);
}

void save_animation(const fs::path& file, const Rect& area, const Animation& animation,
                    const PictureOptions& options) {
  require_savable(file, area.size());
  if (animation.frames < 1 || animation.frame_milliseconds < 0 || !animation.painter) {
    throw Error(file, "an animation needs a painter, a frame and a duration of 0 or more");
  }
  WorkerPool pool(options.renderer.threads);
  StripDrawer blocks(area, options, pool.size());
  OutputFile output(file);
  GifWriter gif(output, area.size(), animation.frames > 1);
  for (int frame = 0; frame < animation.frames; ++frame) {
    const Painter painter = animation.painter(frame);
    PictureOptions frame_options = options;
    if (options.progress) {
      frame_options.progress = [&](double done) {
        options.progress((frame + done) / animation.frames);
      };
    }
    PictureStream picture(
        area.size(),
        [&](const Rect& block, int worker) { return blocks.draw(painter, block, worker); },
        frame_options, pool);
    gif.add(picture, animation.frame_milliseconds);
  }
  gif.finish();
  output.commit();
}

}  // namespace rhomb
