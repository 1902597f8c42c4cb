#include "pixel/shrink.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"

namespace rhomb {
namespace {

std::uint32_t square_mean(const Face::Texels& picture, const Rect& square, Rim rim) {
  const Rect part = intersect(square, Rect::at({}, picture.size));
  std::array<std::uint32_t, 4> sums{};
  std::uint32_t most = 0;
  for (std::ptrdiff_t y = part.y; y < part.bottom(); ++y) {
    for (int x = part.x; x < part.right(); ++x) {
      const std::uint32_t pixel = picture.pixels[y * picture.stride + x];
      most = std::max(most, pixel);
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += pixel >> 8 * i & 255;
    }
  }
  if (most < 1 << 24) return 0;
  if (sums[3] == 255 * area_of(square.size())) {  // Most are opaque.
    const int bits = 2 * std::countr_zero(static_cast<unsigned>(square.width));
    const auto channel = [&](std::size_t i) {
      return (2 * sums[i] + (1U << bits)) >> (bits + 1) << 8 * i;
    };
    return alpha_bits | channel(0) | channel(1) | channel(2);
  }
  const double even = 1.0 / static_cast<double>(area_of(square.size()));
  const double fullest = static_cast<double>(most >> 24) / sums[3];
  const double factor = rim == Rim::soft   ? even
                        : rim == Rim::firm ? std::min(2 * even, fullest)
                                           : fullest;
  std::uint32_t mean = 0;
  for (std::size_t i = 0; i < sums.size(); ++i)
    mean |= static_cast<std::uint32_t>(std::min(sums[i] * factor + 0.5, 255.0)) << 8 * i;
  return mean;
}

/// Each pixel takes the most opaque of itself and the three before it.
void spread(const SurfaceView& picture) {
  for (int y = picture.size().height - 1; y >= 0; --y) {
    std::uint32_t* row = words_of(picture, y);
    const std::uint32_t* above = words_of(picture, std::max(y - 1, 0));
    for (int x = picture.size().width - 1; x >= 0; --x) {
      const int left = std::max(x - 1, 0);
      for (const std::uint32_t other : {row[left], above[x], above[left]}) {
        if (other >> 24 > row[x] >> 24) row[x] = other;
      }
    }
  }
}

}  // namespace

Surface shrunk_picture(const Face::Texels& picture, int level, Rim rim) {
  const int side = 1 << level;
  const int more = rim == Rim::wide ? 1 : 0;
  Surface small(
      {ceil_div(picture.size.width, side) + more, ceil_div(picture.size.height, side) + more});
  const SurfaceView target = small;
  for (int y = 0; y < target.size().height; ++y) {
    for (int x = 0; x < target.size().width; ++x)
      words_of(target, y)[x] = square_mean(picture, {x * side, y * side, side, side}, rim);
  }
  if (rim == Rim::wide) spread(target);
  return small;
}

}  // namespace rhomb
