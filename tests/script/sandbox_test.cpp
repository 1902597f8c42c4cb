#include <regex>

#include "core/files.hpp"
#include "script/play.hpp"
#include "script/reference.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Lua, HasNothingThatReachesOutside) {
  EXPECT_EQ(
      output_of(R"(
    local names = {}
    for name in pairs(_G) do names[#names + 1] = name end
    print(table.concat(names, " "))
    print(string.dump, load("\27Lua", "x", "b"))
    print(load("return 1 + ...")(2), getmetatable(rhomb.vector(0, 0))))"),
      "_G _VERSION assert coroutine error fails getmetatable ipairs load math near next pairs "
      "pcall print rawequal rawget rawlen rawset require rhomb select setmetatable string table "
      "tonumber tostring type utf8 xpcall|"
      "nil\tnil\tattempt to load a binary chunk (mode is 't')|3\tVector");
}

TEST_F(Lua, ReadsOnlyItsOwnFolderByAnyWay) {
  const fs::path secret = folder.write("secret.lua", "return 1");
  fs::copy_file(RHOMB_EXAMPLES "/hero.png", folder / "secret.png");
  folder.write("game/own.txt", "mine");
  fs::create_symlink(secret, folder / "game/link.lua");
  folder.write("game/map.tmx",
               replaced(map_with(""), "<objectgroup",
                        R"(<imagelayer><image source="../secret.png"/></imagelayer><objectgroup)"));
  folder.write(
      "game/sheet.json",
      R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"image": "../secret.png"}})");
  for (const std::string& call : std::vector<std::string>{
           "rhomb.read('../secret.lua')", "rhomb.read('..\\\\secret.lua')",
           "rhomb.read('" + secret.string() + "')", "require '../secret'", "require 'link'",
           "rhomb.image('../secret.png')", "rhomb.load('map.tmx')", "rhomb.image('sheet.json')",
           "rhomb.play('../secret.png')",
           "rhomb.canvas(9, 9):text(0, 0, 'a', { font = '../secret.png' })"})
    EXPECT_THAT(failure_of(call),
                AllOf(HasSubstr("main.lua:1:"), HasSubstr("outside the game's folder")))
        << call;
  EXPECT_EQ(output_of("print(rhomb.read('own.txt'))"), "mine");
}

TEST_F(Lua, WritesOnlyItsSaves) {
  EXPECT_EQ(output_of(R"(rhomb.on("start", function()
    for _, slot in ipairs { "../x", "/tmp/x", "a\\b", "", ".", "a\0" } do
      fails("a slot cannot be named", rhomb.save_game, slot)
    end
    rhomb.save_game("été 1")
  end))"),
            "");
  EXPECT_THAT(folder.names(), testing::UnorderedElementsAre("game", "saves"));
  EXPECT_TRUE(fs::exists(folder / "saves/été 1.save"));
}

TEST_F(Lua, RefusesBytecodeAndNamesOtherEncodings) {
  folder.write("game/compiled.lua", "\x1bLuaT");
  folder.write("game/wide.lua", "\xFF\xFEr");
  EXPECT_THAT(failure_of("require 'compiled'"), HasSubstr("compiled.lua:1: it is bytecode"));
  EXPECT_THAT(failure_of("require 'wide'"), HasSubstr("wide.lua:1: it is in UTF-16"));
}

TEST_F(Lua, TakesModulesAsEditorsSaveThem) {
  folder.write("game/my lib/é.lua",
               "\xEF\xBB\xBF#!/usr/bin/lua\r\nlocal a = {}\r\nfunction a.f() error('x') "
               "end\r\nreturn a\r\n");
  EXPECT_THAT(
      failure_of(
          R"(assert(require "my lib.é" == require "my lib\\é.lua") require("my lib/é").f())"),
      HasSubstr("game/my lib/é.lua:3: x"));
  folder.write("game/Upper.lua", "");
  EXPECT_THAT(failure_of("require 'upper'"), HasSubstr("Upper.lua"));
}

