#include <gmock/gmock.h>

#include "iso/scenes.hpp"

namespace rhomb::test {
namespace {

class Cameras : public testing::Test {
 protected:
  static constexpr Size frame{320, 240};
  static constexpr double tick = 1.0 / 60;

  Camera following(const CameraOptions& options) {
    Camera camera(world, frame, options);
    camera.follow(hero);
    camera.update(0);
    return camera;
  }
  void step(Offset by) { world.move(hero, place() + by); }
  void face(Fixed angle) {
    world.edit(hero, [&](Thing& thing) { thing.angle = angle; });
  }
  [[nodiscard]] Position place() const { return world.find(hero)->position; }
  /// From the middle of the frame.
  [[nodiscard]] Vec2 seen_by(const Camera& camera) const {
    return camera.project(place()) - to_vec2(frame) * 0.5;
  }

  World world{{.size = {80, 80}, .background = Color::black()}};
  ThingId hero = world.add({.type = world.add_type({.sprite = Sprite(plain({7, 13}, red)),
                                                    .look = Look::upright,
                                                    .size = Offset{0.3, 0.3, 0.4}}),
                            .position = {40.3, 39.1},
                            .mover = true});
};

TEST_F(Cameras, ThatTrackNeverLetTheTargetJitter) {
  Random random(1);
  Renderer renderer;
  IsoView view(world);
  for (const CameraMode mode :
       {CameraMode::following, CameraMode::look_ahead, CameraMode::over_the_shoulder}) {
    for (const double zoom : {1.0, 2.0}) {
      Camera camera = following({.mode = mode, .offset = {3.3, -7.7}});
      camera.zoom_to(zoom);
      camera.turn_to(67.5);
      camera.settle();
      const Sprite first(view.show(camera.area(), camera.lens(), renderer));
      ASSERT_FALSE(alike(first.pixels(), plain(frame, Color::black())));
      for (int i = 0; i < 40; ++i) {
        step({random.real(-0.1, 0.1), random.real(-0.1, 0.1), random.real(0, 0.01)});
        camera.update(tick);
        ASSERT_TRUE(alike(view.show(camera.area(), camera.lens(), renderer), first.pixels()));
      }
    }
  }
}

TEST_F(Cameras, ThatJumpStandStillUntilTheTargetNearsAnEdgeAndThenCentreOnIt) {
  Camera camera = following({.mode = CameraMode::jumping, .margin = 0.2});
  const Rect first = camera.area();
  while (camera.area() == first) {
    ASSERT_LT(seen_by(camera).x, 0.3 * frame.width + 5);
    step({0.05, -0.05});
    camera.update(tick);
  }
  EXPECT_GT(seen_by(camera).x, 0.3 * frame.width - 5);
  for (int i = 0; i < 30; ++i) {
    const int before = camera.area().x;
    camera.update(tick);
    EXPECT_THAT(camera.area().x - before, testing::AllOf(testing::Ge(0), testing::Le(6)));
  }
  EXPECT_NEAR(seen_by(camera).x, 0, 8);
}

TEST_F(Cameras, ThatLookAheadHaveEightOffsetsAndTakeAQuickTurnSlowly) {
  Camera camera = following({.mode = CameraMode::look_ahead, .lead = 2});
  for (int eighth = 0; eighth < 8; ++eighth) {
    face(45 * eighth + 12);
    camera.update(2);
    const double radians = eighth * std::numbers::pi / 4;
    EXPECT_NEAR(seen_by(camera).x, -64 * (std::cos(radians) - std::sin(radians)), 1.5);
    EXPECT_NEAR(seen_by(camera).y, -32 * (std::cos(radians) + std::sin(radians)), 1.5);
  }
  face(135);
  for (int i = 0; i < 70; ++i) {
    const double before = seen_by(camera).x;
    camera.update(tick);
    EXPECT_THAT(seen_by(camera).x - before,
                testing::AllOf(testing::Ge(0), testing::Le(i < 3 ? 1 : 6)));
  }
  EXPECT_NEAR(seen_by(camera).x, 90.5, 1.5);
}

TEST_F(Cameras, OverTheShoulderTurnTheWorldUntilTheTargetFacesUp) {
  for (const int headings : {8, 16}) {
    Camera camera = following({.mode = CameraMode::over_the_shoulder, .headings = headings});
    for (const int angle : {90, 315, 0, 180}) {
      face(angle + 5);
      for (int i = 0; i < 31; ++i) {
        const double before = camera.lens().heading;
        camera.update(tick);
        EXPECT_LT(std::abs(std::remainder(camera.lens().heading - before, 360)), 9.1);
      }
      const double radians = angle * std::numbers::pi / 180;
      const Vec2 ahead = camera.project(place() + Offset{std::cos(radians), std::sin(radians)}) -
                         camera.project(place());
      EXPECT_NEAR(ahead.x, 0, 0.01);
      EXPECT_LT(ahead.y, -20);
      EXPECT_GT(seen_by(camera).y, 30);
    }
    const double resting = camera.lens().heading;
    for (const int sway : {-1, 1, -1, 1}) {
      face(180 + 180.0 / headings + sway);
      camera.update(1);
      EXPECT_EQ(camera.lens().heading, resting);
    }
  }
}

TEST_F(Cameras, SwingTheShorterWayAtAnyFrameRate) {
  Camera slow = following({});
  slow.turn_to(315);
  Camera quick = slow;
  slow.update(0.2);
  for (int i = 0; i < 48; ++i) quick.update(0.2 / 48);
  EXPECT_NEAR(slow.lens().heading, quick.lens().heading, 0.02);
  EXPECT_THAT(slow.lens().heading, testing::AllOf(testing::Gt(320), testing::Lt(355)));
  EXPECT_NEAR(seen_by(slow).x, 0, 1);
  slow.update(0.3);
  EXPECT_EQ(slow.lens().heading, 315);
}

TEST_F(Cameras, StopAtTheMapsEdgeAndStayWhereALostTargetWas) {
  world.move(hero, {0.5, 79.5});
  EXPECT_EQ(following({}).area().x, 0);
  EXPECT_LT(following({.stays_on_map = false}).area().x, -100);
  Camera camera = following({});
  camera.zoom_to(1.0 / 32);
  camera.settle();
  EXPECT_EQ(camera.area().x, (5120 / 32 - frame.width) / 2);

  world.move(hero, {20, 30});
  camera = following({});
  const Rect last = camera.area();
  world.remove(hero);
  camera.update(1);
  EXPECT_EQ(camera.area(), last);
}

TEST_F(Cameras, ShakeWithinBoundsAndComeToRest) {
  Camera camera = following({});
  const Point rest = camera.area().corner();
  camera.shake(10, 0.5);
  int farthest = 0;
  for (int i = 0; i < 31; ++i) {
    camera.update(tick);
    const Point off = camera.area().corner() - rest;
    farthest = std::max({farthest, std::abs(off.x), std::abs(off.y)});
  }
  EXPECT_THAT(farthest, testing::AllOf(testing::Ge(6), testing::Le(10)));
  EXPECT_EQ(camera.area().corner(), rest);
  EXPECT_THAT(error_of([&] { camera.zoom_to(0); }), testing::HasSubstr("zoom"));
  EXPECT_THAT(error_of([&] { camera.turn_to(NAN); }), testing::HasSubstr("finite"));
}

}  // namespace
}  // namespace rhomb::test
