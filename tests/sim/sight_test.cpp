#include "first_person/views.hpp"
#include "sim/worlds.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using testing::Contains;
using testing::Not;

TEST(Shots, EndWhereSmallStepsFirstMeetSomething) {
  for (const Smoothing smoothing : {Smoothing::steps, Smoothing::spline}) {
    Random random(3);
    Yard yard({16, 16}, smoothing);
    World& world = yard.world;
    for_each_cell(world.cells(), [&](Cell cell) {
      world.set_height(cell, cell.x > 9 ? random.real(0, 1) : 0);
      if (cell.x < 7)
        world.set_tile(yard.ground, cell, random.chance(0.1) ? yard.wall : yard.water);
      if (cell.x < 7 && random.chance(0.3)) world.set_tile(yard.upstairs, cell, yard.floor);
    });
    const ThingId crate =
        world.add({.type = world.add_type({.size = Offset{1, 3, 1}, .blocks = Blocks::everything}),
                   .position = {8, 4, 1}});
    const ThingId mover = yard.add_mover({8, 10}, {.radius = 0.75});
    const auto is_solid = [&](Position at) {
      const Cell cell = world.cell_at(at);
      return at.z < world.ground(at).z ||
             (world.tile(yard.ground, cell) == yard.wall && at.z < 2) ||
             (world.tile(yard.upstairs, cell) == yard.floor && at.z < 2 && at.z > 2 - 1.0 / 16) ||
             std::ranges::count(world.things_in({at, at}), crate) > 0 ||
             (distance_between({at.x, at.y}, {8, 10}) < 0.75 && at.z < 1.25);
    };
    int wrong = 0;
    int on_mover = 0;
    for (int i = 0; i < 500; ++i) {
      const auto anywhere = [&] {
        return Position{random.real(0, 16), random.real(0, 16), random.real(-0.5, 3)};
      };
      const Position from = anywhere();
      const Position to = anywhere();
      if (is_solid(from)) continue;
      std::optional<Position> first;
      for (int step = 0; step <= 2048 && !first; ++step) {
        if (const Position at = from + (to - from) * (step / 2048.0); is_solid(at)) first = at;
      }
      const std::optional<Hit> hit = yard.simulation.cast(from, to);
      wrong += hit.has_value() != first.has_value() ||
                       (hit && distance_between(hit->position, *first) > 0.02)
                   ? 1
                   : 0;
      on_mover += hit && hit->thing == mover ? 1 : 0;
      EXPECT_TRUE(hit || yard.simulation.sees(from, to));
    }
    EXPECT_LE(wrong, 3);
    EXPECT_GT(on_mover, 5);
  }
}

TEST(Shots, InFreedoomEndWhereTheViewShowsAWall) {
  World world = wad::load(peer::free_wad("freedoom1"), {"E1M1"}).world;
  const FirstPersonView view(world);
  Simulation simulation(world);
  Random random(4);
  int same = 0;
  for (int i = 0; i < 200; ++i) {
    const Eye eye{.feet = random_place(world, random),
                  .angle = random.real(0, 360),
                  .field_of_view = 1,
                  .sees_things = false};
    const Vec2 way = ray_of({1, 1}, eye, {}).first * 200;
    const Position from = eye.feet + Offset{0, 0, 41.0 / 64};
    const std::optional<Hit> seen = view.pick({2001, 1}, eye, {1000, 0});
    const std::optional<Hit> shot = simulation.cast(from, from + Offset{way.x, way.y});
    same += seen && shot && distance_between(seen->position, shot->position) < 0.02 ? 1 : 0;
  }
  EXPECT_GT(same, 170) << "the rest is sky and gratings";
}

TEST(FieldOfView, RespectsWallsHillsAndStoreys) {
  Yard yard({32, 32});
  yard.world.fill(yard.ground, {{2, 10}, {14, 11}}, yard.wall);
  for (int y = 0; y < 32; ++y) yard.world.set_height({20, y}, 3);
  yard.world.fill(yard.upstairs, {{4, 14}, {8, 18}}, yard.floor);
  const auto seen_from = [&](Position eye) { return yard.simulation.field_of_view(eye, 20); };
  const std::vector<StoreyCell> low = seen_from({12.5, 12.5, 1});
  for (int x = 2; x < 14; ++x) EXPECT_THAT(low, Contains(StoreyCell{{x, 10}})) << x;
  EXPECT_THAT(low, Not(Contains(StoreyCell{{8, 8}})));
  EXPECT_THAT(low, Contains(StoreyCell{{19, 12}}));
  EXPECT_THAT(low, Not(Contains(StoreyCell{{23, 12}})));
  EXPECT_THAT(low, Contains(StoreyCell{{5, 16}}));
  EXPECT_THAT(low, Not(Contains(StoreyCell{{5, 16}, 1})));
  const std::vector<StoreyCell> high = seen_from({5.5, 15.5, 3.2});
  EXPECT_THAT(high, Contains(StoreyCell{{5, 16}, 1}));
  EXPECT_THAT(high, Not(Contains(StoreyCell{{5, 16}})));
  EXPECT_THAT(seen_from({20.5, 12.5, 9}), Contains(StoreyCell{{23, 12}}));
}

}  // namespace
}  // namespace rhomb::test
