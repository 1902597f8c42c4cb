// Doom's specials, in a corridor of three sectors.

#include <gmock/gmock.h>

#include "core/flat.hpp"
#include "core/numbers.hpp"
#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using peer::name_field;
using peer::words;

/// From west to east: the start's sector, the tagged one with a teleport's end, and a third. The
/// line between the first two has the special.
class Hallway {
 public:
  Hallway(int special, std::pair<int, int> middle, const std::string& things = "") {
    std::string points;
    std::string lines;
    for (int i = 0; i < 4; ++i) points += words({128 * i, 64, 128 * i, -64});
    for (int i = 0; i < 3; ++i)
      lines += words({2 * i, 2 * i + 2, 1, 0, 0, i, -1, 2 * i + 3, 2 * i + 1, 1, 0, 0, i, -1});
    lines += words({1, 0, 1, 0,       0, 0, -1, 6, 7, 1, 0, 0, 2, -1,
                    2, 3, 4, special, 9, 3, 1,  4, 5, 4, 0, 0, 1, 2});
    std::string sides;
    for (const int room : {0, 1, 2, 0})
      sides += words({0, 0}) + name_field("SW1COMM") + name_field("SW1COMM") + name_field("-") +
               words({room});
    const auto sector = [](int floor, int ceiling, int tag) {
      return words({floor, ceiling}) + name_field(floor == -32 ? "FLAT10" : "FLAT1") +
             name_field("FLAT1") + words({200, 0, tag});
    };
    world =
        wad::load(
            folder.write(
                "a.wad",
                peer::pwad({{"MAP15"},
                            {"THINGS", words({80, 0, 0, 1, 7, 200, 20, 90, 14, 7}) + things},
                            {"LINEDEFS", lines},
                            {"SIDEDEFS", sides},
                            {"VERTEXES", points},
                            {"SECTORS", sector(0, 128, 0) + sector(middle.first, middle.second, 9) +
                                            sector(-32, 160, 0)}})),
            {.iwad = peer::free_wad("freedm")})
            .world;
    start = FirstPersonView(world).start().feet;
    world.remove(world.find_thing("start"));
    simulation.emplace(world);
    player = world.add({.position = start});
    simulation->set_body(player, wad::player);
  }

  /// Uses the line, or walks over it and back.
  void work(bool by_use) {
    if (by_use) return simulation->use(player);
    simulation->steer(player, {60, 0});
    run(1);
    if (world.find(player)->angle == 0) world.move(player, start);
    simulation->steer(player, {});
  }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      simulation->tick();
      std::ranges::copy(simulation->events(), std::back_inserter(events));
    }
  }
  [[nodiscard]] std::pair<int, int> heights() const {
    const SectorState state = world.state(SectorId{1});
    return {(state.floor * 64).floor(), (state.ceiling * 64).floor()};
  }

  Folder folder;
  World world;
  std::optional<Simulation> simulation;
  Position start;
  ThingId player;
  std::vector<Event> events;
};

struct Expected {
  int special;
  bool by_use;
  std::pair<int, int> at_first;
  std::pair<int, int> soon;
  std::pair<int, int> in_the_end;
  int key = 0;
};

