#include "race.hpp"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fmt/core.h>

#include "checked_lap.hpp"
#include "core/numbers.hpp"
#include "record.hpp"

namespace rhomb::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// A turn starts with the processor's caches full of another's data. It has so many laps that this
/// counts for little, even where a lap is short.
constexpr double least_turn_ms = 100;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void take_turn(const Race& race, const Contender& contender, Record& record) {
  const Clock::time_point turn_start = Clock::now();
  do {
    if (contender.start) contender.start();
    for (int step = 0; step < race.steps_of(contender); ++step) {
      const Clock::time_point start = Clock::now();
      contender.run(step);
      const double taken = milliseconds_since(start);
      record.add(step * race.parts / race.steps, taken);
    }
  } while (!race.laps && milliseconds_since(turn_start) < least_turn_ms);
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

void print_result(const std::string& name, const std::string& peer_name, const Record& ours,
                  const Record& peer, double ours_ms) {
  const auto spread = [](const char* side, const Record& record) {
    return fmt::format(R"("{0}_p99_ms": {1:.4f}, "{0}_worst_ms": {2:.4f}, "{0}_steps": {3})", side,
                       record.percentile(99), record.percentile(100), record.count());
  };
  fmt::print(R"({{"case": "{}", "peer": "{}", "ours_ms": {:.4f}, "peer_ms": {:.4f}, )"
             R"("ratio": {:.2f}, {}, {}}})"
             "\n",
             name, peer_name, ours_ms, peer.mean(), peer.mean() / ours_ms, spread("ours", ours),
             spread("peer", peer));
  std::fflush(stdout);
}

}  // namespace

void run_race(const std::string& name, Race race, double seconds) {
  const ConstSurfaceView frame = run_checked_lap(name, race);
  if (!frame.size().empty() && !race.is_reversed) race.peers.push_back(copying(frame));
  Record ours(race.parts);
  std::vector<Record> peers(race.peers.size(), ours);
  const Clock::time_point start = Clock::now();
  int turns = 0;
  do {
    take_turn(race, race.ours, ours);
    for (std::size_t i = 0; i < peers.size(); ++i) take_turn(race, race.peers[i], peers[i]);
    ++turns;
  } while (race.laps ? turns < *race.laps : milliseconds_since(start) < seconds * 1000);
  for (std::size_t i = 0; i < peers.size(); ++i) {
    const std::string& other = race.peers[i].name;
    if (race.is_reversed) {
      print_result(fmt::format("{}-{}", name, other), race.ours.name, peers[i], ours,
                   peers[i].mean());
    } else {
      print_result(name, other, ours, peers[i],
                   race.is_of_worst_step ? ours.slowest_step(race.steps) : ours.mean());
    }
  }
}

}  // namespace rhomb::bench
