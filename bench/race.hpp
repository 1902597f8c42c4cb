#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/surface.hpp"

namespace rhomb::bench {

/// Throws `Error` if the work of a step, which has just made `frame`, is wrong.
using Check = std::function<void(int step, const ConstSurfaceView& frame)>;

struct Contender {
  std::string name;
  /// Does the work of one step of the lap, and returns the frame that it made. Steps always come
  /// in order, and the first follows the last.
  std::function<ConstSurfaceView(int step)> run;
  /// By how much a channel may differ from Rhomb's, in nearly all pixels. None for a yardstick,
  /// which does other work.
  std::optional<int> tolerance{};
  double share_that_may_differ = 0.001;
  /// For work that no other contender does.
  Check check{};
  /// What it does before each lap, which is not timed.
  std::function<void()> start{};
};

struct Race {
  [[nodiscard]] int steps_of(const Contender& contender) const {
    constexpr int few = 256;
    return is_of_worst_step && &contender != &ours ? few : steps;
  }

  Contender ours;
  std::vector<Contender> peers;
  int steps = 16;  ///< In a lap.
  int parts = 1;   ///< Of a lap. The time is the geometric mean of theirs.
  /// The peers are ways of Rhomb's to do the work, each printed as a case, and `ours` is their
  /// yardstick.
  bool is_reversed = false;
  /// For work that changes from lap to lap: all run just so many timed laps, on any machine.
  std::optional<int> laps{};
  /// Our time is that of the slowest step, each at its best of the laps, so that a stall of the
  /// machine does not count as one of ours. The peers, which are yardsticks, take few steps.
  bool is_of_worst_step = false;
};

/// Has all run one lap that is checked and not timed. Then they take turns for `seconds`, and a
/// JSON line for each peer gives the mean and the worst of all steps. If they make frames, the last
/// peer is a `memcpy` of one. Throws `Error` if a check fails.
void run_race(const std::string& name, Race race, double seconds);

}  // namespace rhomb::bench
