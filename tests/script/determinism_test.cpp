#include <cmath>

#include <fmt/core.h>

#include "core/files.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

TEST_F(Lua, PairsAndNextGoInOneStatedOrder) {
  EXPECT_EQ(output_of(R"(
    local first, second = {}, {}
    local t = { [second] = 9, b = 5, [true] = 7, [2] = 3, a = 4, [first] = 8, [-1] = 1, [1.5] = 2, [false] = 6 }
    local a, b = "", ""
    for _, value in pairs(t) do a = a .. value end
    for key, value in next, t do
      b = b .. value
      t[key] = nil
    end
    print(a, b, next(t))
    t = { a = 1, b = 2, c = 3 }
    for key in pairs(t) do t.b = nil print(key) end
    for key in pairs(setmetatable({}, { __pairs = function() return ipairs { 7 } end })) do print(key) end)"),
            "123456789\t123456789\tnil|a|c|1");
}

TEST_F(Lua, NextVisitsEachKeyOnceInNestedAndLargeLoops) {
  EXPECT_EQ(output_of(R"(
    local small, large, count = { a = 1, b = 2, c = 3 }, {}, 0
    for _ in next, small do for _ in next, small do count = count + 1 end end
    for i = 1, 20000 do large["k" .. i] = i end
    local sum = 0
    for _, value in next, large do sum = sum + value end
    print(count, sum))"),
            "9\t200010000");
}

TEST_F(Lua, NextGivesTheLeastKeyWhateverIsAddedOrTaken) {
  EXPECT_EQ(output_of(R"(
    local t = {}
    for step = 1, 900 do
      local key = math.random(400)
      key = ({ key, key + 0.0, key + 0.5, "k" .. key })[math.random(4)]
      local how = math.random(step % 600 < 300 and 5 or 12)
      if how < 3 then t[key] = step elseif how == 3 then rawset(t, key, step)
      elseif how == 4 then t[key] = nil elseif next(t) then t[next(t)] = nil end
      if step % 200 == 0 then for i = 1, 50 do t["more" .. step + i] = i end end
      local first, value = pairs(t)()
      assert(first == next(t) and value == select(2, next(t)) and getmetatable(t) == nil)
      assert(type(first) ~= "number" or math.type(first) == math.type((next(t))))
    end
    setmetatable(t, {}).a = 1
    t[-1] = "new"
    print(next(t)))"),
            "-1\tnew");
}

TEST_F(Lua, AWorkListOfManyKeysIsEmptiedByNext) {
  // To scan the table each time would take so long that the script would be stopped.
  EXPECT_EQ(output_of(R"(
    local open, count = {}, 0
    for i = 1, 24000 do open[2 * i] = true end
    while next(open) do
      local key = next(open)
      open[key], count = nil, count + 1
      if key % 8 == 0 then open[key + 1] = true end
    end
    print(count))"),
            "30000");
}

