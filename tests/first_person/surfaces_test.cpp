// Walls' own textures, decals, water and the fog of war, in both views.

#include <gmock/gmock.h>

#include "core/vec3.hpp"
#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

/// Green on its left and blue on its right, over yellow.
Sprite flag() {
  Surface picture({32, 32});
  for_each_cell({{}, {32, 32}}, [&](Cell at) {
    picture.view().set({at.x, at.y}, at.y >= 16 ? yellow : at.x < 16 ? green : blue);
  });
  return Sprite(picture);
}

/// A room from 0,0 to 8,8. The parameter says whether it stands in open country, where the
/// rasteriser draws it in place of the portal walk.
class Hall : public testing::TestWithParam<bool> {
 protected:
  static constexpr Size size{320, 240};

  Hall() {
    world.add_sectors({painted_room(rectangle(0, 0, 8, 8), {0, 2})});
    if (GetParam()) world.add({.position = {30, 30}, .opening = Opening{}});
    above.cut_above(0);
  }

  Color from(Position feet, Position place) {
    const Vec2 way{(place.x - feet.x).to_double(), (place.y - feet.y).to_double()};
    const Eye eye{.feet = feet, .angle = std::atan2(way.y, way.x) * 57.2958, .fog = fog};
    const Vec2 pixel = inside.project(size, eye, place).value();
    return frame_of(inside, size, eye).view().at({floor_to_int(pixel.x), floor_to_int(pixel.y)});
  }

  /// In both views. That from above is kept from call to call.
  std::array<Color, 2> at(Position place) {
    const ConstSurfaceView frame = above.show(area, {}, renderer);
    return {from({4, 6}, place), frame.at(pixel_of(above, place) - area.corner())};
  }

  testing::AssertionResult shows(Position place, Color hue) {
    const auto [first, second] = at(place);
    return testing::AssertionResult(hue_of(first) == hue && hue_of(second) == hue)
           << testing::PrintToString(first) << " from inside, " << testing::PrintToString(second);
  }

  World world{{.size = {32, 32}}};
  FirstPersonView inside{world};
  IsoView above{world};
  Rect area = Rect::at(pixel_of(above, {}) - Point{300, 100}, {600, 400});
  Renderer renderer;
  TypeId picture = world.add_type({.sprite = flag()});
  std::optional<Fog> fog;
};

INSTANTIATE_TEST_SUITE_P(, Hall, testing::Bool());

TEST_P(Hall, AWallTakesTheTextureOfALineAlongItWhicheverWayThatRuns) {
  for (const double way : {1, -1}) {
    const ThingId line = world.add(
        {.type = picture, .position = {4, 0}, .wall = Wall{{{-3.5 * way, 0}, {3.5 * way, 0}}}});
    EXPECT_TRUE(shows({2.75, 0, 0.75}, green));
    EXPECT_TRUE(shows({3.25, 0, 0.75}, blue));
    EXPECT_TRUE(shows({3.25, 0, 0.25}, yellow));
    EXPECT_TRUE(shows({0, 1, 0.75}, red)) << "the next wall";
    world.edit(line, [](Thing& own) { own.wall->offset_x = 0.5; });
    EXPECT_TRUE(shows({2.75, 0, 0.75}, blue));
    world.edit(line, [](Thing& own) { own.wall = {own.wall->points, 0, 0.5, 2}; });
    EXPECT_TRUE(shows({3.25, 0, 0.75}, green));
    EXPECT_TRUE(shows({3.75, 0, 1.25}, blue));
    EXPECT_TRUE(shows({3.75, 0, 0.25}, yellow));
    world.remove(line);
    EXPECT_TRUE(shows({3.25, 0, 0.75}, red));
  }
  EXPECT_THAT(error_of([&] { return world.add({.wall = Wall{}}); }), testing::HasSubstr("points"));
}

TEST_P(Hall, ALineBesideAWallIsForThatSideAlone) {
  world.add({.type = picture, .position = {0, -0.125}, .wall = Wall{{{0, 0}, {8, 0}}}});
  EXPECT_TRUE(shows({3.25, 0, 0.75}, red));
  if (!GetParam()) return;
  EXPECT_EQ(hue_of(from({4, -4}, {3.75, 0, 0.75})), green);
  EXPECT_EQ(hue_of(from({4, -4}, {3.25, 0, 0.75})), blue);
}

