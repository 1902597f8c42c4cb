#include "core/random.hpp"
#include "sim/state.hpp"
#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

using enum Event::Kind;

constexpr int minute = 60 * Simulation::ticks_per_second;

/// A wall from x = 30 on, with a gap of one cell.
struct Gap : Yard {
  explicit Gap(int thickness = 1) : Yard({60 + thickness, 40}) {
    world.fill(ground, {{30, 0}, {30 + thickness, 40}}, wall);
    world.fill(ground, {{30, 20}, {30 + thickness, 21}}, TypeId::none);
  }

  /// In rows of 15, on the near side or the far one.
  [[nodiscard]] Position in_ranks(int number, bool is_far, int first_row = 5) const {
    const int row = first_row + number / 15;
    return world.centre({is_far ? world.cells().end.x - 30 + row : 29 - row, 13 + number % 15});
  }

  /// Sends so many to the other side: all to one place by a flow field, or each to its own.
  void send(int count, bool from_far_side, bool as_flock) {
    for (int i = 0; i < count; ++i) {
      const ThingId mover = add_mover(in_ranks(i, from_far_side), {.speed = random.real(2.5, 3.5)});
      goals[mover] = in_ranks(as_flock ? 7 : i, !from_far_side, 14);
      as_flock ? simulation.flock_to(mover, goals[mover])
               : void(simulation.walk_to(mover, goals[mover]));
    }
  }

  void expect_all_to_arrive(int ticks) {
    EXPECT_EQ(std::ranges::count(run(ticks), arrived), goals.size());
    for (const auto& [mover, goal] : goals) EXPECT_LT(distance_between(place_of(mover), goal), 8);
  }

  Random random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
  std::map<ThingId, Position> goals;
};

TEST(Crowds, TwoHundredPassAGapOfOneCellInTwoMinutes) {
  for (const bool as_flock : {true, false}) {
    Gap gap;
    gap.send(sanitized ? 20 : 200, false, as_flock);
    gap.expect_all_to_arrive(sanitized ? minute / 2 : 2 * minute);
  }
}

TEST(Crowds, TwoOfFiftyCrossInAGapOfOneCell) {
  for (const bool as_flock : {true, false}) {
    Gap gap;
    for (const bool is_far : {false, true}) gap.send(sanitized ? 8 : 50, is_far, as_flock);
    gap.expect_all_to_arrive(sanitized ? minute / 2 : 2 * minute);
  }
}

TEST(Crowds, ThoseWhoMeetInALongPassageBackOutOfIt) {
  Gap gap(10);
  for (const bool is_far : {false, true}) gap.send(10, is_far, false);
  gap.expect_all_to_arrive(minute);
}

TEST(Crowds, OneWhoStandsByAWallIsPassedOnTheOtherSide) {
  for (const double x : {8.5, 10.5}) {
    for (const int way : {-5, 5}) {
      Yard yard({20, 20});
      yard.world.add(
          {.type = yard.world.add_type({.size = Offset{1, 20, 2}, .blocks = Blocks::everything}),
           .position = {9.5, 10}});
      const ThingId idle = yard.add_mover({x, 10.5});
      yard.simulation.walk_to(yard.add_mover({x, 10.5 - way}, {.speed = 4}), {x, 10.5 + way});
      EXPECT_THAT(yard.run(170), testing::Contains(arrived)) << x << ' ' << way;
      EXPECT_EQ(yard.place_of(idle), (Position{x, 10.5}));
    }
  }
}

TEST(Crowds, ARowOfGuardsIsGoneRound) {
  Yard yard({30, 30});
  yard.world.fill(yard.ground, {{5, 9}, {25, 10}}, yard.wall);
  for (int i = 0; i < 9; ++i) yard.add_mover({15, 10.4 + 0.8 * i});
  const ThingId mover = yard.add_mover({8.5, 11.5});
  yard.simulation.walk_to(mover, {22.5, 11.5});
  EXPECT_THAT(yard.run(minute / 4), testing::Contains(arrived));
}

TEST(Crowds, AllGiveUpBehindOneWhoBlocksTheOnlyWay) {
  Gap gap;
  gap.add_mover({30.5, 20.5});
  gap.send(8, false, true);
  gap.send(8, true, false);
  EXPECT_EQ(std::ranges::count(gap.run(minute), gave_up), 16);
}

TEST(Crowds, ThousandsThatArePutOnOneSpotEachGetRoom) {
  Yard yard({128, 128});
  std::vector<Position> places;
  while (count_of(places) < (sanitized ? 200 : 2000))
    places.push_back(yard.place_of(yard.add_mover({64, 64})));
  for (std::size_t i = 0; i < places.size(); ++i) {
    ASSERT_LT(distance_between(places[i], {64, 64}), 25);
    for (std::size_t k = 0; k < i; ++k) ASSERT_GT(distance_between(places[i], places[k]), 0.599);
  }
}

/// Patches of mud and of road, and walls.
struct Heath : Yard {
  Heath(Random& random, int side) : Yard({side, side}) {
    for (int i = side * side / 100; i > 0; --i) {
      const Cell first{random.between(0, side - 13), random.between(0, side - 13)};
      const int length = random.between(1, 12);
      const int kind = random.between(0, 3);
      const Cell size = kind == 0            ? Cell{length, random.between(1, 12)}
                        : random.chance(0.5) ? Cell{length, 1}
                                             : Cell{1, length};
      world.fill(ground, {first, {first.x + size.x, first.y + size.y}},
                 kind == 0   ? mud
                 : kind == 1 ? road
                             : wall);
    }
  }

