#pragma once

#include <optional>

#include "rhomb/properties.hpp"
#include "rhomb/space.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

/// Gathers what the user does between two ticks into the inputs of a `Hero`.
class Controls {
 public:
  void take(const Input& input, bool inside, double seconds);
  /// Where the mouse was just clicked, if it was not dragged.
  [[nodiscard]] std::optional<Point> click() const { return click_; }
  /// These last for one tick.
  void order(const char* name) { orders_.set({name, true}); }
  void order(const std::string& name, Position place);

  /// The turn and the pitch that no tick has taken yet, so that the view need not wait for one.
  [[nodiscard]] Vec2 pending_look() const { return look_; }
  Properties next();

 private:
  Properties held_;
  Properties orders_;
  Vec2 look_;
  std::optional<Point> pressed_at_;
  std::optional<Point> click_;
};

}  // namespace rhomb::cli
