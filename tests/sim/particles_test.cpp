#include "first_person/views.hpp"
#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

Surface picture_of(const ScreenParticles& particles, Size size, int threads = 1) {
  return drawn(Rect::at({}, size),
               [&](const Rect& /*area*/, DrawList& list) {
                 list.clear({40, 40, 40});
                 particles.paint(list);
               },
               {.threads = threads});
}

TEST(ScreenParticles, FlyAndBounceByTheClassicRules) {
  Spray spray = Spray::classic();
  spray.colors = {red};
  spray.scatter = {};
  spray.velocity = {7, -11};
  spray.energy = 30000;
  ScreenParticles particles({100, 80});
  particles.burst({50, 60}, spray, 1);
  Vec2 place{50.5, 60.5};
  Vec2 speed{7, -11};
  for (int tick = 0; tick < 60; ++tick) {
    particles.tick();
    speed.y += 0.2;
    place = place + speed;
    speed = {place.x < 0 || place.x >= 100 ? -0.5 * speed.x : speed.x, place.y < 0 ? -speed.y
                                                                       : place.y >= 80
                                                                           ? -0.3 * speed.y
                                                                           : speed.y};
    place = {std::clamp(place.x, 0.0, 99.999), std::clamp(place.y, 0.0, 79.999)};
    const Surface picture = picture_of(particles, {100, 80});
    const Rect near = intersect(picture.view().bounds(),
                                {floor_to_int(place.x) - 1, floor_to_int(place.y) - 1, 3, 3});
    ASSERT_EQ(count_pixels(picture.view().part(near), [](Color color) { return color == red; }), 1)
        << tick;
  }
}

TEST(ScreenParticles, OfTheClassicBurstAreRedAndBlueAndGoneInASecond) {
  ScreenParticles particles({640, 480});
  particles.burst({320, 240}, Spray::classic(), 200);
  for (int tick = 1; tick <= 60; ++tick) {
    particles.tick();
    EXPECT_NEAR(particles.count(), 200 - tick * 200.0 / 60, 25);
    if (tick != 20) continue;
    const Surface picture = picture_of(particles, {640, 480}, 3);
    const int reds = count_pixels(picture, [](Color color) { return color == red; });
    EXPECT_NEAR(reds, particles.count() / 2.0, 20);
    EXPECT_NEAR(reds + count_pixels(picture, [](Color color) { return color == blue; }),
                particles.count(), 3);
  }
  EXPECT_EQ(particles.count(), 0);
}

TEST(ScreenParticles, MayBeTranslucentOrAdditiveAndComeFromEmitters) {
  ScreenParticles particles({200, 200});
  Spray still{.colors = {{200, 0, 0, 128}},
              .size = 8,
              .energy = 30000,
              .velocity = {},
              .scatter = {},
              .gravity = 0};
  particles.burst({20, 64}, still, 1);
  still.additive = true;
  particles.set_emitter(7, {60, 64}, still, 30);
  for (int tick = 0; tick < 4; ++tick) particles.tick();
  const Surface picture = picture_of(particles, {200, 200});
  EXPECT_EQ(count_pixels(picture, [](Color color) { return color == Color{120, 20, 20}; }), 64);
  EXPECT_EQ(count_pixels(picture, [](Color color) { return color == Color{240, 40, 40}; }), 64);
}

TEST(WorldParticles, BounceOffTheGroundAndAreHiddenByWhatIsInFront) {
  Yard yard;
  World& world = yard.world;
  world.fill(yard.ground, world.cells(), yard.floor);
  for_each_cell(world.cells(), [&](Cell cell) { world.set_height(cell, 1); });
  yard.simulation.burst(
      {4, 4, 2}, {.colors = {yellow}, .size = 6, .energy = 30000, .velocity = {}, .scatter = {}},
      1);
  IsoView above(world);
  const FirstPersonView inside(world);
  Renderer renderer;
  const auto is_yellow = [](Color color) { return color == yellow; };
  const auto height = [&] {
    const Point foot = pixel_of(above, {4, 4, 1});
    const ConstSurfaceView column = above.show({foot.x, foot.y - 60, 1, 100}, {}, renderer);
    int top = 0;
    while (top < 100 && !is_yellow(column.at({0, top}))) ++top;
    return 57 - top;
  };
  std::vector<int> heights;
  for (int tick = 0; tick < 90; ++tick) {
    yard.run(1);
    heights.push_back(height());
  }
  EXPECT_NEAR(heights.front(), 32, 1);
  EXPECT_GE(std::ranges::min(heights), 0);
  EXPECT_FALSE(std::ranges::is_sorted(heights, std::greater()));
  EXPECT_LE(heights.back(), 1);

  const auto pixels_inside = [&] {
    return count_pixels(frame_of(inside, {320, 200}, {{8, 8, 1}, 225}), is_yellow);
  };
  EXPECT_GT(pixels_inside(), 4);
  add_box(world, {{4.5, 4.5, 1}, {1, 1, 2}}, red);
  EXPECT_EQ(pixels_inside(), 0);
  EXPECT_LT(height(), -40);
}

}  // namespace
}  // namespace rhomb::test
