// Input past the limits, and a machine that does not cooperate.

#include <clocale>

#include <fmt/core.h>
#include <zlib.h>

#include "core/files.hpp"
#include "rhomb/rhomb.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

class Hardness : public SmallMap {
 protected:
  static std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
  }

  /// A layer whose data inflates to 4 GiB. After a full flush, each block of it is the same.
  static std::string bomb(int side) {
    z_stream stream{};
    deflateInit(&stream, 9);
    std::vector<Bytef> zeros(1 << 20);
    std::array<std::string, 2> blocks;
    for (std::string& block : blocks) {
      block.resize(4096);
      stream.next_in = zeros.data();
      stream.avail_in = static_cast<uInt>(zeros.size());
      stream.next_out = reinterpret_cast<Bytef*>(block.data());
      stream.avail_out = 4096;
      deflate(&stream, Z_FULL_FLUSH);
      block.resize(4096 - stream.avail_out);
    }
    deflateEnd(&stream);
    const Folder own;
    const std::string data =
        run({"base64", own.write("data", blocks[0] + repeated(blocks[1], 4095))}).out;
    return fmt::format(
        R"(<layer width="{0}" height="{0}"><data encoding="base64" compression="zlib">{1}</data></layer>)",
        side, data);
  }

  /// A game that counts its ticks, and saves as it starts.
  fs::path game() {
    return folder
        .write("game/main.lua", R"(
      local state = rhomb.state { ticks = 0, text = ("x"):rep(9000) }
      rhomb.on("tick", function() state.ticks = state.ticks + 1 print(state.ticks) end))")
        .parent_path();
  }
};

TEST_F(Hardness, InputPastALimitIsRefusedInLittleMemory) {
  folder.write("a.tx", R"(<template><object template="b.tx"/></template>)");
  folder.write("b.tx", R"(<template><object template="a.tx"/></template>)");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {replaced(tmx(), R"(width="2" height="2" tilew)",
                     R"(width="2000000000" height="2000000000" tilew)"),
            "expected 1 to"},
           {tmx(bomb(2)), "its data has more"},
           {tmx(bomb(32768)), "past the limit"},
           {tmx(repeated("<group>", 100000) + repeated("</group>", 100000)), "limit of 100"},
           {R"({"layers":[)" + repeated(R"({"type":"group","layers":[)", 100000) +
                repeated("]}", 100001),
            "limit of 100"},
           {tmx(R"(<objectgroup><object template="a.tx"/></objectgroup>)"), "another template"}}) {
    const Outcome outcome = run({"/usr/bin/time", "-qf%M", "-o", folder / "memory", RHOMB_PROGRAM,
                                 "render", folder.write("map.tmx", text), folder / "out.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(sanitized || std::stoi(read_file(folder / "memory")) < 100000) << cause;
  }
}

TEST_F(Hardness, AProgramInADecimalCommaLocaleReadsAndWritesTheSameFiles) {
  ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de"}).status, 0);
  const auto work = [&](const char* name) {
    fs::create_directory(folder / name);
    generate_island(folder / name / "a.tmx", {.size = {24, 24}});
    World world = tiled::make_world(tiled::load(folder / name / "a.tmx"));
    save_game(folder / name / "a.save", Simulation(world));
    return read_file(folder / name / "a.tmx") + read_file(folder / name / "a-props.tsx") +
           read_file(folder / name / "a.save");
  };
  const std::string plain = work("plain");
  setenv("LOCPATH", folder.path().c_str(), 1);
  const std::locale before = std::locale::global(std::locale("de"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const std::string german = work("german");
  std::locale::global(before);
  unsetenv("LOCPATH");
  EXPECT_TRUE(german == plain);
}

TEST_F(Hardness, AFullDiskOrAKillLeavesTheEarlierSaveWhole) {
  const std::vector<std::string> load{"play", game(), "--headless", "--load",
                                      folder / "saves/save.save"};
  folder.write("game/main.lua", read_file(game() / "main.lua") +
                                    "rhomb.on('tick', function() rhomb.save_game() end)");
  const auto play = [&](std::vector<std::string> words, const char* frames) {
    words.insert(words.end(), {RHOMB_PROGRAM, "play", folder / "game", "--headless", "--viewport",
                               "8x8", "--saves", folder / "saves", "--frames", frames});
    return run(words);
  };
  EXPECT_EQ(play({}, "3").status, 0);
  EXPECT_THAT(play({"prlimit", "--fsize=4000"}, "1").err,
              HasSubstr("save.save: cannot be written"));
  EXPECT_EQ(run_rhomb(load).out, "4\n");
  for (const char* seconds : {"0.11", "0.23", "0.31"}) {
    play({"timeout", "-s", "KILL", seconds}, "100000000");
    EXPECT_EQ(run_rhomb(load).status, 0);
  }
}

TEST_F(Hardness, CtrlCKeepsWhatWasPlayedAndAClosedPipeEndsQuietly) {
  const std::string play =
      fmt::format("'{}' play '{}' --headless --viewport 8x8 --frames 100000000", RHOMB_PROGRAM,
                  game().string());
  const Outcome piped = run({"env", "--default-signal=PIPE", "sh", "-c", play + " | head -1"});
  EXPECT_EQ(piped.out, "1\n");
  EXPECT_EQ(piped.err, "");

  const fs::path replay = folder / "a.replay";
  const Outcome stopped = run({"env", "--default-signal=INT", "timeout", "-s", "INT", "2", "sh",
                               "-c", "exec " + play + " --record '" + replay.string() + "'"});
  EXPECT_EQ(stopped.err, "");
  EXPECT_TRUE(
      run_rhomb({"play", game(), "--headless", "--viewport", "8x8", "--replay", replay}).out ==
      stopped.out);
}

}  // namespace
}  // namespace rhomb::test
