#pragma once

#include <cstdint>

namespace rhomb {

/// A colour as people write it: 8 bits a channel, alpha not premultiplied.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  static constexpr Color clear() { return {0, 0, 0, 0}; }
  static constexpr Color black() { return {0, 0, 0, 255}; }
  static constexpr Color white() { return {255, 255, 255, 255}; }
  friend constexpr bool operator==(Color, Color) = default;
};

/// The premultiplied pixel 0xAARRGGBB, each channel rounded to nearest.
constexpr std::uint32_t pack_argb(Color color) {
  const std::uint32_t alpha = color.a;
  const auto scaled = [alpha](std::uint32_t channel) { return (channel * alpha + 127) / 255; };
  return alpha << 24 | scaled(color.r) << 16 | scaled(color.g) << 8 | scaled(color.b);
}

/// The colour of a premultiplied pixel. `pack_argb` gives the pixel back.
constexpr Color unpack_argb(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 0) return Color::clear();
  const auto restored = [alpha](std::uint32_t channel) {
    const std::uint32_t value = ((channel & 255) * 255 + alpha / 2) / alpha;
    return static_cast<std::uint8_t>(value < 255 ? value : 255);
  };
  return {restored(pixel >> 16), restored(pixel >> 8), restored(pixel),
          static_cast<std::uint8_t>(alpha)};
}

/// Blue in bits 0-4, green in 5-10, red in 11-15. Low bits and alpha are dropped.
constexpr std::uint16_t pack_rgb565(Color color) {
  return static_cast<std::uint16_t>((color.r >> 3) << 11 | (color.g >> 2) << 5 | color.b >> 3);
}

/// Repeats the high bits in the low ones, so that white stays white.
constexpr Color unpack_rgb565(std::uint16_t pixel) {
  const int r = pixel >> 11;
  const int g = pixel >> 5 & 63;
  const int b = pixel & 31;
  return {static_cast<std::uint8_t>(r << 3 | r >> 2), static_cast<std::uint8_t>(g << 2 | g >> 4),
          static_cast<std::uint8_t>(b << 3 | b >> 2), 255};
}

/// How a source combines with what is under it. All but `replace` are Tiled's layer modes.
enum class BlendMode : std::uint8_t {
  normal,
  add,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  replace,  ///< Copies the source, its clear pixels too.
};

}  // namespace rhomb
