#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numbers.hpp"

namespace rhomb::world {

/// A point of the plane in whole units, within 2^28 of (0, 0), so that tests are exact.
struct Spot {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend auto operator<=>(Spot, Spot) = default;
};

/// Positive if `c` is to the right of the way from `a` to `b`, with y downward.
constexpr std::int64_t turn(Spot a, Spot b, Spot c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// A Delaunay triangulation that is made to contain given lines. They may cross, overlap, and end
/// in the middle of each other.
class Triangulation {
 public:
  /// One side of an edge. Those of triangle t are 3t to 3t + 2, with the triangle on their right.
  struct Half {
    int from = 0;
    int twin = -1;
    int label = -1;  ///< Of the line that it runs along, or -1.
  };

  /// The points may repeat.
  explicit Triangulation(std::span<const Spot> points);

  /// `from` and `to` are indices of the given points. The halves that run that way get the first
  /// label and their twins the second; where lines overlap, the greater label stays. False if the
  /// line crosses another so near a point that part of it had to be left out.
  bool add_line(int from, int to, std::array<int, 2> labels);

  [[nodiscard]] const std::vector<Half>& halves() const { return halves_; }
  [[nodiscard]] Spot start_of(int half) const {
    return points_[to_size(halves_[to_size(half)].from)];
  }
  [[nodiscard]] std::int64_t squared_length(int half) const {
    const Spot a = start_of(half);
    const Spot b = start_of(next(half));
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  }
  /// Whether the half starts at one of the corners that were put around the given points.
  [[nodiscard]] bool starts_outside(int half) const { return halves_[to_size(half)].from < 4; }

  static constexpr int next(int half) { return half % 3 == 2 ? half - 2 : half + 1; }
  static constexpr int previous(int half) { return half % 3 == 0 ? half + 2 : half - 1; }

 private:
  Half& half(int index) { return halves_[to_size(index)]; }

  int insert(Spot point, int& near);
  int split_edge(int edge, Spot point);
  int add_triangle();
  void set(int index, Half value);
  void join(int first, int second, int from, int to);
  [[nodiscard]] bool can_flip(int edge) const;
  void flip(int edge);
  void restore_delaunay(std::vector<int> edges);
  [[nodiscard]] int find_half(int from, int to) const;
  [[nodiscard]] int leave_toward(int from, Spot goal) const;
  int reach_toward(int from, int to);

  std::vector<Spot> points_;
  std::vector<int> leaving_;  // For each point, a half that starts there.
  std::vector<int> given_;    // For each given point, its index here.
  std::vector<Half> halves_;
};

}  // namespace rhomb::world
