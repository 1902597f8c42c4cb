#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "core/numbers.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Numbers of two bytes.
std::string shorts(std::initializer_list<int> all) {
  std::string bytes;
  for (const int value : all) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
  return bytes;
}

std::string sized(const std::string& body) {
  return shorts({count_of(body) + 4, 0}) + body;
}

std::string layer_chunk(const std::string& name, int flags = 1, int kind = 0, int level = 0,
                        int blend = 0, int opacity = 255) {
  return sized(shorts({0x2004, flags, kind, level, 0, 0, blend, opacity, 0, count_of(name)}) +
               name);
}

/// It is two pixels wide and one high.
std::string cel_chunk(int layer, int x, Color color, int shift = 0) {
  const std::array pixels{color, color};
  std::string packed(64, '\0');
  uLongf length = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &length,
           reinterpret_cast<const Bytef*>(pixels.data()), sizeof pixels);
  return sized(shorts({0x2005, layer, x, 0}) + '\xFF' + shorts({2, shift, 0, 0}) + '\0' +
               shorts({2, 1}) + packed.substr(0, length));
}

std::string file_of(const std::vector<std::vector<std::string>>& frames) {
  std::string bytes = shorts({0, 0, 0xA5E0, count_of(frames), 4, 1, 32, 1});
  bytes.resize(128);
  for (const std::vector<std::string>& chunks : frames) {
    std::string body = shorts({0xF1FA, count_of(chunks), 70, 0, 0, 0});
    for (const std::string& chunk : chunks) body += chunk;
    bytes += sized(body);
  }
  return bytes;
}

std::vector<Color> row_of(const Sheet& sheet, int frame) {
  std::vector<Color> row;
  for (int x = 0; x < sheet.sprite.size(frame).width; ++x)
    row.push_back(sheet.sprite.pixels(frame).at({x, 0}));
  return row;
}

TEST(Aseprite, FilesAreMergedFromTheLayersThatShowOrAreAskedFor) {
  const std::string link =
      sized(shorts({0x2005, 0, 0, 0}) + '\xFF' + shorts({1, 0, 0, 0}) + '\0' + shorts({0}));
  const std::string tags =
      sized(shorts({0x2018, 1, 0, 0, 0, 0, 0, 1}) + '\1' + shorts({2, 0, 0, 0, 0, 0, 4}) + "walk");
  const std::string slice = sized(shorts({0x2022, 1, 0, 2, 0, 0, 0, 4}) + "feet" +
                                  shorts({0, 0, 1, 0, 0, 0, 2, 0, 1, 0, 1, 0, 1, 0}));
  const std::string bytes =
      file_of({{layer_chunk("body"), layer_chunk("Gear", 0, 1), layer_chunk("hat", 1, 0, 1),
                layer_chunk("glow", 1, 0, 0, 16), tags, slice, cel_chunk(0, 0, red),
                cel_chunk(2, 1, blue), cel_chunk(3, 1, green)},
               {link, cel_chunk(2, 1, blue, -3)}});
  const Folder folder;
  const fs::path file = folder.write("Hero.ASE", bytes);
  const Sheet sheet = load_sheet(file);
  const Color none = Color::clear();
  EXPECT_THAT(row_of(sheet, 0), ElementsAre(red, Color{255, 255, 0}, green, none));
  EXPECT_THAT(row_of(sheet, 1), ElementsAre(red, red, none, none));
  EXPECT_THAT(sheet.milliseconds, ElementsAre(70, 70));
  EXPECT_THAT(sheet.tags.at(0).frames, ElementsAre(1, 0, 1, 0));
  EXPECT_EQ(sheet.slices.at(0).bounds, (Rect{1, 0, 2, 1}));
  EXPECT_EQ(sheet.slices.at(0).pivot, (Point{1, 1}));
  const Sheet dressed = load_sheet(file, {.layers = {"body", "gear"}});
  EXPECT_THAT(row_of(dressed, 0), ElementsAre(red, blue, blue, none));
  EXPECT_THAT(row_of(dressed, 1), ElementsAre(red, red, blue, none));
  EXPECT_THAT(error_of([&] { return load_sheet(file, {.layers = {"bodi"}}); }),
              HasSubstr(R"(no layer "bodi"; did you mean "body")"));
  for (std::size_t size = 0; size < bytes.size(); size += 7) {
    EXPECT_THAT(
        error_of([&] { return load_sheet(folder.write("cut.aseprite", bytes.substr(0, size))); }),
        HasSubstr("cut.aseprite: "));
  }
}

// Over opaque pixels, Aseprite's modes are the usual ones.
TEST(Aseprite, LayersBlendAsTheKernelsDo) {
  const Folder folder;
  Random random(1);
  const auto blended = [&](int mode, Color under, Color over) {
    return load_sheet(
               folder.write("a.ase", file_of({{layer_chunk("a"), layer_chunk("b", 1, 0, 0, mode),
                                               cel_chunk(0, 0, under), cel_chunk(1, 0, over)}})))
        .sprite;
  };
  using enum BlendMode;
  int mode = 0;
  for (const BlendMode usual : {multiply, screen, overlay, darken, lighten, color_dodge, color_burn,
                                hard_light, soft_light, difference, exclusion}) {
    Color under = random_color(random);
    Color over = random_color(random);
    under.a = over.a = 255;
    EXPECT_TRUE(alike(blended(++mode, under, over).pixels(),
                      drawn({0, 0, 4, 1},
                            [&](const Rect& /*area*/, DrawList& list) {
                              const Surface top = plain({2, 1}, over);
                              list.fill({0, 0, 2, 1}, under);
                              list.draw(Sprite(top), Point{}, {.blend = usual});
                            }),
                      3))
        << mode;
  }
  constexpr int luminosity = 15;
  EXPECT_EQ(blended(luminosity, {9, 9, 9}, {200, 0, 0}).pixels().at({}), (Color{60, 60, 60}));
}

