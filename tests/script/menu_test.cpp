// The ready menu, and what it is built on: modules, buses and fades.

#include <numeric>

#include "script/interface.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

class Menu : public Interface {
 protected:
  static std::string game(const std::string& options = "") {
    return R"(
      local menu = require "rhomb.menu"
      local state = rhomb.state { coins = 0 }
      rhomb.actions { jump = { "space", "pad a" }, duck = { "key c", "pad b" } }
      rhomb.buses { music = 0.5 }
      rhomb.key("jump", function() state.coins = state.coins + 1 print("jump") end)
      rhomb.key("duck", function() print("duck") end)
      rhomb.key("f2", function() menu.finish("Over") end)
      rhomb.on("hud", function()
        if rhomb.pressed("f1") then print(state.coins, rhomb.paused) end
        if rhomb.pressed("f4") then print(rhomb.volume, rhomb.buses().music, rhomb.full_screen) end
      end)
      menu.setup { actions = { "jump", "duck" }, summary = function() return state.coins .. " coins" end, )" +
           options + "}";
  }
};

TEST_F(Menu, SavesAndLoadsByTheMouseAndNeverLeavesTheGamePaused) {
  open(game());
  tap({"space", "escape", "f1"});
  click("Save");
  click("Slot 2");
  EXPECT_TRUE(shows("1 coins") && shows("Saved."));
  tap({"escape", "escape", "space", "f1", "escape"});
  click("Save");
  click("Slot 2");
  EXPECT_TRUE(shows("Press again to replace it"));
  click("×");
  click("Load");
  click("Slot 2");
  tap({"f1"});
  EXPECT_EQ(printed(), "jump|1\ttrue|jump|2\tfalse|1\tfalse");
  EXPECT_FALSE(loop->has_quit());
}

TEST_F(Menu, StaysOpenThroughAReload) {
  open(game());
  tap({"pad start"});
  edit_script(prelude + game() + "--");
  tap({"f1", "pad a", "f1"});
  EXPECT_EQ(printed(), "0\ttrue|0\tfalse");
}

TEST_F(Menu, VolumesAndTheFullScreenAreSetByAGamepadAndKept) {
  open(game());
  tap({"pad start", "pad down", "pad down", "pad a"});
  tap(std::vector<std::string>(5, "pad left"));
  tap({"pad down", "pad down"});
  tap(std::vector<std::string>(10, "pad left"));
  tap({"pad down", "pad a"});
  loop->finish();
  open(game());
  tap({"f4"});
  tick(1, {.aliases = {.pressed = {"f11"}}});
  tap({"f4"});
  EXPECT_EQ(printed(), "0.75\t0.25\ttrue|0.75\t0.25\tfalse");
}

TEST_F(Menu, AKeyThatIsTakenIsSwappedAndKeysAreKeptUntilAReset) {
  open(game());
  tap({"escape"});
  click("Controls");
  click("Space");
  const Input c{.pressed = {"c"}, .aliases = {.pressed = {"key c"}}};
  tick(1, c);
  click("B");
  tap({"x", "pad y"});  // The first is of the wrong device.
  click("C");
  tap({"escape"});
  EXPECT_TRUE(shows("C") && shows("Y"));
  loop->finish();
  open(game());
  tick(1, c);
  tap({"space", "pad a", "pad b", "pad y"});
  EXPECT_EQ(printed(), "jump|duck|jump|duck");
  tap({"escape"});
  click("Controls");
  click("Reset");
  tap({"pad start", "space"});
  EXPECT_EQ(printed(), "jump");
}

TEST_F(Menu, TheTitleComesOnceAndAnEndingCannotBeClosed) {
  open(game("title_screen = true"));
  EXPECT_FALSE(shows("Continue"));
  tap({"escape", "f1", "return", "space", "f5", "f2", "return"});
  tick(40);  // Until then, a press is taken for a slip.
  tap({"escape", "f1"});
  click("New game");
  tap({"f1"});
  EXPECT_EQ(printed(), "0\ttrue|jump|1\ttrue|0\tfalse");
  open(game("title_screen = true"));
  click("Continue");
  tap({"f1"});
  EXPECT_EQ(printed(), "1\tfalse");
}

