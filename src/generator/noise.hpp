#pragma once

#include <cmath>
#include <cstdint>

#include "core/random.hpp"
#include "core/trigonometry.hpp"
#include "generator/vec3.hpp"

namespace rhomb::generator {

constexpr std::uint64_t hash_at(std::uint64_t seed, int x, int y) {
  return scramble(seed * 0x9E3779B97F4A7C15 + (std::uint64_t{static_cast<std::uint32_t>(x)} << 32 |
                                               static_cast<std::uint32_t>(y)));
}

/// From -1 to 1.
constexpr double signed_fraction(std::uint64_t bits) {
  return static_cast<int>(bits & 0xFFFF) / 32767.5 - 1;
}

/// Runs smoothly through the values that `at(x, y)` gives at whole numbers.
template <typename Lattice>
double interpolate(double x, double y, const Lattice& at) {
  const int left = static_cast<int>(x) - (x < 0 ? 1 : 0);
  const int top = static_cast<int>(y) - (y < 0 ? 1 : 0);
  const double across = ease(0, 1, x - left);
  return mix(mix(at(left, top), at(left + 1, top), across),
             mix(at(left, top + 1), at(left + 1, top + 1), across), ease(0, 1, y - top));
}

/// From -1 to 1, with features about one unit across.
inline double noise(std::uint64_t seed, double x, double y) {
  return interpolate(x, y, [seed](int i, int j) { return signed_fraction(hash_at(seed, i, j)); });
}

/// Noise with ever finer detail. Each octave is turned, which hides the lattice.
inline double fractal_noise(std::uint64_t seed, double x, double y, int octaves) {
  double sum = 0;
  double strength = 0.7;
  for (int octave = 0; octave < octaves; ++octave) {
    const Vec2 turned{0.8 * x + 0.6 * y + 0.37, 0.8 * y - 0.6 * x + 0.61};
    seed = scramble(seed + 1);
    sum += strength * noise(seed, turned.x, turned.y);
    x = 2 * turned.x;
    y = 2 * turned.y;
    strength *= 0.55;
  }
  return sum;
}

/// A level step of length 1.
inline Vec3 heading(double degrees) {
  const Vec2 direction = direction_of(degrees);
  return {direction.x, direction.y, 0};
}

/// A point in the cube that reaches `reach` from the origin.
inline Vec3 scatter(Random& random, double reach) {
  const double x = random.real(-reach, reach);
  const double y = random.real(-reach, reach);
  return {x, y, random.real(-reach, reach)};
}

/// One of `count` directions that spiral evenly from straight up to straight down.
inline Vec3 spread_direction(int index, int count) {
  constexpr double golden_angle = 137.508;
  const double z = 1 - (2 * index + 1.0) / count;
  return heading(index * golden_angle) * std::sqrt(1 - z * z) + up(z);
}

/// The colour a little lighter or darker, and a little warmer or cooler.
inline Rgb varied(Rgb color, Random& random, double amount) {
  const double light = 1 + random.real(-amount, amount);
  const double warmth = random.real(-amount, amount) * 0.35;
  return color * Rgb{light + warmth, light, light - warmth};
}

}  // namespace rhomb::generator
