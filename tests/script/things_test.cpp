// What a script does with things: actions, steps, solidity, tweens, travel and the pace of play.

#include <fmt/format.h>

#include "script/play.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

/// `knight(options)` spawns one whose actions are "idle", "walk" and "hit", each of four frames of
/// a tenth of a second.
const std::string knights = R"(
  world = rhomb.new_world { width = 24, height = 24 }
  local sheet = rhomb.canvas(32, 48) sheet:clear("white")
  function knight(options)
    options.sprite, options.frame_size, options.frame_duration = sheet, { 8, 16 }, 100
    options.rows = { "idle", "walk", "hit" }
    options.at = not options.parent and (options.at or { 4, 4 }) or nil
    return world:spawn(options)
  end
  function ticks() return math.floor(rhomb.time * 60 + 0.5) end
)";

TEST_F(Lua, AnActionTellsOfEachFrameAndOfItsEndAtAnySpeed) {
  const auto heard = [&](const std::string& options, int ticks) {
    return output_of(knights + R"(
      local own = knight {}
      own:on("frame", function(action, frame) print(action .. frame .. "@" .. ticks()) end)
      own:on("frame", "walk", function() error("it does not walk") end)
      world:on("finish", function(thing, action) print(action, thing.action, thing.action_frame) end)
      own:play("hit", )" +
                         options + ")",
                     ticks);
  };
  // A frame is left once the time is past its 100 ms, which is in the tick after the sixth.
  EXPECT_EQ(heard("{}", 60), "hit1@1|hit2@7|hit3@13|hit4@19|hit\tnil\t4");
  EXPECT_EQ(heard("{ hold = true, speed = 2 }", 60), "hit1@1|hit2@4|hit3@7|hit4@10|hit\thit\t4");
  EXPECT_EQ(heard("{ speed = 64, hold = true }", 9), "hit1@1|hit2@1|hit3@1|hit4@1|hit\thit\t4");
  EXPECT_EQ(heard("{ loop = true }", 32), "hit1@1|hit2@7|hit3@13|hit4@19|hit1@25|hit2@31");
}

TEST_F(Lua, AnUnknownActionIsAnErrorToPlayAndAWarningToName) {
  EXPECT_THAT(failure_of(knights + "knight({}):play('hti')"), HasSubstr("did you mean \"hit\""));
  EXPECT_EQ(failure_of(knights + "knight({}).action = 'dance'"), "");
  EXPECT_THAT(warnings, HasSubstr("its art has no action \"dance\""));
}

TEST_F(Lua, ALayerPlaysWhatItsParentDoesAndAnOffsetTurnsWithThat) {
  EXPECT_EQ(output_of(knights + R"(
    local hero = knight { angle = 0 }
    local armor, flag = knight { parent = hero }, knight { parent = hero, offset = { 1, 0.5, 2 } }
    hero:play("hit", { speed = 3 })
    rhomb.after(0.08, function()
      hero.angle = 90
      print(hero.action_frame, armor.action_frame, flag.action_frame, armor.order, flag.order)
      print(flag.position, hero.mover, armor.solid)
    end))",
                      6),
            "2\t2\t1\t1\t2|(3.5, 5, 2)\ttrue\tfalse");
}

TEST_F(Lua, WhatIsMovedByItsPositionHasAVelocityUnlessItJumps) {
  EXPECT_EQ(output_of(knights + R"(
    local own = knight {}
    rhomb.on("tick", function()
      if ticks() == 4 or ticks() == 7 or ticks() == 9 then print(own.velocity) end
      if ticks() < 5 then own.position = own.position + { 0.125, 0 } end
      if ticks() == 8 then own.position = { 20, 20 } end
    end))",
                      10),
            "(7.5, 0, 0)|(0, 0, 0)|(0, 0, 0)");
}

TEST_F(Lua, SolidIsObeyedWithAClassAndCanChange) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world { width = 12, height = 3 }
    world:define { class = "house", size = { 1, 3, 2 }, solid = true }
    world:define { class = "mist", size = { 1, 3, 2 } }
    local function passes() return world:path({ 1.5, 1.5 }, { 10.5, 1.5 }) ~= nil end
    local house = world:spawn { class = "house", at = { 6.5, 1.5 }, solid = false, cost = 2 }
    print(house.solid, passes())
    house.solid = true
    print(house.solid, passes())
    house:remove()
    print(world:spawn({ class = "mist", at = { 6.5, 1.5 }, solid = true }).solid, passes()))"),
            "false\ttrue|true\tfalse|true\tfalse");
  EXPECT_THAT(warnings, HasSubstr("main.lua:6: cost does nothing"));
}