TEST_P(Hall, ADecalLiesOnAWallAFloorAndACrateAndNotOnWhoStandsThere) {
  const ThingId poster =
      world.add({.type = picture, .position = {4, 0, 1}, .decal = Decal{{0, 1, 0}, 1}});
  EXPECT_TRUE(shows({3.75, 0, 1.25}, green));
  EXPECT_TRUE(shows({4.25, 0, 1.25}, blue));
  EXPECT_TRUE(shows({4.25, 0, 0.75}, yellow));
  EXPECT_TRUE(shows({4.75, 0, 1}, red));
  world.edit(poster, [](Thing& own) {
    own.position = {4, 2.5};
    own.angle = 270;
    own.decal = {{0, 0, 1}, 2};
  });
  EXPECT_TRUE(shows({4.25, 0, 1.25}, red));
  EXPECT_TRUE(shows({4.5, 2}, blue));
  EXPECT_TRUE(shows({4.5, 3}, yellow));
  EXPECT_FALSE(inside.pick(size, {{4, 6}, 270}, {160, 200}).value().thing);

  const TypeId post = world.add_type({.sprite = Sprite(plain({16, 32}, Color::white())),
                                      .look = Look::upright,
                                      .size = Offset{0.25, 0.25, 1}});
  const ThingId walker = world.add({.type = post, .position = {4, 3}, .mover = true});
  EXPECT_TRUE(shows({4, 3, 0.125}, Color::white()));
  world.remove(walker);
  world.add({.type = world.add_type(
                 {.size = Offset{1, 1, 0.5}, .wall_texture = Sprite(plain({4, 4}, red))}),
             .position = {4, 3.5}});
  world.move(poster, {4, 3, 0.5});
  EXPECT_TRUE(shows({4, 3.5, 0.5}, yellow));
}

TEST_P(Hall, WaterTintsWhatIsUnderIt) {
  Sector pool = painted_room(rectangle(2, 1, 6, 5), {-0.25, 2});
  pool.water = -0.125;
  pool.water_color = {0, 0, 255, 128};
  pool.water_texture = Sprite(plain({4, 4}, Color::white()));
  world.add_sectors({pool});
  for (const Color color : at({4, 2.5, -0.25})) {
    EXPECT_NEAR(color.g, 127, 3);
    EXPECT_NEAR(color.b, 128, 3);
  }
  EXPECT_EQ(above.pick(pixel_of(above, {4, 2.5, -0.25})).value().position.z, -0.25);
  EXPECT_TRUE(shows({4, 0.5}, green));
}

TEST_P(Hall, TheFogOfWarHidesPlacesAndMoversFromInside) {
  const TypeId post = world.add_type({.sprite = Sprite(plain({16, 64}, Color::white())),
                                      .look = Look::upright,
                                      .size = Offset{0.25, 0.25, 2}});
  world.add({.type = post, .position = {4, 2}, .mover = true});
  fog.emplace(world);
  const auto see = [&](int first_row) {
    std::vector<StoreyCell> cells;
    for_each_cell({{0, first_row}, {8, 8}}, [&](Cell cell) { cells.push_back({cell}); });
    fog->see({4, 7}, cells);
    fog->update();
  };
  see(3);
  EXPECT_EQ(from({4, 7}, {4, 4}), green);
  EXPECT_EQ(from({4, 7}, {4, 2, 1}), Color::black());
  see(0);
  EXPECT_EQ(from({4, 7}, {4, 2, 1}), Color::white());
  see(5);
  EXPECT_NEAR(from({4, 7}, {4, 4}).g, 100, 2);
  EXPECT_EQ(hue_of(from({4, 7}, {4, 2, 1})), red) << "the wall behind the mover";
  if (GetParam()) {
    EXPECT_GT(from({12, 12}, {20, 20, 4}).b, 200) << "the sky";
  }
}

TEST(Plan, OfSectorsOnSquaresIsSeenIsometrically) {
  const Folder folder;
  const auto world_with = [&](const std::string& properties) {
    return tiled::make_world(tiled::load(folder.write(
        "plan.tmx",
        R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32">)" +
            properties + R"(<objectgroup id="1">
          <object id="1" type="sector" x="32" y="32" width="128" height="128"/></objectgroup></map>)")));
  };
  const IsoView view(world_with(""));
  EXPECT_EQ(view.project({1, 0}) - view.project({}), (Vec2{32, 16}));
  EXPECT_EQ(view.project({0, 1, 1}) - view.project({}), (Vec2{-32, -16}));
  for (const auto& [place, normal] :
       {std::pair(Position{1, 3, 1}, Offset{1, 0}), {{3, 1, 1}, {0, 1}}, {{4.9, 4.9}, {0, 0, 1}}}) {
    EXPECT_TRUE(Rect::at({}, view.size()).contains(pixel_of(view, place)));
    EXPECT_GT(dot(to_vec3(view.pick(pixel_of(view, place)).value().normal), to_vec3(normal)), 0.99);
  }
  const IsoView flat(
      world_with(R"(<properties><property name="isometric" value="false"/></properties>)"));
  EXPECT_EQ(flat.project({1, 0}) - flat.project({}), (Vec2{32, 0}));
}

}  // namespace
}  // namespace rhomb::test
