#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "iso/scenes.hpp"
#include "tiled/random_map.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

void drop_shapes(std::vector<tiled::Layer>& layers) {
  for (tiled::Layer& layer : layers) {
    if (auto* group = std::get_if<tiled::GroupLayer>(&layer.content)) drop_shapes(group->layers);
    if (auto* objects = std::get_if<tiled::ObjectLayer>(&layer.content)) {
      std::erase_if(objects->objects, [](const tiled::Object& object) { return !object.tile; });
    }
  }
}

testing::AssertionResult looks_as_in_the_editor(const fs::path& file,
                                                const tiled::LayerChoice& choice = {}) {
  const auto document = std::make_shared<tiled::Document>(tiled::load(file));
  const IsoView view(tiled::make_world(*document, choice));
  for (tiled::Map& map : document->maps) drop_shapes(map.layers);
  tiled::LayerChoice without_collision = choice;
  without_collision.hide_layers.emplace_back("collision");
  const EditorView editor(document, without_collision);
  if (view.size() != editor.size()) return testing::AssertionFailure() << "the sizes differ";
  const Size size{std::min(view.size().width, 2000), std::min(view.size().height, 1200)};
  const Rect area = Rect::at(
      {(view.size().width - size.width) / 2, (view.size().height - size.height) / 2}, size);
  const Lens lens{.milliseconds = 130};
  return alike(
      picture_of(view, area, lens),
      drawn(area, [&](const Rect& part, DrawList& list) { editor.paint(part, lens, list); }), 2,
      0.999);
}

TEST(PlainMaps, OfEveryFeatureLookAsInTheEditor) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Folder folder;
    EXPECT_TRUE(looks_as_in_the_editor(
        write_random_map(folder, seed, {.shapes = seed % 2 == 0, .newer = true}),
        {.hidden_layers = seed % 7 == 0}))
        << seed;
  }
}

TEST(PlainMaps, ThatAreRealLookAsInTheEditor) {
  if (!fs::exists(shared("data/tiled"))) GTEST_SKIP() << "the real maps are absent";
  int count = 0;
  for (const char* table : {"MAPS.tsv", "NOT_IN_1.8.2.tsv"}) {
    std::ifstream lines(shared("data/tiled") / table);
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line); ++count) {
      const std::string name = line.substr(0, line.find('\t'));
      EXPECT_TRUE(looks_as_in_the_editor(shared("data/tiled") / name)) << name;
    }
  }
  EXPECT_GT(count, 100);
}

TEST(PlainMaps, OfFlareLetAMoverPassBehindAndInFrontOfTreesAndWalls) {
  if (!fs::exists(shared("data/tiled"))) GTEST_SKIP() << "the real maps are absent";
  for (const char* name : {"frontier/frontier_outpost.tmx", "averguard_atrium.tmx"}) {
    World world = tiled::make_world(tiled::load(shared("data/tiled/flare") / name));
    const IsoView view(world);
    const ThingId hero = add_box(world, {{}, {0.5, 0.5, 2}}, red, {.mover = true}, Look::upright);
    const PlaneId objects = world.find_plane("object").value();
    int tried = 0;
    for_each_cell(world.cells(), [&](Cell cell) {
      world.move(hero, {-9, -9});
      const Point trunk = pixel_of(view, world.centre(cell)) - Point{0, 40};
      const std::optional<Hit> tall = view.pick(trunk);
      if (world.tile(objects, cell) == TypeId::none || !tall || tall->cell != cell ||
          tall->position.z < 0.5)
        return;
      ++tried;
      world.move(hero, world.centre({cell.x - 1, cell.y - 1}));
      EXPECT_NE(view.pick(trunk)->thing, hero) << name << " " << cell.x << "," << cell.y;
      world.move(hero, world.centre(cell) + Offset{0.76, 0.76});
      EXPECT_EQ(view.pick(trunk)->thing, hero) << name << " " << cell.x << "," << cell.y;
    });
    EXPECT_GT(tried, 30);
  }
}

/// Maps of 8x8 diamonds with three tiles: a floor, a box of 2 by 1 by 1, and an unsized wall.
class Authored : public testing::Test {
 protected:
  Authored() {
    save_image(folder / "floor.png", diamond(green).pixels());
    save_image(folder / "box.png", box_sprite({2, 1, 1}, red).pixels());
    save_image(folder / "wall.png", box_sprite({1, 1, 2}, blue).pixels());
  }

