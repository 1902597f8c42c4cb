// The shapes that are guessed from a map's art. The art here is ray cast from known boxes.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "sim/worlds.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using Shape = std::vector<RealBox>;

const Shape cube{{{0, 0, 0}, {1, 1, 1}}};

class Guessed : public testing::Test {
 protected:
  /// Its picture has room for one cell under the floor and three over it. Returns its number.
  int add_tile(const Shape& shape, const std::string& properties = "") {
    Surface picture({64, 160});
    for_each_cell({{}, {64, 160}}, [&](Cell at) {
      double nearest = -9;
      for (const RealBox& box : shape) {
        const auto hit = cast({at.x - 32, at.y - 96}, box);
        if (!hit || hit->position[2] <= nearest) continue;
        nearest = hit->position[2];
        picture.view().set({at.x, at.y}, shade(red, hit->face));
      }
    });
    return add_tile(picture, properties);
  }

  int add_tile(const Surface& picture, const std::string& properties) {
    save_image(folder / fmt::format("{}.png", count_), picture);
    tiles_ += fmt::format(
        R"(<tile id="{0}" type="t{0}"><properties>{1}</properties><image source="{0}.png"/></tile>)",
        count_, properties);
    return ++count_;
  }

  static std::string layer(int tile, const CellRange& cells, int offset = 0) {
    std::vector<int> numbers;
    for_each_cell({{}, {8, 8}}, [&](Cell at) { numbers.push_back(cells.contains(at) ? tile : 0); });
    return fmt::format(
        R"(<layer name="l" width="8" height="8" offsety="{}"><data encoding="csv">{}</data></layer>)",
        offset, fmt::join(numbers, ","));
  }

  World load(const std::string& content) {
    return tiled::make_world(tiled::load(folder.write(
        "map.tmx",
        R"(<map orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32">
           <tileset firstgid="1" name="t" tilewidth="64" tileheight="160"><tileoffset x="0" y="32"/>)" +
            tiles_ + "</tileset>" + content + "</map>")));
  }

  static constexpr CellRange all{{}, {8, 8}};
  const std::string unfitted =
      R"(<properties><property name="fit_boxes" value="false"/></properties>)";
  Folder folder;

 private:
  std::string tiles_;
  int count_ = 0;
};

TEST_F(Guessed, CubeGroundIsStoodOnAndStacksHaveHeightHoweverTheyWereLifted) {
  const int standing = add_tile(cube);
  const int hanging = add_tile({{{0, 0, -1}, {1, 1, 1}}});
  const std::string mark =
      R"(<objectgroup><object id="1" name="mark" x="{0}" y="{0}"><point/></object></objectgroup>)";
  for (const int tile : {standing, hanging}) {
    for (const bool by_offsets : {true, false}) {
      const std::string layers =
          layer(tile, all) +
          (by_offsets ? layer(tile, {{4, 4}, {7, 7}}, -32) + layer(tile, {{5, 5}, {6, 6}}, -64)
                      : layer(tile, {{3, 3}, {6, 6}}) + layer(tile, {{3, 3}, {4, 4}})) +
          fmt::format(fmt::runtime(mark), tile == standing ? 80 : 112);
      World world = load(layers);
      SCOPED_TRACE(layers);
      EXPECT_TRUE(alike(picture_of(IsoView(world)), picture_of(IsoView(load(unfitted + layers)))));
      EXPECT_NEAR(world.centre({1, 1}).z.to_double(), 0, 0.02);
      EXPECT_NEAR(world.centre({4, 4}).z.to_double(), 1, 0.05);
      EXPECT_NEAR(world.centre({5, 5}).z.to_double(), 2, 0.05);
      EXPECT_LT(distance_between(world.find(world.find_thing("mark"))->position, {5.5, 5.5, 2}),
                0.1);

      const IsoView view(world);
      for (const double heading : {0.0, 112.5}) {
        const Position top{5.5, 5.5, 2};
        EXPECT_LT(
            distance_between(
                view.pick(pixel_of(view, top, heading), {.heading = heading}).value().position,
                top),
            0.15);
      }
      const Hit side = FirstPersonView(world).pick({9, 9}, {{4.5, 1.5}, 90, -10}, {4, 4}).value();
      EXPECT_NEAR(side.position.y.to_double(), 4, 0.02);
      Simulation simulation(world);
      const ThingId walker = world.add({.position = {4.5, 1.5}});
      simulation.set_body(walker, Body{});
      simulation.steer(walker, {0, 4});
      for (int tick = 0; tick < 90; ++tick) simulation.tick();
      EXPECT_LT(distance_between(world.find(walker)->position, {4.5, 4 - Body().radius}), 0.05);
    }
  }
}

