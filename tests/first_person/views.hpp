#pragma once

#include <cmath>

#include "core/numbers.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {

/// No art has this colour, so it shows where nothing was drawn.
constexpr Color undrawn{1, 254, 127};

inline Surface frame_of(const FirstPersonView& view, Size size, const Eye& eye, Renderer& renderer,
                        PixelFormat format = PixelFormat::xrgb8888) {
  Surface frame(size, format);
  DrawList list;
  list.clear(undrawn);
  renderer.draw(list, frame);
  if (format == PixelFormat::mono) {
    view.draw_one_bit(frame, eye, Fill::dots, renderer);
  } else {
    view.paint(size, eye, list);
    renderer.draw(list, frame);
  }
  return frame;
}

inline Surface frame_of(const FirstPersonView& view, Size size, const Eye& eye) {
  Renderer renderer({.threads = 1});
  return frame_of(view, size, eye, renderer);
}

template <typename Test>
int count_pixels(const ConstSurfaceView& picture, const Test& test) {
  int count = 0;
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) count += test(picture.at({x, y})) ? 1 : 0;
  }
  return count;
}

constexpr Color yellow{255, 255, 0};

/// A pure colour, whatever light it is in.
inline Color hue_of(Color color) {
  const auto full = [](std::uint8_t level) {
    return static_cast<std::uint8_t>(level > 8 ? 255 : 0);
  };
  return {full(color.r), full(color.g), full(color.b)};
}

inline std::vector<Vec2> rectangle(double left, double top, double right, double bottom) {
  return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

/// With red walls, a green floor and a blue ceiling.
inline Sector painted_room(std::vector<Vec2> outline, SectorState state = {}) {
  const auto paint = [](Color color) { return Sprite(plain({4, 4}, color)); };
  return {{std::move(outline)}, state, false, paint(red), paint(green), paint(blue)};
}

/// How far a pixel's ray goes over the ground, and upward, for each cell straight ahead. The eye
/// has a field of view, and is taken to shear unless it says otherwise.
inline std::pair<Vec2, double> ray_of(Size frame, const Eye& eye, Point pixel, double stretch = 1) {
  constexpr double degree = 3.14159265358979323846 / 180;
  const double focal = frame.width / 2.0 / std::tan(eye.field_of_view.value() * degree / 2);
  const double right = (pixel.x + 0.5 - frame.width / 2.0) / focal;
  const Vec2 ahead{std::cos(eye.angle * degree), std::sin(eye.angle * degree)};
  const double down = (pixel.y + 0.5 - frame.height / 2.0) / focal / stretch;
  const Vec2 aside = Vec2{-ahead.y, ahead.x} * right;
  const Vec2 tilt{std::cos(eye.pitch * degree), std::sin(eye.pitch * degree)};
  if (eye.shears.value_or(true)) return {ahead + aside, tilt.y / tilt.x - down};
  return {ahead * (tilt.x + down * tilt.y) + aside, tilt.y - down * tilt.x};
}

/// On the floor of a sector in which one can stand, at a whole number of Doom's units.
inline Position random_place(const World& level, Random& random) {
  const auto [first, end] = level.cells();
  for (int tries = 0; tries < 100000; ++tries) {
    const Position place{random.between(64 * first.x, 64 * end.x) / 64.0,
                         random.between(64 * first.y, 64 * end.y) / 64.0};
    const std::optional<SectorId> sector = level.sector_at(place);
    if (sector && level.state(*sector).ceiling - level.state(*sector).floor >= 56.0 / 64)
      return level.ground(place);
  }
  return FirstPersonView(level).start().feet;
}

}  // namespace rhomb::test
