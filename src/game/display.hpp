#pragma once

#include "rhomb/game.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

/// Of its pixels, in any format.
std::uint64_t hash_of(const ConstSurfaceView& frame, std::uint64_t seed);

/// The last step of a frame: its format, its window mask and its field.
class Display {
 public:
  Display(DisplayOptions options, Renderer& renderer)
      : options_(std::move(options)), renderer_(&renderer) {}

  /// The first frame of a size is whole, even if the others are interlaced.
  void take(const ConstSurfaceView& frame);
  [[nodiscard]] ConstSurfaceView frame() const { return frame_; }

 private:
  [[nodiscard]] Surface stretched_mask(Size size) const;

  DisplayOptions options_;
  Renderer* renderer_;
  Surface frame_;
  Surface mask_;
  Field field_ = Field::both;
};

}  // namespace rhomb::game
