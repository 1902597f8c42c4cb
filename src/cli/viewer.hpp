#pragma once

#include <string>
#include <vector>

#include "cli/camera.hpp"
#include "cli/display.hpp"
#include "cli/eye_frames.hpp"
#include "cli/flier.hpp"
#include "cli/inspector.hpp"
#include "cli/scroller.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

/// `rhomb play` without its window: input and time go in, and frames come out.
class Viewer {
 public:
  Viewer(const Scene& scene, const Rect& first_area, const DisplayOptions& options,
         const ViewFlags& flags, bool shows_boxes);

  /// Makes the next frame. False if it is the same as the last.
  bool step(const Input& input, Size window, double seconds);

  [[nodiscard]] bool is_inside() const { return inside_; }
  /// The last frame as a screenshot has it, and as the window shows it.
  ConstSurfaceView picture();
  ConstSurfaceView window_picture();
  /// Of the camera, the time and the last frame.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  /// Goes to the other view, at the same place.
  void switch_view();
  /// These return how many pixels they drew, and leave the frame in `frame_`.
  std::int64_t draw_from_above(const Input& input, Size window, Lens lens);
  std::int64_t draw_from_inside(Size window, std::int64_t milliseconds);
  /// The frame time and the keys, unless the user has hidden them.
  [[nodiscard]] std::vector<std::string> read_out() const;

  const Scene* scene_;
  Renderer renderer_;
  Camera camera_;
  Scroller scroller_;
  Display display_;
  std::optional<Inspector> inspector_;
  std::optional<Flier> flier_;
  EyeFrames eye_frames_;
  bool inside_;
  std::optional<Vec2> left_at_;  // The camera's middle when first person was last left.
  ConstSurfaceView frame_;
  bool pointed_ = false;
  DrawList overlay_;
  Rect area_;
  double seconds_ = 0;
  bool paused_ = false;
  bool shows_read_out_ = true;
  int fields_owed_ = 0;
  double frame_milliseconds_ = 0;
  double share_drawn_ = 0;
};

}  // namespace rhomb::cli
