// Movers, rays, paths and saves in random worlds that have everything.

#include <queue>

#include "sim/state.hpp"
#include "sim/town.hpp"

namespace rhomb::test {
namespace {

std::uint64_t first_seed() {
  return 1000 * static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed));
}

/// What is wrong with a body that has come to a place, if anything.
std::string fault_at(const Town& town, const Body& body, Position before, Position feet) {
  const Vec2 at = plan_of(feet);
  const double z = feet.z.to_double();
  const double height = body.height.to_double();
  const double knee = z + body.step.to_double() + 0.02;
  for (const double own : {z + 0.01, z + height / 2, z + height - 0.01}) {
    if (town.is_solid(at, own)) return "its middle is in a solid";
  }
  if (town.is_pierced(at, z + 0.01, at, z + height - 0.01)) return "it is in a roof";
  for (const std::vector<Town::Prism>* prisms : {&town.blocks, &town.fences}) {
    for (const Town::Prism& prism : *prisms) {
      if (prism.high > knee && prism.low < z + height - 0.01 &&
          prism.distance_to(at) < body.radius.to_double() - 0.01)
        return "its side is in a solid";
    }
  }
  for (int i = 0; i < 8; ++i) {
    const Vec2 edge = at + Transform::rotation(45 * i).x_axis * (body.radius.to_double() - 0.01);
    if (town.is_pierced(at, z + height - 0.02, edge, z + height - 0.02)) return "it is in a wall";
  }
  const bool is_short_step = distance_between(before, feet) < body.radius.to_double() / 2;
  return is_short_step && town.is_pierced(plan_of(before), before.z.to_double() + height / 2, at,
                                          z + height / 2)
             ? "it went through a wall"
             : "";
}

/// Gives some mover some order, by the simulation's own numbers.
void stir(Town& town, const std::vector<ThingId>& movers, const std::vector<Position>& places) {
  Simulation& simulation = town.yard.simulation;
  const ThingId mover = movers[to_size(simulation.random(0, count_of(movers) - 1))];
  const Position goal = places[to_size(simulation.random(0, count_of(places) - 1))];
  const int speed = std::array{2, 6, 6, 40}[to_size(simulation.random(0, 3))];
  switch (simulation.random(0, 7)) {
    case 0:
      return void(simulation.walk_to(mover, goal, 1));
    case 1:
      return simulation.flock_to(mover, places[to_size(simulation.random(0, 2))]);
    case 2:
      return simulation.jump(mover, 7);
    case 3:
    case 4:
      return simulation.steer(mover, {simulation.random(-speed, speed),
                                      simulation.random(-speed, speed), simulation.random(-2, 1)});
    default:
      return;
  }
}

struct Townsfolk {
  Townsfolk(std::uint64_t seed, int count) : town(seed) {
    while (count_of(places) < 30) places.push_back(town.anywhere());
    while (count_of(movers) < count) {
      const Body body{.radius = std::array{0.3, 0.3, 0.125, 0.45}[movers.size() % 4],
                      .gait = movers.size() % 8 == 1 ? Gait::flying : Gait::walking};
      const ThingId mover = town.yard.add_mover(town.anywhere(), body);
      const Position feet = town.yard.place_of(mover);
      // One for whom there was no room nearby stays where it was put.
      fault_at(town, body, feet, feet).empty() ? movers.push_back(mover)
                                               : void(town.yard.world.remove(mover));
    }
  }

  void tick() {
    stir(town, movers, places);
    town.yard.simulation.tick();
  }

  Town town;
  std::vector<Position> places;
  std::vector<ThingId> movers;
};

TEST(Towns, AMillionStepsLeaveNobodyInASolid) {
  int steps = 0;
  int indoors = 0;
  for (std::uint64_t seed = first_seed(); steps < (sanitized ? 20000 : 1000000); ++seed) {
    Townsfolk folk(seed, 32);
    const Yard& yard = folk.town.yard;
    for (int tick = 0; tick < (sanitized ? 500 : 2000); ++tick) {
      std::vector<Position> before;
      for (const ThingId mover : folk.movers) before.push_back(yard.place_of(mover));
      folk.tick();
      for (std::size_t i = 0; i < before.size(); ++i) {
        const Position feet = yard.place_of(folk.movers[i]);
        if (feet == before[i]) continue;
        ++steps;
        indoors += yard.world.sector_at(feet) ? 1 : 0;
        ASSERT_EQ(fault_at(folk.town, *yard.simulation.body(folk.movers[i]), before[i], feet), "")
            << "seed " << seed << ", mover " << i << ", from " << before[i] << " to " << feet;
      }
    }
  }
  EXPECT_GT(indoors, steps / 40);
}