TEST(Specials, MoveDoorsLiftsAndFloorsAsInDoom) {
  const std::pair shut(0, 0);
  const std::pair ajar(0, 60);
  const std::pair open(0, 124);
  const std::pair step(16, 128);
  for (const auto& [special, by_use, at_first, soon, in_the_end, key] :
       std::initializer_list<Expected>{
           {1, true, shut, open, shut},
           {117, true, shut, open, shut},
           {63, true, shut, open, shut},
           {31, true, shut, open, open},
           {103, true, shut, open, open},
           {2, false, ajar, open, open},
           {109, false, ajar, open, open},
           {26, true, shut, open, shut, 5},
           {27, true, shut, open, shut, 39},
           {28, true, shut, open, shut, 13},
           {32, true, shut, open, open, 40},
           {34, true, shut, open, open, 6},
           {62, true, step, {-32, 128}, step},
           {123, true, step, {-32, 128}, step},
           {88, false, step, {-32, 128}, step},
           {38, false, step, {-32, 128}, {-32, 128}},
           {37, false, step, {-32, 128}, {-32, 128}},
           {23, true, step, {-32, 128}, {-32, 128}},
           {19, false, step, {0, 128}, {0, 128}},
           {36, false, step, {8, 128}, {8, 128}},
           {221, true, step, {0, 128}, {0, 128}},
           {233, true, step, {0, 112}, {0, 112}},
           {0x3C00 | 7 | 8 | 0x100, true, shut, open, shut},
           {0x3800 | 6 | 32 | 2 << 6, true, shut, open, open, 40},
           {0x3800 | 6 | 32, true, shut, open, open, 13},
           {0x3400 | 3 | 8 | 1 << 6, true, step, {-32, 128}, step},
           {0x6000 | 2 | 8 | 64 | 6 << 7, true, step, {40, 128}, {40, 128}},
           {0x4000 | 64 | 2 << 7, false, step, {16, 160}, {16, 160}}}) {
    SCOPED_TRACE(special);
    if (key != 0) {
      Hallway without(special, at_first);
      without.work(true);
      without.run(60);
      EXPECT_EQ(without.heights(), at_first);
      EXPECT_EQ(without.events.back().kind, Event::Kind::locked);
    }
    Hallway level(special, at_first, key != 0 ? words({80, 10, 0, key, 7}) : "");
    level.run(1);
    level.work(by_use);
    level.run(120);
    EXPECT_EQ(level.heights(), soon);
    level.run(480);
    EXPECT_EQ(level.heights(), in_the_end);
  }
}

TEST(Specials, ADoorDoesNotCloseOnAnyoneAndAWalkerOpensIt) {
  Hallway level(1, {0, 0});
  ASSERT_TRUE(level.simulation->walk_to(level.player, wad::position_of(192, 0)));
  level.run(2000);
  EXPECT_EQ(level.world.sector_at(level.world.find(level.player)->position), SectorId{1});
  EXPECT_GE(level.heights().second, 56);
}

TEST(Specials, AWayLeadsOnlyThroughWhatTheWalkerCanWorkFromItsSide) {
  const Position west = wad::position_of(40, 0);
  const Position east = wad::position_of(340, 0, -32);
  const Position top = wad::position_of(192, 0, 100);
  const auto gets = [](Hallway level, Position from, Position to) {
    level.world.move(level.player, from);
    if (!level.simulation->walk_to(level.player, to, 0)) return false;
    level.run(900);
    EXPECT_LT(distance_of(level.world.find(level.player)->position - to), 0.1);
    return true;
  };
  const Position inside = wad::position_of(192, 0, -16);
  EXPECT_TRUE(gets({1, {-16, -16}}, west, inside));
  EXPECT_FALSE(gets({1, {-16, -16}}, east, inside));
  EXPECT_TRUE(gets({62, {100, 200}}, west, top));
  EXPECT_FALSE(gets({62, {100, 200}}, east, top));
  EXPECT_FALSE(gets({88, {100, 200}}, west, top)) << "its line cannot be crossed from below";
  EXPECT_FALSE(gets({181, {100, 200}}, east, top)) << "an endless lift that is not yet running";
}

TEST(Specials, ALineThatIsShotWorksFromAfar) {
  for (const auto& [special, opening] : {std::pair(46, 124), {61, 0}}) {
    Hallway level(special, {0, 0});
    level.world.move(level.player, wad::position_of(20, 0));
    level.work(true);
    level.run(120);
    EXPECT_EQ(level.heights().second, opening) << special;
  }
}

TEST(Specials, APlayerRunsOverADipAndDoesNotFollowItDown) {
  Hallway level(0, {-24, 128});
  level.world.move(level.player, wad::position_of(120, 0));
  level.simulation->steer(level.player, {9, 0});
  level.run(6);
  // Its last 34 units were in the air, which Doom's player takes 2 tics and a fall of 3 units for.
  EXPECT_NEAR(level.world.find(level.player)->position.z.to_double() * 64, -3, 2);
  level.run(6);
  level.simulation->steer(level.player, {});
  level.run(30);
  EXPECT_EQ(level.world.find(level.player)->position.z * 64, -24);
}

