// `rhomb play` and `rhomb path`. The files in tests/stored were written by the program, in a
// window, and must open for ever: add to them, and change none.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "rhomb/saves.hpp"
#include "rhomb/tiled_world.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Words = std::vector<std::string>;

class Stored : public testing::Test {
 protected:
  Stored() { fs::copy(RHOMB_STORED, folder.path()); }

  [[nodiscard]] Outcome play(Words flags) const {
    flags.insert(flags.begin(), {"play", map, "--headless", "--viewport", "800x450", "--hash"});
    return run_rhomb(flags);
  }

  /// A replay or a save that is changed, with its checksum made right.
  template <typename Change>
  [[nodiscard]] fs::path forged(const Change& change, const char* name = "walk-3.replay") const {
    json whole = json::parse(read_file(folder / name));
    change(whole["content"]);
    const std::string text = whole["content"].dump();
    whole["checksum"] = fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
    return folder.write("forged" + fs::path(name).extension().string(), whole.dump());
  }

  /// Of the hero, at the end of a play.
  [[nodiscard]] json feet_after(Words flags) const {
    flags.insert(flags.end(), {"--save", folder / "out"});
    EXPECT_EQ(play(flags).status, 0);
    return feet_in(folder / "out");
  }

  static json feet_in(const fs::path& file) {
    return json::parse(read_file(file))["content"]["worlds"][0]["cameras"][0]["motion"]["feet"];
  }

  Folder folder;
  fs::path map = folder / "keep.tmx";
  fs::path replay = folder / "walk-3.replay";
  fs::path save = folder / "walk-1.save";
};

// That takes in the last frame, so it changes when drawing does.
TEST_F(Stored, ReplayReachesItsHashOnEveryTargetAndThreadCount) {
  const std::string hash = read_file(RHOMB_STORED "/../cli/walk.hash");
  int threads = 0;
  for (const Simd simd : available_simd()) {
    const Outcome outcome = play({"--replay", replay, "--simd", std::string(name_of(simd)),
                                  "--threads", std::to_string(++threads)});
    EXPECT_EQ(outcome.out + outcome.err, hash) << name_of(simd);
  }
}

TEST_F(Stored, EachSaveGoesOnWithItsOrder) {
  const auto feet_from = [&](const char* name) {
    return feet_after({"--load", folder / name, "--frames", "300"});
  };
  const json first = json::parse(read_file(save))["content"];
  EXPECT_EQ(feet_from("walk-1.save"), first["movers"][0]["way"][0]);
  EXPECT_EQ(feet_from("walk-2.save"), feet_in(folder / "walk-2.save"));
  EXPECT_NE(feet_from("walk-3.save"), feet_in(folder / "walk-3.save"));
  for (const char* name : {"walk-1.save", "walk-2.save", "walk-3.save"}) {
    const Outcome unbroken = play({"--load", folder / name, "--frames", "300"});
    EXPECT_EQ(play({"--load", folder / name, "--frames", "40", "--save", folder / "again"}).err,
              "");
    EXPECT_EQ(play({"--load", folder / "again", "--frames", "260"}).out, unbroken.out) << name;
    EXPECT_EQ(unbroken.out.size(), 17);
  }
}

TEST_F(Stored, EachReplayEndsWhereItsSaveWasMade) {
  EXPECT_EQ(feet_after({"--replay", folder / "walk-1.replay"}),
            json::parse(read_file(save))["content"]["things"][6]["thing"]["position"]);
  for (const std::string name : {"walk-2", "walk-3"})
    EXPECT_EQ(feet_after({"--replay", folder / (name + ".replay")}),
              feet_in(folder / (name + ".save")));
}

