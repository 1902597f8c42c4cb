// What a load brings back, and what it says of the rest.

#include <cstdlib>
#include <sstream>

#include <fmt/core.h>

#include "core/files.hpp"
#include "formats/saves/archive.hpp"
#include "game/display.hpp"
#include "rhomb/image_file.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

class LuaSaves : public Lua {
 protected:
  LuaSaves() {
    Surface dot({6, 10});
    dot.view().set({3, 3}, {255, 0, 0});
    save_image(folder / "dot.png", dot);
    folder.write("game/dot.png", read_file(folder / "dot.png"));
    for (const char* name : {"game/home.tmx", "game/cave.tmx"})
      folder.write(name,
                   map_with(R"(<object id="1" type="Coin" x="96" y="32" width="16" height="32"/>
          <object id="2" name="chest" x="200" y="100" width="16" height="16"/>)"));
  }

  /// With "s" to save and "l" to load, and each loss printed.
  void begin(const std::string& source) {
    start(source + R"( rhomb.key("s", function() rhomb.save_game() end)
      rhomb.key("l", function() rhomb.load_game() end)
      rhomb.on("lost", function(what, cause) print(cause, what) end))");
  }

  /// Plays "a" and saves, and loads that in another version. Returns what "p" then prints.
  std::string after_update(const std::string& before, const std::string& after) {
    begin(before);
    tick();
    press("a");
    tick(2);
    press("s");
    printed();
    begin(after);
    press("l");
    press("p");
    return printed();
  }
  std::string after_load(const std::string& source) { return after_update(source, source); }
};

TEST(SavedNumbers, AreReadUpToTheEndsOfTheirTypesAndNoFurther) {
  EXPECT_EQ(json(UINT64_MAX).get<std::uint64_t>(), UINT64_MAX);
  EXPECT_EQ(json(-0x1p63).get<std::int64_t>(), INT64_MIN);
  EXPECT_EQ(json(255.0).get<std::uint8_t>(), 255);
  EXPECT_THROW(json(0x1p63).get<std::int64_t>(), json::out_of_range);
  EXPECT_THROW(json(-1).get<std::uint64_t>(), json::out_of_range);
  EXPECT_THROW(json({1, 256}).get<std::vector<std::uint8_t>>(), json::out_of_range);

  EXPECT_EQ(saves::from_bytes<int>(saves::to_bytes(INT32_MIN)), INT32_MIN);
  EXPECT_THROW(saves::from_bytes<int>(saves::to_bytes(std::int64_t{INT32_MIN} - 1)), Error);
  EXPECT_THROW(saves::from_bytes<std::uint8_t>(saves::to_bytes(256U)), Error);
  EXPECT_THROW(saves::from_bytes<bool>(saves::to_bytes(2U)), Error);
}

// RHOMB_MONKEYS asks for more seeds.
TEST_F(LuaSaves, AMonkeyThatIsSavedAndLoadedGoesOnAsAnUnbrokenOne) {
  const std::string monkey = read_file(RHOMB_STORED "/../script/monkey.lua");
  const char* wanted = std::getenv("RHOMB_MONKEYS");
  const std::uint64_t count = wanted != nullptr ? std::stoull(wanted) : 6;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const auto play = [&](bool is_broken) {
      start(monkey, {.keeps_saves = false, .window = Size{96, 64}, .seed = seed});
      for (int part = 0; part < 6; ++part) {
        tick(20 + static_cast<int>(seed % 31));
        press("s");
        if (is_broken) press("l");
      }
      tick(20);
      press("p");
      std::vector<std::string> lines;
      std::istringstream text(printed());
      for (std::string line; std::getline(text, line, '|');) lines.push_back(line);
      return std::pair(lines, loop->hash());
    };
    const auto [expected, expected_hash] = play(false);
    const auto [lines, hash] = play(true);
    ASSERT_GT(expected.size(), 60);
    const auto [own, other] = std::ranges::mismatch(lines, expected);
    EXPECT_EQ(own != lines.end() ? *own : "the end", other != expected.end() ? *other : "the end")
        << "seed " << seed;
    EXPECT_EQ(hash, expected_hash) << "seed " << seed;
  }
}

