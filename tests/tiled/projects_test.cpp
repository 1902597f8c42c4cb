#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "game/json_fields.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Projects : public SmallMap {
 protected:
  void write_project(const std::string& types, const std::string& folders = R"(["."])") const {
    folder.write(
        "My Game.Tiled-Project",
        fmt::format("\xEF\xBB\xBF{{\"folders\": {},\r\n\"propertyTypes\": [{}]}}", folders, types));
  }
  static std::string objects(const std::string& all) {
    return "<objectgroup name=\"o\">" + all + "</objectgroup>";
  }
  static std::string with(const std::string& name, const std::string& value,
                          const std::string& type = "string") {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)",
                       name, type, value);
  }
  static const Properties& of_object(const tiled::Document& document, std::size_t index) {
    const tiled::Layer* last = &document.maps[0].layers.back();
    if (const auto* group = std::get_if<tiled::GroupLayer>(&last->content))
      last = &group->layers.back();
    return std::get<tiled::ObjectLayer>(last->content).objects.at(index).properties;
  }

  const std::string crate = R"({"type": "class", "name": "Crate", "useAs": ["object", "tile"],
    "members": [{"name": "hp", "type": "int", "value": 30},
                {"name": "solid", "type": "bool", "value": true}]})";
};

TEST_F(Projects, GiveDefaultsAfterTheObjectItsTemplateAndItsTile) {
  write_project(crate + R"(, {"type": "class", "name": "Keg", "members":
                               [{"name": "hp", "type": "int", "value": 40}]})");
  folder.write("t.tx", R"(<template><object type="Crate">)" + with("hp", "2", "int") +
                           "</object></template>");
  const std::string map =
      replaced(tmx(layer + objects(R"(<object id="1" type="Crate"/><object id="2" template="t.tx"/>
        <object id="3" template="t.tx">)" +
                                   with("hp", "1", "int") + R"(</object>
        <object id="4" gid="1"/><object id="5" gid="2"/><object id="6" gid="1" type="Keg"/>
        <object id="7" gid="2" type="Keg"/>)")),
               "</tileset>",
               R"(<tile id="0" type="Crate"/><tile id="1" type="Crate">)" + with("hp", "3", "int") +
                   "</tile></tileset>");
  const World world = tiled::make_world(load(map));
  std::map<int, double> points;
  for (const ThingId id : world.things()) {
    const Thing& thing = *world.find(id);
    points[thing.map_id] =
        thing.properties.number("hp", world.type(thing.type).properties.number("hp"));
  }
  EXPECT_EQ(points,
            (std::map<int, double>{{1, 30}, {2, 2}, {3, 1}, {4, 30}, {5, 3}, {6, 40}, {7, 3}}));
  EXPECT_EQ(world.type(world.tile(PlaneId{}, {0, 0})).blocks, Blocks::everything);
  EXPECT_TRUE(load(replaced(tmx(), "<map ", R"(<map class="Crate" )")).maps[0].properties.empty());
}

