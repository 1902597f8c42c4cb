#include "cli/eye_frames.hpp"

namespace rhomb::cli {

ConstSurfaceView EyeFrames::show(Size size, const Eye& eye) {
  if (frame_.size() != size) frame_ = Surface(size, format_);
  if (format_ == PixelFormat::mono) {
    view_->draw_one_bit(frame_, eye, fill_, *renderer_);
  } else {
    list_.clear(Color::black());
    view_->paint(size, eye, list_);
    renderer_->draw(list_, frame_);
  }
  return frame_;
}

}  // namespace rhomb::cli