/// An image of 3x2 whose top row is red, green and blue.
class Atlases : public testing::Test {
 protected:
  Atlases() {
    Surface image({3, 2});
    for (const auto& [x, color] : {std::pair(0, red), {1, green}, {2, blue}})
      image.view().set({x, 0}, color);
    save_image(folder / "imp.png", image);
  }

  /// One pixel of that, at some place in a frame of two.
  nlohmann::json& add(const std::string& name, int x, int place = 0) {
    const auto rect = [](int left, int width) {
      return nlohmann::json{{"x", left}, {"y", 0}, {"w", width}, {"h", 1}};
    };
    return atlas["frames"].emplace_back(nlohmann::json{{"filename", name},
                                                       {"frame", rect(x, 1)},
                                                       {"spriteSourceSize", rect(place, 1)},
                                                       {"sourceSize", rect(0, 2)}});
  }
  void tag(const std::string& name, int from, int to) {
    atlas["meta"]["frameTags"].push_back({{"name", name}, {"from", from}, {"to", to}});
  }
  [[nodiscard]] Sheet sheet(const ArtOptions& options = {}) const {
    return load_sheet(folder.write("imp.json", atlas.dump()), options);
  }

  Folder folder;
  nlohmann::json atlas;
};

TEST_F(Atlases, WithoutTheirEmptyFramesKeepTheirTags) {
  for (const int number : {0, 2, 3, 4, 5}) add(fmt::format("imp {}.aseprite", number), 0);
  tag("blink", 0, 2);
  tag("gone", 1, 1);
  tag("walk", 3, 4);
  tag("die", 5, 7);
  const Sheet read = sheet();
  ASSERT_EQ(read.tags.size(), 3U);
  EXPECT_THAT(read.tags[0].frames, ElementsAre(0, 1));
  EXPECT_THAT(read.tags[1].frames, ElementsAre(2, 3));
  EXPECT_THAT(read.tags[2].frames, ElementsAre(4));
}

TEST_F(Atlases, OfSplitLayersAreMergedInAnyPatternOfNames) {
  for (const char* pattern : {"imp ({}) {}.aseprite", "{}_{}"}) {
    atlas = {};
    if (pattern[0] == '{') atlas["meta"]["layers"] = {{{"name", "shadow"}}, {{"name", "body"}}};
    add(fmt::format(fmt::runtime(pattern), "shadow", 1), 2, 1);
    add(fmt::format(fmt::runtime(pattern), "body", 0), 0);
    add(fmt::format(fmt::runtime(pattern), "body", 1), 1);
    ASSERT_EQ(sheet().sprite.frame_count(), 2) << pattern;
    EXPECT_THAT(row_of(sheet(), 0), ElementsAre(red, Color::clear()));
    EXPECT_THAT(row_of(sheet(), 1), ElementsAre(green, blue));
    EXPECT_THAT(row_of(sheet({.layers = {"Shadow"}}), 1), ElementsAre(Color::clear(), blue));
  }
  atlas = {{"meta", {{"layers", nlohmann::json::array({{{"name", "imp"}}})}}}};
  for (const int x : {0, 1}) add("imp", x);
  EXPECT_EQ(sheet().sprite.frame_count(), 2);
  atlas = {};
  add("Run (1).png", 0);
  add("Run (2).png", 1);
  EXPECT_EQ(sheet().sprite.frame_count(), 2);
  EXPECT_THAT(error_of([&] { return sheet({.layers = {"1"}}); }),
              HasSubstr("its layers are merged"));
}

TEST_F(Atlases, OfSplitTagsGoByTheirNames) {
  for (const char* name : {"imp #b 0.ase", "imp #b 1.ase", "imp #a 0.ase"}) add(name, 0);
  tag("a", 1, 1);
  tag("b", 0, 1);
  EXPECT_THAT(sheet().tags.at(0).frames, ElementsAre(2));
  EXPECT_THAT(sheet().tags.at(1).frames, ElementsAre(0, 1));
}

TEST_F(Atlases, OfTexturePackerAreTurnedBackAndHavePivotsAndPages) {
  atlas["frames"] = {{{"filename", "walk_10.png"},
                      {"rotated", true},
                      {"pivot", {{"x", 0.5}, {"y", 1}}},
                      {"frame", {{"x", 0}, {"y", 0}, {"w", 2}, {"h", 3}}}}};
  // The top of a picture is at the right once it is packed.
  EXPECT_THAT(row_of(sheet(), 0), ElementsAre(blue, Color::clear()));
  EXPECT_EQ(sheet().slices.at(0).pivot, (Point{1, 3}));
  add("walk_9.png", 0);
  add("idle_1.png", 0);
  EXPECT_THAT(sheet().tags.at(0).frames, ElementsAre(1, 0));
  const nlohmann::json frames = std::exchange(atlas, {})["frames"];
  atlas["textures"] = {{{"image", "imp.png"}, {"frames", {frames[1], frames[2]}}},
                       {{"image", "imp.png"}, {"frames", nlohmann::json::array({frames[0]})}}};
  EXPECT_THAT(sheet().tags.at(0).frames, ElementsAre(0, 1));
  EXPECT_EQ(sheet().sprite.size(1), (Size{2, 3}));
}

}  // namespace
}  // namespace rhomb::test
