#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// No pixel lies farther than this from (0, 0), so the sum of two coordinates fits an `int`.
constexpr int max_coordinate = 1 << 29;

/// A count or an index as containers want it.
constexpr std::size_t to_size(std::int64_t count) {
  return static_cast<std::size_t>(count);
}

/// An enumerator, or an id that is one, as an index.
template <typename Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

template <typename Container>
constexpr int count_of(const Container& container) {
  return static_cast<int>(std::size(container));
}

/// Rounds down. `divisor` is positive.
template <typename Integer>
constexpr Integer floor_div(Integer value, Integer divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <typename Integer>
constexpr Integer ceil_div(Integer value, Integer divisor) {
  return -floor_div(-value, divisor);
}

/// These three hold their result within `max_coordinate`, whatever they are given.
inline int floor_to_int(double value) {
  if (!(value > -max_coordinate)) return -max_coordinate;
  return value < max_coordinate ? static_cast<int>(std::floor(value)) : max_coordinate;
}

inline int ceil_to_int(double value) {
  return -floor_to_int(-value);
}

/// Halves go up.
inline int round_to_int(double value) {
  return floor_to_int(value + 0.5);
}

constexpr std::int64_t area_of(Size size) {
  return size.empty() ? 0 : std::int64_t{size.width} * size.height;
}

constexpr Rect grown(const Rect& area, int by) {
  return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

constexpr CellRange unite(const CellRange& a, const CellRange& b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  return {{std::min(a.first.x, b.first.x), std::min(a.first.y, b.first.y)},
          {std::max(a.end.x, b.end.x), std::max(a.end.y, b.end.y)}};
}

constexpr std::int64_t count_in(const CellRange& cells) {
  if (cells.empty()) return 0;
  return (std::int64_t{cells.end.x} - cells.first.x) * (std::int64_t{cells.end.y} - cells.first.y);
}

/// Row by row.
template <typename Visit>
constexpr void for_each_cell(const CellRange& cells, const Visit& visit) {
  for (int y = cells.first.y; y < cells.end.y; ++y) {
    for (int x = cells.first.x; x < cells.end.x; ++x) visit(Cell{x, y});
  }
}

struct CellHash {
  constexpr std::size_t operator()(Cell cell) const noexcept {
    return static_cast<std::size_t>(cell.y) * 0x9E3779B1 + static_cast<std::size_t>(cell.x);
  }
};

constexpr Vec2 to_vec2(Point p) {
  return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

constexpr Vec2 to_vec2(Size size) {
  return to_vec2(Point{size.width, size.height});
}

}  // namespace rhomb
