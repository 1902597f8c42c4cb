#include "checked_lap.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pictures.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {
namespace {

/// In a longer lap, they are spread evenly.
constexpr int most_checked_steps = 16;

/// One contender's part in the lap.
class Runner {
 public:
  Runner(std::string race_name, const Contender& contender)
      : race_name_(std::move(race_name)), contender_(contender) {}

  [[nodiscard]] const ConstSurfaceView& frame() const { return frame_; }

  void run(int step) {
    frame_ = contender_.run(step);
    if (!frame_.size().empty()) digests_.push_back(digest_of(frame_));
  }

  void check(int step, const Runner& ours) const {
    try {
      if (contender_.check) contender_.check(step, frame_);
      if (this != &ours && contender_.tolerance)
        check_alike(frame_, ours.frame_, *contender_.tolerance, contender_.share_that_may_differ);
    } catch (const Error& error) {
      fail(step, error.what());
    }
  }

  /// The first frame follows the last.
  void check_that_none_repeats() const {
    for (int step = 0; step < count_of(digests_); ++step) {
      const int before = (step > 0 ? step : count_of(digests_)) - 1;
      if (digests_[to_size(step)] == digests_[to_size(before)])
        fail(step, "the frame repeats the one before it");
    }
  }

 private:
  [[noreturn]] void fail(int step, std::string_view why) const {
    throw Error(fmt::format("{}: {} at step {}: {}", race_name_, contender_.name, step, why));
  }

  std::string race_name_;
  const Contender& contender_;
  ConstSurfaceView frame_;
  std::vector<std::size_t> digests_;
};

bool checks_our_frames(const Race& race) {
  return race.ours.check || std::ranges::any_of(race.peers, [](const Contender& peer) {
           return peer.tolerance.has_value();
         });
}

}  // namespace

ConstSurfaceView run_checked_lap(const std::string& name, const Race& race) {
  std::vector<Runner> runners{Runner(name, race.ours)};
  if (race.ours.start) race.ours.start();
  for (const Contender& peer : race.peers) {
    if (!race.is_of_worst_step) runners.emplace_back(name, peer);
  }
  const Runner& ours = runners.front();
  const int stride = ceil_div(race.steps, most_checked_steps);
  for (int step = 0; step < race.steps; ++step) {
    for (Runner& runner : runners) runner.run(step);
    if ((race.steps - 1 - step) % stride != 0) continue;
    for (const Runner& runner : runners) runner.check(step, ours);
  }
  for (const Runner& runner : runners) runner.check_that_none_repeats();
  if (!ours.frame().size().empty() && !checks_our_frames(race))
    throw Error(fmt::format("{}: nothing checks Rhomb's frames", name));
  return ours.frame();
}

}  // namespace rhomb::bench
