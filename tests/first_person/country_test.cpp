// What a map can say of its sky, its fog and its buildings' outsides.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "first_person/views.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

/// A hut from 4,4 to 8,8, with a doorway toward +y, on ground that has no picture.
class Hut : public testing::Test {
 protected:
  static constexpr Size size{96, 64};

  Hut() {
    for (const auto& [name, color] : {std::pair("red", red), {"green", green}, {"blue", blue}})
      save_image(folder / fmt::format("{}.png", name), plain({4, 4}, color));
  }

  static std::string property(const char* name, const char* value) {
    return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
  }

  [[nodiscard]] World world_with(const std::string& of_map, const std::string& of_hut = "") const {
    return tiled::make_world(tiled::load(
        folder.write("hut.tmx", fmt::format(R"(
      <map orientation="isometric" width="16" height="16" tilewidth="64" tileheight="32">
       <properties>{}</properties>
       <objectgroup id="1">
        <object id="1" type="sector" x="128" y="128" width="128" height="128">
         <properties>{}{}</properties>
        </object>
        <object id="2" type="opening" x="176" y="248" width="32" height="16"/>
       </objectgroup>
      </map>)",
                                            of_map, property("wall_texture", "red.png"), of_hut))));
  }

  static Color seen(const World& world, const Eye& eye) {
    return frame_of(FirstPersonView(world), size, eye).view().at({48, 32});
  }

  Folder folder;
};

TEST_F(Hut, HasItsOwnOutsideAndRoofInBothViews) {
  const World world = world_with(
      "", property("outside_texture", "green.png") + property("roof_texture", "blue.png"));
  EXPECT_EQ(hue_of(seen(world, {{4.5, 12}, 270})), green);
  EXPECT_EQ(hue_of(seen(world, {{6, 12}, 270})), red) << "through the doorway";
  EXPECT_EQ(hue_of(seen(world, {{6, 9, 6}, 270, -60})), blue);
  EXPECT_EQ(hue_of(seen(world_with(""), {{4.5, 12}, 270})), red);

  IsoView view(world);
  Renderer renderer;
  const auto from_above = [&](Position place) {
    const Vec2 pixel = view.project(place);
    return hue_of(
        view.show({floor_to_int(pixel.x), floor_to_int(pixel.y), 1, 1}, {}, renderer).at({}));
  };
  EXPECT_EQ(from_above({8, 6, 1}), green);
  EXPECT_EQ(from_above({6, 6, 2}), blue);
  view.cut_above(0);
  EXPECT_EQ(from_above({4, 6, 1}), red);
  EXPECT_EQ(from_above({6, 6, 0}), Color::white()) << "plain stone";
}

TEST_F(Hut, FadesIntoTheSkyBetweenTheDistancesOfItsMap) {
  const World world = world_with(property("fog_start", "2") + property("fog_end", "6"));
  const auto from = [&](double distance) { return seen(world, {{4.5, 8 + distance}, 270}); };
  const Color sky = seen(world, {{4.5, 12}, 90});
  EXPECT_EQ(hue_of(from(1.9)), red);
  EXPECT_NEAR(from(3).b, sky.b / 2.0, 4);
  EXPECT_EQ(from(6.1), sky);
  EXPECT_THAT([&] { return world_with(property("fog_end", "300")); },
              testing::ThrowsMessage<Error>(HasSubstr("fog_end")));
}

TEST_F(Hut, HasASkyThatGoesRoundOnceAndMayBeSmooth) {
  Surface picture({4, 2});
  for_each_cell({{}, {4, 2}}, [&](Cell at) {
    picture.view().set({at.x, at.y}, at.y == 1 ? yellow : at.x < 2 ? green : blue);
  });
  save_image(folder / "sky.png", picture);
  const std::string sky = property("sky_texture", "sky.png");
  const World world = world_with(sky);
  EXPECT_EQ(seen(world, {{-5, -5}, 170, 30}), green);
  EXPECT_EQ(seen(world, {{-5, -5}, 190, 30}), blue);
  EXPECT_EQ(seen(world, {{-5, -5}, 190, -30}), yellow);
  const Color mixed = seen(world_with(sky + property("bilinear", "true")), {{-5, -5}, 180, 45});
  EXPECT_NEAR(mixed.g, 128, 8);
  EXPECT_NEAR(mixed.b, 128, 8);
  EXPECT_THAT([&] { return world_with(property("sky_texture", "none.png")); },
              testing::ThrowsMessage<Error>(HasSubstr("sky_texture")));
}

TEST_F(Hut, LetsLightOutByItsDoorwayAlone) {
  World world = world_with(property("ambient", "#000000"));
  const TypeId slab =
      world.add_type({.size = Offset{12, 1, 2}, .wall_texture = Sprite(plain({4, 4}, green))});
  world.add({.type = slab, .position = {6, 10.5}});
  world.add({.position = {6, 6}, .light = Light{.radius = 12, .height = 1}});
  EXPECT_GT(seen(world, {{6, 9}, 90}).g, 100);
  EXPECT_EQ(seen(world, {{9, 9}, 90}).g, 0);
}

}  // namespace
}  // namespace rhomb::test
