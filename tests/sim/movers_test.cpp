#include <map>

#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

using enum Event::Kind;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Bodies : public testing::Test, protected Yard {};

TEST_F(Bodies, SlideAlongARowOfWallsAtTheirFullSpeedAlongIt) {
  world.fill(ground, {{0, 5}, {16, 6}}, wall);
  const ThingId mover = add_mover({1, 4});
  simulation.steer(mover, {3, 3});
  run(180);
  EXPECT_NEAR(place_of(mover).x.to_double(), 10, 0.02);
  EXPECT_NEAR(place_of(mover).y.to_double(), 4.7, 0.01);
}

TEST_F(Bodies, PassNeitherAThinWallNorEachOtherAtAnySpeed) {
  world.add({.type = world.add_type({.size = Offset{0.01, 8, 2}, .blocks = Blocks::everything}),
             .position = {8, 4}});
  const ThingId bullet = add_mover({1, 4}, {.radius = 1.0 / 64});
  const std::array pair{add_mover({1, 12}), add_mover({15, 12})};
  simulation.steer(bullet, {1024, 0});
  simulation.steer(pair[0], {1024, 0});
  simulation.steer(pair[1], {-1024, 0});
  EXPECT_THAT(run(10), ElementsAre(touched, touched, touched));
  EXPECT_NEAR(place_of(bullet).x.to_double(), 7.98, 0.01);
  EXPECT_NEAR((place_of(pair[1]).x - place_of(pair[0]).x).to_double(), 0.6, 0.01);
}

TEST(Steps, AreClimbedUpToTheBodysStepAndFallenFrom) {
  Yard yard({16, 16}, Smoothing::steps);
  for_each_cell({{4, 0}, {12, 16}}, [&](Cell cell) {
    yard.world.set_height(cell, cell.x < 8 ? 0.5 * (cell.x - 3) : 3);
  });
  const ThingId mover = yard.add_mover({1, 8});
  yard.simulation.steer(mover, {4, 0});
  yard.run(200);
  EXPECT_LT(distance_between(yard.place_of(mover), {7.7, 8, 2}), 0.01);
  yard.world.move(mover, {13, 8, 10});
  yard.simulation.steer(mover, {});
  yard.run(30);
  EXPECT_NEAR(yard.place_of(mover).z.to_double(), 10 - 20 * 0.5 * 0.5 / 2, 0.1);
  yard.run(40);
  EXPECT_EQ(yard.place_of(mover).z, 0);
}

TEST_F(Bodies, KeepToSmoothHills) {
  world.set_height({8, 8}, 3);
  const ThingId mover = add_mover({3, 8.5});
  simulation.steer(mover, {5, 0});
  Fixed highest;
  for (int tick = 0; tick < 120; ++tick) {
    run(1);
    ASSERT_EQ(place_of(mover), world.ground(place_of(mover)));
    highest = std::max(highest, place_of(mover).z);
  }
  EXPECT_GT(highest, 2.9);
}

TEST_F(Bodies, JumpOntoWhatIsTooHighToClimb) {
  world.add({.type = world.add_type({.size = Offset{8, 2, 1}, .blocks = Blocks::everything}),
             .position = {8, 4}});
  const ThingId mover = add_mover({3, 4});
  simulation.steer(mover, {2, 0});
  run(60);
  EXPECT_EQ(place_of(mover).z, 0);
  simulation.jump(mover, 6);
  run(60);
  EXPECT_EQ(place_of(mover).z, 1);
}

TEST_F(Bodies, FlyNoHigherThanTheWorldIsAndSeeFromThere) {
  const ThingId bird = add_mover({4, 4}, {.gait = Gait::flying});
  simulation.steer(bird, {0, 0, 1000});
  run(20);
  EXPECT_EQ(place_of(bird).z, World::max_height);
  EXPECT_TRUE(simulation.sees(place_of(bird) + Offset{0, 0, 1}, {8, 8, 1}));
}

TEST_F(Bodies, RideALift) {
  const ThingId lift = add_area({4, 4}, {1, 1}, {.lift = Lift{.rise = 3, .speed = 2, .wait = 1}});
  const ThingId mover = add_mover({4.5, 4.5});
  for (const auto& [ticks, z] : {std::pair(60, 0.0), {45, 1.5}, {60, 3.0}, {91, 1.5}}) {
    run(ticks);
    EXPECT_NEAR(place_of(mover).z.to_double(), z, 0.01);
    EXPECT_EQ(place_of(mover).z, place_of(lift).z);
  }
}

