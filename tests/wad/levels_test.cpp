// Small levels, whole and damaged, laid over Freedoom.

#include <gmock/gmock.h>

#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using peer::bytes_of;
using peer::name_field;
using peer::words;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Size size{160, 100};

/// One room, with no nodes. The start is in the middle and faces east.
std::vector<peer::Lump> room(int half_width = 128, int half_depth = 128) {
  std::string lines;
  for (int i = 0; i < 4; ++i) lines += words({i, (i + 1) % 4, 1, 0, 0, 0, -1});
  const auto [x, y] = std::pair(half_depth, half_width);
  return {{"MAP01"},
          {"THINGS", words({0, 0, 0, 1, 7})},
          {"LINEDEFS", lines},
          {"SIDEDEFS",
           words({0, 0}) + name_field("-") + name_field("-") + name_field("STARTAN2") + words({0})},
          {"VERTEXES", words({-x, y, x, y, x, -y, -x, -y})},
          {"SECTORS",
           words({0, 128}) + name_field("FLAT1") + name_field("FLAT5") + words({255, 0, 0})}};
}

class Levels : public testing::Test {
 protected:
  [[nodiscard]] wad::Level load() const {
    return wad::load(folder.write("my level.wad", peer::pwad(lumps)),
                     {.iwad = peer::free_wad("freedm")});
  }

  static Surface first_sight(const wad::Level& level) {
    const FirstPersonView view(level.world);
    return frame_of(view, size, view.start());
  }

  Folder folder;
  std::vector<peer::Lump> lumps = room();
};

TEST_F(Levels, APwadTakesWhatItLacksFromTheIwad) {
  EXPECT_THAT(load().warnings, IsEmpty());
  const Surface before = first_sight(load());
  lumps.insert(lumps.end(), {{"FF_START"}, {"FLAT1", std::string(4096, '\0')}, {"FF_END"}});
  const Surface after = first_sight(load());
  EXPECT_NE(before.view().at({80, 99}), Color::black());
  EXPECT_EQ(after.view().at({80, 99}), Color::black());
  EXPECT_TRUE(alike(after.view().part({0, 0, 160, 60}), before.view().part({0, 0, 160, 60})));
  EXPECT_THAT(error_of([&] { return wad::load(folder / "my level.wad"); }), HasSubstr("--iwad"));
}

/// A patch of 16x16 in one colour.
std::string patch(char index) {
  std::string bytes = words({16, 16, 8, 16});
  for (int x = 0; x < 16; ++x) bytes += words({72, 0});
  return bytes + std::string("\0\x10", 2) + std::string(18, index) + '\xFF';
}

