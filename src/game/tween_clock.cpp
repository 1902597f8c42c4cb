#include "game/tween_clock.hpp"

#include "core/trigonometry.hpp"
#include "game/timers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

/// A fall, and three hops that are each half as long as the one before.
double bounced(double time) {
  constexpr double fall = 4.0 / 11;
  double top = 0;
  double half = fall;
  for (int hop = 0; hop < 3 && time > top + half; ++hop) {
    top += 1.5 * half;
    half /= 2;
  }
  return 1 - (half * half - (time - top) * (time - top)) / (fall * fall);
}

TweenClock checked(const TweenClock& clock) {
  if (clock.ease > Ease::elastic || clock.repeat > TweenOptions::Repeat::reverse ||
      clock.length < 1 || clock.start < 0 ||
      std::max(clock.start, clock.length) > std::int64_t{1} << 49)
    throw Error("a tween cannot be so");
  return clock;
}

}  // namespace

double eased(Ease ease, double time) {
  if (!(time > 0 && time < 1)) return time >= 1 ? 1 : 0;
  const double left = 1 - time;
  switch (ease) {
    case Ease::linear:
      break;
    case Ease::in:
      return time * time * time;
    case Ease::out:
      return 1 - left * left * left;
    case Ease::in_out:
      return time * time * (3 - 2 * time);
    case Ease::back:
      return 1 - left * left * (2.7 * left - 1.7);
    case Ease::bounce:
      return bounced(time);
    case Ease::elastic:
      return 1 - left * left * left * left * direction_of(1080 * time).x;
  }
  return time;
}

TweenClock TweenClock::of(const TweenOptions& options, std::int64_t now) {
  if (!(options.seconds >= 0 && options.delay >= 0))
    throw Error("a tween's seconds and its delay are 0 or more");
  return checked({now + (options.delay > 0 ? Timers::ticks_in(options.delay) : 0),
                  Timers::ticks_in(options.seconds), options.ease, options.repeat});
}

TweenClock TweenClock::from_save(const json& save) {
  return checked({save.at(0), save.at(1), save.at(2), save.at(3)});
}

double TweenClock::progress(std::int64_t now) const {
  if (is_over(now)) return 1;
  const std::int64_t passed = std::max<std::int64_t>(now - start - 1, 0);
  const double time = static_cast<double>(passed % length + 1) / static_cast<double>(length);
  const bool goes_back = repeat == TweenOptions::Repeat::reverse && passed / length % 2 == 1;
  return eased(ease, goes_back ? 1 - time : time);
}

}  // namespace rhomb::game