TEST(Towns, RaysEndWhereAPlainCasterEndsThem) {
  constexpr double pace = 1.0 / 128;
  std::array<int, 3> counts{};
  for (std::uint64_t seed = first_seed(); seed < first_seed() + (sanitized ? 2 : 12); ++seed) {
    Town town(seed);
    for (int i = 0; i < (sanitized ? 50 : 250); ++i) {
      const Position from = town.anywhere() + Offset{0, 0, town.random.real(0.1, 2)};
      const Position to = town.anywhere() + Offset{0, 0, town.random.real(-1, 5)};
      const double length = distance_between(from, to);
      const auto at = [&](double way) {
        const double share = way / length;
        return std::pair(plan_of(from) + (plan_of(to) - plan_of(from)) * share,
                         from.z.to_double() + (to.z - from.z).to_double() * share);
      };
      double way = 0;
      for (; way < length; way += pace) {
        const auto [here, z] = at(way);
        const auto [next, next_z] = at(std::min(way + pace, length));
        if (town.is_solid(here, z) || town.is_pierced(here, z, next, next_z)) break;
      }
      const std::optional<Hit> hit = town.yard.simulation.cast(from, to);
      const bool agrees =
          std::abs((hit ? distance_between(from, hit->position) : length) - way) < 3 * pace;
      ++counts[!agrees ? 0 : hit ? 1 : 2];
    }
  }
  // A ray that grazes a hill or a corner may be met by one and not the other.
  EXPECT_LE(200 * counts[0], counts[1] + counts[2]);
  EXPECT_GT(10 * counts[2], counts[1]);
}

/// To every node of a new graph.
class Dijkstra {
 public:
  Dijkstra(const World& world, const Body& body, Position from)
      : world_(WorldAccess::share(world)),
        graph_(space_, prospects_, {{body.radius, body.height, body.step, body.gait, 0}}) {
    graph_.catch_up();
    std::priority_queue<std::tuple<std::int64_t, sim::NavChunk*, std::uint32_t>> open;
    if (const sim::NavPoint start = graph_.start_of(from); start.chunk != nullptr)
      open.emplace(0, start.chunk, start.index);
    while (!open.empty()) {
      const auto [credit, chunk, index] = open.top();
      open.pop();
      if (!costs_.emplace(std::pair(chunk, index), -credit).second) continue;
      for (const sim::NavChunk::Link link : chunk->links_of(index)) {
        const sim::NavPoint next = graph_.follow(*chunk, link);
        if (link.leads_there) open.emplace(credit - link.cost, next.chunk, next.index);
      }
    }
  }

  std::optional<double> cost_to(Position goal, Position from) {
    for (const sim::NavPoint end : graph_.ends_at(goal, 0, from)) {
      if (const auto found = costs_.find({end.chunk, end.index}); found != costs_.end())
        return std::ldexp(static_cast<double>(found->second), -sim::cost_bits);
    }
    return std::nullopt;
  }

 private:
  std::shared_ptr<const WorldState> world_;
  sim::Play play_;
  sim::Space space_{*world_};
  sim::Prospects prospects_{*world_, play_};
  sim::NavGraph graph_;
  std::map<std::pair<sim::NavChunk*, std::uint32_t>, std::int64_t> costs_;
};

void edit(Town& town) {
  World& world = town.yard.world;
  const Cell cell{town.random.between(0, Town::side - 1), town.random.between(0, Town::side - 1)};
  const std::vector<ThingId> things = world.things();
  const ThingId thing = things[to_size(town.random.between(0, count_of(things) - 1))];
  world.set_tile(town.yard.ground, cell,
                 town.random.chance(0.5) ? town.yard.wall : town.yard.water);
  world.set_height({cell.y, cell.x}, town.random.real(0, 3));
  world.move(thing, world.find(thing)->position +
                        Offset{town.random.real(-1, 1), town.random.real(-1, 1)});
  if (world.sector_count() == 0) return;
  const auto sector = static_cast<SectorId>(town.random.between(0, world.sector_count() - 1));
  SectorState state = world.state(sector);
  state.floor += town.random.real(-0.4, 0.4);
  world.set_state(sector, state);
}

