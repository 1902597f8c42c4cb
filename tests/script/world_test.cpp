// The bindings of worlds, things and cameras.

#include "script/play.hpp"

namespace rhomb::test {
namespace {

const std::string field = R"(
  local world = rhomb.new_world { width = 12, height = 12 }
  local square = rhomb.canvas(16, 32)
  square:clear("#ff0000")
  local hero = world:spawn { id = "hero", sprite = square, at = { 1.5, 1.5 }, speed = 4 }
)";

TEST_F(Lua, ThingsFromTiledHaveTheirNamesClassesAndProperties) {
  folder.write(
      "game/my maps/a.tmx",
      map_with(R"(<object id="7" name="Gate" type="door" x="64" y="96" width="32" height="8">
      <properties><property name="locked" type="bool" value="true"/><property name="note" type="file" value="b.txt"/>
      <property name="to" type="object" value="7"/><property name="hue" type="color" value="#80102030"/></properties></object>)"));
  EXPECT_EQ(
      output_of(R"(
    local world = rhomb.load("my maps\\a.tmx")
    local gate = world:find("gate")
    assert(gate == world:find("DOOR") and gate == world:find(gate.properties.to) and gate:is("Door"))
    assert(gate.world == world and gate.type == world:type("door") and not world:find("x"))
    print(gate.id, gate.class, gate.position, gate.size, gate.door.locked, world.size)
    for name, value in pairs(gate.properties) do print(name, value) end
    gate.door.speed = 9
    gate:open()
    rhomb.after(0.5, function() print(gate.door.open, gate.door.locked) end))",
                30),
      "Gate\tdoor\t(2.5, 3.125, 0)\t(1, 0.25, 2)\ttrue\t(12, 12, 0)|hue\t#80102030|locked\ttrue|"
      "note\tmy maps/b.txt|to\t7|1.0\ttrue");
}

TEST_F(Lua, BothThingsAndTheWorldHearOfAnEventOnce) {
  EXPECT_EQ(
      output_of(field + R"(
    local zone = world:spawn { class = "Zone", size = { 1, 3, 1 }, at = { 4, 1.5 } }
    local coin = world:spawn { class = "Coin", sprite = square, at = { 7, 1.5 } }
    for _, event in ipairs { "enter", "leave", "arrive" } do
      hero:on(event, function(other) print(event, other and other.class) end)
    end
    zone:on("touch", "hero", function(who) print("zone", who == hero) end)
    world:on("touch", "hero", "Coin", function(_, own) print("coin", own == coin) own:remove() end)
    world:on("touch", "Coin", function() print("twice") end)
    hero:on("touch", "Gem", function() print("gem") end)
    assert(hero:walk_to { 9.5, 1.5 })
    rhomb.after(3, function()
      coin.tint = "red"
      print(coin.exists, coin.position, coin.tint)
      near(hero.position.x, 9.5)
    end))",
                180),
      "enter\tZone|zone\ttrue|leave\tZone|coin\ttrue|arrive\tnil|false\t(7, 1.5, 0)\t#ffffff");
}

