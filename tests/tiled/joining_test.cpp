#include <fmt/core.h>

#include "core/numbers.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Joining : public SmallMap {
 protected:
  [[nodiscard]] World world_of(const std::string& left, const std::string& right, int x = 8) const {
    folder.write("a.tmx", tmx(left));
    folder.write("b.tmx", tmx(right));
    return tiled::make_world(
        load(fmt::format(
                 R"({{"maps": [{{"fileName": "a.tmx"}}, {{"fileName": "b.tmx", "x": {}}}]}})", x),
             "w.world"));
  }
  static std::string named(const std::string& name) { return replaced(layer, "Ground", name); }
  static std::vector<std::string> planes_of(const World& world) {
    std::vector<std::string> names;
    for (const PlaneId id : world.planes()) names.push_back(world.plane(id).name);
    return names;
  }
};

TEST_F(Joining, LayersOfOneNameAreOnePlaneAndKeepTheirOrder) {
  const World world = world_of(named("land") + named("trees"),
                               named("sea") + named("land") + named("rocks") + named("trees"));
  EXPECT_THAT(planes_of(world), ElementsAre("sea", "land", "rocks", "trees"));
  for (const Cell cell : {Cell{0, 0}, Cell{3, 1}})
    EXPECT_NE(world.tile(*world.find_plane("land"), cell), TypeId::none);
  EXPECT_THAT(planes_of(world_of(layer, layer, 4)), ElementsAre("Ground", "Ground"));
}

TEST_F(Joining, IdsAreEachMapsOwn) {
  const std::string objects = R"(<objectgroup>
    <object id="1" name="@gate" type="warp" width="1" height="1"><properties>
      <property name="target" type="object" value="2"/></properties></object>
    <object id="2" name="@door" type="door" x="4" y="7" width="4" height="1"/>
    <object id="3" name="@plate" type="switch" x="4" width="4" height="3"><properties>
      <property name="target" type="object" value="2"/><property name="trigger" value="touch"/>
    </properties></object></objectgroup>)";
  World world =
      world_of(layer + replaced(objects, "@", "a "), layer + replaced(objects, "@", "b "));
  const auto thing = [&](const char* name) -> auto& {
    return *world.find(world.find_thing(name));
  };
  EXPECT_EQ(thing("a gate").warp->to, thing("a door").position);
  EXPECT_EQ(thing("b gate").warp->to, thing("b door").position);
  Simulation simulation(world);
  const ThingId hero = world.add({.position = thing("b plate").position + Offset{0, 0.75}});
  simulation.set_body(hero, Body{.radius = 0.125});
  simulation.steer(hero, {0, -1});
  for (int tick = 0; tick < 40; ++tick) simulation.tick();
  EXPECT_GT(thing("b door").door->open, 0);
  EXPECT_EQ(thing("a door").door->open, 0);
}

TEST_F(Joining, APatternLeavesOutWhatIsNoMap) {
  const std::string world = R"j({"patterns": [{"regexp": "m(\\d)(\\d)\\.tmx"}]})j";
  folder.write("m00.tmx", tmx());
  folder.write("m00.tmx.meta", "guid: 1");
  const tiled::Document document = load(world, "w.world");
  EXPECT_EQ(document.maps.size(), 1U);
  EXPECT_THAT(document.warnings, ElementsAre(HasSubstr("m00.tmx.meta: not a Tiled map")));
  folder.write("m01.tmx", "<map");
  EXPECT_THAT(error_of([&] { return load(world, "w.world"); }), HasSubstr("m01.tmx"));
}

TEST_F(Joining, AnImageMayBeAMapOrBeMissingWhileHidden) {
  const auto showing = [](const std::string& file, int visible = 1) {
    return tmx(fmt::format(R"(<imagelayer visible="{}"><image source="{}"/></imagelayer>)", visible,
                           file));
  };
  folder.write("inner.tmx", tmx());
  folder.write("middle.tmx", showing("inner.tmx"));
  EXPECT_TRUE(alike(picture(showing("middle.tmx")), usual()));
  EXPECT_THAT(error_of([&] { return load(showing("map.tmx")); }),
              HasSubstr("images of each other past the limit"));
  EXPECT_THAT(load(showing("gone.png", 0)).warnings,
              ElementsAre(HasSubstr("gone.png: no such file")));
}