TEST_F(Stored, TheLibrarysSaveAndReplayOfVersion2Open) {
  World world = tiled::make_world(tiled::load(map));
  Simulation simulation(world);
  EXPECT_EQ(load_game(folder / "library-2.save", simulation).text("quest"), "ring");
  EXPECT_EQ(simulation.ticks(), 30);
  EXPECT_EQ(world.data({2, 3}).number("ore"), 4);
  EXPECT_EQ(world.height({7, 7}), 0.5);
  EXPECT_EQ(world.find(world.find_thing("walker"))->tint, (Color{0, 128, 255}));
  const Replay stored(folder / "library-2.replay", simulation);
  EXPECT_EQ(stored.inputs(20).number("speed"), 2);
  EXPECT_THAT([&] { stored.check(29, simulation); },
              testing::ThrowsMessage<Error>(HasSubstr("older rules")));
}

TEST_F(Stored, SaveKeepsWhatTheFogHasLiftedFrom) {
  const auto fog_after = [&](Words flags) {
    flags.insert(flags.end(), {"--fog", "--insets", "--hero",
                               fs::path(RHOMB_EXAMPLES) / "hero.json", "--save", folder / "out"});
    EXPECT_EQ(play(flags).err, "");
    return json::parse(
        read_file(folder / "out"))["content"]["worlds"][0]["cameras"][0]["now"]["known"];
  };
  const json at_first = fog_after({});
  const json at_last = fog_after({"--replay", replay});
  EXPECT_NE(at_last, at_first);
  EXPECT_EQ(fog_after({"--load", folder / "out"}), at_last);
}

TEST_F(Stored, ReplayNamesTheFirstTickThatDiverges) {
  const int ticks = json::parse(read_file(folder / "walk-3.save"))["content"]["time"];
  const Outcome outcome = play({"--replay", forged([&](json& content) {
                                  auto& hashes = content["hashes"].get_ref<std::string&>();
                                  char& digit = hashes[hashes.size() / to_size(ticks) * 100];
                                  digit = digit == '0' ? '1' : '0';
                                })});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("forged.replay: tick 100: the play diverges"));
}

TEST_F(Stored, ReplayOfOlderRulesOpensAndSaysSo) {
  for (const char* name : {"walk-1.replay", "walk-2.replay"}) {
    const Outcome older = play({"--replay", folder / name});
    EXPECT_EQ(older.status, 0);
    EXPECT_THAT(older.err, HasSubstr("older rules"));
  }
  EXPECT_THAT(play({"--replay", forged([](json& content) { content["rules"] = 999; })}).err,
              HasSubstr("newer"));
}

TEST_F(Stored, ANumberThatItsFieldCannotHoldIsRefused) {
  for (const auto& [flag, name, place] :
       {std::tuple("--load", "walk-1.save", "/movers/0/stalled"),
        {"--load", "walk-1.save", "/things/0/thing/type"},
        {"--load", "walk-2.save", "/worlds/0/cameras/0/turn"},
        {"--load", "walk-2.save", "/worlds/0/cameras/0/now/options/mode"},
        {"--replay", "walk-1.replay", "/rules"},
        {"--replay", "walk-2.replay", "/extra/window/0"}}) {
    const json::json_pointer field(place);
    for (const json& number : {json(1e18), json(0.5), json(1LL << 32), json(-(1LL << 32))}) {
      const Outcome outcome =
          play({flag, forged([&](json& content) { content.at(field) = number; }, name)});
      EXPECT_EQ(outcome.status, 1) << place;
      EXPECT_THAT(outcome.err, HasSubstr("damaged: " + number.dump() + " is no whole number from"))
          << place;
    }
  }
}

TEST_F(Stored, ASaveThatLacksAFieldOrHasDamagedFogIsRefused) {
  const auto lack = [](json& content) { content["movers"][0]["body"].erase("radius"); };
  EXPECT_THAT(play({"--load", forged(lack, "walk-1.save")}).err,
              HasSubstr("damaged: key 'radius' not found"));
  for (const char* known : {"1 2", "1 2 x", "1 2 -3", "1 2 1e18"}) {
    const auto spoil = [&](json& content) {
      content["worlds"][0]["cameras"][0]["now"].update({{"fog", 12}, {"known", known}});
    };
    EXPECT_THAT(play({"--load", forged(spoil, "walk-2.save")}).err,
                HasSubstr("its fog makes no sense"));
  }
}