  static std::string properties(const std::vector<std::pair<std::string, std::string>>& pairs) {
    std::string text = "<properties>";
    for (const auto& [name, value] : pairs)
      text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return text + "</properties>";
  }

  /// With one tile, at 3,2.
  static std::string layer(const std::string& attributes, int gid, const std::string& inside = "") {
    std::string cells;
    for (int i = 0; i < 64; ++i) cells += fmt::format("{}{}", i == 0 ? "" : ",", i == 19 ? gid : 0);
    return fmt::format(R"(<layer width="8" height="8" {}>{}<data encoding="csv">{}</data></layer>)",
                       attributes, inside, cells);
  }

  /// Its bottom centre is at 4,4.
  static std::string object(const std::string& attributes, const std::string& inside = "") {
    return fmt::format(
        R"(<objectgroup name="things"><object id="7" x="128" y="128" {}>{}</object></objectgroup>)",
        attributes, inside);
  }

  [[nodiscard]] fs::path write(const std::string& content) const {
    return folder.write(
        "map.tmx",
        fmt::format(
            R"(<map orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32">
        <tileset firstgid="1" name="art" tilewidth="96" tileheight="96">
        <tile id="0">{}<image source="floor.png"/></tile><tile id="1" type="Crate">{}<image source="box.png"/></tile>
        <tile id="2"><image source="wall.png"/></tile></tileset>{}</map>)",
            properties({{"z", "1.5"}}),
            properties({{"Size_X", "2"}, {"size_y", "1"}, {"size_z", " 1 "}}), content));
  }

  [[nodiscard]] World load(const std::string& content) const {
    return tiled::make_world(tiled::load(write(content)));
  }

  [[nodiscard]] Box box_of(const std::string& content) const {
    const World world = load(content);
    return world.box(world.things().at(0)).value();
  }

  Folder folder;
};

TEST_F(Authored, BoxesFollowTheirPicturesThroughMirrorsScalesAndHeights) {
  EXPECT_EQ(box_of(object(R"(gid="2")")), (Box{{2.25, 2.75, 0}, {4.25, 3.75, 1}}));
  EXPECT_EQ(box_of(object(R"(gid="2147483650")")), (Box{{2.75, 2.25, 0}, {3.75, 4.25, 1}}));
  EXPECT_EQ(box_of(object(R"(gid="2" width="192" height="160")")),
            (Box{{0.5, 1.5, 0}, {4.5, 3.5, 2}}));
  EXPECT_EQ(box_of(object(R"(gid="2")", properties({{"z", "1"}, {"size_z", "3"}}))),
            (Box{{3.25, 3.75, 1}, {5.25, 4.75, 4}}));
  EXPECT_EQ(box_of(object(R"(gid="2")", properties({{"anchor_x", "48"}, {"anchor_y", "48"}}))),
            (Box{{1, 2, 0}, {3, 3, 1}}));
  EXPECT_EQ(box_of(object(R"(width="64" height="32" type="ramp")")), (Box{{4, 4, 0}, {6, 5, 0}}));
}

TEST_F(Authored, ALargeTileBecomesAThingOfAllItsCells) {
  const World world = load(layer("", 2));
  ASSERT_EQ(world.things().size(), 1U);
  EXPECT_EQ(world.type(world.find(world.things()[0])->type).name, "Crate");
  EXPECT_EQ(world.box(world.things()[0]), (Box{{2.5, 1.5, 0}, {4.5, 2.5, 1}}));
}

TEST_F(Authored, AStoreyNeverMovesAPicture) {
  const auto hit = [&](const std::string& content, Point pixel) {
    EXPECT_TRUE(looks_as_in_the_editor(write(content)));
    const Hit found = IsoView(load(content)).pick(pixel).value();
    return std::tuple(found.cell, found.storey, found.position.z.to_double());
  };
  // An offset makes the picture taller at the top.
  EXPECT_EQ(hit(layer(R"(name="1_Floor" offsety="-64")", 1), {288, 96}),
            std::tuple(Cell{3, 2}, 1, 2.0));
  EXPECT_EQ(hit(layer("", 1, properties({{"storey", "1"}})), {288, 96}),
            std::tuple(Cell{5, 4}, 1, 2.0));
  EXPECT_EQ(hit(properties({{"storey_height", "1"}}) + "<group>" + properties({{"storey", "3"}}) +
                    layer("", 1) + "</group>",
                {288, 96}),
            std::tuple(Cell{6, 5}, 3, 3.0));
}

