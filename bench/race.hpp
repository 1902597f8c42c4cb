#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/surface.hpp"

namespace rhomb::bench {

struct Contender {
  std::string name;
  /// Does the work of one step of the lap, and returns the frame that it made.
  std::function<ConstSurfaceView(int step)> run;
  /// By how much a channel may differ from Rhomb's, in nearly all pixels. None for a yardstick,
  /// which does other work.
  std::optional<int> tolerance{};
  double share_that_may_differ = 0.001;
};

struct Race {
  Contender ours;
  std::vector<Contender> peers;
  int steps = 16;  ///< In a lap.
  int parts = 1;   ///< Of a lap. The time is the geometric mean of theirs.
  /// The peers are ways of Rhomb's to do the work, each printed as a case, and `ours` is their
  /// yardstick.
  bool is_reversed = false;
};

/// Has all run a lap in turn, over and over for `seconds`, and prints a JSON line for each peer
/// with the mean of the steps' best times. If they make frames, the last peer is a `memcpy` of one.
/// Throws `Error` if a peer's frame is not Rhomb's.
void run_race(const std::string& name, Race race, double seconds);

}  // namespace rhomb::bench