TEST_F(Projects, GiveTheMembersOfClassesInJsonTheirTypes) {
  write_project(R"({"type": "class", "name": "Door", "members": [
      {"name": "sound", "type": "file", "value": "shut.wav"},
      {"name": "key", "type": "object", "value": 0},
      {"name": "lamp", "type": "class", "propertyType": "Lamp", "value": {"watts": 60}}]},
    {"type": "class", "name": "Lamp", "members": [
      {"name": "tint", "type": "color", "value": "#ff0000ff"},
      {"name": "watts", "type": "float", "value": 25},
      {"name": "bulb", "type": "string", "propertyType": "Bulb", "value": "round"}]},
    {"type": "enum", "name": "Bulb", "storageType": "string", "values": ["round", "a, b"]})");
  const auto door_in = [&](const std::string& value) {
    const tiled::Document document =
        load(R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 4,
                 "tileheight": 4, "properties": [{"name": "door", "type": "class",
                 "propertytype": "Door", "value": )" +
                 value + "}]}",
             "maps/m.tmj");
    return std::pair(std::get<Properties>(document.maps[0].properties.find("door")->value),
                     document.warnings);
  };
  const auto [door, warnings] =
      door_in(R"({"sound": "open.wav", "key": 7, "lamp": {"tint": "#ffff0000", "bulb": "a, b"}})");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(std::get<fs::path>(door.find("sound")->value), folder / "maps/open.wav");
  EXPECT_EQ(std::get<ObjectReference>(door.find("key")->value).id, 7);
  const auto& lamp = std::get<Properties>(door.find("lamp")->value);
  EXPECT_EQ(std::get<Color>(lamp.find("tint")->value), red);
  EXPECT_EQ(std::get<double>(lamp.find("watts")->value), 60);
  EXPECT_EQ(std::get<fs::path>(door_in("{}").first.find("sound")->value), folder / "shut.wav");
  EXPECT_THAT(door_in(R"({"lamp": {"bulb": "square"}})").second,
              ElementsAre(HasSubstr(R"("square", which its enum "Bulb" lacks)")));

  fs::remove(folder / "My Game.Tiled-Project");
  const Properties bare = door_in(R"({"sound": "../open.wav", "word": "a.b"})").first;
  EXPECT_EQ(std::get<fs::path>(bare.find("sound")->value), folder / "open.wav");
  EXPECT_EQ(bare.text("word"), "a.b");
}

TEST_F(Projects, AreFoundOverAMapThatTheyListAndNotOutsideAGame) {
  const std::string map =
      replaced(tmx(objects(R"(<object type="Crate"/>)")), "tiles.png", "../../tiles.png");
  const auto points = [&] { return of_object(load(map, "a/b/map.tmx"), 0).number("hp"); };
  write_project(crate, R"(["art", "a"])");
  EXPECT_EQ(points(), 30);
  {
    FileSandbox fence(folder / "a");
    const FileSandbox::Scope fenced(&fence);
    EXPECT_EQ(points(), 0);
  }
  write_project(crate, R"(["art"])");
  EXPECT_EQ(points(), 0);
}

TEST_F(Projects, ThatAreDamagedOrEndlessAreWarnedOf) {
  write_project(crate + ",");
  EXPECT_THAT(load(tmx()).warnings,
              ElementsAre(HasSubstr("My Game.Tiled-Project: line 4: bad JSON")));
  write_project(R"({"type": "class", "name": "A", "members":
                    [{"name": "a", "type": "class", "propertyType": "A", "value": {}}]})");
  EXPECT_THAT(load(tmx()).warnings, ElementsAre(HasSubstr(R"(class "A" holds itself)")));
  std::string doubling = crate;
  for (int i = 0; i < 60; ++i) {
    const std::string member =
        fmt::format(R"("type": "class", "propertyType": "{}", "value": {{}})", i + 1);
    doubling += fmt::format(
        R"(,{{"type": "class", "name": "{}", "members": [{{"name": "a", {}}}, {{"name": "b", {}}}]}})",
        i, member, member);
  }
  write_project(doubling);
  EXPECT_THAT(load(tmx()).warnings, ElementsAre(HasSubstr("past the limit of 1024 values")));
}

TEST_F(Projects, OfOlderTiledHaveTheirClassesInAFile) {
  folder.write("p.tiled-project", R"({"objectTypesFile": "types.xml"})");
  folder.write("types.xml", R"(<objecttypes><objecttype name="Crate">
    <property name="hp" type="int" default="12"/></objecttype></objecttypes>)");
  EXPECT_EQ(of_object(load(tmx(objects(R"(<object type="Crate"/>)"))), 0).number("hp"), 12);
}

/// All that Rhomb has made of a map, less the properties themselves.
json effects_of(const World& world) {
  WorldOptions options = world.options();
  options.properties = {};
  json all{options};
  for (const ThingId id : world.things()) {
    Thing thing = *world.find(id);
    thing.properties = {};
    const Type& type = world.type(std::exchange(thing.type, TypeId::none));
    all.push_back({thing, type.size, type.anchor, type.look, type.blocks, type.cost});
  }
  for (const PlaneId id : world.planes()) {
    const Type& type = world.type(world.tile(id, {0, 0}));
    all.push_back({world.plane(id).z, world.plane(id).storey, type.size, type.look, type.blocks});
  }
  for (int i = 0; i < world.sector_count(); ++i)
    all.push_back(world.state(static_cast<SectorId>(i)));
  return all;
}