  Position anywhere(Random& random) const {
    for (;;) {
      const Cell cell{random.between(0, world.cells().end.x - 1),
                      random.between(0, world.cells().end.y - 1)};
      if (world.tile(ground, cell) != wall) return world.centre(cell);
    }
  }

  /// Of what a mover walks until it arrives.
  double cost_of_walk(ThingId mover) {
    double cost = 0;
    for (int tick = 0; tick < 5 * minute; ++tick) {
      const Position before = place_of(mover);
      if (std::ranges::count(run(1), arrived) > 0) return cost;
      cost += distance_between(before, place_of(mover)) *
              world.type(world.tile(ground, world.cell_at(before))).cost.to_double();
    }
    return 1e9;
  }
};

TEST(Orders, AWalkCostsAtMostThreePercentMoreThanTheBestPath) {
  Random random(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)));
  Heath heath(random, sanitized ? 100 : 256);
  const ThingId mover = heath.add_mover(heath.anywhere(random), {.speed = 6});
  for (int i = 0; i < (sanitized ? 3 : 150); ++i) {
    const Position goal = heath.anywhere(random);
    const std::optional<Path> best = heath.simulation.find_path(heath.place_of(mover), goal);
    ASSERT_EQ(heath.simulation.walk_to(mover, goal), best.has_value());
    if (best) {
      EXPECT_LT(heath.cost_of_walk(mover), 1.03 * best->cost.to_double() + 0.1) << i;
    }
  }
}

TEST(Orders, ThatAreTooManyForATickAreAllServedAndALoadChangesNothing) {
  const Folder folder;
  const auto begin = [] {
    Random random(5);
    auto heath = std::make_unique<Heath>(random, sanitized ? 128 : 400);
    for (int i = 0; i < (sanitized ? 20 : 200); ++i) {
      const ThingId mover = heath->add_mover(heath->anywhere(random));
      i % 2 == 0 ? void(heath->simulation.walk_to(mover, heath->anywhere(random), 8))
                 : heath->simulation.flock_to(mover, {64.5, 64.5});
    }
    return heath;
  };
  const std::unique_ptr<Heath> unbroken = begin();
  const std::deque<ThingId>& waiting = SimulationAccess::state(unbroken->simulation).play.waiting;
  unbroken->run(2);
  ASSERT_FALSE(waiting.empty());
  save_game(folder / "a.save", unbroken->simulation);
  const std::unique_ptr<Heath> loaded = begin();
  load_game(folder / "a.save", loaded->simulation);
  for (int tick = 0; !waiting.empty(); ++tick) {
    for (Heath* heath : {unbroken.get(), loaded.get()}) {
      heath->world.set_tile(heath->ground, {tick * 37 % 128, tick * 11 % 50}, heath->wall);
      heath->run(1);
    }
    ASSERT_EQ(loaded->simulation.hash(), unbroken->simulation.hash()) << tick;
    ASSERT_LT(tick, 240);
  }
}

TEST(FlowFields, OneThatWasMendedLeadsAsANewOneDoes) {
  Random random(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)));
  Heath heath(random, 128);
  heath.add_area({100, 100}, {1, 1}, {.warp = Warp{heath.anywhere(random)}});
  heath.world.fill(heath.ground, {{0, 0}, {16, 16}}, heath.floor);
  sim::State& state = SimulationAccess::state(heath.simulation);
  std::optional<sim::FarField> mended;
  int routes = 0;
  for (int round = 0; round < (sanitized ? 5 : 150); ++round) {
    state.catch_up();
    sim::NavGraph& graph = state.paths.ways_for({}, true).graph;
    const sim::NavPoint goal = graph.start_of({4.5, 4.5});
    if (!mended) mended.emplace(graph, goal);
    ASSERT_TRUE(mended->catch_up());
    const sim::NavPoint start = graph.start_of(heath.anywhere(random));
    const auto route_by = [&](sim::FarField& field) {
      for (;;) {
        sim::Budget budget(state.play.surveyed, 0);
        auto route = field.route_from(start, budget);
        if (!budget.was_short()) return route;
      }
    };
    sim::FarField fresh(graph, goal);
    const auto route = route_by(*mended);
    ASSERT_EQ(route, route_by(fresh)) << round;
    routes += route ? 1 : 0;
    const Cell first{random.between(24, 107), random.between(0, 107)};
    heath.world.fill(heath.ground,
                     {first, {first.x + random.between(1, 20), first.y + random.between(1, 3)}},
                     std::array{heath.wall, heath.road, heath.mud}[to_size(round % 3)]);
  }
  EXPECT_GT(routes, sanitized ? 1 : 100);
}

TEST(FlowFields, AFlockFollowsAGoalThatMoves) {
  Random random(2);
  Heath heath(random, 128);
  heath.world.fill(heath.ground, {{0, 60}, {128, 68}}, heath.floor);
  std::vector<ThingId> flock;
  for (int i = 0; i < 12; ++i) flock.push_back(heath.add_mover({2.5 + 10 * i, 64.5}, {.speed = 6}));
  Position goal{4, 64};
  for (int tick = 0; tick < minute * 2 / 3; tick += 5) {
    goal.x += 0.2;
    for (const ThingId mover : flock) heath.simulation.flock_to(mover, goal);
    EXPECT_THAT(heath.run(5), testing::Not(testing::Contains(gave_up)));
  }
  for (const ThingId mover : flock) EXPECT_LT(distance_between(heath.place_of(mover), goal), 5);
}

}  // namespace
}  // namespace rhomb::test
