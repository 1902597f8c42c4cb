// The commands that take a game, and the games, the templates, the examples and the manual.

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const fs::path root = fs::path(RHOMB_EXAMPLES).parent_path();

class Game : public Lua, public testing::WithParamInterface<std::string> {
 protected:
  /// A copy of it, with more in its main.lua.
  void start_with(const std::string& more, game::LoopOptions options = {}) {
    fs::copy(root / "games" / GetParam(), folder / "game", fs::copy_options::recursive);
    start(read_file(folder / "game/main.lua") + more, std::move(options));
  }
};

TEST_P(Game, IsWonByItsReplay) {
  start_with(
      "rhomb.on('hud', function() if rhomb.paused then print(rhomb.state().ending) rhomb.quit() "
      "end end)",
      {.replay = root / "tests/pilot" / (GetParam() + ".replay"), .window = Size{320, 180}});
  for (std::int64_t i = 0; i < loop->length(); ++i) {
    tick();
    if (i % 120 == 0) loop->draw();
  }
  EXPECT_EQ(printed(), "won") << "After a change to the game, run scripts/record-games.";
}

TEST_P(Game, IsLostByOneWhoStandsAmongItsEnemiesAndCanBeBegunAgain) {
  start_with(R"(
    local own = require(")" +
             GetParam() + R"(")
    rhomb.on("start", print)
    rhomb.every(3, function()
      local enemy = own.world:find("Guard") or own.world:find("Robot")
      own.hero.position = enemy.position + rhomb.direction(enemy.angle)
    end)
    rhomb.on("hud", function() if rhomb.pressed("i") then print(own.state.ending) end end))");
  tick(2400);
  // The island's menu has the keys, and its first button begins anew.
  for (const char* key : {"i", GetParam() == "island" ? "return" : "n", "i"}) press(key);
  EXPECT_EQ(printed(), "new|lost|new|nil");
}

TEST_F(Lua, EachGameAndTemplateSaysThatASaveOrALoadFailedAndGoesOn) {
  for (const char* name :
       {"games/island", "games/foundry", "templates/isometric", "templates/first-person"}) {
    for (const char* old : {"game", "saves"}) fs::remove_all(folder / old);
    fs::copy(root / name, folder / "game", fs::copy_options::recursive);
    // Its HUD goes to a stand-in, which prints each complaint once.
    const std::string source = R"(local on, told, own = rhomb.on, {}, rhomb
      local rhomb_on = function(event, handler)
        return on(event, event ~= "hud" and handler or function(ui)
          handler(setmetatable({ width = ui.width, height = ui.height }, { __index = function(_, key)
            return function(_, ...)
              local text = key == "text" and tostring((select(3, ...))):match("^Not %a+")
              if text and not told[text] then told[text] = true print(text) end
              return ui[key](ui, ...)
            end
          end }))
        end)
      end
      _G.rhomb = setmetatable({ on = rhomb_on }, { __index = own, __newindex = own }) )" +
                               read_file(folder / "game/main.lua");
    folder.write("saves", "A file is in the way.");
    start(source);
    press("f5");
    fs::remove(folder / "saves");
    folder.write("saves/save.save", "{");
    press("f9");
    for (const char* key : {"f5", "f5"}) press(key);
    fs::resize_file(folder / "saves/save.save", 99);
    press("f9");
    tick();
    EXPECT_EQ(printed(), "Not saved|Not loaded|Not kept") << name;
  }
}

TEST_F(Lua, PurgesFirstLevelIsWonByItsReplayAndLeadsOn) {
  fs::copy(root / "games/purge", folder / "game", fs::copy_options::recursive);
  EXPECT_THAT(run_rhomb({"check", folder / "game"}).out, HasSubstr("no problems"));
  start(read_file(folder / "game/main.lua") + "print(state.level)",
        {.replay = root / "tests/pilot/purge.replay", .window = Size{320, 180}});
  for (std::int64_t i = 0; i < loop->length(); ++i) {
    tick();
    if (i % 300 == 0) loop->draw();
  }
  EXPECT_EQ(printed(), "E1M1|E1M2") << "After a change to the game, run scripts/record-games.";
}