// The map is one where Rhomb's defaults depend on something: a storey of 3, and solid layers.
TEST_F(Projects, OfRhombShowNoDefaultThatItDoesNotUse) {
  const json project = json::parse(tiled::project_text());
  const auto map_with = [&](bool is_resolved) {
    const auto members = [&](const std::string& name, const std::string& own) {
      std::string text;
      for (const json& type : project["propertyTypes"]) {
        if (type["name"] != name || type["type"] != "class" || !is_resolved) continue;
        for (const json& member : type["members"]) {
          if (own.find(member["name"].dump()) != std::string::npos) continue;
          text += fmt::format(R"(<property name={} type={} value="{}"/>)", member["name"].dump(),
                              member["type"].dump(),
                              member["value"].is_string() ? member["value"].get<std::string>()
                                                          : member["value"].dump());
        }
      }
      return "<properties>" + text + own + "</properties>";
    };
    std::string all;
    for (const char* name : {"start", "door", "lift", "ramp", "warp", "opening", "switch", "light",
                             "sector", "box", "figure"}) {
      all += fmt::format(
          R"(<object type="{}" width="4" height="4" {}>{}</object>)", name,
          name == std::string("box") ? R"(gid="1")" : "",
          members(name, name == std::string("sector") ? R"(<property name="floor" value="1"/>)"
                        : name == std::string("figure")
                            ? R"(<property name="sprite" type="file" value="tiles.png"/>)"
                            : ""));
    }
    return replaced(tmx(members("map", R"(<property name="storey_height" value="3"/>)") +
                        R"(<group class="layer">)" + with("solid", "true") +
                        replaced(replaced(layer, "<data", members("layer", "") + "<data"),
                                 R"(name="Ground")", R"(name="1_Walls" class="layer")") +
                        objects(all) + "</group>"),
                    R"(<map orientation="orthogonal")",
                    R"(<map class="map" orientation="isometric")");
  };
  const json plain = effects_of(tiled::make_world(load(map_with(false))));
  const World resolved = tiled::make_world(load(map_with(true)));
  EXPECT_THAT(resolved.warnings(), IsEmpty());
  EXPECT_EQ(json::diff(plain, effects_of(resolved)), json::array());
  folder.write("game.tiled-project", project.dump());
  const tiled::Document document = load(map_with(false));
  EXPECT_THAT(document.warnings, IsEmpty());
  EXPECT_EQ(json::diff(plain, effects_of(tiled::make_world(document))), json::array());
  EXPECT_EQ(of_object(document, 1).number("speed"), 3);

  folder.write("game.tiled-project", read_file(RHOMB_STORED "/project-0.1.json"));
  const tiled::Document released = load(map_with(false));
  EXPECT_EQ(json::diff(plain, effects_of(tiled::make_world(released))), json::array());
  EXPECT_THAT(released.warnings, testing::Contains(HasSubstr(R"(shows a default for "ceiling")")));
}

TEST_F(Projects, AnExportWithZerosForItsSizesHasNoBox) {
  std::string zeros;
  for (const char* name : {"size_x", "size_y", "size_z", "anchor_x", "anchor_y"})
    zeros += with(name, "0", "float");
  const World world = tiled::make_world(
      load(replaced(tmx(), "</tileset>", "<tile>" + zeros + "</tile></tileset>")));
  const Type& type = world.type(world.tile(PlaneId{}, {0, 0}));
  EXPECT_FALSE(type.size || type.anchor);
}

TEST_F(Projects, OfOtherGamesHaveTheirValuesWarnedOfOrTurnedOff) {
  const std::string map = tmx(replaced(layer, "<data", with("z", "500", "int") + "<data") +
                              objects(R"(<object id="1" type="door" width="4" height="4">)" +
                                      with("open", "true", "bool") + with("cost", "10 gold") +
                                      with("look", "angry") + with("z", "1") + "</object>"));
  const World world = tiled::make_world(load(map));
  EXPECT_EQ(world.plane(PlaneId{}).z, 0);
  EXPECT_THAT(world.warnings(),
              ElementsAre(HasSubstr(R"(layer "Ground": property "z" is "500")"), HasSubstr("cost"),
                          HasSubstr("look"), HasSubstr("--no-properties")));
  EXPECT_THAT(error_of([&] { return tiled::make_world(load(replaced(map, "angry", "blok"))); }),
              HasSubstr("expected flat, block or upright"));
  const World off = tiled::make_world(
      load(replaced(map, "<tileset", with("rhomb_properties", "false", "bool") + "<tileset")));
  EXPECT_THAT(off.warnings(), IsEmpty());
  const Thing& thing = *off.find(off.things().at(0));
  EXPECT_FALSE(thing.door);
  EXPECT_EQ(thing.position.z, 0);
  EXPECT_EQ(thing.properties.text("cost"), "10 gold");
}

TEST_F(Projects, AColourThatIsNotPickedIsAbsent) {
  const World world =
      tiled::make_world(load(tmx(with("ambient", "", "color") + with("sky_color", "", "color"))));
  EXPECT_EQ(world.options().ambient, Color::white());
  EXPECT_EQ(world.options().sky_color, WorldOptions().sky_color);
}

}  // namespace
}  // namespace rhomb::test
