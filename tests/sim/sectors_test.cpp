// Sectors in the open country.

#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

using enum Event::Kind;

Sector room(Vec2 low, Vec2 high, SectorState state = {}) {
  return {.outlines = {{low, {high.x, low.y}, high, {low.x, high.y}}}, .state = state};
}

class Country : public testing::Test, protected Yard {
 protected:
  explicit Country(Smoothing smoothing = Smoothing::bilinear) : Yard({24, 16}, smoothing) {
    world.fill(ground, world.cells(), floor);
  }

  ThingId cut(Position middle, Offset size, Opening opening = {}) {
    return world.add(
        {.type = world.add_type({.size = size}), .position = middle, .opening = opening});
  }

  /// Where one ends who is steered for five seconds.
  Position pushed(Position from, Offset velocity) {
    const ThingId mover = add_mover(from);
    simulation.steer(mover, velocity);
    run(300);
    const Position end = place_of(mover);
    world.remove(mover);
    return end;
  }

  /// A ridge along y, with a tunnel through it.
  void dig() {
    for_each_cell({{9, 0}, {15, 16}}, [&](Cell cell) { world.set_height(cell, 4); });
    world.add_sectors({room({8, 6}, {16, 8})});
    cut({8, 7}, {0.5, 2, 0});
    cut({16, 7}, {0.5, 2, 0});
  }
};

TEST_F(Country, WallsStopThoseOutsideAndInsideAlikeUntilTheyAreCut) {
  world.add_sectors({room({6, 6}, {10, 10})});
  EXPECT_NEAR(pushed({3, 8}, {3, 0}).x.to_double(), 5.7, 0.01);
  EXPECT_NEAR(pushed({8, 8}, {3, 0}).x.to_double(), 9.7, 0.01);
  EXPECT_FALSE(simulation.find_path({8, 8}, {13.5, 8.5}));
  EXPECT_FALSE(simulation.sees({3, 8, 1}, {8, 8, 1}));

  const ThingId doorway = cut({10, 8.5}, {0.25, 1, 0});
  EXPECT_EQ(simulation.find_path({8.5, 8.5}, {13.5, 8.5})->cost, 5);
  EXPECT_GT(pushed({8, 8.5}, {3, 0}).x, 20);
  EXPECT_TRUE(walks(add_mover({3, 8}), {7, 7}));
  world.remove(doorway);
  EXPECT_FALSE(simulation.find_path({8.5, 8.5}, {13.5, 8.5}));
}

TEST_F(Country, AWindowLetsSightThroughButNobodyIn) {
  world.add_sectors({room({6, 6}, {10, 10}, {0, 3})});
  cut({6, 8}, {0.25, 1, 0}, {1, 2});
  EXPECT_TRUE(simulation.sees({3, 8, 1.5}, {8, 8, 1.5}));
  for (const Fixed z : {0.5, 2.5})
    EXPECT_EQ(simulation.cast({3, 8, z}, {8, 8, z})->sector, SectorId{});
  EXPECT_NEAR(pushed({3, 8}, {3, 0}).x.to_double(), 5.7, 0.01);
  const std::vector<StoreyCell> seen = simulation.field_of_view({9.5, 8, 2.9}, 9);
  EXPECT_EQ(std::ranges::count(seen, Cell{2, 8}, &StoreyCell::cell), 1);
  EXPECT_EQ(std::ranges::count(seen, Cell{12, 8}, &StoreyCell::cell), 0);
}

TEST_F(Country, ADoorCutsItsOwnDoorwayButNotTheWallsAtItsEnds) {
  world.add_sectors({room({6, 6}, {10, 7})});
  const TypeId leaf = world.add_type({.size = Offset{0.25, 1.25, 2}});
  world.add({.type = leaf, .position = {6, 6.5}, .door = Door{}});
  world.add({.type = leaf, .position = {8, 6.5}, .door = Door{.open = 1}});
  EXPECT_FALSE(simulation.sees({8, 4, 1}, {8, 6.5, 1}));
  EXPECT_TRUE(walks(add_mover({3, 3}), {9, 6.5}));
}

