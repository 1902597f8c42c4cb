#pragma once

#include "cli/opened_map.hpp"

namespace rhomb::cli {

/// Frames of a scene in first person. In `mono` they have the one-bit look.
class EyeFrames {
 public:
  /// For a picture, and for picking.
  static constexpr Size usual_size{1280, 720};

  EyeFrames(const OpenedMap& scene, PixelFormat format, Fill fill, Renderer& renderer)
      : view_(scene.first_person()), format_(format), fill_(fill), renderer_(&renderer) {}

  /// It is valid until the next call.
  ConstSurfaceView show(Size size, const Eye& eye);

 private:
  const FirstPersonView* view_;
  PixelFormat format_;
  Fill fill_;
  Renderer* renderer_;
  Surface frame_;
  DrawList list_;
};

}  // namespace rhomb::cli
