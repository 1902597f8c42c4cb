#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/numbers.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb::generator {

/// Calls `visit(x, y)` row by row.
template <typename Visit>
void for_each_in(const Rect& area, const Visit& visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(x, y);
  }
}

/// A value for each cell, corner or pixel of a rectangle that starts at (0, 0).
template <typename Value>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, Value value = {})
      : size_(size), values_(to_size(area_of(size)), value) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
  Value& operator()(int x, int y) { return values_[index(x, y)]; }
  const Value& operator()(int x, int y) const { return values_[index(x, y)]; }
  /// The edge's value holds outside.
  [[nodiscard]] const Value& nearest(int x, int y) const {
    return (*this)(std::clamp(x, 0, size_.width - 1), std::clamp(y, 0, size_.height - 1));
  }
  void fill(const Rect& area, Value value) {
    for_each_in(intersect(area, bounds()), [&](int x, int y) { (*this)(x, y) = value; });
  }

 private:
  [[nodiscard]] std::size_t index(int x, int y) const {
    return to_size(std::int64_t{y} * size_.width + x);
  }

  Size size_;
  std::vector<Value> values_;
};

/// Lowers values until none is more than `slope` a cell above a neighbour.
inline void limit_slope(Grid<float>& grid, float slope) {
  const float diagonal = slope * 1.4142F;
  const auto lower = [&](int x, int y, int back) {
    grid(x, y) = std::min(
        {grid(x, y), grid.nearest(x + back, y) + slope, grid.nearest(x, y + back) + slope,
         grid.nearest(x - 1, y + back) + diagonal, grid.nearest(x + 1, y + back) + diagonal});
  };
  const Size size = grid.size();
  for_each_in(grid.bounds(), [&](int x, int y) { lower(x, y, -1); });
  for_each_in(grid.bounds(),
              [&](int x, int y) { lower(size.width - 1 - x, size.height - 1 - y, 1); });
}

/// Each value becomes the mean of the square that reaches `radius` from it.
inline Grid<float> blurred(Grid<float> grid, int radius) {
  Grid<float> result(grid.size());
  for (const Point step : {Point{1, 0}, Point{0, 1}}) {
    for_each_in(grid.bounds(), [&](int x, int y) {
      float sum = 0;
      for (int i = -radius; i <= radius; ++i) sum += grid.nearest(x + i * step.x, y + i * step.y);
      result(x, y) = sum / static_cast<float>(2 * radius + 1);
    });
    std::swap(grid, result);
  }
  return grid;
}

}  // namespace rhomb::generator
