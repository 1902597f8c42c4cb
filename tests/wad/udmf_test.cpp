#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// A level of Doom's format as UDMF.
std::string text_of(std::vector<peer::Lump> lumps) {
  std::string text = "namespace = \"Doom\";\n";
  const auto each = [&](const char* part, std::size_t record, const auto& write) {
    const std::string& bytes = peer::bytes_of(lumps, part);
    for (std::size_t at = 0; at < bytes.size(); at += record) {
      text += write(
          [&](std::size_t field) {
            return static_cast<std::int16_t>(peer::word_at(bytes, at + field));
          },
          [&](std::size_t field) {
            return std::string(bytes.substr(at + field, 8).c_str());
          });  // NOLINT(readability-redundant-string-cstr)
    }
  };
  each("THINGS", 10, [](auto word, auto /*name*/) {
    return fmt::format(
        "thing {{ x = {}.0; y = {}; angle = {}; type = {}; skill4 = {}; single = {}; }}\n", word(0),
        word(2), word(4), word(6), (word(8) & 4) != 0, (word(8) & 16) == 0);
  });
  each("VERTEXES", 4, [](auto word, auto /*name*/) {
    return fmt::format("vertex{{x={};y={};}}", word(0), word(2));
  });
  each("LINEDEFS", 14, [](auto word, auto /*name*/) {
    return fmt::format(
        "linedef // one\n{{ v1 = {}; v2 = {}; blocking = {}; dontpegtop = {}; "
        "dontpegbottom = {}; special = {}; id = {}; sidefront = {}; sideback = {}; }}\n",
        word(0), word(2), (word(4) & 1) != 0, (word(4) & 8) != 0, (word(4) & 16) != 0, word(6),
        word(8), word(10), word(12));
  });
  each("SIDEDEFS", 30, [](auto word, auto name) {
    return fmt::format(
        R"(SideDef {{ offsetx = {}; offsety = {}; texturetop = "{}"; texturebottom = "{}";
                          texturemiddle = "{}"; sector = {}; }})",
        word(0), word(2), name(4), name(12), name(20), word(28));
  });
  each("SECTORS", 26, [](auto word, auto name) {
    return fmt::format(
        R"(sector {{ heightfloor = {}; heightceiling = {}; texturefloor = "{}"; /* sky? */
                          textureceiling = "{}"; lightlevel = {}; special = {}; id = {}; }})",
        word(0), word(2), name(4), name(12), word(20), word(22), word(24));
  });
  return text;
}

TEST(Udmf, FreedoomsLevelsGiveTheSamePictures) {
  const Folder folder;
  Random random(1);
  for (const char* name : {"freedoom1", "freedoom2"}) {
    const fs::path iwad = peer::free_wad(name);
    for (const std::string& level : wad::levels(iwad)) {
      if (sanitized && !random.chance(0.03)) continue;
      const wad::Level binary = wad::load(iwad, {level});
      const wad::Level text = wad::load(
          folder.write("a.wad", peer::pwad({{level},
                                            {"TEXTMAP", text_of(peer::level_lumps(iwad, level))},
                                            {"ENDMAP"}})),
          {.iwad = iwad});
      EXPECT_EQ(text.warnings.size(), binary.warnings.size()) << level;
      EXPECT_EQ(text.world.things().size(), binary.world.things().size()) << level;
      const FirstPersonView one(binary.world);
      const FirstPersonView other(text.world);
      for (int i = 0; i < 4; ++i) {
        const Eye eye{.feet = random_place(binary.world, random),
                      .angle = random.real(0, 360),
                      .milliseconds = 700};
        EXPECT_TRUE(alike(frame_of(other, {160, 100}, eye), frame_of(one, {160, 100}, eye)))
            << level;
      }
    }
  }
}

/// Two rooms of 128x128, from west to east. The start is in the first.
class Rooms : public testing::Test {
 protected:
  [[nodiscard]] std::string text() const {
    std::string all = "namespace = \"zdoom\"; thing { x = 32; y = 64; type = 1; }\n";
    for (int i = 0; i < 6; ++i)
      all += fmt::format("vertex {{ x = {}; y = {}; }}\n", i / 2 * 128, i % 2 * 128);
    for (const auto& [from, to, side] :
         {std::tuple(0, 1, 0), {1, 3, 0}, {2, 0, 0}, {3, 5, 1}, {5, 4, 1}, {4, 2, 1}})
      all += fmt::format("linedef {{ v1 = {}; v2 = {}; sidefront = {}; }}\n", from, to, side);
    all += "linedef { v1 = 3; v2 = 2; sidefront = 2; sideback = 3; " + line + " }\n";
    for (int i = 0; i < 4; ++i) {
      all += fmt::format(R"(sidedef {{ sector = {}; {} = "STARTAN2"; {} }})", i % 2,
                         i < 2 ? "texturemiddle" : "texturetop", i == 1 ? wall : "");
    }
    for (const std::string& own : {std::string(), sector})
      all +=
          R"(sector { heightceiling = 128; texturefloor = "FLAT1"; textureceiling = "FLAT5"; lightlevel = 255; )" +
          own + "}";
    return all;
  }
  [[nodiscard]] wad::Level load(const std::string& given = "") const {
    std::vector<peer::Lump> all{{"MAP01"}, {"TEXTMAP", given.empty() ? text() : given}, {"ENDMAP"}};
    all.insert(all.end(), lumps.begin(), lumps.end());
    return wad::load(folder.write("a.wad", peer::pwad(all)), {.iwad = peer::free_wad("freedm")});
  }
  [[nodiscard]] Surface sight(bool shears = true) const {
    const wad::Level level = load();
    EXPECT_THAT(level.warnings, IsEmpty());
    return frame_of(FirstPersonView(level.world), {160, 100},
                    {.feet = wad::position_of(140, 64), .pitch = 1e-9, .shears = shears});
  }

