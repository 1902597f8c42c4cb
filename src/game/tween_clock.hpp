#pragma once

#include "formats/saves/json.hpp"
#include "rhomb/tween.hpp"

namespace rhomb::game {

/// How far a tween has got. Times are in ticks of play.
struct TweenClock {
  /// Both throw `Error` for one that cannot be.
  static TweenClock of(const TweenOptions& options, std::int64_t now);
  static TweenClock from_save(const json& save);
  [[nodiscard]] json save() const { return {start, length, ease, repeat}; }

  /// It is exactly 1 at the end. `now` is after the start.
  [[nodiscard]] double progress(std::int64_t now) const;
  [[nodiscard]] bool is_over(std::int64_t now) const {
    return repeat == TweenOptions::Repeat::never && now - start >= length;
  }

  std::int64_t start = 0;
  std::int64_t length = 1;
  Ease ease = Ease::linear;
  TweenOptions::Repeat repeat = TweenOptions::Repeat::never;
};

}  // namespace rhomb::game
