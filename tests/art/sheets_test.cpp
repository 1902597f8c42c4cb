#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using Ordered = nlohmann::ordered_json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Twelve frames of 8x12 that are trimmed to 4x10. The left half of each has a colour of its own.
class Sheets : public testing::Test {
 protected:
  Sheets() {
    Surface image({48, 10});
    for_each_cell({{}, {48, 10}}, [&](Cell at) {
      image.view().set({at.x, at.y}, at.x % 4 < 2 ? color_of(to_size(at.x / 4)) : blue);
    });
    save_image(folder / "hero.png", image);
    for (int i = 0; i < 12; ++i) {
      json["frames"][fmt::format("hero {}.aseprite", i)] = {{"frame", rect(4 * i, 0, 4, 10)},
                                                            {"spriteSourceSize", rect(2, 1, 4, 10)},
                                                            {"sourceSize", {{"w", 8}, {"h", 12}}},
                                                            {"duration", 100 + i}};
    }
    json["meta"]["image"] = R"(C:\Users\Zoë\hero.png)";
  }

  static Ordered rect(int x, int y, int w, int h) {
    return {{"x", x}, {"y", y}, {"w", w}, {"h", h}};
  }
  Ordered& tag(const std::string& name, int from, int to,
               const std::string& direction = "forward") {
    json["meta"]["frameTags"].push_back(
        {{"name", name}, {"from", from}, {"to", to}, {"direction", direction}});
    return json["meta"]["frameTags"].back();
  }
  [[nodiscard]] fs::path written() const { return folder.write("my hero.JSON", json.dump(1)); }

  Folder folder;
  Ordered json;
  World world{{.size = {40, 40}}};
};

TEST_F(Sheets, KeepTheirOrderMarginsAndDurationsAsAHashOrAnArray) {
  const auto check = [](const Sheet& sheet) {
    ASSERT_EQ(sheet.sprite.frame_count(), 12);
    for (int i = 0; i < 12; ++i) {
      EXPECT_EQ(sheet.sprite.size(i), (Size{8, 12}));
      EXPECT_EQ(sheet.sprite.visible_bounds(i), (Rect{2, 1, 4, 10}));
      EXPECT_EQ(sheet.sprite.pixels(i).at({2, 1}), color_of(to_size(i)));
      EXPECT_EQ(sheet.milliseconds[to_size(i)], 100 + i);
    }
  };
  check(load_sheet(written()));
  check(load_sheet(
      folder.write("saved.json", "\xEF\xBB\xBF" + replaced(json.dump(1), "\n", "\r\n"))));
  json["frames"] = std::vector(json["frames"].begin(), json["frames"].end());
  check(load_sheet(written()));
}

TEST_F(Sheets, PlayTheirTagsInEveryDirection) {
  for (const char* way : {"forward", "reverse", "pingpong", "pingpong_reverse"})
    tag(way, 2, 5, way);
  tag("thrice", 0, 2, "pingpong")["repeat"] = "3";
  tag("one", 7, 7, "pingpong");
  const std::vector<Sheet::Tag> tags = load_sheet(written()).tags;
  EXPECT_THAT(tags[0].frames, ElementsAre(2, 3, 4, 5));
  EXPECT_THAT(tags[1].frames, ElementsAre(5, 4, 3, 2));
  EXPECT_THAT(tags[2].frames, ElementsAre(2, 3, 4, 5, 4, 3));
  EXPECT_THAT(tags[3].frames, ElementsAre(5, 4, 3, 2, 3, 4));
  EXPECT_THAT(tags[4].frames, ElementsAre(0, 1, 2, 1, 0, 1, 2));
  EXPECT_FALSE(tags[4].loops);
  EXPECT_THAT(tags[5].frames, ElementsAre(7));
}