TEST(Specials, ARunnerSlidesRoundACornerThatItGrazes) {
  // The start's sector has a pillar, whose corner is at 96,16.
  for (int angle = 10; angle < 40; angle += 6) {
    Hallway level(0, {0, 128}, words({112, 0, 0, 48, 7}));
    const Position from = wad::position_of(96 - 11.32, 16 + 11.32);
    const Vec2 way = Transform::rotation(-45 + angle).x_axis * 9;
    level.world.move(level.player, from);
    level.simulation->steer(level.player, {way.x, way.y});
    level.run(2);
    EXPECT_GT(distance_of(level.world.find(level.player)->position - from), 0.1) << angle;
  }
}

TEST(Specials, CrushersAndEndlessLiftsGoToAndFro) {
  for (const auto& [special, low, high] : {std::tuple(49, 24, 128), {162, -32, 16}}) {
    Hallway level(special, {16, 128});
    level.work(true);
    std::vector<int> turns;
    for (int tick = 0; tick < 1500; ++tick) {
      level.run(1);
      const int height = special == 49 ? level.heights().second : level.heights().first;
      ASSERT_TRUE(height >= low && height <= high);
      if (height == (turns.size() % 2 == 0 ? low : high)) turns.push_back(height);
    }
    EXPECT_GE(turns.size(), 4U) << special;
  }
}

TEST(Specials, AFloorTakesAnothersPictureAndASaveKeepsIt) {
  const auto sight = [](const Hallway& level) {
    return frame_of(FirstPersonView(level.world), {80, 50},
                    {.feet = wad::position_of(150, 0, -32), .pitch = -40});
  };
  Hallway plain(23, {16, 128});
  Hallway changing(159, {16, 128});
  Hallway loaded(159, {16, 128});
  for (Hallway* level : {&plain, &changing}) {
    level->work(true);
    level->run(120);
  }
  EXPECT_FALSE(alike(sight(changing), sight(plain)));
  save_game(changing.folder / "a.save", *changing.simulation);
  load_game(changing.folder / "a.save", *loaded.simulation);
  EXPECT_TRUE(alike(sight(loaded), sight(changing)));
}

TEST(Specials, AMonsterTakesNoKeyAndTripsOnlyItsOwnLines) {
  for (const auto& [special, works] : {std::pair(52, false), {38, false}, {88, true}}) {
    Hallway level(special, {16, 128}, words({300, 0, 0, 3001, 7, 80, 10, 0, 5, 7}));
    level.world.edit(level.player,
                     [&](Thing& thing) { thing.type = level.world.find_type("TROO"); });
    level.work(false);
    level.run(30);
    EXPECT_THAT(level.simulation->keys(level.player), testing::IsEmpty());
    EXPECT_EQ(level.heights().first != 16, works);
    EXPECT_EQ(std::ranges::count(level.events, Event::Kind::exited, &Event::kind), 0);
  }
}

TEST(Specials, TeleportsAndExitsLeadOn) {
  for (const auto& [special, is_for_monsters] : {std::pair(97, false), {126, true}}) {
    for (const bool is_monster : {false, true}) {
      Hallway level(special, {8, 128}, words({300, 0, 0, 3001, 7}));
      if (is_monster)
        level.world.edit(level.player,
                         [&](Thing& thing) { thing.type = level.world.find_type("TROO"); });
      level.work(false);
      EXPECT_EQ(level.world.find(level.player)->position == wad::position_of(200, 20, 8),
                is_monster || !is_for_monsters);
    }
  }
  for (const auto& [special, next] : {std::pair(11, "MAP16"), {52, "MAP16"}, {51, "MAP31"}}) {
    Hallway level(special, {8, 128});
    level.work(special != 52);
    level.run(1);
    ASSERT_EQ(level.events.size(), 1);
    EXPECT_EQ(level.events[0].destination.map, next);
  }
}

TEST(Specials, SwitchesShowThatTheyArePressedAndWallsScroll) {
  const auto changes = [](int special, std::int64_t milliseconds) {
    Hallway level(special, {128, 128});
    const FirstPersonView view(level.world);
    const Surface before = frame_of(view, {80, 50}, {level.start});
    level.work(true);
    level.run(1);
    return !alike(frame_of(view, {80, 50}, {.feet = level.start, .milliseconds = milliseconds}),
                  before);
  };
  EXPECT_TRUE(changes(11, 0));
  EXPECT_TRUE(changes(48, 500));
  EXPECT_FALSE(changes(0, 500));
}

}  // namespace
}  // namespace rhomb::test
