#include "game/fade.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "game/timers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

void Fade::start(Color goal, double seconds) {
  if (!(seconds >= 0 && seconds <= 3600)) throw Error("a fade takes from 0 to 3600 seconds");
  from_ = color(0);
  to_ = goal;
  ticks_ = seconds > 0 ? Timers::ticks_in(seconds) : 0;
  done_ = 0;
}

void Fade::tick() {
  if (is_running()) ++done_;
}

Color Fade::color(double fraction) const {
  if (!is_running()) return to_;
  const double share =
      (static_cast<double>(done_) + std::clamp(fraction, 0.0, 1.0)) / static_cast<double>(ticks_);
  // Each end counts by its alpha, so that white does not turn grey on its way to clear.
  const double old_weight = from_.a * (1 - share);
  const double new_weight = to_.a * share;
  const double alpha = old_weight + new_weight;
  if (alpha <= 0) return Color::clear();
  const auto mixed = [&](std::uint8_t Color::*channel) {
    return static_cast<std::uint8_t>(
        round_to_int((from_.*channel * old_weight + to_.*channel * new_weight) / alpha));
  };
  return {mixed(&Color::r), mixed(&Color::g), mixed(&Color::b),
          static_cast<std::uint8_t>(round_to_int(alpha))};
}

}  // namespace rhomb::game