TEST(Towns, PathsCostWhatDijkstraFindsAfterAnyEdits) {
  std::array<int, 3> counts{};
  for (std::uint64_t seed = first_seed(); seed < first_seed() + (sanitized ? 1 : 9); ++seed) {
    Town town(seed);
    const Body body{.radius = seed % 2 == 0 ? 0.3 : 0.45};
    for (int round = 0; round < 4; ++round) {
      const Position from = town.anywhere();
      Dijkstra plain(town.yard.world, body, from);
      for (int i = 0; i < 20; ++i) {
        const Position to = town.anywhere();
        const std::optional<Path> path = town.yard.simulation.find_path(from, to, {body});
        const std::optional<double> best = plain.cost_to(to, from);
        ASSERT_EQ(path.has_value(), best.has_value()) << seed << from << to;
        ++counts[!path                                                              ? 0
                 : town.yard.world.sector_at(from) == town.yard.world.sector_at(to) ? 1
                                                                                    : 2];
        if (!path) continue;
        ASSERT_NEAR(path->cost.to_double(), *best, 1e-4) << seed << from << to;
        for (const Position point : round == 0 ? path->points : std::vector<Position>())
          ASSERT_EQ(fault_at(town, body, point, point), "") << seed << point;
      }
      edit(town);
    }
  }
  EXPECT_TRUE(sanitized || std::ranges::min(counts) > 30) << testing::PrintToString(counts);
}

TEST(Towns, AMoverGetsWhereverAPathLeads) {
  int walks = 0;
  for (std::uint64_t seed = first_seed(); seed < first_seed() + (sanitized ? 1 : 24); ++seed) {
    Town town(seed);
    Yard& yard = town.yard;
    const ThingId mover = yard.add_mover(town.anywhere(), {.speed = 6});
    for (int i = 0; i < 10; ++i) {
      yard.run(60);
      const Position from = yard.place_of(mover);
      const std::optional<Path> path = yard.simulation.find_path(from, town.anywhere());
      if (!path) continue;
      const Position goal = path->points.back();
      i % 2 == 0 ? void(yard.simulation.walk_to(mover, goal))
                 : yard.simulation.flock_to(mover, goal);
      EXPECT_THAT(yard.run(4000, Event::Kind::arrived), testing::Contains(Event::Kind::arrived))
          << seed << ' ' << i << from << goal << yard.place_of(mover);
      EXPECT_LT(distance_between(yard.place_of(mover), goal), 0.6) << seed << ' ' << i;
      ++walks;
    }
  }
  EXPECT_GT(walks, sanitized ? 0 : 100);
}

TEST(Towns, ALoadChangesNothing) {
  const Folder folder;
  for (std::uint64_t seed = first_seed(); seed < first_seed() + (sanitized ? 1 : 6); ++seed) {
    constexpr int folk = sanitized ? 4 : 24;
    Townsfolk unbroken(seed, folk);
    for (int round = 0; round < (sanitized ? 1 : 3); ++round) {
      for (int tick = unbroken.town.random.between(1, 150); tick > 0; --tick) unbroken.tick();
      edit(unbroken.town);
      const double x = unbroken.town.random.real(2, 30);
      unbroken.town.yard.world.add_sectors({{.outlines = {{{x, 9}, {x + 3, 9.5}, {x + 2, 11}}},
                                             .wall_texture = diamond(red),
                                             .floor_rise = 1}});
      save_game(folder / "town.save", unbroken.town.yard.simulation);
      Townsfolk loaded(seed, folk);
      load_game(folder / "town.save", loaded.town.yard.simulation);
      for (int tick = 0; tick < 200; ++tick) {
        unbroken.tick();
        loaded.tick();
        ASSERT_EQ(loaded.town.yard.simulation.hash(), unbroken.town.yard.simulation.hash())
            << seed << ' ' << round << ' ' << tick;
      }
    }
  }
}

}  // namespace
}  // namespace rhomb::test
