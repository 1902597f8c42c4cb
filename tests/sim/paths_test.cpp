#include <map>
#include <queue>
#include <set>

#include "sim/worlds.hpp"

namespace rhomb::test {
namespace {

/// x, y and the storey. A ramp's cells are on the ground.
using Key = std::array<int, 3>;

/// A yard, and the same as a plain graph.
struct Maze : Yard {
  static constexpr int side = 24;

  Maze(Random& random, bool is_plain) : Yard({side, side}) {
    for_each_cell(world.cells(), [&](Cell cell) { change(random, cell, is_plain); });
    for (int y = 2; y + 2 < side && !is_plain; y += 4) {
      const int x = random.between(2, side - 5);
      random.chance(0.5) ? add_ramp({x, y}) : add_lift({x, y});
    }
  }

  void put(Key key, TypeId type) {
    world.set_tile(key[2] == 0 ? ground : upstairs, {key[0], key[1]}, type);
    costs.erase(key);
    if (type != TypeId::none && world.type(type).blocks == Blocks::nothing)
      costs[key] = world.type(type).cost.to_double();
  }

  void change(Random& random, Cell cell, bool is_plain) {
    if (built.contains({cell.x, cell.y, 0})) return;
    const std::array kinds{wall,  wall,  water, floor, floor, floor,
                           floor, floor, floor, mud,   mud,   road};
    put({cell.x, cell.y, 0}, kinds[to_size(random.between(0, is_plain ? 8 : 11))]);
    if (!is_plain)
      put({cell.x, cell.y, 1},
          random.chance(0.15) ? TypeId::none : kinds[to_size(random.between(1, 11))]);
  }

  /// Two cells long, between walls.
  void add_ramp(Cell first) {
    const int x = first.x;
    const int y = first.y;
    for_each_cell({{x, y - 1}, {x + 2, y + 2}}, [&](Cell cell) {
      put({cell.x, cell.y, 0}, cell.y == y ? floor : wall);
      put({cell.x, cell.y, 1}, TypeId::none);
      built.insert({cell.x, cell.y, 0});
    });
    add_area(first, {2, 1}, {.ramp = Ramp{}});
    barred.insert({{{x + 1, y, 0}, {x + 2, y, 0}}, {{x + 2, y, 0}, {x + 1, y, 0}}});
    join({x + 1, y, 0}, {x + 2, y, 1}, 1);
  }

  void add_lift(Cell cell) {
    put({cell.x, cell.y, 0}, floor);
    put({cell.x, cell.y, 1}, floor);
    built.insert({cell.x, cell.y, 0});
    add_area(cell, {1, 1}, {.lift = Lift{}});
    join({cell.x, cell.y, 0}, {cell.x, cell.y, 1}, 2);
  }

  void join(Key a, Key b, double length) { links.insert({{a, {b, length}}, {b, {a, length}}}); }

  [[nodiscard]] std::map<Key, double> dijkstra(Key start) const {
    std::map<Key, double> best;
    std::priority_queue<std::pair<double, Key>> open;
    for (open.push({0, start}); !open.empty();) {
      const double spent = -open.top().first;
      const Key at = open.top().second;
      open.pop();
      if (!best.emplace(at, spent).second) continue;
      const auto go = [&](Key to, double length) {
        if (costs.contains(to) && !barred.contains({at, to}))
          open.push({-spent - length * (costs.at(at) + costs.at(to)) / 2, to});
      };
      for_each_cell({{-1, -1}, {2, 2}}, [&](Cell step) {
        if (costs.contains({at[0] + step.x, at[1], at[2]}) &&
            costs.contains({at[0], at[1] + step.y, at[2]}))
          go({at[0] + step.x, at[1] + step.y, at[2]}, std::hypot(step.x, step.y));
      });
      for (auto link = links.lower_bound(at); link != links.upper_bound(at); ++link)
        go(link->second.first, link->second.second);
    }
    return best;
  }

  Key random_key(Random& random) const {
    for (;;) {
      const Key key = std::next(costs.begin(), random.between(0, count_of(costs) - 1))->first;
      if (!built.contains({key[0], key[1], 0})) return key;
    }
  }
  [[nodiscard]] Position position_of(Key key) const {
    return world.centre({key[0], key[1]}, key[2]);
  }