TEST_F(LuaSaves, ALoadedCameraIsInTheMiddleOfItsMove) {
  begin(R"(
    local world = rhomb.load("home.tmx")
    local camera = world:camera { follow = world:spawn { sprite = "dot.png", at = { 2, 2 } } }
    rhomb.key("a", function() camera.zoom, camera.heading = 3, 90 camera:shake(9, 2) end))");
  press("a");
  tick(10);
  press("s");
  const std::uint64_t expected = game::hash_of(loop->draw(), 0);
  tick(100);
  EXPECT_NE(game::hash_of(loop->draw(), 0), expected);
  press("l");
  EXPECT_EQ(game::hash_of(loop->draw(), 0), expected);
}

TEST_F(LuaSaves, WallsDecalsWaterAndTheSkyComeBackAsPlayLeftThem) {
  const std::string source = R"(
    local world = rhomb.new_world()
    world:add_sectors { { outline = { { 0, 0 }, { 6, 0 }, { 6, 6 }, { 0, 6 } }, sky = true } }
    local paint = rhomb.canvas(8, 8)
    paint:clear("orange") paint:rect(0, 0, 3, 3, "blue")
    local wall = world:spawn { sprite = paint, at = { 0, 0 }, wall = { points = { { 0, 0 }, { 6, 0 } } } }
    local camera = world:camera { at = { 3, 5 }, angle = 270, view = "first_person" }
    local steps = {
      function() wall.wall = { points = wall.wall.points, offset_x = 0.25, scale = 2 } end,
      function()
        local hit = world:cast({ 3, 5, 1 }, { 3, -1, 1 })
        world:spawn { sprite = "dot.png", at = hit.position, decal = { normal = hit.normal, width = 3 } }
      end,
      function() world:set_sky(paint) end,
      function() world.bilinear = true end,
      function()
        world:add_sectors { { outline = { { 1, 1 }, { 5, 1 }, { 3, 4 } }, floor = -1, sky = true,
          water = -0.125, water_color = "#80ff0000", water_texture = paint } }
      end,
    }
    rhomb.key("a", function() table.remove(steps, 1)() end)
    rhomb.key("f", function() world.fog_end = 40 end)
    rhomb.key("p", function() print(world.fog_end) end))";
  begin(source);
  std::set<std::uint64_t> frames{game::hash_of(loop->draw(), 0)};
  for (int step = 0; step < 5; ++step) {
    press("a");
    EXPECT_TRUE(frames.insert(game::hash_of(loop->draw(), 0)).second) << step;
  }
  press("f");
  press("s");
  const std::uint64_t expected = game::hash_of(loop->draw(), 0);
  begin(source);
  press("l");
  EXPECT_EQ(game::hash_of(loop->draw(), 0), expected);
  press("p");
  EXPECT_EQ(printed(), "40.0");
}

constexpr const char* builder = R"(
  local world = rhomb.new_world { width = 8, height = 8 }
  world:add_plane("built")
  world:define { class = "Fence", sprite = "dot.png", solid = true, strength = 10 }
  local post = world:spawn { class = "Fence", at = { 1, 1 } }
  rhomb.key("a", function()
    world:set_tile(world.planes[1], 2, 2, "Fence")
    world:spawn { class = "Fence", at = { 5, 5 } }
    post.data.age = 3
  end)
  rhomb.key("p", function()
    local tile = world.planes[1] and world:tile(world.planes[1], 2, 2)
    print(tile and tile.strength, #world:things(), post and post.data.age)
  end))";

TEST_F(LuaSaves, WhatThePlayerBuiltTakesOnAnUpdate) {
  EXPECT_EQ(after_update(builder, replaced(builder, "= 10", "= 20")), "20.0\t2\t3");
  EXPECT_EQ(after_update(builder, replaced(builder, "\"built\"", "\"walls\"")), "10.0\t2\t3");
  folder.write("game/fence.png", read_file(folder / "dot.png"));
  EXPECT_EQ(after_update(builder, replaced(builder, "dot.png", "fence.png")), "10.0\t2\t3");
}

