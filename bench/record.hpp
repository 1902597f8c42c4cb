#pragma once

#include <vector>

namespace rhomb::bench {

/// The time of every step of every timed lap, in milliseconds. None is dropped, since a slow step
/// may be part of the work.
class Record {
 public:
  /// A lap has so many parts, each with as many steps as the others.
  explicit Record(int parts);

  void add(int part, double milliseconds);

  /// With several parts, the geometric mean of their means.
  [[nodiscard]] double mean() const;
  /// The least time within which so many of 100 steps end. 100 gives the worst step's.
  [[nodiscard]] double percentile(int percent) const;
  [[nodiscard]] int count() const;
  /// Of the steps of a lap, each at its best. There is one part, of whole laps.
  [[nodiscard]] double slowest_step(int steps) const;

 private:
  std::vector<std::vector<double>> parts_;
};

}  // namespace rhomb::bench
