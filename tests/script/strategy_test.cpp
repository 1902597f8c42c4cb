// The template `strategy`, played on a smaller island.

#include "core/files.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

class Strategy : public Lua {
 protected:
  void SetUp() override {
    fs::copy(fs::path(RHOMB_EXAMPLES).parent_path() / "templates/strategy", folder / "game",
             fs::copy_options::recursive);
    const std::string colony = read_file(folder / "game/colony.lua");
    folder.write("game/colony.lua",
                 replaced(replaced(colony, "512, height = 512", "72, height = 72"),
                          "settlers = 200", "settlers = 12"));
    // Keys that put the middle of the screen on a tree or on free ground, and one that reports.
    start(read_file(folder / "game/main.lua") + R"(
      local view, settlers = require "view", require "settlers"
      local world, state = colony.world, colony.state
      view.camera.seconds = 0
      rhomb.key("t", function() view.look_at(settlers.free_tree(world:find("start").position, 30)) end)
      rhomb.key("g", function()
        for y = 8, 64 do for x = 8, 64 do
          if world:is_free({ x, y }, { 6, 6 }) then return view.look_at(rhomb.vector(x, y)) end
        end end
      end)
      rhomb.key("p", function() print(#state.selected, state.wood, state.cottages) end)
      rhomb.key("o", function() print(world:cell(view.camera.follow)) end))",
          {.window = Size{1280, 720}});
    tick(2);
  }

  std::string answer(const std::string& key) {
    press(key);
    return printed();
  }
};

TEST_F(Strategy, ABoxSelectsAndTheMinimapLeadsTheCamera) {
  const auto drag = [&](Point from, Point to) {
    tick(1, {.mouse = from, .mouse_inside = true});
    tick(1,
         {.held = {"mouse left"}, .pressed = {"mouse left"}, .mouse = from, .mouse_inside = true});
    tick(2, {.held = {"mouse left"}, .mouse = to, .mouse_inside = true});
    tick(2, {.mouse = to, .mouse_inside = true});
  };
  drag({340, 120}, {940, 560});
  EXPECT_EQ(answer("p"), "12\t200\t0");
  drag({340, 120}, {350, 130});
  EXPECT_EQ(answer("p"), "0\t200\t0");
  const std::string before = answer("o");
  drag({1140, 625}, {1140, 625});
  EXPECT_NE(answer("o"), before);
}

TEST_F(Strategy, ByKeysAloneSettlersFellTreesThroughALoadAndACottageIsBuilt) {
  for (const char* key : {"key q", "g", "b", "space"}) {
    press(key);
    tick(20);
  }
  EXPECT_EQ(answer("p"), "12\t0\t1");
  for (const char* key : {"t", "return", "f", "f5", "f9"}) {
    press(key);
    tick(20);
  }
  tick(450);
  EXPECT_THAT(answer("p"), testing::MatchesRegex("12\t[1-9][0-9]\t1"));
}

}  // namespace
}  // namespace rhomb::test
