#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Words = std::vector<std::string>;

class FirstPersonCommands : public testing::Test {
 protected:
  /// What is straight ahead.
  static json ahead(const fs::path& map, Words flags) {
    flags.insert(flags.begin(),
                 {"pick", map, "50,50", "--view", "first-person", "--viewport", "101x101"});
    const Outcome outcome = run_rhomb(flags);
    EXPECT_EQ(outcome.err, "");
    return json::parse(outcome.out);
  }

  Folder folder;
  fs::path rooms = RHOMB_EXAMPLES "/rooms.tmx";
  fs::path doom = peer::free_wad("freedoom2");
};

TEST_F(FirstPersonCommands, TiledPolygonsAreSectorsWithPillarsGalleriesAndDoors) {
  EXPECT_NEAR(ahead(rooms, {"--at", "3,8", "--angle", "0"})["position"][0], 7.5, 0.01);
  EXPECT_EQ(ahead(rooms, {"--at", "10,6.5", "--angle", "0"})["object"], 7);
  EXPECT_EQ(ahead(rooms, {"--at", "10,7.5", "--angle", "0"})["sector"], 6);
  EXPECT_EQ(ahead(rooms, {"--at", "5,2,0", "--angle", "0", "--pitch", "-45"})["position"][2], 0);
  EXPECT_EQ(ahead(rooms, {"--at", "5,2,2", "--angle", "0", "--pitch", "-45"})["position"][2], 2);
  const fs::path bad = folder.write("bad.tmx", replaced(read_file(rooms), "1.75", "-1"));
  EXPECT_THAT(run_rhomb({"render", bad, folder / "out.png", "--view", "first-person"}).err,
              testing::ContainsRegex("bad.tmx.*object 3.*ceiling.*below the floor"));
}

TEST_F(FirstPersonCommands, AWadCountsInDoomsCoordinates) {
  std::vector<peer::Lump> lumps = peer::level_lumps(doom, "MAP03");
  const std::string& things = peer::bytes_of(lumps, "THINGS");
  std::size_t at = 0;
  while (peer::word_at(things, at + 6) != 1) at += 10;
  const auto [x, y] = std::pair(peer::word_at(things, at), peer::word_at(things, at + 2));
  const json north = ahead(doom, {"--level", "map03", "--angle", "90", "--no-things"})["position"];
  EXPECT_NEAR(north[0], x, 0.01 * (north[1].get<double>() - y));
  EXPECT_GT(north[1], y);

  const Outcome outside = run_rhomb({"render", doom, folder / "out.png", "--at", "30000,30000"});
  EXPECT_EQ(outside.status, 1);
  EXPECT_THAT(outside.err, HasSubstr("outside every sector"));
  EXPECT_THAT(run_rhomb({"render", doom, folder / "out.png", "--level", "E1M1"}).err,
              HasSubstr("it has MAP01 MAP02"));
}

TEST_F(FirstPersonCommands, RenderDrawsWhatTheLibraryDoes) {
  const World world = wad::load(doom).world;
  const FirstPersonView view(world);
  Renderer renderer;
  for (const auto& [name, format] : {std::pair("xrgb8888", PixelFormat::xrgb8888),
                                     {"rgb565", PixelFormat::rgb565},
                                     {"mono", PixelFormat::mono}}) {
    run_rhomb(
        {"render", doom, folder / "out.png", "--viewport", "256x192", "--pixel-format", name});
    const Surface expected = frame_of(view, {256, 192}, view.start(), renderer, format);
    EXPECT_TRUE(alike(load_image(folder / "out.png"), expected)) << name;
  }
  EXPECT_GT(json::parse(run_rhomb({"bench", doom, "--frames", "2"}).out)["ms_per_frame"], 0);
}

}  // namespace
}  // namespace rhomb::test