TEST_F(LuaSaves, WhatAnUpdateHasNoPlaceForIsReported) {
  EXPECT_EQ(after_update(builder, replaced(builder, "world:add_plane(\"built\")", "")),
            "update\ttiles on the layer \"built\", in \"new world\"|nil\t2\t3");
  EXPECT_THAT(warnings, HasSubstr("not kept: tiles on the layer"));
  EXPECT_EQ(after_update(builder, ""),
            "update\tthe world \"new world\", which the game no longer opens");
  fs::remove(folder / "game/dot.png");
  begin("local world = rhomb.new_world { width = 8, height = 8 } world:add_plane('built')");
  press("l");
  EXPECT_EQ(printed(),
            "update\tthings of the class \"Fence\", in \"new world\"|"
            "update\ttiles of the class \"Fence\", in \"new world\"");
}

TEST_F(LuaSaves, FogPastTheEdgeOfAMapThatHasShrunkIsReported) {
  const std::string source = R"(local world = rhomb.new_world { width = 16, height = 12 }
    local camera = world:camera { at = { 6, 6 } }
    rhomb.key("a", function() camera.fog = 9 end))";
  EXPECT_EQ(after_load(source), "");
  for (const char* side : {"16", "12"}) {
    EXPECT_EQ(after_update(source, replaced(source, side, "8")),
              "update\twhat the fog had lifted from past the map's edge, in \"new world\"");
  }
}

TEST_F(LuaSaves, FunctionsThatNoSaveHoldsAreReported) {
  EXPECT_EQ(after_load(R"(local state = rhomb.state()
    rhomb.key("a", function()
      rhomb.after(9, function() end)
      state.odd = setmetatable({}, { __call = print })
      rhomb.wait(9)
    end))"),
            "code\tthe metatable of state.odd|code\tthe handler that waits at main.lua:5|"
            "code\tthe timer at main.lua:3");
  EXPECT_EQ(after_load(R"(rhomb.key("a", function() rhomb.after(9, print) end))"),
            "code\ta timer that is a built-in function");
}

// The script keeps its world in a variable, and makes it again whenever it starts.
constexpr const char* wanderer = R"(
  local state, world, hero = rhomb.state { level = "home.tmx" }, nil, nil
  local function enter(level)
    if world then world:close() end
    state.level, world = level, rhomb.load(level)
    world:add_plane("built")
    hero = world:spawn { id = "hero", at = { 1, 1 } }
    world:camera { follow = hero }
  end
  rhomb.on("start", function() enter(state.level) end)
  rhomb.key("a", function()
    enter("cave.tmx")
    rhomb.wait()
    world:find("Coin"):remove()
    hero.position, hero.data.hp, state.chest = { 4, 4 }, 7, world:find("chest")
  end)
  rhomb.key("p", function()
    print(#rhomb.worlds(), world.name, #world:things(), hero.position, hero.data.hp, state.chest.id)
  end))";

TEST_F(LuaSaves, AWorldThatTheScriptOpensAgainIsTheSavedOne) {
  const std::string expected = "1\tcave.tmx\t2\t(4, 4, 0)\t7\tchest";
  const std::string at_top = replaced(
      wanderer, R"(rhomb.on("start", function() enter(state.level) end))", "enter(state.level)");
  for (const std::string& source : {std::string(wanderer), at_top}) {
    EXPECT_EQ(after_load(source), expected);
    for (int i = 0; i < 20; ++i) {
      press("s");
      press("l");
    }
    press("p");
    EXPECT_EQ(printed(), expected);
  }
}

