#include <gmock/gmock.h>
#include <malloc.h>

#include "core/numbers.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(FixedNumbers, AgreeWithDoubles) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const Fixed a = random.real(-1e6, 1e6);
    const Fixed b = random.real(-30, 30);
    EXPECT_NEAR((a * b).to_double(), a.to_double() * b.to_double(), 2e-5);
    EXPECT_NEAR((a / b).to_double(), a.to_double() / b.to_double(), 2e-5);
    EXPECT_EQ(a.floor(), floor_to_int(a.to_double()));
  }
  EXPECT_EQ(Fixed(std::nan("")), 0);
  EXPECT_EQ(Fixed(1e300), 1 << 30);
}

TEST(Worlds, KeepTilesDataAndHeightsOfEachCell) {
  World world({.size = {100, 37}});
  const TypeId river = world.add_type({.name = "River", .blocks = Blocks::walking});
  const PlaneId floor = world.add_plane({.name = "floor"});
  world.fill(floor, {{30, 0}, {35, 37}}, river);
  world.set_data({3, 4}, {"wood", 12.5});
  world.set_height({99, 36}, -2.25);
  EXPECT_EQ(world.tile(*world.find_plane("FLOOR"), {34, 36}), world.find_type("river"));
  EXPECT_EQ(world.tile(floor, {35, 36}), TypeId::none);
  EXPECT_EQ(world.tile(floor, {-1, 500}), TypeId::none);
  EXPECT_EQ(world.data({3, 4}).number("wood"), 12.5);
  EXPECT_TRUE(world.data({3, 4}, 1).empty());
  EXPECT_EQ(world.centre({99, 36}, 1), (Position{99.5, 36.5, -0.25}));
}

TEST(Worlds, RefuseMisuseByName) {
  World world({.size = {4, 4}});
  const PlaneId floor = world.add_plane({});
  const TypeId type = world.add_type({});
  EXPECT_THAT(error_of([&] {
                world.fill(floor, {{2, 2}, {5, 3}}, type);
              }),
              HasSubstr("cell 4,2 is outside"));
  EXPECT_EQ(world.tile(floor, {2, 2}), TypeId::none);
  EXPECT_THAT(error_of([&] { world.set_tile(floor, {}, TypeId{9}); }), HasSubstr("no type 9"));
  EXPECT_THAT(error_of([&] { return world.tile(PlaneId{7}, {}); }), HasSubstr("no plane 7"));
  EXPECT_THAT(error_of([&] { world.set_height({}, 121); }), HasSubstr("limit of 120"));
  EXPECT_THAT(error_of([&] {
                return world.add_type({.size = Offset{1, -1, 1}});
              }),
              HasSubstr("1 by -1 by 1"));
  EXPECT_THAT(error_of([&] { return world.add({.position = {1e9, 0}}); }), HasSubstr("limits"));
  EXPECT_THAT(error_of([] { return World({.size = {2000000000, 1}}); }), HasSubstr("cells a side"));
}

TEST(Things, AreFoundFromEachCellAndTheirHandlesGoStale) {
  World world;
  const TypeId barn = world.add_type({.size = Offset{3, 2, 2}});
  const ThingId first = world.add({.type = barn, .position = {4.5, 8}, .name = "Barn"});
  for_each_cell({{0, 0}, {12, 12}}, [&](Cell cell) {
    EXPECT_EQ(world.things_at(cell).size(), (CellRange{{3, 7}, {6, 9}}.contains(cell)) ? 1U : 0U);
  });
  EXPECT_TRUE(world.move(first, {20.5, 8, 2}));
  EXPECT_THAT(world.things_at({3, 7}), IsEmpty());
  EXPECT_THAT(world.things_at({19, 7}, 1), ElementsAre(world.find_thing("barn")));
  EXPECT_THAT(world.things_at({19, 7}, 0), IsEmpty());

  EXPECT_TRUE(world.remove(first));
  const ThingId second = world.add({.type = barn});
  EXPECT_EQ(second.slot, first.slot);
  EXPECT_EQ(world.find(first), nullptr);
  EXPECT_FALSE(world.move(first, {}) || world.remove(first) || world.edit(first, [](Thing&) {}) ||
               world.box(first));
  EXPECT_THAT(world.things(), ElementsAre(second));
}

