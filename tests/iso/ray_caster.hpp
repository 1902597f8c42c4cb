#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <optional>

#include "rhomb/rhomb.hpp"

// The slow and obvious way to see boxes and hills on a grid of 64x32 diamonds. It shares no code
// with the engine. Pixels count from the top corner of cell (0, 0).

namespace rhomb::test {

using Real3 = std::array<double, 3>;

struct RealBox {
  Real3 low;
  Real3 size;
};

struct RayHit {
  Real3 position;
  int face;  ///< The axis that it looks along.
};

/// The world is turned by `degrees` about (`pivot`, `pivot`), from +x toward +y.
struct Turning {
  double degrees = 0;
  double pivot = 0;
};

inline Real3 along_ray(Point pixel, double z, Turning turning = {}) {
  const double across = (pixel.x + 0.5) / 64;
  const double down = (pixel.y + 0.5) / 32 + z;
  if (turning.degrees == 0) return {down + across, down - across, z};
  const auto back = std::polar(1.0, -turning.degrees * std::numbers::pi / 180);
  const auto place =
      std::complex(down + across - turning.pivot, down - across - turning.pivot) * back;
  return {place.real() + turning.pivot, place.imag() + turning.pivot, z};
}

inline std::optional<RayHit> cast(Point pixel, const RealBox& box, Turning turning = {}) {
  const Real3 start = along_ray(pixel, 0, turning);
  const Real3 next = along_ray(pixel, 1, turning);
  double enter = -1e9;
  RayHit hit{{0, 0, 1e9}, 0};
  for (int axis = 0; axis < 3; ++axis) {
    const auto i = static_cast<std::size_t>(axis);
    const double rate = next[i] == start[i] ? 1e-30 : next[i] - start[i];
    const double low = (box.low[i] - start[i]) / rate;
    const double high = (box.low[i] + box.size[i] - start[i]) / rate;
    enter = std::max(enter, std::min(low, high));
    const double leave = std::max(low, high);
    if (leave < hit.position[2]) hit = {along_ray(pixel, leave, turning), axis};
  }
  return enter < hit.position[2] ? std::optional(hit) : std::nullopt;
}

/// Where the ray first meets a ground that is wherever `height` gives one.
inline std::optional<Real3> cast(Point pixel, double highest, bool has_sides,
                                 const std::function<std::optional<double>(double, double)>& height,
                                 Turning turning = {}) {
  bool above = false;
  for (int step = static_cast<int>(highest * 128); step > -128; --step) {
    const Real3 at = along_ray(pixel, step / 128.0, turning);
    const std::optional<double> ground = height(at[0], at[1]);
    if (ground && (above || (has_sides && at[2] >= 0)) && at[2] <= *ground) return at;
    above = ground && at[2] > *ground;
  }
  return std::nullopt;
}

/// Each face has a shade of its own.
inline Color shade(Color color, int face) {
  color.b = static_cast<std::uint8_t>(60 + 90 * face);
  return color;
}

/// The picture of a box of whole sixteenths of a cell, as small as can be.
inline Sprite box_sprite(const Real3& size, Color color) {
  const auto pixels = [](double cells, int each) {
    return static_cast<int>(std::ceil(cells * each));
  };
  Surface picture(
      {pixels(size[0] + size[1], 32), pixels(size[0] + size[1], 16) + pixels(size[2], 32)});
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      const auto hit = cast({x - pixels(size[1], 32), y - pixels(size[2], 32)}, {{}, size});
      if (hit) picture.view().set({x, y}, shade(color, hit->face));
    }
  }
  return Sprite(picture);
}

inline Sprite diamond(Color color) {
  Surface picture({64, 32});
  for (int y = 0; y < 32; ++y) {
    for (int x = 0; x < 64; ++x) {
      const Real3 at = along_ray({x - 32, y}, 0);
      if (std::min(at[0], at[1]) >= 0 && std::max(at[0], at[1]) < 1)
        picture.view().set({x, y}, color);
    }
  }
  return Sprite(picture);
}

}  // namespace rhomb::test
