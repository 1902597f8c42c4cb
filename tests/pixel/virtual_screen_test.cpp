#include <gtest/gtest.h>

#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

TEST(VirtualScreen, EqualsAFreshDrawingAfterAnyScrollsAndChanges) {
  for (const PixelFormat format : {PixelFormat::xrgb8888, PixelFormat::rgb565}) {
    Random random(1);
    const Sprite ground(random_art(random, {256, 256}));
    std::vector<std::pair<Rect, Color>> patches;
    const Painter painter = [&](const Rect& area, DrawList& list) {
      for (int y = area.y & -256; y < area.bottom(); y += 256) {
        for (int x = area.x & -256; x < area.right(); x += 256) list.draw(ground, Point{x, y});
      }
      for (const auto& [patch, color] : patches) list.fill(patch, color);
    };
    Renderer renderer;
    VirtualScreen screen(blue, format);
    Rect view{0, 0, 400, 300};
    Point step;
    for (int frame = 0; frame < 300; ++frame) {
      if (frame % 25 == 0) step = {random.between(-60, 60), random.between(-60, 60)};
      view = view.moved(random.chance(0.03) ? Point{random.between(-500, 500), -290} : step);
      if (random.chance(0.02)) view.width = random.between(300, 500);
      for (int count = random.chance(0.03) ? 100 : random.between(-2, 2); count > 0; --count) {
        const Point corner{random.between(-20, 400), random.between(-20, 300)};
        patches.emplace_back(Rect::at(view.corner() + corner, {13, 9}), random_color(random));
        screen.invalidate(patches.back().first);
      }
      Surface fresh(view.size(), format);
      DrawList list;
      list.clear(blue);
      painter(view, list);
      renderer.draw(list, fresh, {.origin = view.corner()});
      ASSERT_TRUE(alike(screen.show(view, painter, renderer), fresh)) << "frame " << frame;
    }
  }
}

TEST(VirtualScreen, DrawsOnlyWhatScrolledInOrChanged) {
  const Painter nothing = [](const Rect& /*area*/, DrawList& /*list*/) {};
  Renderer renderer;
  VirtualScreen screen;
  const auto pixels_for = [&](Point corner) {
    screen.show(Rect::at(corner, {1000, 600}), nothing, renderer);
    return screen.pixels_drawn();
  };
  EXPECT_EQ(pixels_for({0, 0}), 600000);
  EXPECT_EQ(pixels_for({0, 0}), 0);
  EXPECT_EQ(pixels_for({3, -2}), 600000 - 997 * 598);
  screen.invalidate({100, 100, 20, 10});
  screen.invalidate({5000, 100, 20, 10});
  EXPECT_EQ(pixels_for({3, -2}), 200);
}

}  // namespace
}  // namespace rhomb::test