TEST_F(LuaSaves, AWorldThatIsOpenedAgainStaysPausedUnlessPlayComesBackToIt) {
  EXPECT_EQ(after_load(R"(local world
    rhomb.on("start", function() world = rhomb.load("home.tmx") end)
    rhomb.key("a", function() world.paused = true end)
    rhomb.key("p", function() print(#rhomb.worlds(), world.paused) end))"),
            "1\ttrue");
  EXPECT_EQ(after_load(R"(rhomb.key("a", function() rhomb.load("cave.tmx").paused = true end)
    rhomb.key("p", function() rhomb.load("cave.tmx") end))"),
            "");
  ASSERT_EQ(loop->game()->stages().size(), 1);
  EXPECT_FALSE(loop->game()->stages()[0]->paused());
}

TEST_F(LuaSaves, ACameraThatIsMadeAtEachStartIsNotDoubled) {
  begin(R"(local world, camera = rhomb.load("home.tmx"), nil
    rhomb.on("start", function() camera = world:camera { at = { 2, 2 } } end)
    rhomb.key("a", function() camera.zoom = 2 end)
    rhomb.key("p", function() print(camera.zoom) end))");
  press("a");
  for (int i = 0; i < 20; ++i) {
    press("s");
    press("l");
  }
  press("p");
  EXPECT_EQ(printed(), "2.0");
}

TEST_F(LuaSaves, HundredsOfWorldsComeBackAndAMissingOneIsReported) {
  const std::string source = R"(local state = rhomb.state { worlds = {} }
    rhomb.key("a", function()
      for i = 1, 300 do
        local world = rhomb.load(i == 7 and "cave.tmx" or "home.tmx")
        state.worlds[i], world.paused, world:find("chest").data.gold = world, true, i
        world:set_data(1, 1, "n", i)
      end
    end)
    rhomb.key("p", function()
      local sum = 0
      for _, world in pairs(state.worlds) do sum = sum + world:data(1, 1, "n") + world:find("chest").data.gold end
      print(sum)
    end))";
  EXPECT_EQ(after_load(source), "90300");
  fs::remove(folder / "game/cave.tmx");
  press("l");
  press("p");
  EXPECT_THAT(printed(),
              testing::MatchesRegex("update\tthe world \"cave.tmx\".*no such file.*\\|90286"));
}

TEST_F(LuaSaves, ASaveGrowsOnlyWithWhatPlayChanged) {
  const auto size_with = [&](int things) {
    begin(fmt::format(R"(local world = rhomb.new_world {{ width = 200, height = 200 }}
      for i = 1, {} do world:spawn {{ at = {{ math.random() * 199, math.random() * 199 }} }} end)",
                      things));
    press("s");
    return fs::file_size(folder / "saves/save.save");
  };
  EXPECT_LT(size_with(20000), size_with(1) + 500);
}

TEST_F(LuaSaves, SlotsAreListedWithoutLoadingAndDeleted) {
  folder.write("game/game.json", "\xEF\xBB\xBF{ \"Version\": 1.5,\r\n\"titel\": \"x\" }");
  begin(R"(rhomb.new_world { background = "red" }:camera()
    rhomb.key("a", function() rhomb.save_game("one", "In the cave") end)
    rhomb.key("b", function() rhomb.save_game("två", { level = 3 }) end)
    rhomb.key("d", function() rhomb.delete_save("två") end)
    rhomb.key("p", function()
      for _, own in ipairs(rhomb.saves()) do
        local copy = rhomb.canvas(160, 100)
        copy:image(0, 0, own.picture)
        assert(own.date:match("^%d+%-%d%d%-%d%d %d%d:%d%d$") and own.time > 1e9)
        print(own.slot, own.summary.level or own.summary, own.version, own.picture.height, (copy:get_pixel(80, 50)))
      end
    end))");
  for (const char* key : {"a", "b", "b", "p", "d", "p"}) press(key);
  EXPECT_EQ(
      printed(),
      "två\t3\t1.5\t100\t224|one\tIn the cave\t1.5\t100\t224|one\tIn the cave\t1.5\t100\t224");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "saves"), {}), 1);
  EXPECT_THAT(warnings, HasSubstr("\"titel\" means nothing here"));
}

