#pragma once

namespace rhomb::iso {

/// A number that goes to its goal along a cubic curve and comes to rest there. A new goal does not
/// jolt it, and the way is the same however time is cut up.
struct Glide {
  void aim(double to, double seconds) {
    if (to == goal) return;
    goal = to;
    left = seconds;
  }

  void advance(double seconds) {
    if (seconds >= left) return end();
    const double t = seconds / left;
    const double gap = goal - value;
    const double run = speed * left;
    value += gap * t * t * (3 - 2 * t) + run * t * (1 - t) * (1 - t);
    speed = (1 - t) * (6 * gap * t + run * (1 - 3 * t)) / left;
    left -= seconds;
  }

  void end() { *this = {goal, goal}; }

  double value = 0;
  double goal = 0;
  double speed = 0;
  double left = 0;  ///< Seconds.
};

}  // namespace rhomb::iso