TEST_F(Levels, AWadWithItsOwnArtNeedsNoIwad) {
  std::string greys;
  std::string unlit;
  for (int i = 0; i < 256; ++i) greys += std::string(3, static_cast<char>(i));
  for (int i = 0; i < 32 * 256; ++i) unlit += static_cast<char>(i);
  // The east wall becomes a door, with a barrel before it.
  bytes_of(lumps, "VERTEXES") += words({160, 128, 160, -128});
  bytes_of(lumps, "LINEDEFS").replace(14, 14, words({1, 2, 4, 1, 0, 1, 2})) +=
      words({1, 4, 1, 0, 0, 2, -1, 4, 5, 1, 11, 0, 2, -1, 5, 2, 1, 0, 0, 2, -1});
  for (const int sector : {0, 1})
    bytes_of(lumps, "SIDEDEFS") += words({0, 0}) + name_field("STARTAN2") + name_field("-") +
                                   name_field(sector == 0 ? "-" : "STARTAN2") + words({sector});
  bytes_of(lumps, "SECTORS") +=
      words({0, 0}) + name_field("FLAT1") + name_field("FLAT5") + words({255, 0, 0});
  bytes_of(lumps, "THINGS") += words({64, 0, 0, 2035, 7});
  // As in Doom, the first texture shows on no wall.
  const std::string of_bricks = words({0, 0, 16, 16, 0, 0, 1, 0, 0, 0, 1, 0});
  lumps.insert(lumps.end(), {{"PLAYPAL", greys},
                             {"COLORMAP", unlit},
                             {"PNAMES", words({1, 0}) + name_field("BRICK")},
                             {"TEXTURE1", words({2, 0, 12, 0, 44, 0}) + name_field("SKY1") +
                                              of_bricks + name_field("STARTAN2") + of_bricks},
                             {"BRICK", patch(10)},
                             {"F_START"},
                             {"FLAT1", std::string(4096, 20)},
                             {"FLAT5", std::string(4096, 30)},
                             {"F_END"},
                             {"S_START"},
                             {"BAR1A0", patch(40)},
                             {"BAR1B0", patch(40)},
                             {"S_END"}});
  const Surface frame = first_sight(wad::load(folder.write("own.wad", peer::pwad(lumps))));
  EXPECT_EQ(frame.view().at({80, 40}), (Color{10, 10, 10}));
  EXPECT_EQ(frame.view().at({20, 99}), (Color{20, 20, 20}));
  EXPECT_EQ(frame.view().at({80, 90}), (Color{40, 40, 40}));
}

TEST_F(Levels, NorthIsOnTheLeftOfEastInBothViews) {
  bytes_of(lumps, "THINGS") += words({100, 60, 0, 2035, 7});
  const wad::Level level = load();
  const FirstPersonView inside(level.world);
  const std::optional<Hit> hit = inside.pick(size, inside.start(), {40, 72});
  ASSERT_TRUE(hit && hit->thing);
  const IsoView above(level.world);
  const Vec2 start = above.project({});
  const Vec2 east = above.project(wad::position_of(100, 0)) - start;
  const Vec2 barrel = above.project(level.world.find(hit->thing)->position) - start;
  EXPECT_LT(east.x * barrel.y - east.y * barrel.x, 0);
  EXPECT_EQ(
      above.pick({round_to_int(start.x + barrel.x), round_to_int(start.y + barrel.y) - 10})->thing,
      hit->thing);
}

TEST_F(Levels, NamesAreReadInAnyCase) {
  const Surface usual = first_sight(load());
  lumps[0].name = "map01";
  bytes_of(lumps, "SIDEDEFS").replace(20, 8, "StarTan2");
  EXPECT_TRUE(alike(first_sight(load()), usual));
}

TEST_F(Levels, AVeryLongWallIsAsAShortOne) {
  lumps = room(512, 64);
  const Surface usual = first_sight(load());
  lumps = room(32256, 64);
  EXPECT_TRUE(alike(first_sight(load()), usual, 0, 0.99));
}

TEST_F(Levels, ALineThatCannotBeUsedIsNamedAndLeftOut) {
  const Surface usual = first_sight(load());
  for (const auto& [line, warning] :
       {std::pair(words({0, 0, 1, 0, 0, 0, -1}), "MAP01, line 4: it has no length"),
        {words({0, 9, 1, 0, 0, 0, -1}), "MAP01, line 4: there is no vertex 9"},
        {words({0, 2, 1, 0, 0, -1, -1}), "MAP01, line 4: it has no front side"},
        {words({0, 2, 1, 0, 0, 7, -1}), "MAP01, line 4: there is no side 7"},
        {words({0, 2, 1, 0, 0, 1, -1}), "MAP01, line 4: there is no sector 5"}}) {
    lumps = room();
    bytes_of(lumps, "LINEDEFS") += line;
    bytes_of(lumps, "SIDEDEFS") += std::string(28, '\0') + words({5});
    const wad::Level level = load();
    EXPECT_THAT(level.warnings, Contains(HasSubstr(warning)));
    EXPECT_TRUE(alike(first_sight(level), usual)) << warning;
  }
}

