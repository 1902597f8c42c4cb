#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rhomb/renderer.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb::game {

struct DisplayOptions {
  PixelFormat format = PixelFormat::xrgb8888;
  bool oval = false;
  bool interlaced = false;
  Sprite
      mask{};  ///< In place of the oval: stretched over the frame, which shows where it is light.
};

/// Of its pixels, in any format.
std::uint64_t hash_of(const ConstSurfaceView& frame, std::uint64_t seed);

/// The last step of a frame: its format, its window mask, its field and the text over it.
class Display {
 public:
  Display(DisplayOptions options, Renderer& renderer)
      : options_(std::move(options)), renderer_(&renderer) {}

  /// The first frame of a size is whole, even if the others are interlaced.
  void take(const ConstSurfaceView& frame);
  [[nodiscard]] ConstSurfaceView frame() const { return frame_; }

  /// The frame with an overlay, and lines of text in its top left corner. The frame itself is left
  /// as it is.
  ConstSurfaceView annotated(DrawList& overlay, const std::vector<std::string>& lines);

 private:
  [[nodiscard]] Surface stretched_mask(Size size) const;

  DisplayOptions options_;
  Renderer* renderer_;
  Surface frame_;
  Surface mask_;
  Field field_ = Field::both;
  Surface annotated_;
};

}  // namespace rhomb::game