  Folder folder;
  std::string line;
  std::string wall;
  std::string sector;
  std::vector<peer::Lump> lumps;
};

TEST_F(Rooms, SlopeByALineOrByAPlane) {
  for (const auto& [by_line, by_plane] :
       {std::pair("special = 181; arg0 = 2;", "heightfloor = 32;"),
        {"", "floorplane_a = -0.25; floorplane_b = 0; floorplane_c = 1; floorplane_d = 32;"}}) {
    std::tie(line, sector) = std::pair(by_line, by_plane);
    const wad::Level level = load();
    EXPECT_THAT(level.warnings, IsEmpty());
    for (const double x : {130, 192, 250})
      EXPECT_NEAR(level.world.ground(wad::position_of(x, 20)).z.to_double() * 64, (x - 128) / 4,
                  0.01);
  }
}

TEST_F(Rooms, HaveOffsetsAndScalesForEachWallAndTexturesInPng) {
  for (const bool shears : {true, false}) {
    wall = "offsetx = 13; offsety = 21;";
    const Surface moved = sight(shears);
    wall = "offsetx = 3; offsetx_mid = 10; offsety_mid = 21; offsetx_top = 50;";
    EXPECT_TRUE(alike(sight(shears), moved, 0, 0.999));
    wall = "";
    EXPECT_FALSE(alike(sight(shears), moved, 0, 0.9));
  }
  const auto stripes = [&](int width) {
    save_picture(folder / "a.png", {0, 0, 3 * width, 8}, [&](const Rect& /*area*/, DrawList& list) {
      list.clear(blue);
      list.fill({0, 0, width, 8}, red);
    });
    lumps = {{"TX_START"}, {"STARTAN2", read_file(folder / "a.png")}, {"TX_END"}};
    return sight();
  };
  const Surface narrow = stripes(8);
  EXPECT_GT(count_pixels(narrow, [](Color color) { return color.b > 200 && color.r == 0; }), 2000);
  wall = "scalex_mid = 2.0;";
  EXPECT_TRUE(alike(stripes(16).view().part({50, 30, 60, 30}), narrow.view().part({50, 30, 60, 30}),
                    0, 0.98));
}

TEST_F(Rooms, HaveDoorsWithArguments) {
  line =
      "special = 12; arg1 = 64; arg2 = 35; playeruse = true; repeatspecial = true; locknumber = "
      "130;";
  sector = "heightceiling = 0;";
  World world = load().world;
  Simulation simulation(world);
  const ThingId player = world.add({.position = wad::position_of(100, 64)});
  simulation.set_body(player, wad::player);
  const auto opening_after = [&](int ticks) {
    for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    return world.state(SectorId{1}).ceiling * 64;
  };
  simulation.use(player);
  EXPECT_EQ(opening_after(40), 0);
  simulation.set_keys(player, {"blue"});
  simulation.use(player);
  EXPECT_EQ(opening_after(40), 124);
  EXPECT_EQ(opening_after(90), 0);
}

TEST_F(Rooms, NumberTheirSpecialsAsHexenDoesInEternitysNamespace) {
  line = "special = 181; arg0 = 2;";
  sector = "heightfloor = 32;";
  const World world = load(replaced(text(), "zdoom", "Eternity")).world;
  EXPECT_NEAR(world.ground(wad::position_of(192, 20)).z.to_double() * 64, 16, 0.01);
}

TEST_F(Rooms, LightAFloorOrACeilingByItself) {
  constexpr Rect ceiling{50, 0, 60, 4};
  constexpr Rect floor{50, 92, 60, 8};
  for (const bool shears : {true, false}) {
    sector = "heightceiling = 80;";
    const Surface bright = sight(shears);
    sector = "heightceiling = 80; lightlevel = 100;";
    const Surface dark = sight(shears);
    EXPECT_FALSE(alike(dark.view().part(floor), bright.view().part(floor), 0, 0.5));
    for (const char* own : {"lightfloor = -155;", "lightfloor = 100; lightfloorabsolute = true;"}) {
      sector = std::string("heightceiling = 80;") + own;
      const Surface mixed = sight(shears);
      EXPECT_TRUE(alike(mixed.view().part(floor), dark.view().part(floor))) << own;
      EXPECT_TRUE(alike(mixed.view().part(ceiling), bright.view().part(ceiling))) << own;
    }
  }
}

TEST_F(Rooms, TellWhatTheyDoNotGetAndWhereTheyAreWrong) {
  line = "special = 80; playercross = true; alpha = 0.5;";
  lumps = {{"DECORATE", "actor A {}"}};
  const std::vector<std::string> warnings = load().warnings;
  for (const char* words : {"special 80, which runs a script of ACS,",
                            R"(linedef 6: "alpha" has no effect)", "DECORATE"})
    EXPECT_THAT(warnings, Contains(HasSubstr(words)));
  EXPECT_EQ(load("\xEF\xBB\xBF" + replaced(text(), "\n", "\r\n")).warnings, warnings);
  EXPECT_THAT(error_of([&] { return load(replaced(text(), "x = 32", "x = far")); }),
              HasSubstr(R"(a.wad: TEXTMAP: line 1: x is "far")"));
  EXPECT_THAT(error_of([&] { return load(text().substr(0, 100)); }), HasSubstr("it is cut short"));
}

}  // namespace
}  // namespace rhomb::test
