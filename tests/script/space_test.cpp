// Shapes, sectors and machines as a map in Tiled or a script has them.

#include <fmt/core.h>

#include "script/play.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

std::string properties(const std::vector<std::pair<const char*, const char*>>& all) {
  std::string text;
  for (const auto& [name, value] : all)
    text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
  return "<properties>" + text + "</properties>";
}

const std::string solid = properties({{"solid", "true"}});

/// `blocked(a, b)` says whether a line at the height of a knee is stopped.
const std::string opens_map = R"(
  local world = rhomb.load("a.tmx")
  local function blocked(a, b) return not world:sees({ a[1], a[2], 0.5 }, { b[1], b[2], 0.5 }) end
  local function cost(a, b) return select(2, world:path(a, b)) end
)";

TEST_F(Lua, ShapesKeepTheirShapeAsSolids) {
  folder.write("game/a.tmx",
               map_with(R"(<object x="32" y="32">)" + solid +
                        R"(<polygon points="0,0 128,0 128,32 32,32 32,128 0,128"/></object>)"
                        R"(<object x="224" y="32" width="128" height="128">)" +
                        solid +
                        "<ellipse/></object>"
                        R"(<object x="32" y="224" name="fence">)" +
                        solid + R"(<polyline points="0,0 64,128 128,0"/></object>)"));
  EXPECT_EQ(output_of(opens_map + R"(
    print(blocked({ 3, 3 }, { 4.9, 4.9 }), blocked({ 3, 3 }, { 3, 0 }))
    print(blocked({ 7, 1.9 }, { 7.9, 1 }), blocked({ 7, 2.5 }, { 8.5, 1 }))
    print(blocked({ 3, 6 }, { 3, 10.5 }), blocked({ 3, 8 }, { 6, 8 }), cost({ 3, 6 }, { 3, 9 }))
    print(table.unpack(world:find("fence").points))
  )"),
            "false\ttrue|false\ttrue|false\ttrue\t3.0|(1, 7, 0)\t(3, 11, 0)\t(5, 7, 0)");
}

TEST_F(Lua, ATurnedRectangleAndAPolygonAreAreasOnlyWhereTheyAreDrawn) {
  folder.write(
      "game/a.tmx",
      replaced(
          map_with(
              R"(<object name="lava" x="64" y="32"><polygon points="0,0 576,0 0,288"/></object>)"
              R"(<object name="beam" x="640" y="224" width="32" height="128" rotation="90"/>)"),
          "isometric", "orthogonal"));
  EXPECT_EQ(output_of(opens_map + R"(
    local hero = world:spawn { at = { 11.5, 7.5 }, speed = 4 }
    hero:on("enter", function(area) print(area.id, math.floor(hero.position.x + 0.5)) end)
    hero:on("leave", function(area) print(area.id, math.floor(hero.position.x + 0.5)) end)
    hero:walk_to { 2.5, 7.5 }
  )",
                      200),
            "beam\t10|beam\t8|lava\t4");
}

TEST_F(Lua, ALayersPropertiesCanBeReadAndItsSolidHoldsForAllInIt) {
  folder.write(
      "game/a.tmx",
      replaced(
          map_with(
              R"(<object x="96" y="0" width="32" height="384"/><object type="start" x="48" y="48"/>)"
              R"(<object x="192" y="0" width="32" height="384">)" +
              properties({{"solid", "false"}}) + "</object>"),
          R"(name="things">)",
          R"(name="things">)" + properties({{"solid", "true"}, {"music", "cave"}})));
  EXPECT_EQ(output_of(opens_map + R"(
    print(world:layer_properties("Things").music, world:layer_properties("other"))
    print(cost("start", { 5.5, 1.5 }), cost({ 5.5, 1.5 }, { 8.5, 1.5 }))
  )"),
            "cave\tnil|nil\t3.0");
}

TEST_F(Lua, TheShapesOfATileBlockAndAreFlippedWithIt) {
  fs::create_directories(folder / "game");
  save_picture(folder / "game/tile.png", {0, 0, 32, 32},
               [](const Rect& area, DrawList& list) { list.fill(area, red); });
  // A quarter of the tile, at its top left: as it is, flipped across, flipped down, and turned.
  folder.write("game/a.tmx",
               R"(<map orientation="orthogonal" width="4" height="2" tilewidth="32" tileheight="32">
    <tileset firstgid="1" name="t" tilewidth="32" tileheight="32"><image source="tile.png"/>
    <tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>
    <layer name="a" width="4" height="2"><data encoding="csv">1,2147483649,1073741825,2684354561,0,0,0,0</data></layer>
    <objectgroup><object gid="1" x="0" y="64" width="64" height="32"/></objectgroup></map>)");
  EXPECT_EQ(output_of(opens_map + R"(
    for y = 0.25, 2, 0.5 do
      local row = ""
      for x = 0.25, 4, 0.5 do row = row .. (world:sees({ x, y, 0.1 }, { x, y + 0.01, 0.1 }) and "." or "#") end
      print(row)
    end
  )"),
            "#..#...#|....#...|##......|........");
}