TEST_F(Sheets, NameActionsAndSidesInManyWays) {
  const std::vector<std::tuple<std::string, std::string, double>> names{
      {"walk_ne", "walk", 225},
      {"Run Left", "Run", 90},
      {"idleDown", "idle", 0},
      {"swim-north-west", "swim", 135},
      {"se_die", "die", 315},
      {"fly_ssw", "fly", 22.5},
      {"cast_right_up", "cast", 225},
      {"pick_up", "pick_up", 0},
      {"Bounce", "Bounce", 0},
      {"hit_n", "hit", 180},
      {"news", "news", 0}};
  for (const auto& [name, action, facing] : names) tag(name, 0, 1);
  const Type type = load_type(written(), world);
  for (std::size_t i = 0; i < names.size(); ++i)
    EXPECT_EQ(std::tuple(std::get<0>(names[i]), type.actions[i].name, type.actions[i].facing),
              names[i]);
}

TEST_F(Sheets, StandOnThePivotOfTheirSlice) {
  json["meta"]["slices"] = {
      {{"name", "hand"},
       {"keys", {{{"frame", 0}, {"bounds", rect(0, 0, 2, 2)}, {"pivot", {{"x", 1}, {"y", 1}}}}}}},
      {{"name", "Feet"},
       {"keys",
        {{{"frame", 0}, {"bounds", rect(1, 5, 6, 6)}, {"pivot", {{"x", 1}, {"y", 4}}}},
         {{"frame", 1}, {"bounds", rect(3, 5, 4, 6)}, {"pivot", {{"x", 3}, {"y", 6}}}}}}}};
  world.add({.type = world.add_type(load_type(written(), world)), .position = {20, 20}});
  const IsoView view(world);
  const Rect around = grown(Rect::at(pixel_of(view, {20, 20}), {}), 20);
  EXPECT_EQ(Sprite(picture_of(view, around)).visible_bounds(), (Rect{20, 12, 4, 10}));
  EXPECT_EQ(Sprite(picture_of(view, around, {.milliseconds = 250})).visible_bounds(),
            (Rect{16, 10, 4, 10}));
}

TEST_F(Sheets, MakeAMoverShowTheRightActionAndSideInBothViews) {
  tag("idle_s", 0, 0);
  tag("walk_s", 1, 2);
  tag("walk_e", 3, 4);
  tag("walk_n", 5, 6);
  tag("die", 7, 9)["repeat"] = 1;
  const ThingId hero =
      world.add({.type = world.add_type(load_type(written(), world)), .position = {20, 20}});
  Simulation simulation(world);
  simulation.set_body(hero, Body{});
  const IsoView view(world);
  const auto halves_of = [](const Sprite& picture) {
    const Rect seen = picture.visible_bounds();
    return std::pair(picture.pixels().at(seen.corner()),
                     picture.pixels().at({seen.right() - 1, seen.y}));
  };
  const auto halves = [&](const Lens& lens) {
    return halves_of(Sprite(picture_of(
        view, grown(Rect::at(pixel_of(view, world.find(hero)->position, lens.heading), {}), 20),
        lens)));
  };
  const auto walk = [&](Offset way) {
    simulation.walk_to(hero, world.find(hero)->position + way);
    for (int i = 0; i < 30; ++i) simulation.tick();
  };
  EXPECT_EQ(halves({}), std::pair(color_of(0), blue));
  walk({8, -8});
  EXPECT_EQ(halves({}), std::pair(color_of(3), blue));
  EXPECT_EQ(halves({.milliseconds = 150}), std::pair(color_of(4), blue));
  EXPECT_EQ(halves({.heading = 90}), std::pair(color_of(1), blue));
  EXPECT_EQ(halves({.heading = 180}), std::pair(blue, color_of(3)));
  EXPECT_EQ(halves({.heading = 270}), std::pair(color_of(5), blue));

  // From behind, in first person.
  const Eye eye{
      .feet = world.find(hero)->position + Offset{-2, 2}, .angle = -45, .field_of_view = 60};
  const FirstPersonView inside(world);
  const Surface frame = drawn({0, 0, 200, 200}, [&](const Rect& /*part*/, DrawList& list) {
    inside.paint({200, 200}, eye, list);
  });
  int backs = 0;
  for_each_cell({{}, {200, 200}}, [&](Cell at) {
    backs += frame.view().at({at.x, at.y}) == color_of(5) ? 1 : 0;
  });
  EXPECT_GT(backs, 20);

  simulation.steer(hero, {});
  simulation.tick();
  EXPECT_EQ(halves({}), std::pair(color_of(0), blue));
  world.edit(hero, [](Thing& thing) {
    std::tie(thing.action, thing.action_start) = std::pair("DIE", 1000);
  });
  EXPECT_EQ(halves({.milliseconds = 1150}).first, color_of(8));
  EXPECT_EQ(halves({.milliseconds = 9000}).first, color_of(9));
}