TEST_F(Lua, EditsOfTheGridChangePathsAndSightAtOnce) {
  EXPECT_EQ(
      output_of(field + R"(
    local wall = world:define { class = "wall", size = { 1, 1, 2 }, wall_texture = square, solid = true, strength = 7 }
    local other = world:spawn { at = { 9.5, 1.5 }, speed = 1 }
    world:add_plane("walls")
    hero:face(other)
    print(select(2, world:path(hero, other)), hero:sees(other), hero:sees(other, 5), other:sees(hero, 9, 90))
    world:fill("walls", 5, 0, 1, 12, "wall")
    print(world:path(hero, other), hero:sees(other), world:sees(hero, other), world:cast(hero, other).cell)
    world:set_tile("walls", 5, 1, nil)
    print(#world:path(hero, other, { smooth = true }), world:cast(hero, other).thing == other)
    print(world:tile("walls", 5, 2) == wall, wall.strength, wall.solid, world.planes[1], #world:field_of_view(hero, 1))
    world:set_height(9, 1, 2)
    near(other.position.z, 2)
    print(world:center(9, 1, 1), world:cell(other), #world:things_at(9, 1), world:things_near(other, 20)[2] == hero)
    rhomb.after(0.1, function() fails("already running", world.add_plane, world, "late") end))",
                9),
      "8.0\ttrue\tfalse\tfalse|nil\tfalse\tfalse\t(5, 1, 0)|2\ttrue|true\t7.0\ttrue\twalls\t5|"
      "(9.5, 1.5, 4)\t9\t1\ttrue");
}

TEST_F(Lua, AWarpToAnotherMapIsAnExit) {
  EXPECT_EQ(output_of(field + R"(
    world:spawn { size = { 1, 3, 1 }, at = { 3, 1.5 }, warp = { to = { 8, 8 } } }
    world:spawn { size = { 1, 3, 1 }, at = { 10, 8 }, warp = { to = { 1, 2 }, map = "cave.tmx" } }
    hero:steer { 4, 0 }
    hero:on("warp", function() print(world:cell(hero)) hero:steer { 4, 0 } end)
    hero:on("exit", function(_, map, place)
      print(map, place)
      world:close()
      fails("the world is closed", world.find, world, "a")
      print(hero.exists)
    end))",
                      90),
            "8\t8|cave.tmx\t(1, 2, 0)|false");
}

TEST_F(Lua, ACameraPicksWhatItDrawsWhereItProjectsItInBothViews) {
  start(field + R"(
    local eye = world:spawn { at = { 6, 6 }, angle = 225 }
    local camera = world:camera { follow = eye, viewport = { 0.25, 0, 0.75, 1 }, zoom = 0.5, stays_on_map = false }
    rhomb.key("tab", function() camera:toggle_view() end)
    rhomb.key("p", function()
      local pixel = camera:project(hero.position + { 0, 0, 0.4 })
      assert(camera:pick(pixel.x, pixel.y).thing == hero and not camera:pick(5, 5))
      print(("%d %d"):format(pixel.x // 1, pixel.y // 1))
    end))");
  for (int view = 0; view < 2; ++view) {
    press("p");
    Point pixel;
    std::istringstream(printed()) >> pixel.x >> pixel.y;
    const ConstSurfaceView frame = loop->draw();
    EXPECT_GT(frame.at(pixel).r, 4 * frame.at(pixel).g + 60) << view;
    EXPECT_EQ(frame.at({5, 5}), Color::black());
    EXPECT_EQ(loop->takes_mouse(), view == 1);
    press("tab");
  }
}

TEST_F(Lua, DrivingGoesAsThePlayerSeesItAndTheMouseLooksAbout) {
  start(field + R"(
    hero.position = { 6, 6 }
    local camera = world:camera { follow = hero }
    rhomb.on("tick", function() camera:drive(rhomb.axis("a", "d"), rhomb.axis("s", "w")) end)
    rhomb.key("tab", function() camera.view, hero.angle = "first_person", 0 end)
    rhomb.key("p", function() print(("%.1f %.1f %.0f %.0f"):format(hero.position.x, hero.position.y, hero.angle, camera.pitch)) end))");
  tick(30, {.held = {"w"}});
  press("p");
  press("tab");
  tick(1, {.mouse_step = {600, -100}});
  tick(30, {.held = {"w"}});
  press("p");
  EXPECT_EQ(printed(), "4.6 4.6 -135 0|4.6 6.6 90 15");
}

TEST_F(Lua, SectorsAreFoundAndChanged) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world()
    local function square(x) return { { x, 0 }, { x + 2, 0 }, { x + 2, 2 }, { x, 2 } } end
    local rooms = world:add_sectors { { outline = square(0) }, { id = "b", outline = square(2), floor = 0.5, light = 0.2 } }
    print(world:sector("B") == rooms[2], world:sector_at { 1, 1 } == rooms[1], rooms[2].ceiling, rooms[2].light)
    print(world:ground { 3, 1 }, #world:sectors_in_sight({ 1, 1 }, 0), #world:sectors_in_sight({ 1, 1 }, 180))
    rooms[2].floor = 1.5
    print(world:cast({ 1, 1, 1 }, { 4, 1, 1 }).position.x, world:camera().view))"),
            "true\ttrue\t2.5\t0.2|(3, 1, 0.5)\t2\t1|2.0\tfirst_person");
}

TEST_F(Lua, AWadsLevelPlays) {
  const fs::path wad = "/usr/share/games/doom/freedoom1.wad";
  if (!fs::exists(wad)) GTEST_SKIP() << "Debian's freedoom is not installed.";
  fs::create_directories(folder / "game");
  fs::copy_file(wad, folder / "game/a.WAD");
  EXPECT_EQ(output_of(R"(
    local world = rhomb.load("a.WAD", { level = "e1m2" })
    local hero = world:spawn { class = "player", speed = 4 }
    print(hero.height, world:camera { follow = hero, weapon = "weapon" }.view, world:sector_at(hero) ~= nil))",
                      2),
            "0.875\tfirst_person\ttrue");
  EXPECT_NE(loop->draw().at({160, 100}), Color::black());
}

TEST_F(Lua, VectorsDoArithmetic) {
  EXPECT_EQ(
      output_of(R"(
    local a = rhomb.vector(3, 4)
    print(a + { 1, 1, 1 }, -a * 2, 2 * a - a, a / 2, a == rhomb.vector(3, 4, 0), a == rhomb.canvas(1, 1))
    print(a:length(), a:distance { x = 3, y = 0 }, a:normalized(), rhomb.direction(90):angle() // 1))"),
      "(4, 5, 1)\t(-6, -8, 0)\t(3, 4, 0)\t(1.5, 2, 0)\ttrue\tfalse|5.0\t4.0\t(0.6, 0.8, 0)\t90.0");
}

}  // namespace
}  // namespace rhomb::test
