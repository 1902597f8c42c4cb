// Makes a sprite, draws it in several ways, and saves the frame as sprites.png.

#include <algorithm>
#include <cstdlib>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

int main() {
  Surface art({64, 64});
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      const int alpha = std::clamp((60 - std::abs(2 * x - 63) - std::abs(2 * y - 63)) * 64, 0, 255);
      art.view().set({x, y}, {250, static_cast<std::uint8_t>(240 - 3 * y), 60,
                              static_cast<std::uint8_t>(alpha)});
    }
  }
  const Sprite gem(art);

  DrawList list;
  list.clear({28, 36, 56, 255});
  list.fill(Rect{0, 64, 560, 64}, {70, 110, 160, 255});
  list.draw(gem, Point{16, 32});
  list.draw(gem, Point{96, 32}, {.opacity = 128});
  list.draw(gem, Point{176, 32}, {.tint = {90, 255, 255, 255}});
  list.draw(gem, Point{256, 32}, {.blend = BlendMode::add});
  list.draw(gem, Point{336, 32}, {.crop = {.bottom = 24}});
  list.draw(gem,
            Transform::translation({480, 64}) * Transform::rotation(20) *
                Transform::scaling(2, 1.2) * Transform::translation({-32, -32}),
            {.filter = Filter::bilinear});

  Surface frame({560, 128}, PixelFormat::xrgb8888);
  Renderer().draw(list, frame);
  save_image("sprites.png", frame);
}
