// The grid from inside, against rays and against the isometric view.

#include <gmock/gmock.h>

#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

constexpr Size size{96, 64};

World world_of(const fs::path& map) {
  return tiled::make_world(tiled::load(map));
}

/// The first point of a ray that is in the ground, by small steps.
std::optional<Position> march(const World& world, Position start, Vec2 way, double slope) {
  for (int step = 0; step < 64 * 24; ++step) {
    const double distance = step / 64.0;
    const Position at = start + Offset{way.x * distance, way.y * distance, slope * distance};
    if (!world.cells().contains(world.cell_at(at))) break;
    if (at.z <= world.ground(at).z) return at;
  }
  return std::nullopt;
}

class Ground : public testing::TestWithParam<Smoothing> {};

TEST_P(Ground, IsWhereARayMeetsItAndHasTheColourOfItsCell) {
  Random random(7);
  // A cube of this height looks like one.
  World world(
      {.size = {16, 16}, .z_unit = std::sqrt(1536), .smoothing = GetParam(), .eye_height = 2});
  const PlaneId plane = world.add_plane({});
  const std::array colors{red, green, blue, yellow};
  std::vector<TypeId> types;
  for (const Color color : colors)
    types.push_back(
        world.add_type({.sprite = diamond(color), .wall_texture = Sprite(plain({4, 4}, color))}));
  for_each_cell(world.cells(), [&](Cell cell) {
    world.set_tile(plane, cell, types[to_size(random.between(0, 3))]);
    world.set_height(cell, (cell.x / 4 + cell.y / 3) % 3 * 0.25 + cell.x / 16.0);
  });
  const FirstPersonView view(world);
  int seen = 0;
  int wrong = 0;
  for (int i = 0; i < 10; ++i) {
    Eye eye{world.ground({random.real(2, 14), random.real(2, 14)}), random.real(0, 360), -25, 80};
    eye.shears = i % 2 == 0;
    const Surface frame = frame_of(view, size, eye);
    for (int k = 0; k < 200; ++k) {
      const Point pixel{random.between(0, size.width - 1), random.between(0, size.height - 1)};
      const auto [way, slope] = ray_of(size, eye, pixel);
      const std::optional<Position> met = march(world, eye.feet + Offset{0, 0, 2}, way, slope);
      if (!met) continue;
      const std::optional<Hit> hit = view.pick(size, eye, pixel);
      ++seen;
      const bool right = hit &&
                         std::hypot((hit->position.x - met->x).to_double(),
                                    (hit->position.y - met->y).to_double()) < 0.25 &&
                         hue_of(frame.view().at(pixel)) ==
                             colors[index_of(world.tile(plane, hit->cell)) - index_of(types[0])];
      wrong += right ? 0 : 1;
    }
  }
  EXPECT_GT(seen, 500);
  EXPECT_LE(wrong, seen / 50);
}

INSTANTIATE_TEST_SUITE_P(EachSmoothing, Ground,
                         testing::Values(Smoothing::steps, Smoothing::bilinear, Smoothing::spline));

TEST(Grid, NeitherFloorsNorWallsAreMirrored) {
  // The left half of this picture is red and the right half blue.
  const auto halved = [](const Sprite& art, int middle) {
    Surface picture(art.size());
    for_each_cell({{}, {art.size().width, art.size().height}}, [&](Cell at) {
      if (art.pixels().at({at.x, at.y}).a > 0)
        picture.view().set({at.x, at.y}, at.x < middle ? red : blue);
    });
    return Sprite(picture);
  };
  World world({.size = {8, 8}, .eye_height = 1});
  world.set_tile(world.add_plane({}), {2, 2}, world.add_type({.sprite = halved(diamond(red), 32)}));
  world.add({.type = world.add_type(
                 {.sprite = halved(box_sprite({2, 1, 2}, red), 32), .size = Offset{2, 1, 2}}),
             .position = {6, 1}});
  const FirstPersonView view(world);
  // The isometric view looks along 225 degrees.
  for (const Eye& eye : {Eye{{3.5, 3.5}, 225, -35, 60}, Eye{{6, 4}, 270, 0, 60}}) {
    const Surface frame = frame_of(view, size, eye);
    EXPECT_EQ(hue_of(frame.view().at({40, 32})), red) << eye.angle;
    EXPECT_EQ(hue_of(frame.view().at({56, 32})), blue) << eye.angle;
  }
}