TEST_F(Guessed, ThinWallsAndTheirCornersGetTheBoxesThatTheyWereDrawnFrom) {
  Random random(3);
  for (int round = 0; round < 6; ++round) {
    const double thick = random.between(2, 6) / 16.0;
    const double high = random.between(14, 40) / 16.0;
    const double far = 1 - thick;
    const auto along_x = [&](double y) { return RealBox{{0, y, 0}, {1, thick, high}}; };
    const auto along_y = [&](double x) { return RealBox{{x, 0, 0}, {thick, 1, high}}; };
    std::vector<Shape> shapes;
    for (const double place : {0.0, far / 2, far})
      shapes.insert(shapes.end(), {{along_x(place)}, {along_y(place)}});
    for (const Vec2 corner : {Vec2{0, 0}, {0, far}, {far, 0}, {far, far}})
      shapes.push_back({along_x(corner.y), along_y(corner.x)});
    std::vector<int> tiles;
    std::string layers;
    for (const Shape& shape : shapes)
      layers += layer(tiles.emplace_back(add_tile(shape)), {{}, {1, 1}});
    const World world = load(layers);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const Type& type = world.type(world.find_type(fmt::format("t{}", tiles[i] - 1)));
      int wrong = 0;
      for (int sample = 0; sample < 500; ++sample) {
        const Real3 at{random.fraction(), random.fraction(), random.real(0, 1.1 * high)};
        const auto in_drawn = [&](const RealBox& box) {
          return std::ranges::all_of(std::array{0U, 1U, 2U}, [&](std::size_t axis) {
            return box.low[axis] <= at[axis] && at[axis] < box.low[axis] + box.size[axis];
          });
        };
        const auto in_fitted = [&](const Box& box) {
          return box.low.x <= at[0] - 0.5 && at[0] - 0.5 < box.high.x && box.low.y <= at[1] - 0.5 &&
                 at[1] - 0.5 < box.high.y && box.low.z <= at[2] && at[2] < box.high.z;
        };
        wrong +=
            std::ranges::any_of(shapes[i], in_drawn) != std::ranges::any_of(type.boxes, in_fitted)
                ? 1
                : 0;
      }
      EXPECT_LE(wrong, 40) << "shape " << i << ", " << thick << " thick and " << high << " high";
      EXPECT_FALSE(type.bears);
    }
  }
}

TEST_F(Guessed, ARowOfCubesOnAFloorIsAFlatWall) {
  const int floor = add_tile({{{0, 0, -0.01}, {1, 1, 0.01}}});
  const World world = load(layer(floor, all) + layer(add_tile(cube), {{0, 1}, {8, 2}}));
  for (int x = 10; x < 90; ++x) {
    const Hit hit = FirstPersonView(world).pick({100, 100}, {{4, 5}, 270}, {x, 60}).value();
    ASSERT_NEAR(hit.position.y.to_double(), 2, 0.01) << x;
    ASSERT_EQ(hit.normal, (Offset{0, 1}));
  }
}

TEST_F(Guessed, ARoundBushIsNoBox) {
  for (const int radius : {14, 22, 31}) {
    Surface picture({64, 160});
    for_each_cell({{}, {64, 160}}, [&](Cell at) {
      if (std::hypot(at.x - 31.5, at.y - 124 + radius) < radius)
        picture.view().set({at.x, at.y}, green);
    });
    const World world = load(layer(add_tile(picture, ""), all));
    EXPECT_THAT(world.type(world.tile(world.planes()[0], {})).boxes, testing::IsEmpty()) << radius;
  }
}

TEST_F(Guessed, InfoShowsItAsPropertiesWithWhichAnAuthorCanSayOtherwise) {
  load(layer(add_tile(cube), all));
  EXPECT_THAT(run_rhomb({"info", folder / "map.tmx"}).out,
              testing::ContainsRegex("layer l: z = -1.*\n.*tile t 0\n.*boxes = .-0.5 -0.5 0 0.5 "
                                     "0.5 (1|0.9).*\n.*bears = true"));
  const auto with_boxes = [&](const std::string& text) {
    const World world =
        load(layer(add_tile(cube, R"(<property name="boxes" value=")" + text + R"("/>)"), all));
    return world.type(world.tile(world.planes()[0], {})).boxes;
  };
  EXPECT_THAT(with_boxes("-0.5, 0, 0,  0.5, 0.25, 2; 0 0 0 1 1 1;"),
              testing::ElementsAre(Box{{-0.5, 0, 0}, {0.5, 0.25, 2}}, Box{{}, {1, 1, 1}}));
  EXPECT_THAT(error_of([&] { return with_boxes("0 0 0 1 1"); }), testing::HasSubstr("six numbers"));
}

TEST(RealThinWalls, AreFlatAndMeetAtTheirCorners) {
  const fs::path file = shared("data/thin-walls/tiled_maps/isometric_dungeon.tmx");
  if (!fs::exists(file)) GTEST_SKIP() << "the real maps are absent";
  const World world = tiled::make_world(tiled::load(file));
  const FirstPersonView view(world);
  // From outside, two of its walls have no doorway, and meet at 0,0.
  for (double along = 0.02; along < 3; along += 0.04) {
    const Hit west = view.pick({1, 1}, {{-1, along}, 0}, {}).value();
    const Hit north = view.pick({1, 1}, {{along, -1}, 90}, {}).value();
    ASSERT_NEAR(west.position.x.to_double(), 0, 0.01) << along;
    ASSERT_NEAR(north.position.y.to_double(), 0, 0.01) << along;
  }
}

}  // namespace
}  // namespace rhomb::test
