// Timers, saves and reloads.

#include "core/files.hpp"
#include "rhomb/image_file.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

TEST_F(Lua, TimersAndWaitsKeepToTheirTicks) {
  EXPECT_EQ(output_of(R"(
    local function say(...) print(math.floor(rhomb.time * 60 + 0.5), ...) end
    rhomb.after(0.05, say, "after", nil, 3)
    local beat = rhomb.every(2 / 60, say, "every")
    local never = rhomb.after(0.1, say, "never")
    local sleeper = rhomb.run(function() say("run") rhomb.wait(1) say("never") end)
    rhomb.run(function()
      rhomb.wait(5 / 60)
      beat:cancel() never:cancel() sleeper:cancel()
      coroutine.yield()
      say(beat.active)
    end))",
                      100),
            "0\trun|2\tevery|3\tafter\tnil\t3|4\tevery|6\tfalse");
}

TEST_F(Lua, CoroutinesOfTheScriptsOwnWorkAsInLua) {
  EXPECT_EQ(output_of(R"(
    local co = coroutine.create(function(a) local b = coroutine.yield(a + 1) error(b, 0) end)
    print(coroutine.resume(co, 1)) print(coroutine.resume(co, "x")) print(coroutine.resume(co))
    co = coroutine.create(function()
      local _ <close> = setmetatable({}, { __close = function() print("closed") end })
      coroutine.yield()
    end)
    coroutine.resume(co) print(coroutine.close(co))
    fails("oops", coroutine.wrap(function() error("oops") end))
    rhomb.run(function()
      fails("Rhomb runs this coroutine", coroutine.close, coroutine.running())
      fails("only a handler", coroutine.wrap(rhomb.wait))
      print(xpcall(function() rhomb.wait() return 1 end, print))
    end))",
                      1),
            "true\t2|false\tx|false\tcannot resume dead coroutine|closed|true|true\t1");
}

TEST_F(Lua, APauseStopsTimeButNotKeysOrTheHud) {
  start(R"(
    local ticks, huds = 0, 0
    rhomb.on("tick", function() ticks = ticks + 1 end)
    rhomb.on("hud", function() huds = huds + 1 end)
    rhomb.key("p", function() rhomb.paused = not rhomb.paused print(ticks, huds, rhomb.time) end))");
  press("p");
  tick(9);
  press("p");
  EXPECT_EQ(printed(), "0\t1\t0.0|0\t11\t0.0");
}

constexpr const char* farm = R"(
  local world = rhomb.load("farm.tmx")
  local state = rhomb.state { coins = 0, log = {} }
  local log = state.log
  local hero = world:spawn { id = "hero", at = "start", speed = 2 }
  local camera = world:camera { follow = hero }
  hero:on("touch", "Coin", function(coin)
    state.coins = state.coins + 1
    coin:remove()
    rhomb.after(1, "regrow", coin.position)
  end)
  rhomb.task("regrow", function(place) world:spawn { class = "Weed", size = { 1, 1, 1 }, at = place } end)
  rhomb.every(0.7, function() log[#log + 1] = math.random(100) end)
  rhomb.after(0.1, function() state.welcomes = (state.welcomes or 0) + 1 end)
  rhomb.key("g", function() hero:walk_to { 10.5, 1.5 } end)
  rhomb.key("s", function() rhomb.save_game() end)
  rhomb.key("l", function() rhomb.load_game() end)
  rhomb.key("p", function()
    print(state.coins, #log, state.welcomes, #world:things("Coin"), #world:things("Weed"), hero.speed)
  end)
)";

const std::string farm_objects = R"(<object id="1" type="start" x="48" y="48"/>
    <object id="2" type="Coin" x="96" y="32" width="16" height="32"/>
    <object id="3" type="Coin" x="256" y="32" width="16" height="32"/>)";

TEST_F(Lua, ALoadedGameGoesOnJustAsTheSavedOneDid) {
  folder.write("game/farm.tmx", map_with(farm_objects));
  for (const int moment : {1, 50, 130, 220}) {
    start(farm);
    press("g");
    tick(moment);
    press("s");
    tick(300);
    press("p");
    const std::uint64_t hash = loop->hash();
    const std::string expected = printed();
    EXPECT_THAT(expected, testing::MatchesRegex("2\t[0-9]+\t1\t0\t2\t2.0"));

    start(farm);
    press("l");
    tick(300);
    press("p");
    EXPECT_EQ(printed(), expected) << moment;
    EXPECT_EQ(loop->hash(), hash) << moment;
  }
}

TEST_F(Lua, AReloadKeepsWhatPlayDidAndTakesWhatTheAuthorChanged) {
  folder.write("game/farm.tmx", map_with(farm_objects));
  start(farm);
  press("g");
  tick(70);
  edit_script(
      replaced(replaced(farm, "speed = 2", "speed = 0.25"), "log = {}", "log = {}, lives = 3") +
      "print(state.lives, state.coins)");
  press("p");
  EXPECT_EQ(printed(), "3\t1|1\t1\t1\t1\t0\t0.25");
  edit("farm.tmx", map_with(R"(<object id="4" type="Coin" x="9" y="300" width="9" height="9"/>)" +
                            farm_objects));
  tick(60);
  press("p");
  EXPECT_EQ(printed(), "3\t1|1\t3\t1\t2\t1\t0.25");
}

TEST_F(Lua, AnErrorWaitsForItsFixAndLosesNoState) {
  const std::string good =
      "local state = rhomb.state { n = 0 } rhomb.key('a', function() state.n = state.n + 1 "
      "print(state.n) end)";
  start(good + " rhomb.key('b', function() error('oops') end)");
  press("a");
  press("b");
  EXPECT_THAT(failure(), HasSubstr("oops"));
  press("a");
  EXPECT_EQ(loop->draw().size(), (Size{320, 200}));
  edit_script("this is not Lua");
  EXPECT_THAT(failure(), HasSubstr("main.lua:1:"));
  edit_script(good + " require 'later'");
  EXPECT_THAT(failure(), HasSubstr("later.lua"));
  edit("later.lua", "");
  edit_script("");
  edit_script(good);
  press("a");
  EXPECT_EQ(printed(), "1|2");
}

TEST_F(Lua, ArtIsReloadedToo) {
  const auto paint = [&](Color color) {
    Surface picture({4, 4});
    picture.view().set({}, color);
    save_image(folder / "dot.png", picture);
    return read_file(folder / "dot.png");
  };
  folder.write("game/dot.png", paint({255, 0, 0}));
  start("rhomb.on('hud', function(ui) ui:image(0, 0, 'dot.png') end)");
  edit("dot.png", paint({0, 0, 255}));
  EXPECT_EQ(loop->draw().at({}), (Color{0, 0, 255}));
}

TEST_F(Lua, TablesOfTheSetupKeepTheirMetatablesAndConstantsAreNotOverwritten) {
  const std::string source = R"(
    local weapons = { sword = { power = 1 }, axe = { power = 5 } }
    local bag = setmetatable({ apple = 1, pear = 1 }, { __index = { size = 9 } })
    local state = rhomb.state { weapon = weapons.sword, bag = bag }
    rhomb.key("a", function() state.weapon, bag.apple = weapons.axe, nil end)
    rhomb.on("start", function(how)
      print(how, state.weapon.power, weapons.sword.power, state.bag == bag, bag.apple, bag.size, bag.plum)
    end))";
  start(source);
  press("a");
  edit_script(replaced(source, "pear = 1", "plum = 2"));
  EXPECT_EQ(printed(), "new\t1\t1\ttrue\t1\t9\tnil|reload\t5\t1\ttrue\tnil\t9\t2");
}