TEST_F(Lua, ABodyThatIsNotSolidPassesThroughOthersAndTouchesThemButNotThroughWalls) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world { width = 12, height = 3 }
    world:spawn { at = { 9.5, 1.5 }, size = { 1, 3, 2 }, solid = true }
    local guard = world:spawn { id = "guard", at = { 4, 1.5 }, speed = 1 }
    local ghost = world:spawn { at = { 1, 1.5 }, speed = 1, solid = false }
    ghost:on("touch", "guard", function() print("boo") end)
    ghost.velocity = { 6, 0 }
    rhomb.after(2, function() near(ghost.position.x, 8.7) near(ghost.position.y, 1.5) print(guard.position) end)
  )",
                      121),
            "boo|(4, 1.5, 0)");
}

TEST_F(Lua, OneWhoCrouchesPassesUnderALowBeamAndStandsUpOnlyBeyondIt) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world { width = 12, height = 3 }
    world:spawn { at = { 5, 1.5, 0.8 }, size = { 4, 3, 1 }, solid = true }
    local hero = world:spawn { at = { 1, 1.5 }, velocity = { 3, 0 } }
    local camera = world:camera { follow = hero, view = "first_person", eye_height = 1 }
    local function level() return camera:project(hero.position + rhomb.direction(hero.angle) * 2 + { 0, 0, 0.5 }).y end
    rhomb.run(function()
      rhomb.wait(1) near(hero.position.x, 2.7) print(level() > 110) hero.crouching = true
      rhomb.wait(0.6) near(level(), 100) hero.crouching = false
      rhomb.wait(0.2) print(hero.crouching, hero.height)
      rhomb.wait(1.5) print(hero.crouching, hero.height)
    end))",
                      220),
            "true|true\t0.625|false\t1.25");
}

TEST_F(Lua, AFootprintIsFreeOnlyOnTheMapAndClearOfAllThatIsSolid) {
  EXPECT_EQ(output_of(R"(
    local world = rhomb.new_world { width = 16, height = 16 }
    world:add_plane("floor")
    world:set_tile("floor", 3, 10, world:define { class = "pond", size = { 1, 1, 0 }, water = true })
    local house = world:spawn { at = { 5, 5 }, size = { 2, 2, 2 }, solid = true }
    world:spawn { at = { 12, 4 }, outline = { { -2, -2 }, { 2, -2 }, { -2, 2 } }, solid = true }
    world:spawn { at = { 10, 10 }, speed = 1 }
    world:spawn { at = { 13, 13 }, size = { 1, 1, 1 } }
    local function free(x, y) return world:is_free({ x, y }, { 2, 2 }) and "y" or "n" end
    print(free(7, 5) .. free(6.9, 5), free(1, 1) .. free(0.9, 1), free(5, 11) .. free(4.9, 11),
      free(13.1, 5.1) .. free(12.9, 4.9), free(11.4, 10) .. free(11.2, 10), free(13, 13),
      world:is_free({ 5, 5 }, house), world:is_free({ 5, 5, 2 }, { 1, 1 })))"),
            "yn\tyn\tyn\tyn\tyn\ty\ttrue\ttrue");
}

TEST(Eases, StartAndEndAtTheirGoalsAndNeverJump) {
  for (int number = 0; number <= static_cast<int>(game::Ease::elastic); ++number) {
    const auto at = [&](double time) { return game::eased(static_cast<game::Ease>(number), time); };
    EXPECT_EQ(at(0), 0);
    EXPECT_EQ(at(1), 1);
    for (int step = 0; step < 1000; ++step)
      ASSERT_NEAR(at(step / 1000.0), at((step + 1) / 1000.0), 0.02) << number << ' ' << step;
  }
  EXPECT_EQ(game::eased(game::Ease::in, 0.5), 0.125);
  EXPECT_GT(game::eased(game::Ease::back, 0.6), 1.09);
}