TEST(Things, AreQueriedAsASearchOfAllWouldFindThem) {
  Random random(1);
  World world;
  const auto place = [&] {
    return Position{random.real(-40, 40), random.real(-40, 40), random.real(0, 4)};
  };
  const auto type = [&] {
    const double most = random.chance(0.05) ? 150 : random.chance(0.5) ? 1 : 9;
    return world.add_type(
        {.look = Look::upright, .size = Offset{random.real(0.1, most), random.real(0.1, most), 1}});
  };
  std::vector<ThingId> ids;
  std::size_t found = 0;
  for (int round = 0; round < 400; ++round) {
    ids.push_back(world.add({.type = type(), .position = place(), .mover = random.chance(0.5)}));
    const auto any = [&] { return ids[random.bits() % ids.size()]; };
    world.move(any(), place());
    world.edit(any(), [&](Thing& thing) {
      thing = {.type = type(), .position = place(), .mover = !thing.mover};
    });
    if (random.chance(0.3)) world.remove(any());

    const Position centre = place();
    const double radius = random.real(0, round % 10 == 0 ? 300 : 9);
    const Box box{centre, centre + Offset{radius, radius + 1, 1}};
    std::vector<ThingId> in;
    std::vector<ThingId> near;
    for (const ThingId id : world.things()) {
      const Box own = *world.box(id);
      bool overlaps = true;
      double squares = 0;
      for (const auto axis : {&Position::x, &Position::y, &Position::z}) {
        overlaps = overlaps && own.low.*axis < box.high.*axis && box.low.*axis < own.high.*axis;
        squares += std::pow(
            std::max({own.low.*axis - centre.*axis, centre.*axis - own.high.*axis, Fixed()})
                .to_double(),
            2);
      }
      if (overlaps) in.push_back(id);
      if (std::sqrt(squares) <= radius) near.push_back(id);
    }
    ASSERT_EQ(world.things_in(box), in);
    ASSERT_EQ(world.things_near(centre, radius), near);
    found += in.size();
  }
  EXPECT_GT(found, 1000U);
}

TEST(Grids, OfEveryShapeFindTheCellAroundItsCentre) {
  for (int kind = 0; kind < 20; ++kind) {
    const World world({.grid = {.shape = static_cast<GridShape>(kind % 5),
                                .tile_size = {60, 30},
                                .staggers_x = kind / 5 % 2 == 1,
                                .staggers_even = kind >= 10,
                                .hex_side = 14,
                                .skew = {9, -4}}});
    for_each_cell({{-3, -3}, {4, 4}}, [&](Cell cell) {
      EXPECT_EQ(world.cell_at(world.centre(cell) + Offset{0.2, -0.2}), cell) << kind;
    });
  }
}

TEST(Terrain, KeepsEveryBorderRightThroughEdits) {
  for (const GridShape shape : {GridShape::isometric, GridShape::staggered}) {
    // Water meets only sand, and sand only grass.
    World world({.size = {14, 14}, .grid = {.shape = shape}});
    TerrainSet set{.terrains = {"water", "sand", "grass"}};
    std::map<TypeId, std::array<std::uint8_t, 8>> terrains;
    for (int mix = 0; mix < 32; ++mix) {
      const auto corner = [&](int bit) {
        return static_cast<std::uint8_t>(1 + mix / 16 + (mix >> bit & 1));
      };
      set.tiles.push_back(
          {world.add_type({}), {0, corner(0), 0, corner(1), 0, corner(2), 0, corner(3)}});
      terrains[set.tiles.back().type] = set.tiles.back().terrains;
    }
    world.add_terrain_set(set);
    const PlaneId floor = world.add_plane({});
    world.fill(floor, world.cells(), set.tiles.back().type);
    Random random(1);
    for (int round = 0; round < 200; ++round) {
      const Cell cell{random.between(0, 13), random.between(0, 13)};
      const auto terrain = static_cast<std::uint8_t>(random.between(1, 3));
      ASSERT_TRUE(world.set_terrain(floor, cell, set.terrains[terrain - 1U]));
      ASSERT_THAT(terrains[world.tile(floor, cell)],
                  ElementsAre(0, terrain, 0, terrain, 0, terrain, 0, terrain));
      std::map<std::pair<int, int>, std::uint8_t> corners;
      for_each_cell(world.cells(), [&](Cell one) {
        const Position centre = world.centre(one);
        for (const auto& [side, x, y] :
             {std::tuple(1U, 1, 0), {3U, 1, 1}, {5U, 0, 1}, {7U, 0, 0}}) {
          const std::uint8_t own = terrains[world.tile(floor, one)][side];
          ASSERT_EQ(
              corners.try_emplace({centre.x.floor() + x, centre.y.floor() + y}, own).first->second,
              own);
        }
      });
    }
    EXPECT_THAT(error_of([&] { return world.set_terrain(floor, {}, "lava"); }),
                HasSubstr("no terrain \"lava\""));
  }
}

TEST(Worlds, Of4096CellsASideTakeUnder7BytesACell) {
  if (sanitized) GTEST_SKIP() << "the sanitizer has its own allocator";
  const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::size_t before = in_use();
  World world({.size = {4096, 4096}});
  const TypeId type = world.add_type({});
  const PlaneId floor = world.add_plane({});
  const PlaneId items = world.add_plane({});
  // One cell of each 16 by 16 makes every chunk exist.
  for_each_cell({{}, {256, 256}}, [&](Cell block) {
    const Cell cell{16 * block.x, 16 * block.y};
    world.set_tile(floor, cell, type);
    world.set_tile(items, cell, type);
    world.set_height(cell, 1);
  });
  EXPECT_THAT((in_use() - before) >> 24, testing::AllOf(testing::Ge(6U), testing::Lt(7U)));
}

}  // namespace
}  // namespace rhomb::test
