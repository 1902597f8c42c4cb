#pragma once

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
