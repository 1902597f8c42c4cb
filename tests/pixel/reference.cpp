#include "pixel/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "support/pictures.hpp"

namespace rhomb::reference {
namespace {

using Channels = std::array<int, 4>;  // Blue, green, red, alpha.

Channels split(std::uint32_t pixel) {
  const auto at = [&](int shift) { return static_cast<int>(pixel >> shift & 255); };
  return {at(0), at(8), at(16), at(24)};
}

template <typename Channel>
std::uint32_t joined(const Channel& channel) {
  std::uint32_t pixel = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    pixel |= static_cast<std::uint32_t>(std::clamp(channel(i), 0, 255)) << (8 * i);
  }
  return pixel;
}

int times(int a, int b) {
  return (a * b + 127) / 255;
}

int soft_light(int s, int sa, int d, int da) {
  const auto real = [](int value) { return static_cast<float>(value); };
  const float base = std::min(1.0F, real(d) / real(std::max(da, 1)));
  const float lit = base <= 0.25F ? ((base * 16 - 12) * base + 4) * base : std::sqrt(base);
  const float change = 2 * s <= sa ? base * (1 - base) : lit - base;
  return static_cast<int>((real(sa) * base + real(2 * s - sa) * change) * real(da));
}

/// The blend function of the W3C's "Compositing and Blending", times both alphas.
int overlap(BlendMode mode, int s, int sa, int d, int da) {
  switch (mode) {
    case BlendMode::screen:
      return s * da + d * sa - s * d;
    case BlendMode::overlay:
      return overlap(BlendMode::hard_light, d, da, s, sa);
    case BlendMode::hard_light:
      return 2 * s < sa ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
    case BlendMode::darken:
      return std::min(s * da, d * sa);
    case BlendMode::lighten:
      return std::max(s * da, d * sa);
    case BlendMode::color_dodge:
      if (d == 0) return 0;
      return s >= sa ? sa * da : std::min(sa * da, d * sa * sa / (sa - s));
    case BlendMode::color_burn:
      if (d >= da) return sa * da;
      return s == 0 ? 0 : sa * da - std::min(sa * da, (da - d) * sa * sa / s);
    case BlendMode::soft_light:
      return soft_light(s, sa, d, da);
    case BlendMode::difference:
      return std::abs(s * da - d * sa);
    default:
      return s * da + d * sa - 2 * s * d;
  }
}

Size oriented_size(const Stamp& stamp) {
  const auto [width, height] = stamp.art.size();
  return stamp.options.orientation >= Orientation::transposed ? Size{height, width}
                                                              : Size{width, height};
}

/// Past an edge, that edge's texel.
std::uint32_t texel(const Stamp& stamp, int x, int y) {
  const Size size = oriented_size(stamp);
  const int bits = static_cast<int>(stamp.options.orientation);
  x = std::clamp(x, 0, size.width - 1);
  y = std::clamp(y, 0, size.height - 1);
  if ((bits & 1) != 0) x = size.width - 1 - x;
  if ((bits & 2) != 0) y = size.height - 1 - y;
  if ((bits & 4) != 0) std::swap(x, y);
  return test::pixel_at(stamp.art, {x, y});
}

std::uint32_t bilinear(const Stamp& stamp, Vec2 place) {
  const auto in_128ths = [](double at) {
    return static_cast<int>(std::floor((at - 0.5) * 128 + 0.5));
  };
  const int x = in_128ths(place.x);
  const int y = in_128ths(place.y);
  return joined([&](std::size_t i) {
    int sum = 0;
    for (const auto& [right, down] : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      sum += split(texel(stamp, (x >> 7) + right, (y >> 7) + down))[i] *
             (right != 0 ? x & 127 : 128 - (x & 127)) * (down != 0 ? y & 127 : 128 - (y & 127));
    }
    return sum >> 14;
  });
}

}  // namespace

std::uint32_t blend(std::uint32_t source, std::uint32_t target, BlendMode mode) {
  const Channels s = split(source);
  const Channels d = split(target);
  return joined([&](std::size_t i) {
    if (mode == BlendMode::replace) return s[i];
    if (mode == BlendMode::add) return s[i] + d[i];
    if (mode == BlendMode::normal) return s[i] + times(d[i], 255 - s[3]);
    if (mode == BlendMode::multiply) {
      return times(s[i], 255 - d[3]) + times(d[i], 255 - s[3]) + times(s[i], d[i]);
    }
    const int both = i == 3 ? s[3] * d[3] : overlap(mode, s[i], s[3], d[i], d[3]);
    return times(std::max(0, s[i] * (255 - d[3]) + d[i] * (255 - s[3]) + both), 1);
  });
}

std::optional<std::uint32_t> source_at(const Stamp& stamp, Point point) {
  const DrawOptions& options = stamp.options;
  const Vec2 centre{point.x + 0.5, point.y + 0.5};
  const Vec2 place = stamp.to_art ? (*stamp.to_art)(centre)
                                  : Vec2{centre.x - stamp.corner.x, centre.y - stamp.corner.y};
  const Size size = oriented_size(stamp);
  if (place.x < options.crop.left || place.x > size.width - options.crop.right ||
      place.y < options.crop.top || place.y > size.height - options.crop.bottom) {
    return std::nullopt;
  }
  const Channels art =
      split(stamp.to_art && options.filter == Filter::bilinear
                ? bilinear(stamp, place)
                : texel(stamp, static_cast<int>(place.x), static_cast<int>(place.y)));
  const int alpha = times(options.tint.a, options.opacity);
  const Channels factor = {times(options.tint.b, alpha), times(options.tint.g, alpha),
                           times(options.tint.r, alpha), alpha};
  return joined([&](std::size_t i) { return times(art[i], factor[i]); });
}

std::uint32_t stored(std::uint32_t pixel, PixelFormat format, Point point) {
  constexpr std::array<std::array<int, 8>, 8> bayer = {{{0, 32, 8, 40, 2, 34, 10, 42},
                                                        {48, 16, 56, 24, 50, 18, 58, 26},
                                                        {12, 44, 4, 36, 14, 46, 6, 38},
                                                        {60, 28, 52, 20, 62, 30, 54, 22},
                                                        {3, 35, 11, 43, 1, 33, 9, 41},
                                                        {51, 19, 59, 27, 49, 17, 57, 25},
                                                        {15, 47, 7, 39, 13, 45, 5, 37},
                                                        {63, 31, 55, 23, 61, 29, 53, 21}}};
  const Channels c = split(pixel);
  if (format == PixelFormat::argb8888) return pixel;
  if (format == PixelFormat::xrgb8888) return pixel | 0xFF000000;
  if (format == PixelFormat::rgb565) {
    const Channels kept = {(c[0] & 0xF8) | c[0] >> 5, (c[1] & 0xFC) | c[1] >> 6,
                           (c[2] & 0xF8) | c[2] >> 5, 255};
    return joined([&](std::size_t i) { return kept[i]; });
  }
  const int brightness = (29 * c[0] + 150 * c[1] + 77 * c[2] + 128) / 256;
  const int rank =
      bayer[static_cast<std::size_t>(point.y & 7)][static_cast<std::size_t>(point.x & 7)];
  return brightness >= 4 * rank + 2 ? 0xFFFFFFFF : 0xFF000000;
}

}  // namespace rhomb::reference
