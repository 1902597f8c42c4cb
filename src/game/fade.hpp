#pragma once

#include <cstdint>

#include "rhomb/color.hpp"

namespace rhomb::game {

/// A colour that lies over the whole screen, and that changes evenly from one to another.
class Fade {
 public:
  /// From what it is now.
  void start(Color goal, double seconds);
  void tick();
  [[nodiscard]] bool is_running() const { return done_ < ticks_; }
  /// So far between the last tick and the next.
  [[nodiscard]] Color color(double fraction) const;

 private:
  Color from_ = Color::clear();
  Color to_ = Color::clear();
  std::int64_t ticks_ = 0;
  std::int64_t done_ = 0;
};

}  // namespace rhomb::game