TEST_F(Sheets, MayBePlainGridsAndBeNamedInTiled) {
  const fs::path map = folder.write(
      "map.tmx",
      R"(<map orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32">
    <objectgroup name="b"><object id="1" name="guard" x="64" y="64"><properties><property name="sprite" type="file" value="hero.png"/>
    <property name="frame_width" value="4"/><property name="frame_height" value="5"/><property name="angle" value="-45"/>
    <property name="rows" value="walk_s, walk_e"/></properties><point/></object></objectgroup></map>)");
  const World own = tiled::make_world(tiled::load(map));
  const Type& type = own.type(own.find(own.find_thing("guard"))->type);
  ASSERT_EQ(type.actions.size(), 3);
  EXPECT_EQ(type.actions[1].poses.front(), 12);
  EXPECT_EQ(type.actions[2].facing, 90);
  EXPECT_EQ(Sprite(picture_of(IsoView(own))).visible_bounds(), (Rect{126, 59, 4, 5}));
  EXPECT_THAT(error_of([&] {
                load_sheet(folder / "hero.png", {.frame = Size{5, 5}});
              }),
              HasSubstr("hero.png: it is 48x10, which is no whole"));
}

TEST_F(Sheets, ThatAreBadNameTheFileThePlaceAndTheCause) {
  tag("walk", 0, 3);
  const std::string good = json.dump(1);
  const auto error_with = [&](const std::string& text) {
    return error_of([&] { load_type(folder.write("bad.json", text), world); });
  };
  EXPECT_THAT(error_with(good.substr(0, 300)),
              testing::ContainsRegex("bad.json: line .*cut short"));
  EXPECT_THAT(error_with("[]"), HasSubstr("bad.json: it is no sprite sheet"));
  EXPECT_THAT(error_with(replaced(good, R"("to": 3)", R"("to": 99)")),
              HasSubstr("meta.frameTags[0].to: expected a whole number from 0 to 19"));
  EXPECT_THAT(error_with(replaced(good, "forward", "sideways")),
              HasSubstr("direction: expected forward"));
  EXPECT_THAT(error_with(replaced(good, R"("x": 44)", R"("x": 46)")),
              HasSubstr("hero 11.aseprite: 4x10 at 46,0 is not inside the image"));
  EXPECT_THAT(error_with(replaced(good, "hero.png", "gone.png")),
              testing::ContainsRegex("bad.json: its image: .*gone.png"));
  EXPECT_THAT(error_with(replaced(good, "hero 1.aseprite", "hero 0.aseprite")),
              HasSubstr("the same name"));
  EXPECT_THAT(error_with(replaced(replaced(good, R"("w": 8)", R"("w": 30000)"), R"("h": 12)",
                                  R"("h": 30000)")),
              HasSubstr("past the limit"));
}

TEST(RealSheets, OpenWithTheFramesOfTheirImages) {
  if (!fs::exists(shared("data/aseprite"))) GTEST_SKIP() << "the real sheets are absent";
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(shared("data/aseprite"))) {
    if (entry.path().extension() != ".json") continue;
    ++count;
    const Sheet sheet = load_sheet(entry);
    const Surface image = load_image(fs::path(entry).replace_extension(".png"));
    const Ordered json = Ordered::parse(read_file(entry));
    int frame = 0;
    for (const Ordered& own : json["frames"]) {
      const auto rect = [&](const char* key) {
        return Rect{own[key]["x"], own[key]["y"], own[key]["w"], own[key]["h"]};
      };
      EXPECT_TRUE(alike(sheet.sprite.pixels(frame++).part(rect("spriteSourceSize")),
                        image.view().part(rect("frame"))))
          << entry;
    }
    World world;
    world.add_type(load_type(entry, world));
  }
  EXPECT_EQ(count, 6);
}

}  // namespace
}  // namespace rhomb::test