TEST_F(Lua, AnErrorHasItsFileLineAndTraceback) {
  folder.write("game/deep.lua", "return function()\n  error({})\nend");
  EXPECT_THAT(failure_of("local deep = require 'deep'\nrhomb.after(0, function()\n "
                         "rhomb.run(function()\n deep()\n end)\n end)",
                         1),
              HasSubstr("deep.lua:2: the error is a table value"));
  EXPECT_THAT(loop->failure()->traceback,
              testing::ElementsAre(HasSubstr("deep.lua:2:"), HasSubstr("main.lua:4:"),
                                   HasSubstr("main.lua:3:")));
}

class EndlessLoop : public Lua, public testing::WithParamInterface<const char*> {};

TEST_P(EndlessLoop, IsStoppedWithItsLine) {
  folder.write("game/main.lua",
               std::string("local function spin() while true do end end ") + GetParam());
  const Outcome outcome =
      run({"timeout", "120", RHOMB_PROGRAM, "play", folder / "game", "--headless"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("main.lua:1: stopped after"));
}

INSTANTIATE_TEST_SUITE_P(
    Lua, EndlessLoop,
    testing::Values(
        "rhomb.on('tick', function() while true do pcall(spin) end end)",
        "while true do xpcall(spin, spin) end",
        "while true do coroutine.resume(coroutine.create(function() "
        "local a <close> = setmetatable({}, { __close = spin }) coroutine.wrap(spin)() end)) end",
        "('a'):rep(90):find(('a*'):rep(40) .. 'b')"));

TEST_F(Lua, TheEnginesWorkIsNotTheScripts) {
  script::Vm vm(".", nullptr);
  using Work = script::Watchdog::Work;
  const auto verdict_after_long = [&](Work work, int tenths) {
    const char* verdict = nullptr;
    script::Watchdog watchdog([](lua_State*, lua_Debug*) {});
    watchdog.start(vm.state());
    const script::Watchdog::Scope scope(watchdog, work);
    const std::clock_t end = std::clock() + CLOCKS_PER_SEC * tenths / 10;
    while (std::clock() < end && verdict == nullptr) verdict = watchdog.verdict();
    return verdict;
  };
  EXPECT_EQ(verdict_after_long(Work::service, 35), nullptr);
  // A busy machine drops some of the timer's beats. The engine's own limit is a minute.
  EXPECT_NE(verdict_after_long(Work::script, 200), nullptr);
}

TEST_F(Lua, GarbageDoesNotCountAsMemory) {
  EXPECT_EQ(output_of(R"(
    local block = ("x"):rep(1 << 20)
    local kept, half = block:rep(100), block:rep(20)
    for i = 1, 12 do local joined = half .. half .. i end
    print(#kept >> 20))"),
            "100");
}

TEST_F(Lua, AHudThatWouldTakeMinutesToPaintIsStopped) {
  EXPECT_THAT(failure_of(R"(rhomb.screen { width = 2048, height = 2048 }
    rhomb.on("hud", function(ui) for i = 1, 20000 do ui:rect(0, 0, 2048, 2048, "#80ff0000") end end))",
                         1),
              HasSubstr("main.lua:2: "));
  EXPECT_THAT(loop->failure()->what(), HasSubstr("2^32 pixels"));
}

TEST_F(Lua, RunawayMemoryIsStoppedWithItsLine) {
  for (const char* source :
       {"\nlocal s = 'x' while true do s = s .. s end",
        "\nlocal t = {} rhomb.on('tick', function() t[#t + 1] = ('x'):rep(1 << 24) end)",
        "\nlocal s = ('x'):rep(1 << 30)", "\npcall(string.rep, 'x', 3e8)\nerror('it went on')",
        "\nxpcall(function() local s = 'x' while true do s = s .. s end end, print) error('no')"})
    EXPECT_THAT(failure_of(source, 100), HasSubstr("main.lua:2: out of memory")) << source;
  EXPECT_THAT(failure_of("local function f() return 1 + f() end f()"),
              HasSubstr("main.lua:1: stack overflow"));
  EXPECT_THAT(failure_of("local function f() rhomb.run(f) end f()"), HasSubstr("stack overflow"));
}

TEST_F(Lua, NoScriptRunsWhileItsArgumentsAreRead) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world()
    local sly = setmetatable({ 1, 2 }, { __index = function() world:close() end })
    world:camera().at = sly
    local lamp = world:spawn(setmetatable({ at = sly }, { __index = { light = { radius = 2 } } }))
    print(world:spawn({ light = lamp.light }).light.radius))"),
            "2.0");
}

