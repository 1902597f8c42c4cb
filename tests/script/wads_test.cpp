#include <fmt/format.h>

#include "script/play.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

TEST_F(Lua, ReachesAllOfAnInstalledWad) {
  std::vector<peer::Lump> lumps = peer::level_lumps(peer::free_wad("freedoom2"), "MAP07");
  const std::string& sectors = peer::bytes_of(lumps, "SECTORS");
  int tagged = 0;
  for (std::size_t at = 24; at < sectors.size(); at += 26)
    tagged += peer::word_at(sectors, at) == 666 ? 1 : 0;
  EXPECT_EQ(output_of(R"(
    local world = rhomb.load("FreeDoom2.wad", { level = "MAP07" })
    print(#world:lines(), #world:sectors(), #world:sectors(666), world:sectors(666)[1].tag)
    print(world:sectors()[1].floor_flat, world:graphic("stbar").width, world:graphic("FLAT1").height)
    print(world:find("FATT").properties.number, world:spawn { class = "BAL1" }.class)
    rhomb.play("DSPISTOL")
    fails("no picture", world.graphic, world, "NOSUCH")
    fails("a score", rhomb.play, "D_RUNNIN")
    fails("no class", world.spawn, world, { class = "QQQQ" })
    fails("outside", rhomb.load, "/usr/share/games/doom/freedm.wad"))"),
            fmt::format("{}\t{}\t{}\t666|{}\t320\t64|67\tBAL1",
                        peer::bytes_of(lumps, "LINEDEFS").size() / 14, sectors.size() / 26, tagged,
                        sectors.substr(4, 8).c_str()));
  EXPECT_THAT(failure_of("rhomb.new_world():lines()"), HasSubstr("not from a WAD"));
}

TEST_F(Lua, HearsOfADamagedSpriteThatIsAskedForInPlay) {
  folder.write("game/art.wad", peer::pwad({{"S_START"}, {"QQQQA0", "torn"}, {"S_END"}}));
  output_of(R"(
    local world = rhomb.load("freedm.wad", { pwads = { "art.wad" } })
    pcall(world.spawn, world, { class = "QQQQ" }))");
  EXPECT_THAT(warnings, HasSubstr("sprite \"QQQQA0\""));
}

TEST_F(Lua, ASaveBringsBackASpriteThatTheLevelLacks) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.load("freedm.wad")
    local state = rhomb.state()
    rhomb.on("tick", function()
      if state.is_saved then return print(world:find("ball").class, world:find("ball").frame) end
      world:spawn { id = "ball", class = "PLSS", frame = 2 }
      state.is_saved = true
      rhomb.save_game()
      rhomb.load_game()
    end))",
                      2),
            "PLSS\t2");
}

TEST_F(Lua, CutsACanvasAndAnImageIntoRowsAsItDoesAFile) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world()
    local canvas = rhomb.canvas(16, 16)
    canvas:rect(0, 0, 16, 16)
    for _, sprite in ipairs { canvas, rhomb.image(canvas, 8, 8) } do
      local thing = world:spawn { sprite = sprite, frame_size = { 8, 8 }, rows = { "idle", "die" }, at = { 1, 1 } }
      print(thing.size.z)
    end
    fails("already cut", world.define, world, { sprite = rhomb.image(canvas, 8, 8), frame_size = { 4, 4 } }))"),
            "0.25|0.25");
}

}  // namespace
}  // namespace rhomb::test