TEST_F(Lua, ATweenMovesNumbersVectorsAndColoursAndTheLaterOneWins) {
  EXPECT_EQ(output_of(knights + R"(
    local own, box = knight {}, { gold = 0, x = 0 }
    local linear = { ease = "linear" }
    local tween = rhomb.tween(own, { position = { 8, 4 }, tint = "#0000ff" }, linear)
    rhomb.tween(own, { opacity = 0 }, { ease = "elastic" })
    rhomb.tween(box, { gold = 10, x = 10 }, linear)
    rhomb.tween(box, { x = 0 }, { delay = 0.5, seconds = 0.25, loop = "reverse" })
    rhomb.after(0.51, function() print(own.tint, tween.active) near(own.position.x, 6) end)
    rhomb.after(1.01, function() print(own.position, own.opacity, box.gold, tween.active, math.abs(box.x - 5) < 0.3) end)
    fails("only numbers, vectors and colours", rhomb.tween, own, { visible = false })
    fails("opacty", rhomb.tween, own, { opacty = 1 })
    local gone = knight {} rhomb.tween(gone, { angle = 9 }) gone:remove())",
                      70),
            "#8080ff\ttrue|(8, 4, 0)\t0.0\t10\tfalse\ttrue");
}

TEST_F(Lua, ALoadGoesOnWithTweensAndDoesNotRunThoseOfTheSetupAgain) {
  start(knights + R"(
    local state, glow = rhomb.state { gold = 0 }, { amount = 0 }
    local door = knight {}
    rhomb.tween(door, { angle = 10 }, { seconds = 0.1 })
    rhomb.tween(glow, { amount = 1 }, { seconds = 0.1 })
    rhomb.key("t", function() door.angle = 77 rhomb.tween(state, { gold = 60 }, { ease = "linear" }) end)
    rhomb.key("s", function() rhomb.save_game() end)
    rhomb.key("l", function() rhomb.load_game() end)
    rhomb.key("p", function() print(door.angle, math.floor(state.gold + 0.5), glow.amount) end))");
  tick(20);
  press("t");
  tick(9);
  press("s");
  tick(100);
  press("l");
  tick(9);
  press("p");
  EXPECT_EQ(printed(), "77.0\t20\t1");
}

TEST_F(Lua, AtAnyTimeScaleAGamePlaysTheSameAndHearsEachPressOnce) {
  const auto played = [&](double scale) {
    start(knights + fmt::format("rhomb.time_scale = {}", scale) + R"(
      local own, presses = knight { speed = 5 }, 0
      own:walk_to { 20, 17 }
      rhomb.on("tick", function() presses = presses + (rhomb.pressed("x") and 1 or 0) end)
      rhomb.after(1, function() print(own.position, presses) end))");
    press("x");
    tick(static_cast<int>(60 / scale) - 2);
    EXPECT_EQ(printed(), "") << scale;
    tick(1);
    return printed();
  };
  const std::string usual = played(1);
  EXPECT_THAT(usual, testing::EndsWith("\t1"));
  EXPECT_EQ(played(4), usual);
  EXPECT_EQ(played(0.25), usual);
}

TEST_F(Lua, AThingGoesToAnotherWorldWithAllThatItHasAndIsFoundThereAfterALoad) {
  start(knights + R"(
    local hero = knight { speed = 7, keys = { "red" }, data = { hp = 3 } }
    local hat, data = knight { parent = hero }, hero.data
    hero:on("finish", function() print("hit in", hero.world.name, hat.world.name) end)
    rhomb.key("m", function()
      hero:move_to(rhomb.new_world { width = 9, height = 9 }, { 2, 3 })
      data.hp = 2
      world:close()
    end)
    rhomb.key("s", function() rhomb.save_game() end)
    rhomb.key("l", function() rhomb.load_game() end)
    rhomb.key("p", function()
      print(hero.position, hero.speed, hero.keys[1], data.hp, hat.parent == hero, #hero.world:things())
      hero:play("hit", { speed = 64 })
    end))");
  press("m");
  const std::string expected = "(2, 3, 0)\t7.0\tred\t2\ttrue\t2|hit in\tnew world 2\tnew world 2";
  for (int round = 0; round < 3; ++round) {
    press("p");
    EXPECT_EQ(printed(), expected) << round;
    press("s");
    press("l");
  }
}

}  // namespace
}  // namespace rhomb::test
