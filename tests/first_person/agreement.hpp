#pragma once

#include <algorithm>
#include <cstdlib>

#include "first_person/views.hpp"

namespace rhomb::test {

inline bool are_close(const ConstSurfaceView& a, Point in_a, const ConstSurfaceView& b, Point in_b,
                      int levels) {
  const std::byte* own = a.row(in_a.y) + std::ptrdiff_t{4} * in_a.x;
  return b.bounds().contains(in_b) &&
         std::equal(own, own + 3, b.row(in_b.y) + std::ptrdiff_t{4} * in_b.x,
                    [&](std::byte p, std::byte q) {
                      return std::abs(std::to_integer<int>(p) - std::to_integer<int>(q)) <= levels;
                    });
}

/// Whether a pixel is within 10 levels of one of the reference's 9 around it.
inline bool agrees(const ConstSurfaceView& ours, const ConstSurfaceView& reference, Point at) {
  for (int i = 4; i < 13; ++i) {
    if (are_close(ours, at, reference, at + Point{i % 3 - 1, i / 3 % 3 - 1}, 10)) return true;
  }
  return false;
}

/// The share of pixels that agree.
inline double agreement(const ConstSurfaceView& ours, const ConstSurfaceView& reference) {
  int agreeing = 0;
  for (int y = 0; y < ours.size().height; ++y) {
    for (int x = 0; x < ours.size().width; ++x) agreeing += agrees(ours, reference, {x, y}) ? 1 : 0;
  }
  return agreeing / static_cast<double>(area_of(ours.size()));
}

/// Doom gives a player who overlaps a higher floor or a lower ceiling another height.
inline Position clear_place(const World& level, Random& random) {
  for (int tries = 0;; ++tries) {
    const Position place = random_place(level, random);
    bool clear = true;
    for_each_cell({{-2, -2}, {3, 3}}, [&](Cell step) {
      clear = clear &&
              level.sector_at(place + Offset{step.x / 7.0, step.y / 7.0}) == level.sector_at(place);
    });
    if (clear || tries == 1000) return place;
  }
}

}  // namespace rhomb::test
