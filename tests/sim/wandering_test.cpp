// Random steps at random speeds, checked against the maps' own lines and boxes.

#include <fmt/core.h>

#include "first_person/views.hpp"
#include "sim/worlds.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

/// Steers a few movers anew now and then, and has `check` look at each step. Returns their number.
template <typename Check>
int wander(World& world, const std::vector<Position>& starts, const Body& body, int ticks,
           Random& random, const Check& check) {
  Simulation simulation(world);
  std::vector<ThingId> movers;
  for (const Position start : starts)
    simulation.set_body(movers.emplace_back(world.add({.position = start})), body);
  int moved = 0;
  for (int tick = 0; tick < ticks && !testing::Test::HasFailure(); ++tick) {
    std::vector<Position> before;
    for (const ThingId mover : movers) {
      before.push_back(world.find(mover)->position);
      if (!random.chance(0.1)) continue;
      const double speed = std::array{2.0, 8.0, 8.0, 60.0}[to_size(random.between(0, 3))];
      simulation.steer(mover, {random.real(-speed, speed), random.real(-speed, speed)});
      world.edit(mover, [&](Thing& thing) { thing.angle = random.between(0, 359); });
      random.chance(0.9) ? simulation.use(mover) : simulation.jump(mover, 4);
    }
    simulation.tick();
    for (std::size_t i = 0; i < movers.size(); ++i) {
      const Position now = world.find(movers[i])->position;
      moved += now != before[i] ? 1 : 0;
      check(now);
      for (std::size_t k = 0; k < i; ++k) {
        const Position other = world.find(movers[k])->position;
        if (std::max(now.z - other.z, other.z - now.z) < body.height - body.step) {
          EXPECT_GT(distance_between({now.x, now.y}, {other.x, other.y}),
                    2 * body.radius.to_double() - 0.01);
        }
      }
    }
  }
  EXPECT_TRUE(testing::Test::HasFailure() || 3 * moved > ticks * count_of(movers));
  return ticks * count_of(movers);
}

/// Those with one side, in cells.
std::vector<std::array<Vec2, 2>> walls_of(std::vector<peer::Lump> lumps) {
  const std::string& lines = peer::bytes_of(lumps, "LINEDEFS");
  const std::string& points = peer::bytes_of(lumps, "VERTEXES");
  const auto point = [&](std::size_t at) {
    const std::size_t own = 4 * to_size(peer::word_at(lines, at));
    return Vec2{peer::word_at(points, own) / 64.0, peer::word_at(points, own + 2) / -64.0};
  };
  std::vector<std::array<Vec2, 2>> walls;
  for (std::size_t at = 0; at < lines.size(); at += 14) {
    if (peer::word_at(lines, at + 12) == -1) walls.push_back({point(at), point(at + 2)});
  }
  return walls;
}

TEST(Wandering, InFreedoomLeavesNobodyInAWallOrOutside) {
  Random random(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)));
  int steps = 0;
  for (const char* name : {"freedoom1", "freedoom2", "freedm"}) {
    for (const std::string& level : wad::levels(peer::free_wad(name))) {
      if (sanitized && !random.chance(0.05)) continue;
      World world = wad::load(peer::free_wad(name), {level}).world;
      const std::vector<std::array<Vec2, 2>> walls =
          walls_of(peer::level_lumps(peer::free_wad(name), level));
      std::vector<Position> starts{FirstPersonView(world).start().feet};
      for (Simulation trial(world); starts.size() < 8;) {
        const Position place = random_place(world, random);
        if (const std::optional<Path> room = trial.find_path(place, place, {wad::player}))
          starts.push_back(room->points.back());
      }
      SCOPED_TRACE(fmt::format("{} {}", name, level));
      steps += wander(world, starts, wad::player, 1000, random, [&](Position feet) {
        const std::optional<SectorId> sector = world.sector_at(feet);
        const Vec2 at{feet.x.to_double(), feet.y.to_double()};
        ASSERT_TRUE(sector) << at.x * 64 << ',' << at.y * -64;
        ASSERT_GE(feet.z, world.state(*sector).floor) << at.x * 64 << ',' << at.y * -64;
        ASSERT_LE(feet.z + wad::player.height, world.state(*sector).ceiling)
            << at.x * 64 << ',' << at.y * -64;
        for (const auto& [a, b] : walls) {
          if (std::min(a.x, b.x) > at.x + 1 || std::max(a.x, b.x) < at.x - 1) continue;
          const Vec2 run = b - a;
          const Vec2 gap = a - at +
                           run * std::clamp(((at.x - a.x) * run.x + (at.y - a.y) * run.y) /
                                                (run.x * run.x + run.y * run.y),
                                            0.0, 1.0);
          ASSERT_GT(gap.x * gap.x + gap.y * gap.y, 0.24 * 0.24) << at.x * 64 << ',' << at.y * -64;
        }
      });
    }
  }
  EXPECT_TRUE(sanitized || steps == 800000);
}

TEST(Wandering, OnIslandsLeavesNobodyInABoxOrInTheSea) {
  const Folder folder;
  Random random(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)));
  for (const char* seed : {"2", "3"}) {
    run_rhomb({"generate", folder / "island.tmx", "--size", "48x48", "--seed", seed});
    World world = tiled::make_world(tiled::load(folder / "island.tmx"));
    const Body body;
    const std::vector<Position> starts(20, FirstPersonView(world).start().feet);
    wander(world, starts, body, sanitized ? 300 : 6000, random, [&](Position feet) {
      SCOPED_TRACE(
          fmt::format("{} {} {}", feet.x.to_double(), feet.y.to_double(), feet.z.to_double()));
      const Cell cell = world.cell_at(feet);
      ASSERT_TRUE(world.cells().contains(cell));
      ASSERT_GE(feet.z, world.ground(feet).z);
      const Box core = Box::standing(feet + Offset{0, 0, 0.02}, {0.4, 0.4, body.height - 0.04});
      for (const ThingId id : world.things_in(core))
        ASSERT_EQ(world.type(world.find(id)->type).blocks, Blocks::nothing)
            << world.type(world.find(id)->type).name;
      const bool is_bridged =
          feet.z > world.ground(feet).z ||
          !world.things_in(Box::standing(world.centre(cell), {0.1, 0.1, 1})).empty();
      ASSERT_TRUE(world.type(world.tile({}, cell)).blocks == Blocks::nothing || is_bridged);
    });
    if (sanitized) break;
  }
}

}  // namespace
}  // namespace rhomb::test
