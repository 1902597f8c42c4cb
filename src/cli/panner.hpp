#pragma once

#include "rhomb/geometry.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

/// What part of a picture a window shows, steered by keys and the mouse.
class Panner {
 public:
  /// `area` is the first view, in the pixels of `picture` after `scale`.
  Panner(Size picture, Vec2 scale, const Rect& area);

  void steer(const Input& input, Size window, double seconds);

  /// In unscaled pixels.
  [[nodiscard]] Vec2 middle() const { return middle_; }
  void centre_on(Vec2 pixel) { middle_ = pixel; }
  [[nodiscard]] Vec2 scale() const;
  /// In the pixels of the scaled picture.
  [[nodiscard]] Rect area(Size window) const;

 private:
  void zoom(int steps, Vec2 from_middle);
  void move(Vec2 window_pixels);

  Vec2 picture_;
  Vec2 first_scale_;
  Vec2 first_middle_;
  Vec2 middle_;  // In unscaled pixels.
  int zoom_steps_ = 0;
};

}  // namespace rhomb::cli