TEST_F(Lua, ACoroutineIsDroppedButATaskAndTheSetupsBeginAgain) {
  const std::string source = R"(
    local function slow(name) print(name) rhomb.wait(1) print(name .. " ends") end
    rhomb.task("slow", slow)
    rhomb.run(slow, "setup")
    rhomb.key("a", function() rhomb.run("slow", "task") slow("handler") end))";
  start(source);
  press("a");
  EXPECT_EQ(printed(), "setup|task|handler");
  edit_script(source);
  tick(100);
  EXPECT_EQ(printed(), "setup|task|setup ends|task ends");
}

TEST_F(Lua, ASaveNamesWhatItCannotHoldAndLeavesTheLastOne) {
  EXPECT_EQ(output_of(R"(
    local state = rhomb.state { n = 1 }
    rhomb.on("start", function(how)
      if how == "load" then return print(state.n, state.foes) end
      assert(not rhomb.has_save())
      fails("nothing is saved", rhomb.load_game)
      rhomb.save_game()
      rhomb.wait()
      state.n, state.foes = 2, { {}, { think = print } }
      fails("state.foes[2].think is a function", rhomb.save_game)
      rhomb.load_game()
    end))",
                      2),
            "1\tnil");
  fs::resize_file(folder / "saves/save.save", 40);
  EXPECT_THAT(failure_of("rhomb.on('start', function() rhomb.load_game() end)"),
              HasSubstr("save.save"));
}

TEST_F(Lua, ALongChainOfTablesIsSaved) {
  EXPECT_EQ(output_of(R"(
    local state = rhomb.state()
    rhomb.on("start", function(how)
      if how == "new" then
        for i = 1, 20000 do state.list = { next = state.list, n = i } end
        rhomb.save_game()
        return rhomb.load_game()
      end
      local link, count = state.list, 0
      while link do link, count = link.next, count + 1 end
      print(count)
    end))",
                      1),
            "20000");
}

TEST_F(Lua, ARestartBeginsAnewWithWhatItIsGiven) {
  start(R"(
    local state = rhomb.state { level = 1, coins = 0, bag = {} }
    print(state.level, state.coins, #state.bag, rhomb.time)
    rhomb.key("n", function() state.coins = 5 rhomb.restart { level = 2, bag = { 1, 2 } } end)
    rhomb.key("r", function() rhomb.restart() end))");
  press("n");
  press("r");
  EXPECT_EQ(printed(), "1\t0\t0\t0.0|2\t0\t2\t0.0|1\t0\t0\t0.0");
}

}  // namespace
}  // namespace rhomb::test
