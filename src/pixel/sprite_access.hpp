#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/numbers.hpp"
#include "pixel/bitmap.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {

struct Sprite::Frames {
  struct Frame {
    /// By orientation; null until first drawn.
    mutable std::array<std::atomic<const Bitmap*>, 8> bitmaps{};
    Surface pixels;
    Rect visible;
  };
  struct Compiled {
    Surface turned;  ///< Empty when upright, where the frame's own pixels serve.
    std::unique_ptr<const Bitmap> bitmap;
  };

  explicit Frames(std::size_t count) : frames(count) {}
  const Bitmap& compile(const Frame& frame, Orientation orientation) const;

  std::vector<Frame> frames;
  mutable std::mutex mutex;
  mutable std::vector<Compiled> compiled;
};

/// The side of a sprite that only the engine sees.
struct SpriteAccess {
  using Owner = std::shared_ptr<const Sprite::Frames>;

  /// They are `argb8888`, and within the limit of size.
  static Sprite from_frames(std::vector<Surface> frames);

  static const Owner& owner(const Sprite& sprite) { return sprite.frames_; }

  static const Sprite::Frames::Frame& frame(const Sprite& sprite, int index) {
    if (!sprite.frames_ || to_size(index) >= sprite.frames_->frames.size()) no_frame(sprite, index);
    return sprite.frames_->frames[to_size(index)];
  }

  static const Bitmap& bitmap(const Sprite& sprite, int index, Orientation orientation) {
    const Sprite::Frames::Frame& art = frame(sprite, index);
    const Bitmap* ready =
        art.bitmaps[static_cast<std::size_t>(orientation) & 7].load(std::memory_order_acquire);
    return ready != nullptr ? *ready : sprite.frames_->compile(art, orientation);
  }

 private:
  [[noreturn]] static void no_frame(const Sprite& sprite, int index);
};

}  // namespace rhomb
