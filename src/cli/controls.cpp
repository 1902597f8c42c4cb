#include "cli/controls.hpp"

#include <cstdlib>
#include <utility>

#include "cli/keys.hpp"

namespace rhomb::cli {

void Controls::take(const Input& input, bool inside, double seconds) {
  constexpr double degrees_a_second = 120;
  constexpr double degrees_a_pixel = 0.15;
  constexpr int longest_slip = 4;
  if (input.pressed.contains("mouse left")) pressed_at_ = input.mouse;
  if (pressed_at_ &&
      std::abs(input.mouse.x - pressed_at_->x) + std::abs(input.mouse.y - pressed_at_->y) >
          longest_slip)
    pressed_at_.reset();
  click_ =
      input.held.contains("mouse left") ? std::nullopt : std::exchange(pressed_at_, std::nullopt);

  held_ = {};
  if (input.pressed.contains("e") || (inside && input.pressed.contains("mouse left"))) order("use");
  if (input.pressed.contains("n")) order("night");
  if (!inside) return;
  // A tap may be over before it is seen as held, and still moves a little.
  const auto axis = [&](const char* name, std::initializer_list<const char*> more,
                        std::initializer_list<const char*> less) {
    if (const int held = any(input.held, more) - any(input.held, less); held != 0)
      held_.set({name, 1.0 * held});
    if (const int tap = any(input.pressed, more) - any(input.pressed, less); tap != 0)
      orders_.set({name, 1.0 * tap});
  };
  axis("forward", {"w", "up"}, {"s", "down"});
  axis("sideways", {"d"}, {"a"});
  axis("rise", {"pageup"}, {"pagedown"});
  if (any(input.held, {"left shift", "right shift"}) != 0) held_.set({"run", true});
  if (input.pressed.contains("f")) order("fly");
  if (input.pressed.contains("space")) order("jump");
  look_.x += degrees_a_pixel * input.mouse_step.x +
             degrees_a_second * seconds * (any(input.held, {"right"}) - any(input.held, {"left"}));
  look_.y -= degrees_a_pixel * input.mouse_step.y;
}

void Controls::order(const std::string& name, Position place) {
  orders_.set({name + "_x", place.x.to_double()});
  orders_.set({name + "_y", place.y.to_double()});
  orders_.set({name + "_z", place.z.to_double()});
}

Properties Controls::next() {
  Properties inputs = held_;
  for (const Property& own : std::exchange(orders_, {})) inputs.set(own);
  if (look_.x != 0) inputs.set({"turn", look_.x});
  if (look_.y != 0) inputs.set({"pitch", look_.y});
  look_ = {};
  return inputs;
}

}  // namespace rhomb::cli
