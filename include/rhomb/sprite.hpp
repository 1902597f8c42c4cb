#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "rhomb/geometry.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// The eight ways to lay a bitmap on the pixel grid. As bits: 4 transposes, and then 1 mirrors
/// across and 2 mirrors down.
enum class Orientation : std::uint8_t {
  upright = 0,
  mirrored = 1,
  upside_down = 2,
  half_turn = 3,
  transposed = 4,
  quarter_right = 5,
  quarter_left = 6,
  anti_transposed = 7,
};

/// Frames of art, compiled for fast drawing when first drawn. A sprite never changes, so copies
/// share their pixels and any thread may draw one.
///
/// Its pixels are copied from a surface of any format. That also serves to save a background:
/// make a sprite of the area, and later draw it back with `BlendMode::replace`.
class Sprite {
 public:
  /// The longest side of a frame.
  static constexpr int max_side = 32767;

  /// No frames.
  Sprite() = default;
  /// One frame: the whole picture.
  explicit Sprite(const ConstSurfaceView& picture);
  /// One frame: an area of the sheet. Whatever lies outside the sheet is clear.
  Sprite(const ConstSurfaceView& sheet, const Rect& frame);
  Sprite(const ConstSurfaceView& sheet, std::span<const Rect> frames);
  /// As many whole frames as fit, row by row.
  static Sprite from_grid(const ConstSurfaceView& sheet, Size frame);

  [[nodiscard]] int frame_count() const;
  /// These throw `Error` for a frame that does not exist.
  [[nodiscard]] Size size(int frame = 0) const { return pixels(frame).size(); }
  /// The frame's pixels in `argb8888`, valid while any copy of the sprite lives.
  [[nodiscard]] ConstSurfaceView pixels(int frame = 0) const;
  /// The smallest rectangle around the frame's pixels that are not clear.
  [[nodiscard]] Rect visible_bounds(int frame = 0) const;

 private:
  friend struct SpriteAccess;
  struct Frames;
  std::shared_ptr<const Frames> frames_;
};

}  // namespace rhomb