TEST_F(Menu, ItsWordsAreTranslatedAndItQuits) {
  open(game() + "menu.set_words { quit = 'Выход', jump = 'Прыжок' }");
  tap({"escape"});
  click("Controls");
  EXPECT_TRUE(shows("Прыжок") && shows("Duck"));
  tap({"escape"});
  click("Выход");
  EXPECT_TRUE(loop->has_quit());
}

TEST_F(Lua, RequireTakesAFileThenAFolderThenWhatIsBuiltIn) {
  folder.write("game/both.lua", "return 'file'");
  folder.write("game/both/init.lua", "return 'folder'");
  folder.write("game/a/lib/init.lua", "return 42");
  folder.write("game/rhomb/menu.lua", "return 'own'");
  EXPECT_EQ(output_of("print(require 'both', require 'a.lib', require 'rhomb.menu', "
                      "type(require('rhomb.ui').button))"),
            "file\t42\town\tfunction");
  EXPECT_THAT(run_rhomb({"check", folder / "game"}).out, HasSubstr("no problems"));
  EXPECT_THAT(failure_of("require 'rhomb.uii'"), HasSubstr("uii.lua"));
}

TEST_F(Lua, ATableIsNeverWeakWheneverItsModeIsSet) {
  EXPECT_EQ(output_of(R"(
    local meta = {}
    local late, early = setmetatable({}, meta), setmetatable({ {} }, { __mode = "v" })
    meta.__mode, late[1] = "v", {}
    for _ = 1, 200000 do local _ = {} end
    print(#late, #early, meta.__mode))"),
            "1\t1\tv");
}

TEST_F(Lua, EachBusScalesOnlyItsOwnSounds) {
  fs::create_directories(folder / "game");
  fs::copy_file(RHOMB_EXAMPLES "/../games/island/sound/blast.ogg", folder / "game/a.ogg");
  const auto loudness = [&](const std::string& source) {
    EXPECT_EQ(output_of(source, 1), "");
    std::vector<float> samples(48000);
    loop->mixer().mix(samples);
    return std::accumulate(samples.begin(), samples.end(), 0.0,
                           [](double sum, float sample) { return sum + std::abs(sample); });
  };
  const double whole = loudness("rhomb.play('a.ogg')");
  const std::string buses = " rhomb.buses { effects = 0.5, music = 0.25, voices = 0.1 } ";
  EXPECT_GT(whole, 100);
  EXPECT_NEAR(loudness("rhomb.play('a.ogg')" + buses) / whole, 0.5, 0.01);
  EXPECT_NEAR(loudness(buses + "rhomb.music('a.ogg')") / whole, 0.25, 0.01);
  EXPECT_NEAR(loudness(buses + "rhomb.play('a.ogg', { bus = 'voices' })") / whole, 0.1, 0.01);
  EXPECT_NEAR(loudness(buses + "rhomb.music('a.ogg', { bus = 'effects' })") / whole, 0.5, 0.01);
  EXPECT_THAT(failure_of("rhomb.play('a.ogg', { bus = 'musik' })"), HasSubstr("mean \"music\""));
  EXPECT_THAT(failure_of("rhomb.buses { music = 5 }"), HasSubstr("music: a volume is from 0 to 4"));
}

TEST_F(Lua, AFadeCoversTheHudAndGoesOnThroughAPauseAndARestart) {
  start(R"(
    rhomb.on("hud", function(ui) ui:clear("#c80000") end)
    rhomb.key("f", function() rhomb.fade("#0000c8", 1) rhomb.paused = true end)
    rhomb.key("r", rhomb.restart)
    rhomb.key("c", function() print(rhomb.fading) rhomb.fade("clear", 0.5) print(rhomb.fading) end))");
  const auto expect_blue = [&](int blue) {
    const Color color = loop->draw(0).at({9, 9});
    EXPECT_NEAR(color.b, blue, 1);
    EXPECT_NEAR(color.r, 200 - blue, 1);
  };
  press("f");
  tick(15);
  expect_blue(50);
  press("r");
  tick(29);
  expect_blue(150);
  tick(99);
  expect_blue(200);
  press("c");
  tick(15);
  expect_blue(100);
  EXPECT_EQ(printed(), "false|true");
}

}  // namespace
}  // namespace rhomb::test
