// Throws the classic burst, and shows it in 16-bit colour through an oval window, one field after
// the other, over a background that was saved. It saves the frame as particles.png.

#include "rhomb/rhomb.hpp"

using namespace rhomb;

int main() {
  constexpr Size size{480, 270};
  Renderer renderer;
  Surface frame(size, PixelFormat::rgb565);
  DrawList list;
  list.clear({226, 232, 240});
  list.fill(Rect{0, 220, 480, 50}, {170, 200, 160});
  renderer.draw(list, frame);
  const Sprite background(frame);
  frame = Surface(size, PixelFormat::rgb565);

  const Surface oval = oval_mask(size);
  ScreenParticles particles(size);
  for (int tick = 0; tick < 40; ++tick) {
    if (tick % 4 == 0) particles.burst({60 + 10 * tick, 120}, Spray::classic(), 200);
    particles.tick();
    list.reset();
    list.draw(background, Point{}, {.blend = BlendMode::replace});
    particles.paint(list);
    renderer.draw(list, frame, {.mask = oval, .field = tick % 2 == 0 ? Field::odd : Field::even});
  }
  save_image("particles.png", frame);
}
