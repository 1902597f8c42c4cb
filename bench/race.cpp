#include "race.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double time_a_step(const Contender& contender, int steps) {
  const Clock::time_point start = Clock::now();
  for (int step = 0; step < steps; ++step) contender.run(step);
  return milliseconds_since(start) / steps;
}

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
      if (share > 0.001) {
        throw Error(fmt::format("{}: {:.2f}% of the pixels of {} differ from Rhomb's", name,
                                share * 100, peer.name));
      }
    }
  }
}

}  // namespace

void run_race(const std::string& name, const Race& race, double seconds) {
  check_work(name, race);
  double ours = std::numeric_limits<double>::infinity();
  std::vector<double> peers(race.peers.size(), ours);
  const Clock::time_point start = Clock::now();
  // In the first lap, each prepares its art.
  for (int lap = 0; lap < 2 || milliseconds_since(start) < seconds * 1000; ++lap) {
    ours = std::min(ours, time_a_step(race.ours, race.steps));
    for (std::size_t i = 0; i < peers.size(); ++i) {
      peers[i] = std::min(peers[i], time_a_step(race.peers[i], race.steps));
    }
  }
  for (std::size_t i = 0; i < peers.size(); ++i) {
    fmt::print(R"({{"case": "{}", "peer": "{}", "ours_ms": {:.4f}, "peer_ms": {:.4f}, )"
               R"("ratio": {:.2f}}})"
               "\n",
               name, race.peers[i].name, ours, peers[i], peers[i] / ours);
  }
  std::fflush(stdout);
}

}  // namespace rhomb::bench