TEST_F(Lua, CanvasesThatAreDroppedAreFreedInTime) {
  EXPECT_EQ(output_of("rhomb.on('tick', function() rhomb.canvas(4096, 2048) end)", 100), "");
}

TEST_F(Lua, AWrongArgumentNamesTheFunctionAndWhatItExpected) {
  const std::string world = "local world = rhomb.new_world() local thing = world:spawn {}\n";
  for (const auto& [call, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"rhomb.load(3)",
            "main.lua:2: bad argument #1 to 'rhomb.load' (string expected, got 3)"},
           {"thing:walk_to()",
            "#1 to 'thing:walk_to' (Vector, {x, y}, Thing or name expected, got nil)"},
           {"thing:walk_to(1, 2)", "#1 to 'thing:walk_to'"},
           {"thing:stop(1)", "#1 to 'thing:stop' (nothing expected, got 1)"},
           {"world.find('a')", "call it with ':', not '.'"},
           {"world:spawn { speed = 'fast' }",
            "world:spawn: speed: number expected, got string \"fast\""},
           {"world:spawn { sped = 1 }", "no field \"sped\"; did you mean \"speed\"?"},
           {"world:camera { mode = 'look_ahed' }", "did you mean \"look_ahead\"?"},
           {"thing.health = 3", "no field \"health\"; keep values of your own in its `data`"},
           {"thing.position.x = 3", "vector.x: it can be read, but not set"},
           {"thing.properties.a = 3", "thing.properties: it can be read, but not set"},
           {"thing.angle = 0 / 0", "thing.angle: finite number expected, got nan"},
           {"rhomb.key('spcae', print)", "did you mean \"space\"?"},
           {"thing:on('touch', 'Coin')", "thing:on: function expected"},
           {"rhomb.wait(1)", "rhomb.wait: only a handler"}})
    EXPECT_THAT(failure_of(world + call), HasSubstr(message));
}

TEST_F(Lua, NoCallCrashesOnAnyValuesAndEachRefusalNamesIt) {
  std::string members;
  const std::string annotations = script::annotations_text();
  const std::regex member(R"(function (\w+)[.:](\w+)\(|@class (?:\(exact\) )?(\w+)|@field (\w+))");
  std::string owner;
  for (std::sregex_iterator it(annotations.begin(), annotations.end(), member), end; it != end;
       ++it) {
    const std::smatch& found = *it;
    if (found[3].matched) owner = found.str(3);
    if (found[1].matched) members += "{'" + found.str(1) + "', '" + found.str(2) + "', true},";
    if (found[4].matched) members += "{('" + owner + "'):lower(), '" + found.str(4) + "'},";
  }
  folder.write("game/members.lua", "return {" + members + "}");
  fs::copy_file(RHOMB_EXAMPLES "/../games/island/sound/take.wav", folder / "game/a.wav");
  fs::copy_file(RHOMB_EXAMPLES "/../tests/script/misuse.lua", folder / "game/misuse.lua");
  start("require 'misuse'");
  for (int i = 0; i < 10000 && !loop->failure(); ++i) {
    tick();
    if (i % 30 == 0) loop->draw();
  }
  EXPECT_THAT(printed(), HasSubstr("all are tried"));
}

TEST_F(Lua, TheMachinesFontsDoNotReachAGame) {
  // DejaVu Sans Mono has the letter, and the built-in font has not.
  folder.write("game/main.lua", R"(rhomb.on("hud", function(ui)
    ui:text(10, 10, "\u{2336}\u{52C7}") print(ui:measure("\u{2336}\u{52C7}")) end))");
  const fs::path none = folder.write("none.conf", "<fontconfig></fontconfig>");
  const auto played = [&](const std::string& variable) {
    const Outcome outcome = run({"env", variable, RHOMB_PROGRAM, "play", folder / "game",
                                 "--headless", "--frames", "1", "--screenshot", folder / "a.png"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out + read_file(folder / "a.png");
  };
  EXPECT_TRUE(played("UNUSED=") == played("FONTCONFIG_FILE=" + none.string()));
}

}  // namespace
}  // namespace rhomb::test
