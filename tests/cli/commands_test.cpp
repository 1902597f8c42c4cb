#include <nlohmann/json.hpp>
#include <spng.h>

#include "core/files.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using Words = std::vector<std::string>;

/// `load_image` refuses what is too wide to be a sprite. The picture is opaque.
Surface read_wide_png(const fs::path& file) {
  const std::string bytes = read_file(file);
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
  spng_ihdr header{};
  spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
  EXPECT_EQ(spng_get_ihdr(png.get(), &header), 0);
  std::vector<Color> colors(std::size_t{header.width} * header.height);
  EXPECT_EQ(spng_decode_image(png.get(), colors.data(), 4 * colors.size(), SPNG_FMT_RGBA8, 0), 0);
  Surface picture({static_cast<int>(header.width), static_cast<int>(header.height)});
  for (std::size_t i = 0; i < colors.size(); ++i) {
    picture.view().set({static_cast<int>(i % header.width), static_cast<int>(i / header.width)},
                       colors[i]);
  }
  return picture;
}

class Commands : public SmallMap {
 protected:
  static std::string animated() {
    return replaced(tmx(), "</tileset>",
                    R"(<tile id="0"><animation><frame tileid="0" duration="90"/>
        <frame tileid="2" duration="90"/></animation></tile></tileset>)");
  }

  [[nodiscard]] Surface render(Words flags, const std::string& text = tmx()) const {
    flags.insert(flags.begin(), {"render", folder.write("map.tmx", text), folder / "out.png"});
    const Outcome outcome = run_rhomb(flags);
    EXPECT_EQ(outcome.out + outcome.err, "");
    return load_image(folder / "out.png");
  }

  fs::path map = folder.write("map.tmx", tmx());
};

TEST_F(Commands, RenderStandsInForTmxrasterizerUnderItsName) {
  fs::create_symlink(RHOMB_PROGRAM, folder / "tmxrasterizer");
  fs::copy(map, folder / "my map.tmx");
  EXPECT_EQ(run({folder / "tmxrasterizer", "-platform", "offscreen", "-s", "3", "-s", "1",
                 "file://" + (folder / "my%20map.tmx").string(), folder / "out.png"})
                .status,
            0);
  EXPECT_TRUE(alike(load_image(folder / "out.png"), usual()));
}

TEST_F(Commands, ARegionIsThatPartOfThePictureAndMayReachOutside) {
  const Surface whole = render({"-s", "5.5"});
  EXPECT_TRUE(
      alike(render({"-s", "5.5", "--region", "7,9,30,21"}), whole.view().part({7, 9, 30, 21})));
  const Surface around = render({"--region", "-2,-3,20,20"});
  EXPECT_TRUE(alike(around.view().part({2, 3, 8, 8}), usual()));
  EXPECT_TRUE(alike(render({"--viewport", "4x2"}), around.view().part({4, 6, 4, 2})));
}

TEST_F(Commands, APixelFormatShowsInThePicture) {
  const std::string tinted = replaced(tmx(), "<layer", R"(<layer tintcolor="#858585")");
  EXPECT_EQ(render({"--pixel-format", "xrgb8888"}).view().at({0, 7}), Color::black());
  EXPECT_EQ(render({"--pixel-format", "RGB565"}, tinted).view().at({0, 0}), (Color{132, 0, 0}));
  EXPECT_EQ(render({"--pixel-format", "mono"}).view().at({4, 0}), Color::white());
}

TEST_F(Commands, FramesAreNumberedFilesOrOneGif) {
  folder.write("map.tmx", animated());
  EXPECT_EQ(run_rhomb({"render", map, folder / "a.b.png", "--frames", "3"}).status, 0);
  EXPECT_EQ(run_rhomb({"render", map, folder / "c.gif", "--frames", "2", "--frame-duration", "120"})
                .status,
            0);
  EXPECT_THAT(folder.names(),
              ElementsAre("a.b0.png", "a.b1.png", "a.b2.png", "c.gif", "map.tmx", "tiles.png"));
  EXPECT_EQ(load_image(folder / "a.b1.png").view().at({}), blue);
  EXPECT_EQ(load_image(folder / "a.b2.png").view().at({}), red);
  EXPECT_EQ(run({"identify", "-format", "%T ", folder / "c.gif"}).out, "12 12 ");
}

TEST_F(Commands, APictureSeventyThousandPixelsWideIsWhole) {
  std::string cells = "1";
  for (int i = 1; i < 17500; ++i) cells += i % 3 == 0 ? ",1" : i % 3 == 1 ? ",2" : ",3";
  folder.write("map.tmx", replaced(replaced(tmx(), "1,2,0,3", cells), R"(width="2" height="2")",
                                   R"(width="17500" height="1")"));
  ASSERT_EQ(run_rhomb({"render", map, folder / "out.png"}).status, 0);
  EXPECT_TRUE(alike(read_wide_png(folder / "out.png"),
                    drawn({0, 0, 70000, 4}, [](const Rect& /*area*/, DrawList& list) {
                      for (int i = 0; i < 17500; ++i) {
                        list.fill({i * 4, 0, 4, 4}, i % 3 == 0 ? red : i % 3 == 1 ? green : blue);
                      }
                    })));
}

TEST_F(Commands, HeightHasNoBearingOnMemory) {
  if (sanitized) GTEST_SKIP() << "a sanitizer holds on to freed memory";
  for (const char* name : {"out.png", "out.bmp"}) {
    const auto peak = [&](const char* region) {
      const Outcome outcome = run({"time", "-f", "%M", RHOMB_PROGRAM, "render", map, folder / name,
                                   "--threads", "2", "--region", region});
      return std::stol(outcome.err);
    };
    EXPECT_LT(peak("0,0,1000,30000"), peak("0,0,1000,1000") + 4000) << name;
  }
}

TEST_F(Commands, BadInputIsOneLineAndStatusOneAndTheOldPictureSurvives) {
  folder.write("out.png", "old");
  folder.write("bad.tmx", replaced(tmx(), "tiles.png", "gone.png"));
  for (const Words& words : {Words{"render", folder / "bad.tmx", folder / "out.png"},
                             {"render", folder / "none.tmx", folder / "out.png"},
                             {"render", folder / "tiles.png", folder / "out.png"},
                             {"render", map, folder / "out.png", "-s", "0.001"},
                             {"render", map, folder / "none/out.png"},
                             {"info", folder.path()},
                             {"play", map}}) {
    const Outcome outcome = run_rhomb(words);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, MatchesRegex("rhomb: [^\n]+\n"));
  }
  EXPECT_EQ(read_file(folder / "out.png"), "old");
}