TEST(Grid, OneWalksUnderABridgeAndOverIt) {
  World world({.size = {16, 16}, .eye_height = 1});
  add_floor(world, green);
  const ThingId bridge = add_box(world, {{6, 2, 2}, {2, 12, 0.25}}, red);
  const FirstPersonView view(world);
  const auto seen = [&](double z, double pitch) {
    return view.pick(size, {{6.5, 8, z}, 90, pitch, 60}, {48, 32}).value();
  };
  EXPECT_EQ(seen(0, 40).thing, bridge);
  EXPECT_NEAR(seen(0, 40).position.z.to_double(), 2, 0.01);
  EXPECT_EQ(seen(0, -40).thing, ThingId{});
  EXPECT_NEAR(seen(2.25, -40).position.z.to_double(), 2.25, 0.01);
}

TEST(Grid, AViewThatSawTheEditsShowsWhatANewOneDoes) {
  World world = world_of(island_file());
  const FirstPersonView view(world);
  Eye eye = view.start();
  const std::vector<ThingId> things = world.things();
  const std::vector<PlaneId> planes = world.planes();
  Random random(8);
  int changed = 0;
  for (int i = 0; i < 9; ++i) {
    eye.angle = 40 * i;
    const Surface before = frame_of(view, size, eye);
    const auto near = [&] { return eye.feet + Offset{random.real(-5, 5), random.real(-5, 5)}; };
    for (int k = 0; k < 30; ++k) {
      const PlaneId plane = planes[to_size(random.between(0, 1))];
      const Cell cell = world.cell_at(near());
      if (i % 3 == 0) world.set_tile(plane, cell, world.tile(plane, {random.between(0, 63), 32}));
      if (i % 3 == 1) world.set_height(cell, random.real(0, 0.5));
      if (i % 3 == 2)
        world.move(things[to_size(random.between(0, count_of(things) - 1))], world.ground(near()));
    }
    const Surface after = frame_of(view, size, eye);
    EXPECT_TRUE(alike(after, frame_of(FirstPersonView(world), size, eye))) << i;
    changed += alike(after, before) ? 0 : 1;
  }
  EXPECT_GE(changed, 7);
}

TEST(Grid, TheIslandIsTheSameOnEveryTargetAndThreadCount) {
  const World world = world_of(island_file());
  const FirstPersonView view(world);
  Random random(9);
  Renderer scalar({.threads = 1, .simd = Simd::scalar});
  for (const PixelFormat format : {PixelFormat::xrgb8888, PixelFormat::rgb565, PixelFormat::mono}) {
    const Eye eye{view.start().feet + Offset{0, 2, random.real(0, 2)}, random.real(0, 360), -10};
    const Surface expected = frame_of(view, {501, 283}, eye, scalar, format);
    for (const Simd simd : available_simd()) {
      Renderer renderer({.threads = random.between(2, 5), .simd = simd});
      EXPECT_TRUE(alike(frame_of(view, {501, 283}, eye, renderer, format), expected))
          << name_of(simd);
    }
  }
}

TEST(Grid, FlaresDungeonsHaveWallsAllRound) {
  if (!fs::exists(shared("data"))) GTEST_SKIP() << "no real maps";
  for (const char* name : {"averguard_complex", "cave_level1", "goblin_warrens", "lost_mine"}) {
    const World world = world_of(shared("data/tiled/flare") / (std::string(name) + ".tmx"));
    const FirstPersonView view(world);
    Eye eye = view.start();
    eye.field_of_view = 90;
    for (int angle = 0; angle < 360; ++angle) {
      eye.angle = angle;
      const std::optional<Hit> hit = view.pick({1, 1}, eye, {});
      const Vec2 way = ray_of({1, 1}, eye, {}).first;
      // No ray comes out at the back of a wall.
      const double length = hit ? std::hypot((hit->position.x - eye.feet.x).to_double(),
                                             (hit->position.y - eye.feet.y).to_double())
                                : 40;
      bool in_wall = false;
      for (int step = 0; step < 16 * length - 1; ++step) {
        const Cell cell = world.cell_at(eye.feet + Offset{way.x * step / 16, way.y * step / 16});
        const auto tile = [&](const char* layer) {
          return world.tile(world.find_plane(layer).value(), cell);
        };
        const bool solid = world.type(tile("collision")).blocks == Blocks::everything;
        const bool bare = tile("object") == TypeId::none;
        EXPECT_FALSE(in_wall && solid && bare && tile("background") == TypeId::none)
            << name << ' ' << angle;
        in_wall = solid && !bare;
      }
    }
  }
}

}  // namespace
}  // namespace rhomb::test
