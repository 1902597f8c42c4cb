#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

using Effect = Operation::Effect;
using Kind = MachineEvent::Kind;
using testing::Contains;
using testing::ElementsAre;

/// Sectors side by side, each 2 cells long.
class Machines : public testing::Test, protected Yard {
 protected:
  void build(const std::vector<std::pair<const char*, SectorState>>& rooms) {
    std::vector<Sector> sectors;
    for (const auto& [name, state] : rooms) {
      const double x = 2 * count_of(sectors);
      sectors.push_back(
          {.outlines = {{{x, 0}, {x + 2, 0}, {x + 2, 2}, {x, 2}}}, .state = state, .name = name});
    }
    world.add_sectors(sectors);
  }

  ThingId add_switch(Position place, Switch control, const char* needs = "") {
    return world.add(
        {.type = figure, .position = place, .control = std::move(control), .needs_key = needs});
  }

  std::vector<Kind> machine_events(int ticks) {
    std::vector<Kind> kinds;
    for (int tick = 0; tick < ticks; ++tick) {
      simulation.tick();
      for (const MachineEvent& event : simulation.machine_events()) kinds.push_back(event.kind);
    }
    return kinds;
  }

  [[nodiscard]] SectorState state(int sector) const {
    return world.state(static_cast<SectorId>(sector));
  }
};

TEST_F(Machines, OneSwitchWorksADoorALiftAndASectorOfOneName) {
  build({{"", {0, 3}}, {"Gate", {0, 0}}, {"", {0, 4}}});
  const ThingId door =
      add_area({8, 8}, {1, 1}, {.door = Door{.wait = 0, .locked = true}, .name = "gate"}, 2);
  const ThingId lift = add_area(
      {10, 8}, {1, 1}, {.name = "GATE", .lift = Lift{.speed = 2, .wait = 0, .automatic = false}});
  const ThingId lever = add_switch({1, 0.5}, {.target = "gate", .operation = {.wait = 0}});
  const ThingId mover = add_mover({0.5, 0.5});
  EXPECT_THAT(machine_events(200), ElementsAre());
  simulation.use(mover);
  EXPECT_THAT(machine_events(200),
              ElementsAre(Kind::switched, Kind::started, Kind::started, Kind::started,
                          Kind::stopped, Kind::stopped, Kind::stopped));
  EXPECT_EQ(std::tuple(world.find(door)->door->open, place_of(lift).z, state(1).ceiling),
            std::tuple(1, 2, 3 - 1.0 / 16));
  EXPECT_TRUE(world.find(lever)->control->on);
  simulation.use(mover);
  run(200);
  EXPECT_EQ(std::tuple(world.find(door)->door->open, place_of(lift).z, state(1).ceiling),
            std::tuple(0, 0, 0));
}

TEST_F(Machines, AWalkerWorksTheDoorsAndLiftsOfSectorsByItselfIfItHasTheKey) {
  build({{"", {0, 5}}, {"door", {0, 0}}, {"", {0, 5}}, {"lift", {2, 5}}, {"", {2, 5}}});
  add_switch({2, 1}, {.target = "door"}, "red");
  add_switch({6, 1}, {.target = "lift"});
  const ThingId mover = add_mover({0.5, 0.5});
  EXPECT_FALSE(simulation.walk_to(mover, {9, 1, 2}));
  EXPECT_TRUE(simulation.find_path({1, 1}, {9, 1, 2}, {.all_doors_open = true}));
  const ThingId key = world.add({.type = figure, .position = {0.5, 0.5}, .gives_key = "red"});
  EXPECT_THAT(machine_events(1), ElementsAre(Kind::taken));
  EXPECT_EQ(world.find(key), nullptr);
  EXPECT_THAT(simulation.keys(mover), ElementsAre("red"));
  EXPECT_TRUE(walks(mover, {9, 1, 2}));
}

TEST_F(Machines, APlateRaisesStairsOnceForThoseOfOneKind) {
  build({{"", {0, 5}}, {"stairs", {0, 5}}, {"stairs", {0, 5}}, {"stairs", {0, 5}}, {"", {2, 5}}});
  add_switch({1, 1},
             {"stairs", {Effect::stairs, {}, 0.5}, Switch::Trigger::touch, false, false, "hero"});
  const ThingId coin = world.add({.position = {5, 1}});
  const ThingId mover = add_mover({1, 1});
  EXPECT_THAT(machine_events(5), ElementsAre());
  world.remove(mover);
  for (int turn = 0; turn < 2; ++turn) {
    const ThingId hero = world.add({.type = world.add_type({.name = "hero"}), .position = {1, 1}});
    simulation.set_body(hero, Body{});
    run(2);
    EXPECT_TRUE(walks(hero, {9, 0.5 + turn, 2}));
    EXPECT_EQ(std::tuple(state(1).floor, state(2).floor, state(3).floor), std::tuple(0.5, 1, 1.5));
  }
  EXPECT_EQ(place_of(coin).z, 1);
}