TEST_F(Commands, AFullDiskOrAnInterruptionLeavesTheOldPictureAndNothingElse) {
  folder.write("out.png", "old");
  const Words job = {RHOMB_PROGRAM,      "render",   map,
                     folder / "out.png", "--region", "0,0,40000,4000000"};
  for (Words words : {Words{"prlimit", "--fsize=4000"}, {"timeout", "-s", "INT", "1"}}) {
    words.insert(words.end(), job.begin(), job.end());
    EXPECT_THAT(run(words).status, testing::AnyOf(1, 124));
    EXPECT_EQ(read_file(folder / "out.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("map.tmx", "out.png", "tiles.png"));
  }
}

TEST_F(Commands, BadUsageIsOneLineAndStatusTwo) {
  const std::string out = folder / "out.png";
  for (const Words& words : {Words{},
                             {"draw"},
                             {"render", map},
                             {"render", out, map},
                             {"render", map, out, "--nonsense"},
                             {"render", map, out, "-s", "1,5"},
                             {"render", map, out, "--region", "1,2,3"},
                             {"render", map, out, "--simd", "mmx"},
                             {"bench", map, "--frames", "0"},
                             {"generate", map, "--size", "5x5"}}) {
    const Outcome outcome = run_rhomb(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, MatchesRegex("rhomb: [^\n]+--help'\\)\n"));
  }
  EXPECT_THAT(run_rhomb({"render", "--help"}).out, HasSubstr("--hide-layer"));
}

TEST_F(Commands, InfoSaysWhatAMapHoldsAndNamesStayText) {
  folder.write("map.tmx", replaced(tmx(), "Ground", "a&quot;{}&#27;[2J"));
  const auto info = nlohmann::json::parse(run_rhomb({"info", map, "--json"}).out);
  EXPECT_EQ(info["layers"][0]["name"], "a\"{}\x1B[2J");
  EXPECT_EQ(info["layers"][0]["count"], 3);
  EXPECT_EQ(info["picture_width"], 8);
  EXPECT_THAT(run_rhomb({"info", map}).out, HasSubstr("  a\"{}\\x1b[2J: 3 tiles\n"));
}

TEST_F(Commands, HeadlessPlayAnimatesAndHashesTheSameEverywhere) {
  folder.write("map.tmx", animated());
  const auto hash = [&](Words flags) {
    flags.insert(flags.begin(), {"play", map, "--headless", "--viewport", "8x8", "--hash",
                                 "--screenshot", folder / "shot.png"});
    return run_rhomb(flags).out;
  };
  const std::string later = hash({"--frames", "8"});
  EXPECT_THAT(later, MatchesRegex("[0-9a-f]{16}\n"));
  EXPECT_EQ(load_image(folder / "shot.png").view().at({}), blue);
  EXPECT_EQ(hash({"--frames", "8", "--simd", "scalar", "--threads", "3"}), later);
  EXPECT_NE(hash({"--frames", "8", "--mask", "oval"}), later);
  EXPECT_EQ(load_image(folder / "shot.png").view().at({}), Color::black());
  // The tile changes in the seventh frame, of which one field is shown.
  hash({"--frames", "7", "--interlace"});
  const Surface shot = load_image(folder / "shot.png");
  EXPECT_THAT((std::array{shot.view().at({0, 0}), shot.view().at({0, 1})}),
              testing::UnorderedElementsAre(red, blue));
}

TEST_F(Commands, PlayWithNoMapAndNoDisplayDrawsTheIslandAndSaysWhere) {
  const Outcome outcome = run({"env", "-C", folder.path(), RHOMB_PROGRAM, "play"});
  EXPECT_THAT(outcome.out, HasSubstr((folder / "rhomb-island.png").string()));
  EXPECT_EQ(load_image(folder / "rhomb-island.png").size(), (Size{1280, 720}));
}

TEST_F(Commands, BenchPrintsOneLineOfJson) {
  const auto pixels = [&](const char* movers) {
    const auto line = nlohmann::json::parse(
        run_rhomb({"bench", map, "--frames", "5", "--viewport", "640x480", "--movers", movers})
            .out);
    EXPECT_GT(line["ms_per_frame"], 0);
    EXPECT_LE(line["median_ms"], line["p99_ms"]);
    EXPECT_LE(line["p99_ms"], line["worst_ms"]);
    EXPECT_LE(line["ms_per_frame"], line["worst_ms"]);
    return line["pixels_drawn_per_frame"].get<int>();
  };
  EXPECT_EQ(pixels("0"), 640 * 480 - 635 * 477);
  EXPECT_EQ(pixels("200"), 640 * 480);
}

}  // namespace
}  // namespace rhomb::test
