#pragma once

#include <cstdint>

namespace rhomb::game {

/// How a tween gathers and loses speed.
enum class Ease : std::uint8_t {
  linear,
  in,       ///< It starts slowly.
  out,      ///< It ends slowly.
  in_out,   ///< Both.
  back,     ///< It overshoots a little, and comes back.
  bounce,   ///< It falls on its goal like a ball.
  elastic,  ///< It swings about its goal.
};

/// From 0 at a time of 0 to 1 at a time of 1, with the same bits on any machine.
double eased(Ease ease, double time);

struct TweenOptions {
  /// What it does at its end.
  enum class Repeat : std::uint8_t { never, restart, reverse };

  double seconds = 1;
  Ease ease = Ease::in_out;
  double delay = 0;  ///< Seconds until it begins.
  Repeat repeat = Repeat::never;
};

}  // namespace rhomb::game