TEST_F(Machines, ACeilingDoesNotCrushAndALightChangesAtOnce) {
  build({{"", {0, 2}}});
  const ThingId mover = add_mover({1, 1});
  EXPECT_TRUE(simulation.operate(SectorId{}, {Effect::close}));
  EXPECT_FALSE(simulation.operate(SectorId{}, {Effect::open}));
  run(120);
  EXPECT_NEAR(state(0).ceiling.to_double(), 1.27, 0.02);
  world.remove(mover);
  run(60);
  EXPECT_EQ(state(0).ceiling, 0);
  simulation.operate(SectorId{}, {.effect = Effect::light, .by = 0.2});
  EXPECT_EQ(state(0).light, 51);
  EXPECT_THAT(error_of([&] { simulation.operate(SectorId{}, {.speed = 0}); }),
              testing::HasSubstr("speed"));
}

TEST_F(Machines, NothingIsUsedThroughAWall) {
  build({{"", {0, 2}}});
  world.fill(ground, world.cells(), floor);
  add_switch({2.4, 1}, {});
  const ThingId mover = add_mover({1.6, 1});
  simulation.use(mover);
  EXPECT_THAT(machine_events(2), ElementsAre());
}

TEST_F(Machines, AreShownBetweenTicksInBothViewsAndReadAsTheyAre) {
  build({{"", {0, 3}}, {"", {0, 0}}, {"", {0, 3}}});
  const TypeId box = world.add_type({.size = Offset{0.5, 0.5, 1}, .wall_texture = diamond(red)});
  const ThingId door = world.add({.type = box, .position = {1.5, 0.5}, .door = Door{.speed = 30}});
  const ThingId lift =
      world.add({.type = box, .position = {1.5, 1.5}, .lift = Lift{.speed = 15, .wait = 0}});
  simulation.operate(door);
  simulation.operate(SectorId{1}, {.speed = 60});
  IsoView above(world);
  FirstPersonView inside(world);
  const auto pictures = [&] {
    return std::array{picture_of(above),
                      drawn({0, 0, 160, 120}, [&](const Rect& /*area*/, DrawList& list) {
                        inside.paint({160, 120}, {.feet = {0.2, 1}}, list);
                      })};
  };
  run(1);
  const std::array after = pictures();
  simulation.interpolate(0.5);
  const std::array between = pictures();
  EXPECT_EQ(std::tuple(world.find(door)->door->open, place_of(lift).z, state(1).ceiling),
            std::tuple(0.5, 0.25, 1));
  simulation.interpolate(1);
  world.edit(door, [](Thing& thing) { thing.door->open = 0.25; });
  world.move(lift, {1.5, 1.5, 0.125});
  world.set_state(SectorId{1}, {0, 0.5});
  const std::array halfway = pictures();
  for (const std::size_t view : {0U, 1U}) {
    EXPECT_TRUE(alike(between[view], halfway[view]));
    EXPECT_FALSE(alike(between[view], after[view]));
  }
}

TEST_F(Machines, PathsLeadThroughWarpsAndRoundThoseThatLeadAstray) {
  world.fill(ground, {{8, 0}, {9, 16}}, wall);
  add_area({2, 12}, {1, 1}, {.warp = Warp{Position{12.5, 12.5}}});
  add_area({12, 12}, {1, 1}, {.warp = Warp{Position{2.5, 12.5}}});
  add_area({11, 6}, {3, 1}, {.warp = Warp{Position{2.5, 2.5}}});
  const Path path = simulation.find_path({2.5, 8.5}, {12.5, 2.5}).value();
  EXPECT_THAT(path.points, Contains(Position{12.5, 12.5}));
  EXPECT_NEAR(path.cost.to_double(), 4 + 6 + 4 * std::sqrt(2), 0.001);
  for (const bool as_flock : {false, true}) {
    const ThingId mover = add_mover({2.5, 8.5});
    as_flock ? simulation.flock_to(mover, {12.5, 2.5})
             : void(simulation.walk_to(mover, {12.5, 2.5}));
    const std::vector<Event::Kind> events = run(600, Event::Kind::arrived);
    EXPECT_EQ(std::ranges::count(events, Event::Kind::warped), 1);
    EXPECT_LT(distance_between(place_of(mover), {12.5, 2.5}), 0.1);
    simulation.walk_to(mover, {12.5, 6.5});
    run(600);
    EXPECT_EQ(place_of(mover), (Position{2.5, 2.5}))
        << "one who is sent into a warp rests beyond it";
    world.remove(mover);
  }
}

}  // namespace
}  // namespace rhomb::test
