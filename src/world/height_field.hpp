#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "rhomb/world.hpp"
#include "world/chunked.hpp"
#include "world/lattice.hpp"

namespace rhomb::world {

struct HeightRange {
  void add(Fixed height) {
    low = std::min(low, height);
    high = std::max(high, height);
  }

  Fixed low;
  Fixed high;
};

/// The ground's height: given at the centres of cells, and smoothed between them.
class HeightField {
 public:
  /// The heights of 4 by 4 squares, by y and then x. They shape the *patch* between the middle
  /// four.
  using Controls = std::array<std::array<Fixed, 4>, 4>;
  /// An edit changes the ground up to this many cells from its cell's centre.
  static constexpr int reach = 2;

  HeightField(const Lattice& lattice, const CellRange& cells, Smoothing smoothing)
      : lattice_(&lattice), cells_(cells), smoothing_(smoothing), heights_(cells) {}

  [[nodiscard]] Smoothing smoothing() const { return smoothing_; }
  /// Whether every height is 0.
  [[nodiscard]] bool is_level() const { return raised_cells_ == 0; }
  /// Around all the ground that there has been.
  [[nodiscard]] HeightRange range() const { return with_overshoot(range_); }
  /// Around the ground under a box.
  [[nodiscard]] HeightRange range(const Box& box) const;

  /// The most by which the slope changes from one cell to the next, anywhere. Any thread may ask.
  [[nodiscard]] Fixed roughness() const;

  [[nodiscard]] Fixed of_cell(Cell cell) const { return Fixed::from_raw(heights_[cell] * unit); }
  /// Past the edge, that of the nearest cell.
  [[nodiscard]] Fixed of_square(Cell square) const;
  [[nodiscard]] Fixed at(Position position) const;
  /// For the patch that starts at the centre of `square`.
  [[nodiscard]] Controls controls(Cell square) const;
  /// A spline swings past its controls by this much at most.
  [[nodiscard]] HeightRange with_overshoot(HeightRange controls) const;

  /// `cell` is in the grid, and `height` within the world's limit.
  void set(Cell cell, Fixed height);

 private:
  static constexpr std::int64_t unit = Fixed::one / 256;
  static constexpr int region_bits = 5;

  [[nodiscard]] Fixed roughness_of(Cell region) const;

  const Lattice* lattice_;
  CellRange cells_;
  Smoothing smoothing_;
  Chunked<std::int16_t> heights_;
  HeightRange range_;
  std::int64_t raised_cells_ = 0;

  // Roughness is kept by regions of cells, and found again only where there were edits.
  mutable std::mutex mutex_;
  mutable std::unordered_set<Cell, CellHash> edited_;
  mutable std::unordered_map<Cell, Fixed, CellHash> regions_;
  mutable Fixed roughness_;
};

/// The Catmull-Rom curve from `p[1]` to `p[2]`, as the factors of 1, t, t^2 and t^3.
template <typename Number>
constexpr std::array<Number, 4> spline_through(const std::array<Number, 4>& p) {
  const Number half(0.5);
  return {p[1], (p[2] - p[0]) * half, p[0] + (p[2] * 4 - p[1] * 5 - p[3]) * half,
          ((p[1] - p[2]) * 3 + p[3] - p[0]) * half};
}

}  // namespace rhomb::world