TEST_F(Lua, SortKeepsEqualItemsInTheirOrderAndSurvivesAnyComparison) {
  EXPECT_EQ(output_of(R"(
    local items = {}
    for i = 1, 1000 do items[i] = { key = math.random(10), turn = i } end
    table.sort(items, function(a, b) return a.key < b.key end)
    for i = 2, #items do
      local a, b = items[i - 1], items[i]
      assert(a.key < b.key or a.key == b.key and a.turn < b.turn)
    end
    table.sort(items, function() return true end)
    local words = { "b", "B", "a" }
    table.sort(words)
    print(#items, table.concat(words)))"),
            "1000\tBab");
}

TEST_F(Lua, NoAddressAndNoCollectorShows) {
  EXPECT_EQ(output_of(R"(
    local t = {}
    print(t, tostring(print), ("%5s %d%% %s"):format(t, 3, rhomb.new_world()))
    fails("%p", string.format, "%p", t)
    fails("__gc", setmetatable, {}, { __gc = print })
    local weak = setmetatable({ {} }, { __mode = "v" })
    for _ = 1, 1e5 do t = {} end
    print(#weak))"),
            "table: 0x00000002\tfunction: 0x00000001\ttable: 0x00000002 3% World: 0x00000003|1");
}

// The hash is what every machine has to reach. The second line is the C library's.
TEST_F(Lua, MathsGivesTheSameBitsEverywhere) {
  const std::string lines = output_of(R"(
    local hash = 0
    for i = 1, 2000 do
      local x = i / 7
      for _, y in ipairs { math.sin(x), math.cos(x), math.tan(x), math.exp(x / 9), math.log(x), math.log(x, 2),
          math.log(x, 10), x ^ 1.3, math.asin(1 / i), math.acos(1 / i), math.atan(x, 3), math.random() } do
        hash = hash * 31 + string.unpack("i8", string.pack("d", y))
      end
    end
    print(hash, 2 ^ 53, 10 ^ 15, 81 ^ 0.5, math.log(1000, 10))
    print(math.sin(1), math.exp(1), 3 ^ 1.5, math.atan(1, 2)))");
  EXPECT_EQ(lines, fmt::format("8139126945013551979\t9.007199254741e+15\t1e+15\t9.0\t3.0|{:.14g}\t{"
                               ":.14g}\t{:.14g}\t{:.14g}",
                               std::sin(1), std::exp(1), std::pow(3, 1.5), std::atan2(1, 2)));
}

TEST_F(Lua, RandomNumbersCoverTheirRangeAndFollowTheirSeed) {
  const std::string source = R"(
    local seen = {}
    for _ = 1, 500 do seen[math.random(-2, 3)] = true end
    for value in pairs(seen) do print(value) end
    math.randomseed(5) local a = math.random(0)
    math.randomseed(5) assert(a == math.random(0))
    math.randomseed() print(math.random(1000000)))";
  const std::string first = output_of(source);
  EXPECT_THAT(first, testing::StartsWith("-2|-1|0|1|2|3|"));
  EXPECT_EQ(output_of(source), first);
  start(source, {.seed = 1});
  EXPECT_NE(printed(), first);
}

constexpr const char* dice = R"(
  math.randomseed()
  local state = rhomb.state { sum = 0 }
  rhomb.key("a", function() state.sum = state.sum + math.random(1000) + rhomb.mouse.x + rhomb.width end)
  rhomb.key("s", function() rhomb.save_game() end)
  rhomb.key("l", function() rhomb.load_game() end)
  rhomb.key("p", function() print(state.sum) end))";

TEST_F(Lua, AReplayHasTheSeedTheSizeAndTheSavesThatPlayFound) {
  start(dice);
  press("a");
  press("s");
  start(dice, {.record = folder / "replay", .window = Size{333, 222}, .seed = 9});
  for (const char* key : {"a", "p", "l", "a", "p", "s"})
    tick(3, {.pressed = {key}, .mouse = {7, 8}});
  loop->finish();
  const std::string played = printed();
  const std::uint64_t hash = loop->hash();
  fs::remove_all(folder / "saves");

  start(dice, {.replay = folder / "replay"});
  tick(18);
  EXPECT_EQ(printed(), played);
  EXPECT_EQ(loop->hash(), hash);
  EXPECT_FALSE(fs::exists(folder / "saves"));

  start(replaced(dice, "+ rhomb.width", ""), {.replay = folder / "replay"});
  EXPECT_THAT([&] { tick(18); },
              testing::ThrowsMessage<Error>(HasSubstr("tick 0: the play diverges")));
}

TEST(StoredGame, ItsSaveAndItsReplayOfVersion1StillOpen) {
  const std::string game = RHOMB_STORED "/game";
  // Under rules 2 a walker goes a hair's breadth less far.
  const std::string expected = replaced(read_file(RHOMB_STORED "/game-1.txt"), "1.1805", "1.18042");
  EXPECT_EQ(
      run_rhomb({"play", game, "--headless", "--replay", game + "-1.replay", "--frames", "200"})
          .out,
      expected);
  EXPECT_EQ(
      run_rhomb({"play", game, "--headless", "--load", game + "-1.save", "--frames", "100"}).out,
      expected);
}

TEST(StoredGame, ItsSlotItsSettingsAndItsReplayOfVersion2StillOpen) {
  const std::string game = RHOMB_STORED "/game-2";
  const std::string expected = read_file(game + ".txt");
  const Folder saves;
  fs::copy(game + ".saves", saves.path());
  for (const auto& [flag, file] :
       {std::pair("--replay", game + ".replay"), {"--saves", saves.path()}}) {
    const Outcome outcome = run_rhomb({"play", game, "--headless", flag, file, "--frames", "200"});
    EXPECT_EQ(outcome.out, expected) << flag;
    EXPECT_EQ(outcome.err.find("older rules") != std::string::npos, file == game + ".replay");
  }
}

TEST(StoredGame, ItsSaveAndItsReplayOfRules2StillOpen) {
  for (const std::string game : {RHOMB_STORED "/game-3", RHOMB_STORED "/game-4"}) {
    for (const auto& [flag, suffix] : {std::pair("--replay", ".replay"), {"--load", ".save"}}) {
      const Outcome outcome =
          run_rhomb({"play", game, "--headless", flag, game + suffix, "--frames", "730"});
      EXPECT_EQ(outcome.out + outcome.err, read_file(game + ".txt")) << game << flag;
    }
  }
}

}  // namespace
}  // namespace rhomb::test