TEST_F(Country, ARoofBearsThoseWhoLandOnIt) {
  Sector house = room({6, 6}, {10, 10});
  house.ceiling_rise = 1;
  Sector pillar = room({7, 7}, {8, 8}, {0, 0});
  world.add_sectors({house, pillar});
  EXPECT_NEAR(pushed({9, 8, 9}, {}).z.to_double(), 2 + 3.3 / 4, 0.01);
  EXPECT_GE(pushed({7.5, 7.5, 9}, {}).z, 2);
  EXPECT_EQ(world.ground({9, 8, 9}).z, 2.75);
  EXPECT_FALSE(world.sector_at({9, 8, 2.75}));
}

TEST_F(Country, FloorsAndRampsSlopeInAnyDirection) {
  Sector hall = room({2, 2}, {8, 8}, {0, 9});
  hall.floor_rise = 3;
  hall.toward = 45;
  world.add_sectors({hall});
  EXPECT_NEAR(world.ground({4, 6}).z.to_double(), 1.5, 0.001);
  EXPECT_NEAR(simulation.cast({7, 5, 8}, {7, 5, -1})->position.z.to_double(), 2, 0.001);
  EXPECT_TRUE(walks(add_mover({3, 3}), world.ground({7, 7})));
  add_area({12, 2}, {4, 4}, {.ramp = Ramp{.rise = 2, .angle = 135}});
  EXPECT_NEAR(simulation.cast({13, 4, 8}, {13, 4, -1})->position.z.to_double(), 1.25, 0.001);
}

class Ridges : public Country, public testing::WithParamInterface<Smoothing> {
 protected:
  Ridges() : Country(GetParam()) { dig(); }
};

TEST_P(Ridges, ATunnelLeadsUnderTheHillAndWhatStandsOnIt) {
  world.set_tile(ground, {11, 6}, wall);
  world.set_tile(ground, {12, 7}, water);
  EXPECT_EQ(simulation.find_path({4.5, 6.5}, {20.5, 6.5})->cost, 16);
  EXPECT_TRUE(simulation.sees({4, 7, 1}, {20, 7, 1}));
  EXPECT_FALSE(simulation.sees({4, 4, 1}, {20, 4, 1}));
  const Position through = pushed({5, 7}, {3, 0});
  EXPECT_NEAR(through.x.to_double(), 20, 0.01);
  EXPECT_EQ(through.z, 0);
  EXPECT_EQ(pushed({13.5, 3, 4}, {0, 0.8}).z, 4);
}

TEST_P(Ridges, AnOpeningThatIsBuriedLeadsNowhere) {
  cut({12, 6}, {2, 0.5, 0});
  EXPECT_LT(distance_between(pushed({12, 7}, {0, -3}), {12, 6.3}), 0.01);
}

INSTANTIATE_TEST_SUITE_P(Each, Ridges, testing::Values(Smoothing::steps, Smoothing::bilinear));

TEST_F(Country, AnOpenStairLeadsDownToACellar) {
  Sector stair = room({4, 6}, {8, 8}, {0, 0});
  stair.sky = true;
  stair.floor_rise = -2;
  world.add_sectors({stair, room({8, 4}, {14, 10}, {-2, 0})});
  const ThingId mover = add_mover({1.5, 7});
  EXPECT_TRUE(walks(mover, {12, 5, -2}));
  EXPECT_EQ(place_of(mover).z, -2);
  EXPECT_TRUE(walks(mover, {12, 5, 0}));
  EXPECT_EQ(place_of(mover).z, 0);
}

TEST(House, IsEnteredByItsDoorwayAndItsHillByTheTunnel) {
  if (!fs::exists(shared("cases/house.tmx"))) GTEST_SKIP() << "no such map";
  World world = tiled::make_world(tiled::load(shared("cases/house.tmx")));
  Simulation simulation(world);
  const Position start = world.find(world.find_thing("start"))->position;
  const Position top = world.ground({7.5, 5.5});
  EXPECT_NEAR(top.z.to_double(), 0.5 + 2.5 / 3, 0.001);
  const Path in = simulation.find_path(start, top).value();
  EXPECT_EQ(in.cost, 12) << "straight in";
  EXPECT_TRUE(simulation.sees({8, 11, 1.75}, {12, 11, 1.75}));
  const Path under =
      simulation.find_path(world.ground({17.5, 21}), world.ground({30.5, 21})).value();
  EXPECT_TRUE(std::ranges::all_of(under.points, [](Position point) { return point.z < 1; }));
}

}  // namespace
}  // namespace rhomb::test