TEST_P(Game, ShowsNothingOfWhatFreshMemoryHeld) {
  // glibc fills each allocation with the complement of this byte.
  const auto hashes = [](const std::string& byte) {
    const Outcome played =
        run({"MALLOC_PERTURB_=" + byte, RHOMB_PROGRAM, "play", root / "games" / GetParam(),
             "--replay", root / "tests/pilot" / (GetParam() + ".replay"), "--headless", "--frames",
             "900", "--hash-every", "1", "--viewport", "320x180"});
    EXPECT_EQ(played.status, 0) << played.err;
    return played.out;
  };
  const std::string over_zeros = hashes("255");
  EXPECT_EQ(std::ranges::count(over_zeros, '\n'), 900);
  EXPECT_EQ(hashes("128"), over_zeros);
}

TEST_P(Game, PassesItsCheck) {
  EXPECT_THAT(run_rhomb({"check", root / "games" / GetParam()}).out, HasSubstr("no problems"));
}

INSTANTIATE_TEST_SUITE_P(Bundled, Game, testing::Values("island", "foundry"));

TEST_F(Lua, NewWritesAGameThatPlaysAndReplacesNothing) {
  for (const char* kind : {"isometric", "first-person"}) {
    const fs::path game = folder / "my é" / kind;
    ASSERT_EQ(run_rhomb({"new", game, "--template", kind}).status, 0);
    EXPECT_EQ(run_rhomb({"check", game}).status, 0) << kind;
    EXPECT_THAT(read_file(game / "rhomb.d.lua"), HasSubstr("function world:spawn(options) end"));
    EXPECT_THAT(
        nlohmann::json::parse(read_file(game / "game.tiled-project"))["propertyTypes"].dump(),
        AllOf(HasSubstr(R"("name":"door")"), HasSubstr(R"("name":"size_z")")));

    fs::remove(game / "rhomb.d.lua");
    EXPECT_THAT(run_rhomb({"new", game}).err, HasSubstr("there already"));
    EXPECT_FALSE(fs::exists(game / "rhomb.d.lua"));

    folder.write(game / "main.lua", read_file(game / "main.lua") + R"(
      rhomb.every(1, function()
        if not world:find("Coin") then print(state.coins) return rhomb.quit() end
        hero:walk_to(world:find("Coin"))
      end))");
    EXPECT_EQ(
        run_rhomb({"play", game, "--headless", "--frames", "9000", "--viewport", "16x16"}).out,
        kind[0] == 'i' ? "9\n" : "5\n");
  }
}

TEST_F(Lua, NewWritesAnRpgThatPassesItsCheckAndTheKitForEditors) {
  ASSERT_EQ(run_rhomb({"new", folder / "game", "--template", "rpg"}).status, 0);
  EXPECT_THAT(run_rhomb({"check", folder / "game"}).out, HasSubstr("no problems"));
  EXPECT_EQ(read_file(folder / "game/.luals/rhomb/ui.lua"),
            read_file(root / "src/script/lua/rhomb/ui.lua"));
}