TEST_F(Bodies, UseADoorThatThenClosesButNotOnThem) {
  const ThingId door = add_area({4, 0}, {1, 16}, {.door = Door{.speed = 4, .wait = 1}}, 2);
  const auto open = [&] { return world.find(door)->door->open; };
  const ThingId mover = add_mover({3, 4});
  simulation.steer(mover, {2, 0});
  EXPECT_THAT(run(60), ElementsAre(touched));
  EXPECT_EQ(open(), 0);
  simulation.steer(mover, {});
  simulation.use(mover);
  EXPECT_THAT(run(16), ElementsAre(used));
  EXPECT_NEAR(open().to_double(), 0.5, 0.01);
  run(20);
  world.move(mover, {4.5, 4});
  run(300);
  EXPECT_EQ(open(), 1);
  world.move(mover, {3, 4});
  run(100);
  EXPECT_EQ(open(), 0);

  EXPECT_TRUE(walks(mover, {9.5, 4.5})) << "it opens the door by itself";
  run(200);
  world.edit(door, [](Thing& thing) { thing.door->locked = true; });
  EXPECT_FALSE(simulation.walk_to(mover, {2.5, 4.5}));
  world.edit(mover, [](Thing& thing) { thing.position = {5.5, 4}, thing.angle = 180; });
  simulation.use(mover);
  EXPECT_THAT(run(10), Contains(locked));
}

TEST_F(Bodies, EnterAndLeaveAreasAndTouchItems) {
  const ThingId area = add_area({4, 3}, {2, 2});
  const ThingId coin = world.add({.type = figure, .position = {8, 4}});
  const ThingId mover = add_mover({1, 4});
  simulation.steer(mover, {600, 0});
  simulation.tick();
  EXPECT_EQ(simulation.events().size(), 2) << "however fast it is";
  world.move(mover, {1, 4});
  simulation.steer(mover, {3, 0});
  run(1);
  for (const auto& [kind, other] : {std::pair(entered, area), {left, area}, {touched, coin}}) {
    EXPECT_THAT(run(600, kind), ElementsAre(kind));
    EXPECT_EQ(simulation.events()[0].other, other);
    EXPECT_EQ(simulation.events()[0].mover, mover);
  }
}

TEST_F(Bodies, AreWarpedOnceAndNotStraightBack) {
  add_area({4, 4}, {1, 1}, {.warp = Warp{Position{12.5, 12.5}}});
  add_area({12, 12}, {1, 1}, {.warp = Warp{Position{4.5, 4.5}}});
  add_area({14, 12}, {1, 1}, {.warp = Warp{.map = "cellar.tmx"}});
  const ThingId mover = add_mover({2, 4.5});
  simulation.steer(mover, {3, 0});
  run(600, warped);
  EXPECT_EQ(place_of(mover), (Position{12.5, 12.5}));
  EXPECT_THAT(run(600, exited), testing::Not(Contains(warped)));
  EXPECT_EQ(simulation.events().back().destination.map, "cellar.tmx");
}

TEST_F(Bodies, FindAnotherWayWhenAWallGoesUpAndGiveUpWhenThereIsNone) {
  const ThingId mover = add_mover({1.5, 8.5});
  simulation.walk_to(mover, {14.5, 8.5});
  world.fill(ground, {{8, 2}, {9, 16}}, wall);
  EXPECT_THAT(run(900, arrived), ElementsAre(arrived));
  simulation.walk_to(mover, {1.5, 8.5});
  world.fill(ground, {{8, 0}, {9, 2}}, wall);
  EXPECT_THAT(run(900, gave_up), ElementsAre(gave_up));
}

