#include "generator/characters.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::generator {
namespace {

constexpr Size frame_size{44, 56};

void add_shadow(const SurfaceView& frame) {
  for (int y = 0; y < frame_size.height; ++y) {
    for (int x = 0; x < frame_size.width; ++x) {
      const double across = (x + 0.5 - figure_feet.x) / 21;
      const double down = (y + 0.5 - figure_feet.y) / 8.5;
      const double depth = std::clamp(1.6 * (1 - across * across - down * down), 0.0, 1.0);
      frame.set({x, y}, {0, 0, 0, static_cast<std::uint8_t>(depth * 96)});
    }
  }
}

void add_figure(DrawList& list, Color coat, Vec2 facing, double swing) {
  const Vec2 feet = to_vec2(figure_feet);
  // Ahead, to the figure's right, and up.
  const auto at = [&](double ahead, double aside, double up) {
    return feet + Vec2{facing.x * ahead - facing.y * aside,
                       (facing.y * ahead + facing.x * aside) / 2 - up};
  };
  const auto limb = [&](Vec2 from, Vec2 to, Color color, double width) {
    list.stroke(std::array{from, to}, color, width);
  };
  const Color skin{232, 186, 148};
  const auto arm = [&](double side) {
    const Vec2 hand = at(-side * swing, side * 9, 19);
    limb(at(0, side * 6, 31), hand, coat, 3.5);
    limb(hand, hand, skin, 4);
    if (side > 0) limb(at(3 - swing, 11, 4), at(3 - swing, 11, 40), {110, 78, 48}, 1.6);
  };
  const double near = facing.x >= 0 ? 1 : -1;
  arm(-near);
  for (const double side : {-near, near}) {
    limb(at(0, side * 2.5, 18), at(side * swing, side * 3, 2), {62, 52, 58}, 4.5);
  }
  limb(at(0, 0, 20), at(0, 0, 29), coat, 11);
  arm(near);
  const Vec2 hair = at(-1, 0, 41);
  const Vec2 face = at(1.5, 0, 39);
  if (facing.y < 0) limb(face, face, skin, 8.5);
  limb(hair, hair, {84, 56, 36}, 10);
  if (facing.y >= 0) limb(face, face, skin, 8.5);
}

}  // namespace

Sprite walking_figures() {
  constexpr std::array<Color, 8> coats = {{{196, 58, 48},
                                           {52, 104, 184},
                                           {226, 178, 52},
                                           {58, 140, 86},
                                           {140, 76, 164},
                                           {226, 122, 48},
                                           {60, 164, 176},
                                           {226, 222, 210}}};
  constexpr std::array swings = {0.0, 6.0, 0.0, -6.0};
  Surface sheet({frame_size.width * 32, frame_size.height * count_of(coats)});
  Renderer renderer({.threads = 1});
  DrawList list;
  for (int build = 0; build < count_of(coats); ++build) {
    for (int pose = 0; pose < 32; ++pose) {
      const int direction = pose / 4;
      const SurfaceView frame = sheet.view().part(
          Rect::at({pose * frame_size.width, build * frame_size.height}, frame_size));
      add_shadow(frame);
      list.reset();
      add_figure(list, coats[to_size(build)], direction_of(45 * direction),
                 swings[to_size(pose % 4)]);
      renderer.draw(list, frame);
    }
  }
  return Sprite::from_grid(sheet, frame_size);
}

}  // namespace rhomb::generator