TEST_F(Levels, ALevelWithNoStartOrTextureStillShows) {
  bytes_of(lumps, "THINGS").clear();
  bytes_of(lumps, "SIDEDEFS").replace(20, 8, "NOSUCH12");
  const wad::Level level = load();
  EXPECT_THAT(level.warnings, Contains(HasSubstr("no start")));
  EXPECT_THAT(level.warnings, Contains(HasSubstr("line 0: \"NOSUCH12\"")));
  EXPECT_TRUE(level.world.sector_at(FirstPersonView(level.world).start().feet));
}

TEST_F(Levels, InHexensFormatLookTheSame) {
  bytes_of(lumps, "THINGS") += words({90, 20, 0, 2035, 7});
  const Surface usual = first_sight(load());
  bytes_of(lumps, "THINGS") =
      words({0, 0, 0, 0, 0, 1, 0x107, 0, 0, 0, 0, 90, 20, 0, 0, 2035, 0x107, 0, 0, 0});
  bytes_of(lumps, "LINEDEFS").clear();
  for (int i = 0; i < 4; ++i)
    bytes_of(lumps, "LINEDEFS") += words({i, (i + 1) % 4, 1, 0, 0, 0, 0, -1});
  lumps.push_back({"BEHAVIOR"});
  EXPECT_THAT(load().warnings, IsEmpty());
  EXPECT_TRUE(alike(first_sight(load()), usual));
}

TEST_F(Levels, ALaterWadsSpriteWinsAndAFlatHidesNoPatch) {
  bytes_of(lumps, "THINGS") += words({64, 0, 180, 3001, 7});
  const Surface usual = first_sight(load());
  const fs::path pack = folder.write("pack.wad", peer::pwad({{"SS_START"},
                                                             {"TROOA0", patch(0)},
                                                             {"SS_END"},
                                                             {"FF_START"},
                                                             {"SW17_4", std::string(4096, '\0')},
                                                             {"FF_END"}}));
  const wad::Level level =
      wad::load(folder / "my level.wad", {.iwad = peer::free_wad("freedm"), .pwads = {pack}});
  EXPECT_THAT(level.warnings, IsEmpty());
  EXPECT_EQ(level.world.type(level.world.find_type("TROO")).sprite.visible_bounds().size(),
            (Size{16, 16}));
  EXPECT_TRUE(
      alike(first_sight(level).view().part({0, 0, 40, 100}), usual.view().part({0, 0, 40, 100})));
}

TEST_F(Levels, AnimateAsTheirLumpSaysAndTakeTheirSkyFromUmapinfo) {
  const auto nine = [](const char* name) { return name_field(name) + '\0'; };
  lumps.insert(lumps.end(),
               {{"ANIMATED", '\0' + nine("OTHER") + nine("OWN") + words({35, 0}) + '\xFF'},
                {"FF_START"},
                {"OWN", std::string(4096, '\0')},
                {"OTHER", std::string(4096, 4)},
                {"FF_END"}});
  lumps.insert(lumps.end(), {{"TX_START"}, {"SKY3", patch(0)}, {"TX_END"}});
  bytes_of(lumps, "SECTORS").replace(4, 16, name_field("OWN") + name_field("F_SKY1"));
  const auto sight = [&](std::int64_t milliseconds) {
    return frame_of(FirstPersonView(load().world), size,
                    {.feet = {-1.5, 0}, .milliseconds = milliseconds});
  };
  EXPECT_TRUE(alike(sight(990), sight(0)));
  EXPECT_FALSE(alike(sight(1010), sight(0)));
  lumps[0].name = "MAP25";
  const Surface late = sight(0);
  lumps[0].name = "MAP01";
  EXPECT_FALSE(alike(sight(0), late));
  lumps.push_back(
      {"UMAPINFO", "map map01 // first\r\n{ SkyTexture = \"sky3\" levelname = \"A, b\" }"});
  EXPECT_TRUE(alike(sight(0), late));
  EXPECT_EQ(load().world.options().properties.text("levelname"), "A, b");
}

