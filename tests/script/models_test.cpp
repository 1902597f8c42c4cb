// Models as a script or a map has them.

#include "art/gltf_builder.hpp"
#include "first_person/views.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

class LuaModels : public Lua {
 protected:
  LuaModels() {
    GltfBuilder robot;
    robot.node(GltfBuilder::boxes({{{-0.2, 0, -0.2}, {0.2, 1, 0.2}}}), GltfBuilder::unlit(1, 0, 0),
               "body");
    robot.node(GltfBuilder::boxes({{{-0.2, 1, -0.2}, {0.2, 1.4, 0.2}}}),
               GltfBuilder::unlit(0, 0, 1), "hat");
    robot.root["nodes"].push_back(
        {{"name", "hand"}, {"translation", {1, 0.5, 0}}, {"scale", {0.01, 0.01, 0.01}}});
    robot.animation("idle", 1, "translation", {0, 1, 2}, {0, 0, 0, 0, 0.2F, 0, 0, 0, 0});
    robot.animation("walk", 1, "translation", {0, 1, 2}, {0, 1, 0, 0, 0.5, 0, 0, 1, 0});
    robot.animation("wave", 2, "translation", {0, 0.25}, {1, 0.5, 0, 1, 2.5, 0});
    static_cast<void>(robot.write(folder, "game/robot.gltf"));
    GltfBuilder torch;
    torch.node(GltfBuilder::boxes({{{-0.1, -0.1, -0.1}, {0.1, 0.1, 0.1}}}),
               GltfBuilder::unlit(0, 1, 0));
    static_cast<void>(torch.write(folder, "game/torch.gltf"));
  }

  int pixels_of(Color color) {
    return count_pixels(loop->draw(), [&](Color own) { return own == color; });
  }

  const std::string scene = R"(
    world = rhomb.new_world { width = 12, height = 12 }
    robot = world:spawn { sprite = "robot.gltf", at = { 4, 4 }, id = "robot" }
    torch = world:spawn { sprite = "torch.gltf", parent = robot, bone = "hand", id = "torch" }
    camera = world:camera { follow = robot }
  )";
};

TEST_F(LuaModels, ABoneCarriesWhatHangsOnItInBothViews) {
  for (const char* more : {"", "robot.speed = 2",
                           "robot.speed = 2 camera = world:camera { view = 'first_person', follow "
                           "= world:spawn { at = { 5, 10 }, angle = 270 } }"}) {
    start(scene + more + R"(
      local function shows(place) local at = camera:project(place) local hit = camera:pick(at.x, at.y) return hit and hit.thing ~= nil or false end
      rhomb.key("p", function() print(shows { 5, 4, 0.5 }, shows { 5, 4, 2.5 }) end)
      rhomb.key("w", function() robot.action = "Wave" end)
      rhomb.key("h", function() robot.hidden_nodes = { "hat" } torch.visible = false end))");
    tick(30);
    EXPECT_GT(pixels_of(green), 20) << more;
    press("p");
    press("w");
    tick(40);
    press("p");
    EXPECT_EQ(printed(), "true\tfalse|false\ttrue") << more;
    EXPECT_GT(pixels_of(blue), 50);
    press("h");
    EXPECT_EQ(pixels_of(blue) + pixels_of(green), 0) << more;
  }
}

TEST_F(LuaModels, AnAttachedThingGoesAndEndsWithItsParent) {
  EXPECT_EQ(output_of(scene + R"(
    robot.position, robot.angle = { 7, 8 }, 30
    print(torch.position, torch.angle, torch.parent == robot)
    fails("cannot be moved", function() torch.position = { 1, 1 } end)
    fails("to itself", function() robot.parent = torch end)
    fails("cannot have a body", function() torch.speed = 1 end)
    fails('no bone "hnad"; did you mean "hand"', function() torch.bone = "hnad" end)
    fails('no action "fly"', function() robot.action = "fly" end)
    fails('no node "cap"', function() robot.hidden_nodes = { "cap" } end)
    local kept = world:spawn { parent = torch }
    local dropped = world:spawn { parent = torch }
    dropped.parent = nil
    robot:remove()
    print(torch.exists, kept.exists, dropped.exists, dropped.position)
  )"),
            "(7, 8, 0)\t30.0\ttrue|false\tfalse\ttrue\t(7, 8, 0)");
}

TEST_F(LuaModels, ALoadInTheMiddleOfAFadeShowsWhatAnUnbrokenRunDoes) {
  const std::string keys = R"( robot.speed = 2
    rhomb.key("g", function() robot:walk_to { 9, 4 } end)
    rhomb.key("p", function() print(world:find("torch").parent.id) end)
    rhomb.key("s", function() rhomb.save_game() end)
    rhomb.key("l", function() rhomb.load_game() end))";
  start(scene + keys);
  tick(20);
  press("g");
  tick(2);
  press("s");
  tick(3);
  const std::uint64_t unbroken = loop->hash();
  tick(50);
  press("l");
  tick(3);
  EXPECT_EQ(loop->hash(), unbroken);
  // A later version makes its things in another order.
  start(replaced(scene, "robot = ", "world:spawn { at = { 1, 1 } } robot = ") + keys);
  press("l");
  press("p");
  EXPECT_EQ(printed(), "robot");
}

TEST_F(LuaModels, AreTilesWeaponsAndTheObjectsOfAMap) {
  folder.write("game/a.tmx", map_with(R"(<object id="1" name="robot" x="128" y="128"><properties>
      <property name="sprite" type="file" value="robot.gltf"/><property name="scale" value="2"/>
      <property name="hidden_nodes" value="Hat"/><property name="collision" value="mesh"/></properties></object>)"));
  start(R"(
    local world = rhomb.load("a.tmx")
    print(world:find("robot").size, world:sees({ 2, 4, 1 }, { 6, 4, 1 }), world:sees({ 2, 4, 2.4 }, { 6, 4, 2.4 }))
    local torch = world:define { sprite = "torch.gltf", solid = true }
    world:add_plane("things")
    rhomb.key("t", function() world:set_tile("things", 5, 5, torch) print(world:sees({ 4.8, 5.5, 0.05 }, { 7, 5.5, 0.05 })) end)
    local camera = world:camera { follow = world:spawn { at = { 2, 7 }, angle = 180 } }
    rhomb.key("w", function() camera.view, camera.weapon = "first_person", torch end))");
  tick();
  EXPECT_EQ(pixels_of(blue) + pixels_of(green), 0);
  press("t");
  EXPECT_THAT(printed(), HasSubstr("false\ttrue|false"));
  EXPECT_GT(pixels_of(green), 20);
  press("w");
  const ConstSurfaceView frame = loop->draw();
  EXPECT_EQ(frame.at({frame.size().width / 2, frame.size().height - 2}), green);
}

}  // namespace
}  // namespace rhomb::test