  std::map<Key, double> costs;
  std::multimap<Key, std::pair<Key, double>> links;
  std::set<std::pair<Key, Key>> barred;
  std::set<Key> built;
};

TEST(Paths, CostWhatDijkstraFindsWithCostsStoreysAndEdits) {
  std::array<int, 3> counts{};
  for (std::uint64_t seed = 0; seed < (sanitized ? 8 : 40); ++seed) {
    Random random(seed);
    const bool is_plain = seed % 2 == 0;
    Maze maze(random, is_plain);
    for (int round = 0; round < 12; ++round) {
      const Key from = maze.random_key(random);
      const std::map<Key, double> best = maze.dijkstra(from);
      for (int i = 0; i < 12; ++i) {
        const Key to = maze.random_key(random);
        const std::optional<Path> path =
            maze.simulation.find_path(maze.position_of(from), maze.position_of(to));
        ASSERT_EQ(path.has_value(), best.contains(to))
            << seed << ' ' << testing::PrintToString(std::pair(from, to));
        ++counts[!path ? 0 : from[2] == to[2] ? 1 : 2];
        if (!path) continue;
        ASSERT_NEAR(path->cost.to_double(), best.at(to), 1e-3)
            << seed << ' ' << testing::PrintToString(std::pair(from, to));
        ASSERT_EQ(path->points.front(), maze.position_of(from));
        ASSERT_EQ(path->points.back(), maze.position_of(to));
      }
      for (int i = random.between(1, 30); i > 0; --i)
        maze.change(random, {random.between(0, 23), random.between(0, 23)}, is_plain);
    }
  }
  EXPECT_THAT(counts, testing::Each(testing::Gt(30)))
      << "with no path, on one storey and across two";
}

TEST(Paths, AcrossOpenCountryAreAsShortAsByTheGeneralSearch) {
  Random random(6);
  Yard yard({400, 90});
  for (int i = 0; i < 60; ++i) {
    const Cell first{random.between(0, 390), random.between(0, 60)};
    yard.world.fill(yard.ground,
                    {first, {first.x + random.between(1, 9), first.y + random.between(1, 30)}},
                    yard.wall);
    for (int k = 0; k < (sanitized ? 1 : 8); ++k) {
      const auto anywhere = [&] {
        return yard.world.centre({random.between(0, 399), random.between(0, 89)});
      };
      const std::array ends{anywhere(), anywhere()};
      const auto cost = [&](Gait gait) {
        return yard.simulation.find_path(ends[0], ends[1], {{.gait = gait}})
            .value_or(Path{{}, -1})
            .cost.to_double();
      };
      ASSERT_NEAR(cost(Gait::walking), cost(Gait::amphibious), 0.002) << ends[0] << ends[1];
    }
  }
}

TEST(Paths, AMoverGetsWhereverOneLeads) {
  int walked = 0;
  for (std::uint64_t seed = 0; seed < (sanitized ? 4 : 30); ++seed) {
    Random random(seed);
    Maze maze(random, false);
    const ThingId mover = maze.add_mover(maze.position_of(maze.random_key(random)));
    for (int i = 0; i < 6; ++i) {
      const Position goal = maze.position_of(maze.random_key(random));
      if (!maze.simulation.find_path(maze.place_of(mover), goal)) continue;
      if (i % 2 == 0) {
        EXPECT_TRUE(maze.walks(mover, goal)) << seed << ' ' << i;
      } else {
        maze.simulation.flock_to(mover, goal);
        EXPECT_THAT(maze.run(9000, Event::Kind::arrived), testing::Contains(Event::Kind::arrived));
      }
      ASSERT_LT(distance_between(maze.place_of(mover), goal), 0.75)
          << seed << ' ' << i << ' ' << maze.place_of(mover) << goal;
      ++walked;
    }
  }
  EXPECT_GT(walked, sanitized ? 5 : 80);
}

TEST(Paths, MovingAiScenariosGetTheirLengths) {
  if (!fs::exists(shared("data/movingai"))) GTEST_SKIP() << "no real maps";
  int maps = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(shared("data/movingai"))) {
    const fs::path& file = entry.path();
    if (file.extension() != ".map") continue;
    World world = moving_ai::load(file);
    Simulation simulation(world);
    const std::vector<moving_ai::Scenario> scenarios =
        moving_ai::load_scenarios(file.string() + ".scen");
    for (std::size_t i = 0; i < scenarios.size(); i += sanitized ? 200 : 1) {
      const auto& [from, to, length] = scenarios[i];
      const Path path = simulation.find_path(world.centre(from), world.centre(to)).value();
      double walked = 0;
      for (std::size_t k = 1; k < path.points.size(); ++k) {
        const auto [a, b] =
            std::pair(world.cell_at(path.points[k - 1]), world.cell_at(path.points[k]));
        for (const Cell cell : {b, Cell{a.x, b.y}, Cell{b.x, a.y}})
          ASSERT_EQ(world.type(world.tile({}, cell)).blocks, Blocks::nothing);
        walked += std::hypot(a.x - b.x, a.y - b.y);
      }
      // The files have six digits.
      ASSERT_NEAR(walked, length, 6e-6 * length) << file << ' ' << i;
    }
    ++maps;
  }
  EXPECT_GT(maps, 0);
}

TEST(Paths, DependOnTheMoversSizeAndGait) {
  Yard yard;
  yard.world.fill(yard.ground, {{8, 0}, {9, 16}}, yard.water);
  const auto cost = [&](Body body, Cell from = {2, 2}, Cell to = {14, 2}) {
    const std::optional<Path> path =
        yard.simulation.find_path(yard.world.centre(from), yard.world.centre(to), {body});
    return path ? path->cost.to_double() : -1;
  };
  EXPECT_EQ(cost({}), -1);
  EXPECT_EQ(cost({.gait = Gait::amphibious}), 12);
  EXPECT_EQ(cost({.gait = Gait::flying}), 12);
  EXPECT_EQ(cost({.gait = Gait::swimming}, {8, 1}, {8, 9}), 8);
  EXPECT_EQ(cost({.gait = Gait::swimming}, {8, 1}, {9, 9}), -1);
  yard.world.set_tile(yard.ground, {8, 2}, yard.floor);
  EXPECT_EQ(cost({}), 12) << "a new bridge";
  EXPECT_EQ(cost({.radius = 1}), -1);
  yard.world.fill(yard.ground, {{8, 10}, {9, 13}}, yard.floor);
  EXPECT_GT(cost({.radius = 1}), 20);
}

TEST(Paths, AFlierChangesStoreyWhereThereIsNoFloor) {
  Yard yard;
  yard.world.fill(yard.upstairs, yard.world.cells(), yard.floor);
  const ThingId bird = yard.add_mover({2.5, 2.5}, {.gait = Gait::flying});
  EXPECT_FALSE(yard.simulation.walk_to(bird, {2.5, 2.5, 2}));
  yard.world.set_tile(yard.upstairs, {9, 2}, TypeId::none);
  EXPECT_NEAR(yard.simulation.find_path({2.5, 2.5}, {2.5, 2.5, 2}, {{.gait = Gait::flying}})
                  ->cost.to_double(),
              16, 0.01);
  EXPECT_TRUE(yard.walks(bird, {2.5, 2.5, 2}));
  EXPECT_FALSE(yard.simulation.find_path({2.5, 2.5}, {2.5, 2.5, 2}));
}

TEST(Paths, SmoothingCutsCornersButNotThroughMud) {
  Yard yard;
  const auto points = [&] {
    return yard.simulation.find_path({1.25, 1.5}, {13.5, 6.75}, {.smooth = true})->points;
  };
  EXPECT_THAT(points(), testing::ElementsAre(Position{1.25, 1.5}, Position{13.5, 6.75}));
  yard.world.fill(yard.ground, {{5, 0}, {10, 6}}, yard.mud);
  const std::vector<Position> around = points();
  EXPECT_THAT(around.size(), testing::AllOf(testing::Gt(2), testing::Lt(6)));
  EXPECT_GT(around[around.size() - 2].y, 6);
}

TEST(Paths, AGoalThatIsWalledInIsKnownAtOnceInAHugeWorld) {
  Yard yard({1 << 20, 1 << 20});
  yard.world.fill(yard.ground, {{1000, 1000}, {1005, 1005}}, yard.wall);
  yard.world.set_tile(yard.ground, {1002, 1002}, yard.floor);
  EXPECT_FALSE(yard.simulation.find_path({900.5, 900.5}, {1002.5, 1002.5}));
  EXPECT_FALSE(yard.simulation.find_path({1002.5, 1002.5}, {900.5, 900.5}));
  EXPECT_EQ(
      yard.simulation.find_path({990.5, 1002.5}, {1002.5, 1002.5}, {.within = 3})->points.back(),
      (Position{999.5, 1002.5}));
}

TEST(Grids, WallsStopPathsMoversAndSightWhereTheyAreDrawnOnEveryShape) {
  for (const GridShape shape : {GridShape::orthogonal, GridShape::isometric, GridShape::staggered,
                                GridShape::hexagonal, GridShape::oblique}) {
    for (const bool columns : {false, true}) {
      SCOPED_TRACE(2 * index_of(shape) + (columns ? 1 : 0));
      World world(
          {.size = {14, 14}, .grid = {.shape = shape, .staggers_x = columns, .hex_side = 16}});
      const PlaneId plane = world.add_plane({});
      world.fill(plane, {{0, 6}, {10, 8}}, world.add_type({.blocks = Blocks::everything}));
      const auto is_free = [&](Position place) {
        return world.cells().contains(world.cell_at(place)) &&
               world.tile(plane, world.cell_at(place)) == TypeId::none;
      };
      Simulation simulation(world);
      const Position from = world.centre({3, 3});
      const Position to = world.centre({3, 10});
      const Path path = simulation.find_path(from, to).value();
      EXPECT_TRUE(std::ranges::all_of(path.points, is_free));
      EXPECT_EQ(world.cell_at(path.points.back()), (Cell{3, 10}));

      const std::vector<StoreyCell> seen = simulation.field_of_view(from + Offset{0, 0, 1}, 12);
      EXPECT_EQ(std::ranges::count(seen, Cell{5, 4}, &StoreyCell::cell), 1);
      EXPECT_EQ(std::ranges::count(seen, Cell{3, 10}, &StoreyCell::cell), 0);

      const ThingId mover = world.add({.position = from});
      simulation.set_body(mover, Body{});
      ASSERT_TRUE(simulation.walk_to(mover, to));
      for (int tick = 0; tick < 900; ++tick) {
        simulation.tick();
        ASSERT_TRUE(is_free(world.find(mover)->position));
      }
      EXPECT_LT(distance_between(world.find(mover)->position, to), 0.3);
    }
  }
}

}  // namespace
}  // namespace rhomb::test