TEST_F(Stored, FilesSurviveOtherLineEndsButNotAChangedMap) {
  const std::string text = read_file(map);
  folder.write("keep.tmx", "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"));
  EXPECT_EQ(play({"--load", save}).err, "");
  folder.write("keep.tmx", replaced(text, "1,2,1", "1,1,1"));
  for (const Words& flags : {Words{"--load", save}, Words{"--replay", replay}}) {
    EXPECT_EQ(play(flags).status, 1);
    EXPECT_THAT(play(flags).err, HasSubstr("\"keep.tmx\", has changed"));
  }
}

TEST_F(Stored, AWarpLeadsToItsTargetOrToAnotherMap) {
  const auto place_after = [&] {
    EXPECT_EQ(play({"--at", "0.5,4.5", "--frames", "3", "--save", folder / "out"}).err, "");
    const json content = json::parse(read_file(folder / "out"))["content"];
    return std::pair(content["map"]["name"].get<std::string>(),
                     content["worlds"][0]["cameras"][0]["motion"]["feet"].dump());
  };
  const std::string text = read_file(map);
  const std::string target = R"(<property name="target" type="object" value="6"/>)";
  EXPECT_THAT(place_after(), testing::Pair("keep.tmx", "[10.5,10.5,0]"));
  folder.write("other.tmx", text);
  folder.write("keep.tmx", replaced(text, target, R"(<property name="dest_map" value="other.tmx"/>
      <property name="dest_x" value="3"/><property name="dest_y" value="9"/>)"));
  EXPECT_THAT(place_after(), testing::Pair("other.tmx", "[3.5,9.5,0]"));
  folder.write("keep.tmx", replaced(text, "value=\"6\"", "value=\"66\""));
  EXPECT_THAT(play({}).err, testing::ContainsRegex("object 5.*target.*no object .66."));
}

TEST_F(Stored, PathGoesUpARampAndCanBeDrawn) {
  const json up = json::parse(
      run_rhomb({"path", map, "--from", "9,7", "--to", "9,1,2", "--draw", folder / "path.png"})
          .out);
  EXPECT_EQ(up["length"], 6);
  EXPECT_EQ(up["path"].back(), json::parse("[9.5, 1.5, 2]"));
  EXPECT_GT(load_image(folder / "path.png").size().width, 700);
  const Outcome none = run_rhomb({"path", map, "--to", "6,3"});
  EXPECT_EQ(none.status, 0);
  EXPECT_TRUE(json::parse(none.out)["length"].is_null());
  EXPECT_EQ(run_rhomb({"path", map, "--to", "12,3"}).status, 1);
}

TEST(PathCommand, ReadsMovingAiFilesAndWads) {
  const Folder folder;
  const std::string map = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n..@.\r\n..T.\r\n.G@.\r\n";
  const fs::path scenarios = folder.write(
      "a.scen", "version 1\n0\tmy map.map\t4\t3\t0\t0\t1\t2\t2.41\n0 a 4 3 0 0 3 0 0\n");
  EXPECT_EQ(run_rhomb({"path", folder.write("A.MAP", map), "--scenarios", scenarios}).out,
            "2.4142\ninf\n");
  EXPECT_THAT(run_rhomb({"path", folder.write("b.map", replaced(map, "..T.", "..T")), "--scenarios",
                         scenarios})
                  .err,
              HasSubstr("b.map: line 6: row 1 has 3 cells; expected 4"));
  const json way = json::parse(
      run_rhomb({"path", peer::free_wad("freedoom1"), "--to", "1600,1300", "--smooth"}).out);
  EXPECT_THAT(way["length"].get<double>(),
              testing::AllOf(testing::Gt(std::hypot(1760, 996)), testing::Lt(2400)));
}

}  // namespace
}  // namespace rhomb::test