TEST_F(LuaSaves, ASlotsPictureInFirstPersonIsOfTheViewAndSparesTheNextFrame) {
  begin(R"(local world = rhomb.new_world { background = "red" }
    world.sky_color = "blue"
    world:camera { view = "first_person", at = { 32, 32 } }
    rhomb.key("a", function() rhomb.save_game("one") end)
    rhomb.key("p", function()
      local copy = rhomb.canvas(160, 100)
      copy:image(0, 0, rhomb.saves()[1].picture)
      local sky_red, _, sky_blue = copy:get_pixel(80, 2)
      print(sky_blue > sky_red, (copy:get_pixel(80, 97)))
    end))");
  const Size size = loop->draw().size();
  for (const char* key : {"a", "p"}) press(key);
  EXPECT_EQ(printed(), "true\t224");
  EXPECT_EQ(loop->draw().size(), size);
}

TEST_F(LuaSaves, ADamagedSlotGivesWayToTheSaveBefore) {
  begin(R"(local state = rhomb.state { n = 0 }
    rhomb.key("a", function() state.n = state.n + 1 end)
    rhomb.key("p", function() print(state.n) end))");
  for (const char* key : {"a", "s", "a", "s"}) press(key);
  for (int round = 0; round < 2; ++round) {  // A damaged one never becomes the one before.
    fs::resize_file(folder / "saves/save.save", 99);
    for (const char* key : {"l", "p", "a", "s"}) press(key);
    EXPECT_THAT(printed(), testing::MatchesRegex("damage\tthe last save.*cut short.*\\|1"));
  }
}

TEST_F(LuaSaves, SettingsOutliveLoadsAndRunsAndGoIntoReplays) {
  const std::string source =
      R"(local settings = rhomb.settings { volume = 1, keys = { jump = "space" } }
    rhomb.key("a", function() settings.volume, settings.keys.jump = settings.volume / 2, "j" end)
    rhomb.key("r", function() rhomb.restart() end)
    rhomb.key("p", function() print(settings.volume, settings.keys.jump, settings.more) end))";
  begin(source);
  tick(40);
  EXPECT_FALSE(fs::exists(folder / "saves"));
  for (const char* key : {"s", "a", "l", "p", "r", "p"}) press(key);
  EXPECT_EQ(printed(), "0.5\tj\tnil|0.5\tj\tnil");
  tick(40);
  start(replaced(source, "volume = 1", "volume = 1, more = 2"), {.record = folder / "replay"});
  for (const char* key : {"p", "a"}) press(key);
  loop->finish();
  EXPECT_EQ(printed(), "0.5\tj\t2");
  start(source, {.replay = folder / "replay"});
  tick(2);
  EXPECT_EQ(printed(), "0.5\tj\tnil");
  start(source);
  press("p");
  EXPECT_EQ(printed(), "0.25\tj\t2");
  EXPECT_THAT(failure_of("rhomb.settings().on_done = print"),
              HasSubstr("settings.on_done is a function"));
}

TEST_F(LuaSaves, AGameWithAnIdFindsItsSavesAnywhereAndThoseFromBeforeIt) {
  const auto play = [&](const char* name) {
    return run({"env", "XDG_DATA_HOME=" + (folder / "data").string(), RHOMB_PROGRAM, "play",
                folder / name, "--headless"})
        .out;
  };
  folder.write("v1/main.lua", R"(rhomb.on("start", function()
      print(rhomb.has_save("old"), rhomb.has_save("new"))
      rhomb.save_game(rhomb.has_save("old") and "new" or "old")
    end))");
  EXPECT_EQ(play("v1"), "false\tfalse\n");
  folder.write("v1/game.json", R"({ "id": "example.game" })");
  EXPECT_EQ(play("v1"), "true\tfalse\n");
  fs::rename(folder / "v1", folder / "v2");
  EXPECT_EQ(play("v2"), "true\ttrue\n");
  folder.write("v2/game.json", R"({ "id": "../other" })");
  EXPECT_THAT(run_rhomb({"check", folder / "v2"}).out, HasSubstr("cannot be an id"));
  fs::remove(folder / "v2/game.json");
  fs::create_directory(folder / "v2/game.json");
  EXPECT_THAT(run_rhomb({"check", folder / "v2"}).out, HasSubstr("game.json: "));
}

}  // namespace
}  // namespace rhomb::test