TEST_F(Lua, CheckFindsEachKindOfFaultWithItsPlace) {
  const std::string wall =
      R"(<properties><property name="solid" value="true"/></properties></object>)";
  folder.write("game/a.tmx", map_with(R"(<object id="1" type="start" x="16" y="16"/>
      <object id="2" x="128" y="0" width="32" height="384">)" +
                                      wall + R"(
      <object id="3" x="256" y="0" width="32" height="384">)" +
                                      wall + R"(
      <object id="4" type="warp" x="32" y="96" width="32" height="32"><properties><property name="target" value="5"/></properties></object>
      <object id="5" name="landing" x="208" y="48"/>
      <object id="6" name="vault" x="336" y="48"/>
      <object id="7" name="later" x="336" y="96"><properties><property name="reachable" type="bool" value="false"/></properties></object>
      <object id="8" type="Coin" x="48" y="48"><properties><property name="soild" value="true"/>
        <property name="night" value="1"/><property name="coat" value="red"/></properties></object>
      <object id="9" type="dor" x="48" y="200"/>)"));
  folder.write("game/lib/bad.lua", "\nlocal x = = 1");
  folder.write("game/main.lua", R"(local world = rhomb.load("a.tmx") -- "comment.png"
      rhomb.key("a", function() rhomb.play("gone.wav") require "lost" end)
      world:on("touch", "Coins", function(thing) print(thing.properties.coat .. "_a.png") end)
      rhomb.after(1, function() rhomb.save_game() world:find("nobody"):remove() end))");
  const Outcome outcome = run_rhomb({"check", folder / "game"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("lib/bad.lua:2: unexpected symbol"),
            testing::ContainsRegex("main.lua:2: .*gone.wav"),
            testing::ContainsRegex("main.lua:2: .*lost.lua"),
            HasSubstr("main.lua:4: attempt to index"),
            HasSubstr("object 8: Rhomb reads no property \"soild\"; did you mean \"solid\"?"),
            HasSubstr("object 9: Rhomb reads no class \"dor\""), HasSubstr("waits for \"Coins\""),
            HasSubstr("object 6: \"vault\" at 10,1 cannot be reached")));
  EXPECT_THAT(outcome.err, HasSubstr("8 problems"));
  EXPECT_THAT(run_rhomb({"check", folder / "game/a.tmx"}).out,
              AllOf(HasSubstr("vault"), HasSubstr("soild"), Not(HasSubstr("landing"))));
}

TEST_F(Lua, CheckFindsARoomThatIsWalledOff) {
  folder.write("rooms.tmx", replaced(read_file(root / "examples/rooms.tmx"), R"(x="480" y="128")",
                                     R"(x="490" y="128")"));
  EXPECT_THAT(run_rhomb({"check", folder / "rooms.tmx"}).out, HasSubstr("\"yard\" at"));
}

TEST_F(Lua, HeadlessAnErrorExitsWith1AndAHashIsTheSameOnAnyThreadsAndKernels) {
  folder.write("game/main.lua",
               "print('\\27[2J\\tok')\nrhomb.after(0.1, function()\nerror('oops')\nend)");
  const Outcome outcome =
      run_rhomb({"play", folder / "game", "--headless", "--watch", "--frames", "60"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "\\x1b[2J\tok\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("main.lua:3: oops"), HasSubstr("stack traceback:")));

  const auto hash = [&](const char* threads, const char* simd) {
    return run_rhomb({"play", "--headless", "--frames", "5", "--viewport", "400x300", "--hash",
                      "--threads", threads, "--simd", simd})
        .out;
  };
  EXPECT_THAT(hash("1", "scalar"), AllOf(testing::SizeIs(17), hash("3", "best")));
}

TEST(Examples, EachInLuaRunsAndHasItsPictureInTheList) {
  const std::string list = read_file(root / "examples/README.md");
  for (const fs::directory_entry& game : fs::directory_iterator(root / "examples/lua")) {
    const std::string picture = "pictures/" + game.path().filename().string() + ".jpg";
    EXPECT_THAT(list, HasSubstr(picture));
    EXPECT_TRUE(fs::exists(root / "examples" / picture));
    game::Loop loop(script::lua_game(),
                    {.folder = game, .keeps_saves = false, .window = Size{320, 200}});
    for (int i = 0; i < 240; ++i) {
      Input input{.held = {"up", "f"}, .mouse = {80 + i, 40 + i / 2}};
      if (i % 8 == 0) input.pressed = {"mouse left", "f"};
      if (i == 200) input.pressed = {"space"};
      loop.take(input, {320, 200});
      loop.tick();
      if (i % 60 == 0) loop.draw();
    }
    EXPECT_FALSE(loop.failure()) << loop.failure()->what();
  }
}

TEST(Manual, TheReferenceIsWhatTheBindingsWrite) {
  EXPECT_TRUE(run_rhomb({"reference"}).out == read_file(root / "docs/reference.md"))
      << "Run: rhomb reference > docs/reference.md";
}

}  // namespace
}  // namespace rhomb::test