TEST_F(Levels, ASectorThatRefersToItselfIsFeltAndNotSeen) {
  const Surface usual = first_sight(load());
  bytes_of(lumps, "VERTEXES") += words({40, 30, 100, 30, 100, -30, 40, -30});
  for (int i = 0; i < 4; ++i)
    bytes_of(lumps, "LINEDEFS") += words({4 + i, 4 + (i + 1) % 4, 4, 0, 0, 1, 1});
  bytes_of(lumps, "SIDEDEFS") +=
      words({0, 0}) + name_field("-") + name_field("-") + name_field("-") + words({1});
  bytes_of(lumps, "SECTORS") +=
      words({-24, 128}) + name_field("FLAT10") + name_field("FLAT10") + words({90, 0, 0});
  const wad::Level level = load();
  EXPECT_TRUE(alike(first_sight(level), usual, 0, 0.995));
  EXPECT_EQ(level.world.ground(wad::position_of(70, 0)).z * 64, -24);
  EXPECT_EQ(level.world.ground(wad::position_of(70, 40)).z, 0);
}

TEST_F(Levels, AMonsterHasAllItsFramesAndComesBeforeItsCorpse) {
  bytes_of(lumps, "THINGS") += words({-60, 0, 0, 18, 7});
  wad::Level level = load();
  const TypeId type = level.world.find_type("POSS");
  EXPECT_EQ(level.world.type(type).properties.number("number"), 3004);
  const Surface empty = first_sight(level);
  const ThingId living =
      level.world.add({.type = type, .position = wad::position_of(100, 0), .frame = 'L' - 'A'});
  const Surface fallen = first_sight(level);
  EXPECT_FALSE(alike(fallen, empty));
  level.world.remove(living);
  level.world.move(level.world.things().front(), wad::position_of(100, 0));
  EXPECT_TRUE(alike(first_sight(level), fallen));
}

TEST_F(Levels, OtherFormatsAreNamed) {
  EXPECT_THAT(error_of([&] { return wad::load(folder.write("a.wad", "PK\3\4")); }),
              HasSubstr("not a WAD"));
}

TEST_F(Levels, RandomDamageIsDrawnOrRefused) {
  const std::vector<peer::Lump> whole = peer::level_lumps(peer::free_wad("freedm"), "MAP01");
  const int first = GTEST_FLAG_GET(random_seed);
  int shown = 0;
  for (int seed = first; seed < first + 40; ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    lumps = whole;
    for (int i = 1 << seed % 10; i > 0; --i) {
      std::string& bytes = bytes_of(lumps, room()[to_size(random.between(1, 5))].name);
      if (bytes.empty()) continue;
      bytes[to_size(random.between(0, count_of(bytes) - 1))] = static_cast<char>(random.bits());
      if (random.chance(0.004)) bytes.resize(to_size(random.between(0, count_of(bytes))));
    }
    const std::string error = error_of([&] {
      const wad::Level level = load();
      const FirstPersonView view(level.world);
      for (int i = 0; i < 10; ++i) {
        const Surface frame = frame_of(view, size, {random_place(level.world, random), 36.0 * i});
        EXPECT_EQ(count_pixels(frame, [](Color color) { return color == undrawn; }), 0) << seed;
      }
      const IsoView above(level.world);
      const Vec2 middle = above.project(view.start().feet);
      drawn({round_to_int(middle.x), round_to_int(middle.y), 200, 200},
            [&](const Rect& area, DrawList& list) { above.paint(area, {}, list); });
      return ++shown;
    });
    EXPECT_THAT(error, testing::AnyOf("nothing", HasSubstr("my level.wad"))) << seed;
  }
  EXPECT_GT(shown, 30);
}

}  // namespace
}  // namespace rhomb::test
