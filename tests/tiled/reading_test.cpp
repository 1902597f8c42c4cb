#include <fmt/core.h>

#include "core/files.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Reading = SmallMap;

constexpr const char* json_map = R"({"type": "map", "orientation": "orthogonal", "width": 2,
  "height": 2, "tilewidth": 4, "tileheight": 4,
  "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 4, "tileheight": 4, "image": "tiles.png"}],
  "layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "data": [1, 2, 0, 3]}]})";

TEST_F(Reading, EveryEncodingGivesTheSameCells) {
  for (
      const char* data :
      {R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="3"/></data>)",
       R"(<data encoding="base64"> AQAAAAIAAAAAAAAAAwAAAA== </data>)",
       R"(<data encoding="base64" compression="zlib">eJxjZGBgYGKAAGYgBgAARAAH</data>)",
       R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYoAAZiAGALXrXbwQAAAA</data>)",
       R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAAAAAAAAAwAAAA==</data>)"}) {
    EXPECT_TRUE(
        alike(picture(replaced(tmx(), R"(<data encoding="csv">1,2,0,3</data>)", data)), usual()))
        << data;
  }
  EXPECT_TRUE(alike(picture(json_map), usual()));
}

TEST_F(Reading, AFileAsPeopleSaveItGivesTheSamePicture) {
  fs::create_directory(folder / "my art");
  fs::copy(folder / "tiles.png", folder / "my art/tuiles é.png");
  for (const std::string& text :
       {"\xEF\xBB\xBF" + tmx(), "\xEF\xBB\xBF" + std::string(json_map),
        replaced(tmx(), "\n", "\r\n"), replaced(tmx(), "orthogonal", "Orthogonal"),
        replaced(tmx(), "1,2,0,3", "\r\n1, 2,\r\n0, 3,\r\n"),
        replaced(tmx(), "tiles.png", "my art\\tuiles é.png"),
        replaced(json_map, "tiles.png", R"(.\\my art\\tuiles \u00e9.png)")}) {
    EXPECT_TRUE(alike(picture(text), usual())) << text;
  }
}

TEST_F(Reading, BadInputNamesTheFileThePlaceAndTheCause) {
  const std::vector<std::array<const char*, 3>> faults = {
      {"1,2,0,3", "1,2,0", R"(line 3: layer "Ground": 2x2 needs 4 cells, but its data has 3)"},
      {"1,2,0,3", "1,x,0,3", R"(line 3: layer "Ground": cell 1,0 is "x")"},
      {"1,2,0,3", "1,2,9,3", R"(line 3: layer "Ground", cell 0,1: tile id 9)"},
      {"\"csv\"", "\"base64\"", R"(line 3: layer "Ground": its data is not base64)"},
      {"\"csv\">1,2,0,3", R"("base64" compression="zlib">AAAA)",
       "line 3: layer \"Ground\": its zlib data is damaged"},
      {"orthogonal", "round", R"(line 1: orientation of the map is "round")"},
      {"<layer ", R"(<layer opacity="0,5" )",
       "line 3: opacity of layer \"Ground\" is \"0,5\"; expected a number with a decimal point"},
      {R"("Ground" width="2" height="2")", R"("Ground" width="900000" height="900000")",
       "line 3: a layer of 900000x900000 is past the limit"},
      {"tiles.png", "gone.png", "line 2: image "},
      {"</layer>", "</later>", "line 3: bad XML"},
      {"\n</map>", "", "the file is cut short"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_of([&] { return load(replaced(tmx(), fault[0], fault[1])); }),
                AllOf(HasSubstr("map.tmx: "), HasSubstr(fault[2])));
  }
  EXPECT_THAT(error_of([&] { return load(replaced(json_map, "0, 3]", "0]"), "map.json"); }),
              HasSubstr("map.json: layers[0]"));
  EXPECT_THAT(error_of([&] {
                return load(replaced(json_map, "\"height\": 2, \"t", "\"height\" 2, \"t"),
                            "map.json");
              }),
              HasSubstr("map.json: line 2"));
}

TEST_F(Reading, AMissingImageThatTheMapDoesNotUseIsAWarning) {
  const std::string unused =
      replaced(replaced(tileset, "\"1\"", "\"10\""), "tiles.png", "gone.png");
  EXPECT_THAT(load(tmx(unused + layer)).warnings, ElementsAre(HasSubstr("gone.png: no such file")));
}

TEST_F(Reading, NestingPastTheLimitIsRefused) {
  std::string opening;
  std::string closing;
  for (int i = 0; i < 50000; ++i) {
    opening += "<group>";
    closing += "</group>";
  }
  EXPECT_THAT(error_of([&] { return load(tmx(opening + closing)); }), HasSubstr("limit of 100"));
  EXPECT_THAT(error_of([&] { return load("{\"layers\":" + std::string(50000, '[')); }),
              HasSubstr("map.tmx: "));
}

