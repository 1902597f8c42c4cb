#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "rhomb/surface.hpp"

namespace rhomb {

/// A row of a 32-bit surface whose memory is known to be aligned, as a `Surface`'s is.
inline std::uint32_t* words_of(const SurfaceView& surface, int y) {
  return reinterpret_cast<std::uint32_t*>(surface.row(y));
}

inline const std::uint32_t* words_of(const ConstSurfaceView& surface, int y) {
  return reinterpret_cast<const std::uint32_t*>(surface.row(y));
}

constexpr std::uint32_t alpha_bits = 0xFF000000;

/// As a factor for each channel, this changes nothing.
constexpr std::uint32_t white_pixel = 0xFFFFFFFF;

/// `value` / 255, rounded to nearest, for a product of two channels.
constexpr std::uint32_t divide_by_255(std::uint32_t value) {
  return (value + 127) / 255;
}

/// Each colour times `level` / 255. Alpha is kept.
constexpr std::uint32_t dimmed(std::uint32_t pixel, std::uint32_t level) {
  const auto channel = [=](int shift) {
    return divide_by_255((pixel >> shift & 255) * level) << shift;
  };
  return (pixel & alpha_bits) | channel(16) | channel(8) | channel(0);
}

/// A pixel's own colour with all of its alpha, unless it has none.
constexpr std::uint32_t made_opaque(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 0 || alpha == 255) return pixel;
  const auto whole = [=](int shift) {
    return std::min((pixel >> shift & 255) * 255 / alpha, 255U) << shift;
  };
  return alpha_bits | whole(16) | whole(8) | whole(0);
}

/// Of up to 256 pixels, rounded to nearest. Their count is a power of two.
template <std::size_t Count>
constexpr std::uint32_t mean_of(const std::array<std::uint32_t, Count>& pixels) {
  std::uint32_t low = Count / 2 * 0x10001;
  std::uint32_t high = low;
  for (const std::uint32_t pixel : pixels) {
    low += pixel & 0xFF00FF;
    high += pixel >> 8 & 0xFF00FF;
  }
  return (low / std::uint32_t{Count} & 0xFF00FF) | (high / std::uint32_t{Count} & 0xFF00FF) << 8;
}

/// For a few pixels. Kernels do the same for many.
constexpr std::uint32_t pixel_over(std::uint32_t source, std::uint32_t target) {
  std::uint32_t sum = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const std::uint32_t own =
        (source >> shift & 255) + divide_by_255((target >> shift & 255) * (255 - (source >> 24)));
    sum |= (own < 255 ? own : 255) << shift;
  }
  return sum;
}

}  // namespace rhomb
