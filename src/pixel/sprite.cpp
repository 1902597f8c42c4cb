#include "rhomb/sprite.hpp"

#include <utility>

#include <fmt/core.h>

#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

Surface cut_out(const ConstSurfaceView& sheet, const Rect& area) {
  if (area.width < 0 || area.height < 0 || area.width > Sprite::max_side ||
      area.height > Sprite::max_side) {
    throw Error(fmt::format("a sprite's frame cannot be {}x{} pixels: the limit is {} a side",
                            area.width, area.height, Sprite::max_side));
  }
  Surface frame(area.size());
  if (area.x >= sheet.size().width || area.y >= sheet.size().height) return frame;
  const Rect inside = intersect(area, sheet.bounds());
  const SurfaceView target = frame;
  const Kernels& kernels = kernels_for(Simd::best);
  for (int y = inside.y; y < inside.bottom(); ++y) {
    kernels.load_row(sheet.format(), sheet.row(y), inside.x, inside.width,
                     words_of(target, y - area.y) + (inside.x - area.x));
  }
  return frame;
}

Surface turn(const ConstSurfaceView& source, unsigned orientation) {
  const bool transposed = (orientation & 4) != 0;
  Size size = source.size();
  if (transposed) std::swap(size.width, size.height);
  Surface result(size);
  const SurfaceView target = result;
  for (int y = 0; y < target.size().height; ++y) {
    const int v = (orientation & 2) != 0 ? size.height - 1 - y : y;
    for (int x = 0; x < size.width; ++x) {
      const int u = (orientation & 1) != 0 ? size.width - 1 - x : x;
      words_of(target, y)[x] = transposed ? words_of(source, u)[v] : words_of(source, v)[u];
    }
  }
  return result;
}

}  // namespace

const Bitmap& Sprite::Frames::compile(const Frame& frame, Orientation orientation) const {
  const unsigned bits = static_cast<unsigned>(orientation) & 7;
  const std::lock_guard lock(mutex);
  if (const Bitmap* ready = frame.bitmaps[bits].load()) return *ready;
  Compiled made;
  if (bits != 0) made.turned = turn(frame.pixels, bits);
  made.bitmap = std::make_unique<Bitmap>(bits != 0 ? std::as_const(made.turned) : frame.pixels);
  const Bitmap& bitmap = *compiled.emplace_back(std::move(made)).bitmap;
  frame.bitmaps[bits].store(&bitmap, std::memory_order_release);
  return bitmap;
}

Sprite SpriteAccess::from_frames(std::vector<Surface> frames) {
  auto made = std::make_shared<Sprite::Frames>(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    made->frames[i].pixels = std::move(frames[i]);
    made->frames[i].visible = visible_part(made->frames[i].pixels);
  }
  Sprite sprite;
  sprite.frames_ = std::move(made);
  return sprite;
}

void SpriteAccess::no_frame(const Sprite& sprite, int index) {
  throw Error(fmt::format("a sprite of {} frames has no frame {}", sprite.frame_count(), index));
}

Sprite::Sprite(const ConstSurfaceView& picture) : Sprite(picture, picture.bounds()) {}

Sprite::Sprite(const ConstSurfaceView& sheet, const Rect& frame)
    : Sprite(sheet, std::span(&frame, 1)) {}

Sprite::Sprite(const ConstSurfaceView& sheet, std::span<const Rect> frames) {
  std::vector<Surface> cut;
  for (const Rect& frame : frames) cut.push_back(cut_out(sheet, frame));
  *this = SpriteAccess::from_frames(std::move(cut));
}

Sprite Sprite::from_grid(const ConstSurfaceView& sheet, Size frame) {
  if (frame.empty()) {
    throw Error(fmt::format("a sprite's frames cannot be {}x{}", frame.width, frame.height));
  }
  std::vector<Rect> frames;
  for (int y = 0; y <= sheet.size().height - frame.height; y += frame.height) {
    for (int x = 0; x <= sheet.size().width - frame.width; x += frame.width) {
      frames.push_back(Rect::at({x, y}, frame));
    }
  }
  return {sheet, frames};
}

int Sprite::frame_count() const {
  return frames_ ? count_of(frames_->frames) : 0;
}

ConstSurfaceView Sprite::pixels(int frame) const {
  return SpriteAccess::frame(*this, frame).pixels;
}

Rect Sprite::visible_bounds(int frame) const {
  return SpriteAccess::frame(*this, frame).visible;
}

}  // namespace rhomb