TEST_F(Joining, ATileGivesItsClassAndPropertiesToAnObjectWithASprite) {
  const World world = tiled::make_world(
      load(replaced(tmx(R"(<objectgroup><object id="1" gid="1"/></objectgroup>)"), "</tileset>",
                    R"(<tile type="Orc"><properties><property name="health" type="int" value="5"/>
         <property name="sprite" type="file" value="tiles.png"/></properties></tile></tileset>)")));
  const Thing& orc = *world.find(world.things().at(0));
  EXPECT_EQ(world.type(orc.type).name, "Orc");
  EXPECT_EQ(orc.properties.number("health"), 5);
}

// Each tile is painted in its corners' colours, so the picture shows whether the borders meet.
TEST_F(Joining, TerrainIsTurnedAndTintedAsTheMapAllows) {
  std::string tiles;
  save_picture(folder / "corners.png", {0, 0, 20, 4}, [&](const Rect& /*area*/, DrawList& list) {
    constexpr std::array<Point, 4> corners{{{2, 0}, {2, 2}, {0, 2}, {0, 0}}};
    for (int i = 0; i < 20; ++i)
      list.fill(Rect::at(corners[to_size(i % 4)] + Point{i / 4 * 4, 0}, {2, 2}),
                i % 4 < i / 4 ? red : green);
  });
  for (int id = 0; id < 5; ++id) {
    tiles += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", id,
                         1 + (id > 0), 1 + (id > 1), 1 + (id > 2), 1 + (id > 3));
  }
  for (const char* allowed : {R"(rotate="1")", R"(rotate="1" hflip="1")"}) {
    World world = tiled::make_world(load(fmt::format(
        R"(<map orientation="orthogonal" width="3" height="3" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="corners.png"/>
        <transformations {}/><wangsets><wangset><wangcolor name="grass"/><wangcolor name="sand"/>{}
        </wangset></wangsets></tileset><layer width="3" height="3" tintcolor="#808080">
        <data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer></map>)",
        allowed, tiles)));
    ASSERT_TRUE(world.set_terrain(PlaneId{}, {1, 1}, "sand"));
    const IsoView view(world);
    const Rect all{0, 0, 12, 12};
    EXPECT_TRUE(
        alike(drawn(all, [&](const Rect& area, DrawList& list) { view.paint(area, {}, list); }),
              drawn(all,
                    [&](const Rect& /*area*/, DrawList& list) {
                      list.fill(all, {0, 128, 0});
                      list.fill({2, 2, 8, 8}, {128, 0, 0});
                    }),
              1))
        << allowed;
  }
}

TEST_F(Joining, AHeightmapKeepsSixteenBits) {
  folder.write("text.pgm", "P2 # made by hand\r\n2 2\r\n1000\r\n0 1 500 1000\r\n");
  folder.write("packed.pgm", std::string("P5\n2 2\n65535\n\0\0\0\x42\x80\0\xFF\xFF", 21));
  ASSERT_EQ(run({"convert", folder / "packed.pgm", "-depth", "16", folder / "deep.png"}).status, 0);
  for (const char* name : {"text.pgm", "packed.pgm", "deep.png"}) {
    const World world = tiled::make_world(load(tmx(fmt::format(
        R"(<properties><property name="heightmap" value="{}"/>
           <property name="height_scale" value="100"/></properties>)",
        name))));
    EXPECT_NEAR(world.height({1, 0}).to_double(), 0.1, 0.005) << name;
    EXPECT_NEAR(world.height({0, 1}).to_double(), 50, 0.005) << name;
    EXPECT_EQ(world.height({1, 1}), 100) << name;
  }
}

TEST_F(Joining, ImagesOfRareKindsAreReadAsImageMagickWroteThem) {
  Random random(3);
  Surface image({37, 21});
  for (int i = 0; i < 37 * 21; ++i) {
    const Point at{i % 37, i / 37};
    const auto level =
        static_cast<std::uint8_t>(at.y % 2 == 0 ? at.x / 9 * 50 : random.between(0, 9) * 20);
    image.view().set({at.x, at.y}, {level, 30, static_cast<std::uint8_t>(~level)});
  }
  save_image(folder / "a.png", image);
  for (const auto& [name, flag, value] : {std::tuple("a.webp", "-define", "webp:lossless=true"),
                                          {"a.bmp", "-compress", "RLE"},
                                          {"a.ppm", "-depth", "16"},
                                          {"b.ppm", "-compress", "none"}}) {
    ASSERT_EQ(
        run({"convert", folder / "a.png", "-type", "Palette", flag, value, folder / name}).status,
        0);
    EXPECT_TRUE(alike(load_image(folder / name), image)) << name;
  }
}

}  // namespace
}  // namespace rhomb::test