TEST_F(Lua, HexagonsAreHexagonsToMoversPathsAndRays) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world { width = 9, height = 9, grid = "hexagonal", tile_width = 28, tile_height = 32, hex_side = 16 }
    world:add_plane("walls")
    world:define { class = "wall", solid = true }
    world:fill("walls", 0, 0, 9, 9, "wall")
    for y = 1, 7 do world:set_tile("walls", 1 + y // 2, y, nil) end
    local from, to = world:center(1, 1), world:center(4, 7)
    print(#world:path(from, to), world:sees(from + rhomb.vector(0, 0, 1), to + rhomb.vector(0, 0, 1)))
    local hero = world:spawn { at = from }
    hero:on("arrive", function() print(world:cell(hero)) end)
    hero:walk_to(to, 0)
  )",
                      200),
            "7\ttrue|4\t7");
}

TEST_F(Lua, AMapWiresSwitchesKeysAndSlopes) {
  const auto sector = [](int id, const char* name, int x, const std::string& more) {
    return fmt::format(
        R"(<object id="{}" name="{}" type="sector" x="{}" y="0" width="64" height="64">{}</object>)",
        id, name, x, more);
  };
  folder.write(
      "game/a.tmx",
      map_with(
          sector(1, "hall", 0, "") + sector(2, "gate", 64, solid) +
          sector(
              3, "slope", 128,
              properties(
                  {{"ceiling", "4"}, {"floor_rise", "1"}, {"toward", "90"}, {"flicker", "glow"}})) +
          R"(<object id="4" name="lever" type="switch" x="56" y="16" width="16" height="32">)" +
          properties({{"target", "2"}, {"effect", "open"}, {"speed", "8"}, {"needs_key", "red"}}) +
          "</object>" + R"(<object id="5" x="8" y="40" width="16" height="16">)" +
          properties({{"gives_key", "red"}}) + "</object>"));
  EXPECT_EQ(output_of(opens_map + R"(
    local hero = world:spawn { id = "hero", at = { 1.4, 0.6 }, angle = 0, speed = 4 }
    print(world:ground { 5, 1.5 }.z, world:find("lever").switch.effect)
    hero:on("locked", function(what) print("locked", what.id) hero:walk_to { 0.5, 1.5 } end)
    hero:on("take", function(key) print("take", key, #hero.keys) assert(hero:walk_to({ 5, 1 }, 0)) end)
    for _, event in ipairs { "switch", "start", "stop" } do
      world:on(event, function(what, by) print(event, what.id, by and by.id) end)
    end
    world:on("start", "other", error)
    hero:use()
  )",
                      200),
            "0.75\topen|locked\tlever|take\tred\t1|switch\tlever\thero|start\tgate\thero|"
            "stop\tgate\tnil");
}

TEST_F(Lua, AHouseThatIsBuiltInPlayComesBackWithALoad) {
  start(R"(
    local world = rhomb.new_world { width = 12, height = 12 }
    local state = rhomb.state {}
    rhomb.key("b", function()
      local bricks = rhomb.canvas(8, 8)
      state.hut = world:add_sectors { { id = "hut", outline = { { 2, 2 }, { 6, 2 }, { 6, 6 }, { 2, 6 } },
        floor_rise = 0.5, toward = "-x", wall_texture = bricks } }[1]
      world:spawn { at = { 6, 4 }, outline = { { 0, -1 }, { 0, 1 } }, closed = false, opening = {} }
      state.hut:operate { effect = "ceiling", by = 1, speed = 1 }
    end)
    rhomb.key("s", function() rhomb.save_game() end)
    rhomb.key("l", function() rhomb.load_game() end)
    rhomb.key("p", function()
      print(state.hut == world:sector("hut"), state.hut.ceiling, world:ground { 4, 4 }.z, select(2, world:path({ 9.5, 4.5 }, { 3.5, 4.5 })))
    end)
  )");
  tick(3);
  for (const char* key : {"b", "s", "l"}) press(key);
  tick(90);
  press("p");
  EXPECT_EQ(printed(), "true\t3.0\t0.25\t6.0");
}

}  // namespace
}  // namespace rhomb::test
