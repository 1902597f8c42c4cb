// The bot of scripts/check-levels, on a few small levels.

#include <algorithm>

#include <gmock/gmock.h>

#include "rhomb/wad.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

TEST(Bot, FindsKeysWorksSwitchesAndLeavesByAnExit) {
  for (const char* level : {"freedoom2.wad MAP01", "freedoom2.wad MAP07", "freedoom1.wad E1M1"}) {
    const Folder folder;
    fs::copy(fs::path(RHOMB_STORED).parent_path() / "wad/bot", folder.path());
    folder.write("level.txt", level);
    const Outcome outcome =
        run_rhomb({"play", folder.path(), "--headless", "--frames", "10000", "--viewport", "8x8"});
    EXPECT_THAT(outcome.out, testing::HasSubstr("left by an exit")) << level << outcome.err;
    if (sanitized) break;
  }
}

TEST(Bot, AWalkerJustBehindATeleportsLineStepsOutAndThroughIt) {
  World world = wad::load(peer::free_wad("freedoom2"), {"MAP24"}).world;
  Simulation simulation(world);
  const ThingId walker = world.add({.position = wad::position_of(1056, 880, 16)});
  simulation.set_body(walker, wad::player);
  ASSERT_TRUE(simulation.walk_to(walker, world.ground(wad::position_of(864, 800))));
  bool is_warped = false;
  for (int tick = 0; tick < 60 && !is_warped; ++tick) {
    simulation.tick();
    is_warped = std::ranges::count(simulation.events(), Event::Kind::warped, &Event::kind) > 0;
  }
  EXPECT_TRUE(is_warped);
}

TEST(Bot, ASwitchWorksOnceTheCoverBeforeItHasBeenOpened) {
  World world = wad::load(peer::free_wad("freedoom1"), {"E3M4"}).world;
  Simulation simulation(world);
  const ThingId player = world.add({.position = wad::position_of(3856, -6608, 128)});
  simulation.set_body(player, wad::player);
  simulation.set_keys(player, {"red"});
  for (const int pedestal : {240, 136}) {
    simulation.use(player);
    for (int tick = 0; tick < 200; ++tick) simulation.tick();
    EXPECT_EQ(world.state(SectorId{536}).floor * 64, pedestal);
  }
}

}  // namespace
}  // namespace rhomb::test