TEST_F(Authored, WithNoFittingAWallIsABlockOnlyInASolidCell) {
  const auto boxes = [&](const std::string& content) {
    return IsoView(load(properties({{"fit_boxes", "false"}}) + content)).boxes({0, 0, 512, 256});
  };
  EXPECT_EQ(boxes(layer("", 3)).at(0).low, (Position{3.25, 2.25}));
  const Box wall = boxes(layer("", 3) + layer(R"(name="Collision")", 1)).at(0);
  EXPECT_EQ(wall.low, (Position{3, 2}));
  EXPECT_NEAR(wall.high.z.to_double(), 2, 0.04);
}

TEST_F(Authored, HeightsCanBePaintedAsTiles) {
  const World world = load(layer("", 1, properties({{"heights", "true"}})));
  EXPECT_EQ(world.height({3, 2}), 1.5);
  EXPECT_EQ(world.height({3, 3}), 0);
  EXPECT_TRUE(world.planes().empty());
}

TEST_F(Authored, AWrongValueIsNamedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {object(R"(gid="2")", properties({{"size_x", "-1"}})),
       R"(map.tmx: layer "things", object 7: property "size_x" is "-1"; expected a number from)"},
      {object(R"(gid="2")", properties({{"z", "1,5"}})), "with a point for the decimals"},
      {object(R"(gid="2")", properties({{"look", "uprigth"}})), "expected flat, block or upright"},
      {object(R"(gid="2")", properties({{"boxes", "0 0 0 1 1 1"}, {"bears", "maybe"}})),
       "expected true or false"},
      {object(R"(gid="2" width="96" height="20000")"), "object 7: a box cannot be"},
      {object(R"(gid="2")", properties({{"wall_texture", "gone.png"}})),
       R"(object 7: property "wall_texture": )"},
      {layer(R"(name="up")", 1, properties({{"storey", "1.5"}})),
       R"(layer "up": property "storey" is "1.5"; expected a whole)"},
      {layer(R"(name="h")", 3, properties({{"heights", "true"}})),
       R"(layer "h", tile 2 of tileset "art": property "z")"},
      {properties({{"smoothing", "cubic"}}), R"(map: property "smoothing" is "cubic")"},
      {properties({{"heightmap", "floor.png"}}),
       "is 64x32 pixels; expected one for each cell, 8x8"}};
  for (const auto& [content, message] : cases) {
    EXPECT_THAT(error_of([this, &text = content] { return load(text); }), HasSubstr(message));
  }
}

TEST_F(Authored, PickPrintsALineForEachPixel) {
  const Outcome outcome = run_rhomb({"pick", write(object(R"(gid="2")")), "256,70", "-5,-5"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const nlohmann::json first = nlohmann::json::parse(outcome.out.substr(0, outcome.out.find('\n')));
  EXPECT_EQ(first["object"], 7);
  EXPECT_EQ(first["cell"], nlohmann::json({3, 3}));
  EXPECT_NEAR(first["position"][2].get<double>(), 1, 0.01);
  EXPECT_THAT(outcome.out, HasSubstr(R"({"object": null, "cell": null, "position": null)"));
}

TEST_F(Authored, RenderCutsAtAStorey) {
  const fs::path map = write(layer(R"(name="1_Floor")", 1));
  for (const auto& [storey, color] : {std::pair("1", green), {"0", Color::clear()}}) {
    ASSERT_EQ(
        run_rhomb({"render", map, folder / "out.png", "--view", "iso", "--storey", storey}).status,
        0);
    EXPECT_EQ(load_image(folder / "out.png").view().at({288, 96}), color);
  }
}

TEST(TheIsland, HasTerrainThatCanBeRepainted) {
  World world = tiled::make_world(
      tiled::load(fs::path(RHOMB_PROGRAM).parent_path() / "share/rhomb/island/island.tmx"));
  const PlaneId ground = world.find_plane("ground").value();
  const TypeId before = world.tile(ground, {33, 20});
  EXPECT_TRUE(world.set_terrain(ground, {32, 20}, "deep water"));
  EXPECT_EQ(world.type(world.tile(ground, {32, 20})).blocks, Blocks::everything);
  EXPECT_NE(world.tile(ground, {33, 20}), before);
}

}  // namespace
}  // namespace rhomb::test
