#include "race.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <memory>
#include <numeric>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The best time of each step of a lap. A busy machine spoils most laps, but not every step.
class Record {
 public:
  explicit Record(const Race& race)
      : best_(to_size(race.steps), std::numeric_limits<double>::infinity()), parts_(race.parts) {}

  void run_lap(const Contender& contender) {
    for (int step = 0; step < count_of(best_); ++step) {
      const Clock::time_point start = Clock::now();
      contender.run(step);
      best_[to_size(step)] = std::min(best_[to_size(step)], milliseconds_since(start));
    }
  }

  [[nodiscard]] double mean() const {
    const int steps = count_of(best_) / parts_;
    double product = 1;
    for (auto part = best_.begin(); part != best_.end(); part += steps)
      product *= std::accumulate(part, part + steps, 0.0) / steps;
    return std::pow(product, 1.0 / parts_);
  }

 private:
  std::vector<double> best_;
  int parts_;
};

double share_that_differs(const ConstSurfaceView& a, const ConstSurfaceView& b, int tolerance) {
  std::int64_t count = 0;
  for (int y = 0; y < a.size().height; ++y) {
    for (int x = 0; x < a.size().width; ++x) {
      const Color p = a.at({x, y});
      const Color q = b.at({x, y});
      const int most = std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
      count += most > tolerance ? 1 : 0;
    }
  }
  return static_cast<double>(count) / static_cast<double>(area_of(a.size()));
}

void check_work(const std::string& name, const Race& race) {
  for (const int step : {0, race.steps / 3}) {
    const ConstSurfaceView ours = race.ours.run(step);
    for (const Contender& peer : race.peers) {
      if (!peer.tolerance) continue;
      const double share = share_that_differs(ours, peer.run(step), *peer.tolerance);
      if (share > peer.share_that_may_differ) {
        throw Error(fmt::format("{}: {:.2f}% of the pixels of {} differ from Rhomb's", name,
                                share * 100, peer.name));
      }
    }
  }
}

/// About the least that a whole new frame like this one can cost.
Contender copying(const ConstSurfaceView& like) {
  const auto from = std::make_shared<Surface>(like.size(), like.format());
  const auto to = std::make_shared<Surface>(*from);
  const std::size_t bytes =
      row_bytes(like.format(), like.size().width) * to_size(like.size().height);
  return {"memcpy", [from, to, bytes](int /*step*/) {
            std::memcpy(to->view().row(0), from->view().row(0), bytes);
            return to->view();
          }};
}

}  // namespace

void run_race(const std::string& name, Race race, double seconds) {
  check_work(name, race);
  if (const ConstSurfaceView frame = race.ours.run(0); !frame.size().empty() && !race.is_reversed)
    race.peers.push_back(copying(frame));
  Record ours(race);
  std::vector<Record> peers(race.peers.size(), ours);
  Clock::time_point start;
  // In the first lap, each prepares its art.
  for (int lap = 0; lap < 2 || milliseconds_since(start) < seconds * 1000; ++lap) {
    ours.run_lap(race.ours);
    for (std::size_t i = 0; i < peers.size(); ++i) peers[i].run_lap(race.peers[i]);
    if (lap == 0) start = Clock::now();
  }
  for (std::size_t i = 0; i < peers.size(); ++i) {
    const std::string& other = race.peers[i].name;
    const double own = (race.is_reversed ? peers[i] : ours).mean();
    const double peer = (race.is_reversed ? ours : peers[i]).mean();
    fmt::print(R"({{"case": "{}", "peer": "{}", "ours_ms": {:.4f}, "peer_ms": {:.4f}, )"
               R"("ratio": {:.2f}}})"
               "\n",
               race.is_reversed ? fmt::format("{}-{}", name, other) : name,
               race.is_reversed ? race.ours.name : other, own, peer, peer / own);
  }
  std::fflush(stdout);
}

}  // namespace rhomb::bench