TEST_F(Reading, ACutOrChangedFileIsReadOrRefusedButNeverCrashes) {
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::string text = trial % 2 == 0 ? tmx() : json_map;
    const std::size_t at = random.bits() % text.size();
    constexpr std::array noise = {"", "-", "9999", "\"", "0", "<", "[", "e9", "null"};
    text.replace(at, random.bits() % 3, noise.at(random.bits() % noise.size()));
    const std::string error = error_of([&] {
      const EditorView view(std::make_shared<tiled::Document>(load(text)));
      return drawn({0, 0, 9, 9},
                   [&](const Rect& area, DrawList& list) { view.paint(area, {}, list); });
    });
    refused += error.find("map.tmx: ") != std::string::npos ? 1 : 0;
    EXPECT_THAT(error, testing::AnyOf("nothing", HasSubstr("map.tmx: ")));
  }
  EXPECT_GT(refused, 100);
}

TEST_F(Reading, PropertiesKeepTheirTypesInXmlAndJson) {
  const std::string xml = tmx(R"(<properties><property name="Text">two
lines</property><property name="int" type="int" value="-7"/>
    <property name="float" type="float" value="1.5"/><property name="bool" type="bool" value="true"/>
    <property name="color" type="color" value="#80ff0000"/><property name="file" type="file" value="a/b.png"/>
    <property name="object" type="object" value="12"/>
    <property name="class" type="class" propertytype="Stats"><properties>
      <property name="hp" type="int" value="3"/></properties></property>
    <property name="list" type="list"><item type="int" value="4"/><item value="x"/></property>
    </properties>)");
  const std::string json = replaced(json_map, R"("type": "map",)", R"("properties": [
    {"name": "Text", "type": "string", "value": "two\nlines"}, {"name": "int", "type": "int", "value": -7},
    {"name": "float", "type": "float", "value": 1.5}, {"name": "bool", "type": "bool", "value": true},
    {"name": "color", "type": "color", "value": "#80ff0000"}, {"name": "file", "type": "file", "value": "a/b.png"},
    {"name": "object", "type": "object", "value": 12},
    {"name": "class", "type": "class", "propertytype": "Stats", "value": {"hp": 3}},
    {"name": "list", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "string", "value": "x"}]}],)");
  for (const std::string& text : {xml, json}) {
    const Properties all = load(text).maps[0].properties;
    EXPECT_EQ(std::get<std::string>(all.find("TEXT")->value), "two\nlines");
    EXPECT_EQ(std::get<std::int64_t>(all.find("int")->value), -7);
    EXPECT_EQ(std::get<double>(all.find("float")->value), 1.5);
    EXPECT_TRUE(std::get<bool>(all.find("bool")->value));
    EXPECT_EQ(std::get<Color>(all.find("color")->value), (Color{255, 0, 0, 128}));
    EXPECT_EQ(std::get<fs::path>(all.find("file")->value), folder / "a/b.png");
    EXPECT_EQ(std::get<ObjectReference>(all.find("object")->value).id, 12);
    EXPECT_EQ(all.find("class")->custom_type, "Stats");
    EXPECT_EQ(
        std::get<std::int64_t>(std::get<Properties>(all.find("class")->value).find("hp")->value),
        3);
    EXPECT_EQ(
        std::get<std::string>(std::get<std::vector<Property>>(all.find("list")->value).at(1).value),
        "x");
  }
}

TEST_F(Reading, AnObjectOverridesItsTemplateWhichBringsItsOwnTileset) {
  folder.write("sets/a.tsx", replaced(tileset, "tiles.png", "../tiles.png"));
  folder.write("sets/thing.tx", R"(<template><tileset firstgid="5" source="a.tsx"/>
    <object name="thing" type="chest" gid="7" width="4" height="4"><properties>
    <property name="a" value="1"/><property name="b" value="2"/></properties></object></template>)");
  const std::string text =
      tmx(R"(<objectgroup><object id="3" template="sets/thing.tx" name="own" x="4" y="8">
    <properties><property name="b" value="3"/></properties></object></objectgroup>)");
  const tiled::Object object =
      std::get<tiled::ObjectLayer>(load(text).maps[0].layers[0].content).objects.at(0);
  EXPECT_EQ(object.name, "own");
  EXPECT_EQ(object.class_name, "chest");
  EXPECT_EQ(std::get<std::string>(object.properties.find("a")->value), "1");
  EXPECT_EQ(std::get<std::string>(object.properties.find("b")->value), "3");
  EXPECT_EQ(color_at(text, {5, 5}), blue);
}

TEST_F(Reading, AWorldPlacesItsMapsByListAndByPattern) {
  folder.write("home.tmx", tmx());
  folder.write("part_2_1.tmx", tmx());
  const Surface world = picture(R"({"maps": [{"fileName": "home.tmx", "x": -8, "y": 0}], "patterns":
      [{"regexp": "part_(\\d+)_(\\d+)\\.tmx", "multiplierX": 8, "multiplierY": 8}]})",
                                {}, {}, "a.world");
  ASSERT_EQ(world.size(), (Size{32, 16}));
  EXPECT_TRUE(alike(world.view().part({0, 0, 8, 8}), usual()));
  EXPECT_TRUE(alike(world.view().part({24, 8, 8, 8}), usual()));
}

}  // namespace
}  // namespace rhomb::test