TEST_F(Bodies, InTwoCrowdsWalkThroughEachOther) {
  std::vector<std::pair<ThingId, Position>> walkers;
  for_each_cell({{2, 4}, {5, 12}}, [&](Cell cell) {
    const std::array ends{world.centre(cell), world.centre({cell.x + 9, cell.y})};
    walkers.insert(walkers.end(), {{add_mover(ends[0]), ends[1]}, {add_mover(ends[1]), ends[0]}});
  });
  for (const auto& [mover, goal] : walkers) simulation.walk_to(mover, goal);
  std::map<ThingId, Position> goals(walkers.begin(), walkers.end());
  for (int tick = 0; tick < 1800; ++tick) {
    simulation.tick();
    for (std::size_t i = 0; i < walkers.size(); ++i) {
      for (std::size_t k = 0; k < i; ++k)
        ASSERT_GT(distance_between(place_of(walkers[i].first), place_of(walkers[k].first)), 0.595);
    }
    for (const Event& event : simulation.events()) {
      if (event.kind == arrived && distance_between(place_of(event.mover), goals[event.mover]) < 1)
        goals.erase(event.mover);
    }
  }
  for (const auto& [mover, goal] : goals) ADD_FAILURE() << place_of(mover) << " is not at " << goal;
}

TEST_F(Bodies, FlockThroughAGapToOneGoal) {
  world.fill(ground, {{6, 2}, {7, 16}}, wall);
  std::vector<ThingId> flock;
  for_each_cell({{0, 6}, {4, 16}},
                [&](Cell cell) { flock.push_back(add_mover(world.centre(cell))); });
  for (const ThingId mover : flock) simulation.flock_to(mover, {12.5, 11.5});
  EXPECT_EQ(std::ranges::count(run(2400), arrived), flock.size());
  for (const ThingId mover : flock) EXPECT_LT(distance_between(place_of(mover), {12.5, 11.5}), 5);
}

TEST_F(Bodies, AreShownBetweenTicks) {
  const ThingId mover = add_mover({4, 4});
  simulation.steer(mover, {30, 0});
  run(1);
  simulation.interpolate(0.25);
  EXPECT_EQ(simulation.shown(mover), (Position{4.125, 4}));
  const Surface between = picture_of(IsoView(world));
  world.move(mover, {4.125, 4});
  EXPECT_TRUE(alike(between, picture_of(IsoView(world))));
}

TEST_F(Bodies, AreGivenRoomAndMayBeRemovedAtAnyTime) {
  world.set_tile(ground, {4, 4}, wall);
  const std::array pair{add_mover({4.5, 4.5}), add_mover({4.5, 4.5})};
  EXPECT_NE(world.cell_at(place_of(pair[0])), (Cell{4, 4}));
  EXPECT_GE(distance_between(place_of(pair[0]), place_of(pair[1])), 0.6);
  world.remove(pair[0]);
  const ThingId heir = world.add({.type = figure, .position = {9, 9}});
  simulation.steer(pair[0], {1, 0});
  run(5);
  EXPECT_FALSE(simulation.body(heir));
  EXPECT_EQ(place_of(heir), (Position{9, 9}));
  EXPECT_THAT(error_of([&] { simulation.set_body(heir, Body{.radius = 0}); }), HasSubstr("radius"));
  EXPECT_THAT(error_of([&] { Simulation second(world); }), HasSubstr("already"));
}

TEST(Movers, OneWhoIsBuiltOnGetsOutAndArrives) {
  for (const bool is_under_way : {false, true}) {
    Yard yard;
    const ThingId mover = yard.add_mover({4.5, 4.5});
    if (is_under_way) yard.simulation.walk_to(mover, {12.5, 4.5});
    yard.run(2);
    yard.world.add(
        {.type = yard.world.add_type({.size = Offset{3, 3, 1}, .blocks = Blocks::everything}),
         .position = {4.5, 4.5}});
    if (!is_under_way) yard.simulation.walk_to(mover, {12.5, 4.5});
    yard.run(400);
    EXPECT_LT(distance_between(yard.place_of(mover), {12.5, 4.5}), 0.1) << is_under_way;
  }
}

TEST(Movers, OneWhoseHeadMeetsTheEdgeOfAStairwellSlidesAlongIt) {
  Yard yard;
  yard.world.fill(yard.upstairs, {{0, 0}, {8, 4}}, yard.floor);
  yard.add_area({3, 1}, {4, 1}, {.ramp = Ramp{Ramp::Toward::minus_x, 2}});
  const ThingId mover = yard.add_mover({7.5, 1.85});
  yard.simulation.steer(mover, {-3, -0.15});
  yard.run(150);
  EXPECT_EQ(yard.place_of(mover).z, 2) << yard.place_of(mover);
}

}  // namespace
}  // namespace rhomb::test
