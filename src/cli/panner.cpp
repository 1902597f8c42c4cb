#include "cli/panner.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "cli/keys.hpp"
#include "core/numbers.hpp"

namespace rhomb::cli {
namespace {

Vec2 divided(Vec2 a, Vec2 b) {
  return {a.x / b.x, a.y / b.y};
}

Vec2 direction_of_keys(const std::set<std::string>& keys) {
  return to_vec2(Point{any(keys, {"right", "d"}) - any(keys, {"left", "a"}),
                       any(keys, {"down", "s"}) - any(keys, {"up", "w"})});
}

}  // namespace

Panner::Panner(Size picture, Vec2 scale, const Rect& area)
    : picture_(to_vec2(picture)),
      first_scale_(scale),
      first_middle_(divided(to_vec2(area.corner()) + to_vec2(area.size()) * 0.5, scale)),
      middle_(first_middle_) {}

// 1, 1.5, 2, 3, 4 and so on, and likewise downward.
Vec2 Panner::scale() const {
  return first_scale_ * std::ldexp((zoom_steps_ & 1) != 0 ? 1.5 : 1, zoom_steps_ >> 1);
}

Rect Panner::area(Size window) const {
  return Rect::at({round_to_int(middle_.x * scale().x - window.width / 2.0),
                   round_to_int(middle_.y * scale().y - window.height / 2.0)},
                  window);
}

void Panner::steer(const Input& input, Size window, double seconds) {
  constexpr double pixels_a_second = 700;
  const double haste = any(input.held, {"left shift", "right shift"}) != 0 ? 4 : 1;
  // A tap may be over before it is seen as held, and still moves a little.
  const Vec2 held = direction_of_keys(input.held);
  move(held != Vec2{} ? held * (pixels_a_second * haste * seconds)
                      : direction_of_keys(input.pressed) * 16);
  if (any(input.held, {"mouse left", "mouse middle", "mouse right"}) != 0 &&
      any(input.pressed, {"mouse left", "mouse middle", "mouse right"}) == 0) {
    move(-to_vec2(input.mouse_step));
  }
  zoom(input.wheel, to_vec2(input.mouse) - to_vec2(window) * 0.5);
  zoom(any(input.pressed, {"+", "=", "keypad +"}) - any(input.pressed, {"-", "keypad -"}), {});
  if (any(input.pressed, {"0", "home"}) != 0) {
    zoom_steps_ = 0;
    middle_ = first_middle_;
  }
}

/// The middle stays on the map, so that the map cannot be lost.
void Panner::move(Vec2 window_pixels) {
  if (window_pixels == Vec2{}) return;
  const Vec2 to = middle_ + divided(window_pixels, scale());
  middle_ = {std::clamp(to.x, std::min(0.0, middle_.x), std::max(picture_.x, middle_.x)),
             std::clamp(to.y, std::min(0.0, middle_.y), std::max(picture_.y, middle_.y))};
}

void Panner::zoom(int steps, Vec2 from_middle) {
  constexpr int farthest = -8;
  constexpr int nearest = 8;
  if (steps == 0) return;
  const Vec2 fixed_point = middle_ + divided(from_middle, scale());
  zoom_steps_ = std::clamp(zoom_steps_ + steps, farthest, nearest);
  middle_ = fixed_point - divided(from_middle, scale());
}

}  // namespace rhomb::cli
