// The interface kit, driven by the mouse, the keyboard and a gamepad.

#include "script/interface.hpp"

#include <fmt/format.h>

namespace rhomb::test {
namespace {

using testing::HasSubstr;

/// Its parameter is how the player asks for each intent.
class InterfaceByKeys : public Interface, public testing::WithParamInterface<Device> {
 protected:
  const Device& keys = GetParam();
};

const std::string form = R"(
  local on, level, pick = false, 2, 1
  show({ modal = true, width = 400 }, function()
    if ui.button("One") then print("one") end
    if ui.button("Never", { disabled = true }) then print("never") end
    on = changed(on, ui.check("Check", on))
    level = changed(level, ui.slider(level, { max = 8, step = 2 }))
    pick = changed(pick, ui.choice({ "a", "b", "c" }, pick))
    ui.row({ columns = 2 }, function()
      if ui.button("West") then print("west") end
      if ui.button("East") then print("east") end
    end)
  end))";

TEST_P(InterfaceByKeys, EachWidgetIsReachedAndWorked) {
  open(form);
  tap({keys.accept, keys.down, keys.accept, keys.down, keys.right, keys.right, keys.left, keys.down,
       keys.left, keys.down, keys.accept, keys.right, keys.accept, keys.down, keys.accept, keys.up,
       keys.accept});
  EXPECT_EQ(printed(), "one|true|4|6|4|3|west|east|one|west");
}

TEST_P(InterfaceByKeys, AHeldDirectionRepeats) {
  open(R"(local level = 0
    show({ keys = true }, function() level = changed(level, ui.slider(level, { max = 3, step = 1 })) end))");
  tick(1, {.held = {keys.right}, .pressed = {keys.right}});
  tick(15, {.held = {keys.right}});
  EXPECT_EQ(printed(), "1");
  tick(60, {.held = {keys.right}});
  EXPECT_EQ(printed(), "2|3");
}

TEST_F(Interface, EachWidgetIsWorkedByTheMouseInAnyWindowAndEitherDirection) {
  for (const Size size : {Size{960, 720}, Size{400, 300}, Size{2560, 1440}}) {
    for (const std::string direction : {"ltr", "rtl"}) {
      open(fmt::format("ui.set_theme {{ direction = '{}' }}{}", direction, form), size);
      for (const char* text : {"One", "Never", "Check", "a", "West", "East"}) click(text);
      const bool is_mirrored = direction == "rtl";
      EXPECT_EQ(place_of("West").x > place_of("East").x, is_mirrored);
      EXPECT_NEAR(std::abs(place_of("West").x - place_of("East").x), 184.0 * size.height / 720, 3);
      const Point slider{size.width / 2, (place_of("Check").y + place_of("b").y) / 2};
      drag(slider, {is_mirrored ? 0 : size.width - 1, 0});
      EXPECT_EQ(printed(), "one|true|2|west|east|4|8") << direction << size.width;
    }
  }
}

TEST_F(Interface, AClickIsAPressAndAReleaseOnOneWidget) {
  open(form);
  drag(place_of("One"), place_of("West"));
  drag({1, 1}, place_of("West"));
  EXPECT_EQ(printed(), "");
}

const std::string listener = R"(
  rhomb.on("click", function() print("click") end)
  rhomb.on("wheel", function() print("wheel") end)
  rhomb.on("key", function(key) print(key) end)
  rhomb.on("tick", function()
    if rhomb.held("space") or rhomb.axis("left", "left stick right") ~= 0 then print("held") end
    if rhomb.released("mouse left") then print("released") end
  end))";

TEST_F(Interface, APanelTakesTheMouseAndItsOwnKeysAndLeavesTheRest) {
  open(listener + R"(
    show({ at = "top_left" }, function() if ui.button("Build", { key = "b" }) then print("build") end end))");
  const Point button = place_of("Build");
  tick(1, {.pressed = {"mouse left", "mouse right"}, .mouse = button, .wheel = 1});
  tick(1, {.mouse = button});
  tap({"b", "c"});
  EXPECT_EQ(printed(), "build|build|c");
  drag(button, {500, 500});
  EXPECT_EQ(printed(), "");
  drag({500, 500}, button);
  EXPECT_EQ(printed(), "mouse left|click|released");
}

TEST_F(Interface, AModalWindowTakesAllAndTheKeyThatClosesItStaysHidden) {
  open(listener + R"(
    local is_open = true
    show({ at = "top_left" }, function() if ui.button("Under", { key = "u" }) then print("under") end end)
    ui.on_hud(function()
      if is_open then ui.window("over", { modal = true }, function() is_open = not ui.button("Go") end) end
    end))");
  click("Under");
  tap({"u"});
  tick(1,
       {.held = {"left"}, .pressed = {"left"}, .pushed = {{"left stick right", 0.3}}, .wheel = 2});
  tick(1, {.held = {"space"}, .pressed = {"space"}});
  tick(5, {.held = {"space"}});
  tick();
  EXPECT_EQ(printed(), "");
  tap({"space", "u"});
  EXPECT_EQ(printed(), "space|held|under");
}

TEST_F(Interface, AModalWindowFreesThePointerOfAFirstPersonCamera) {
  open(R"(
    local camera, is_open = rhomb.new_world():camera { view = "first_person", at = { 5, 5 } }, true
    ui.on_hud(function()
      if is_open then ui.window(1, { modal = true, at = "top" }, function() is_open = not ui.button("Go") end) end
    end)
    rhomb.key("a", function() print(camera.angle) end) print(camera.angle))");
  const std::string angle = printed();
  EXPECT_FALSE(loop->takes_mouse());
  tick(1, {.mouse_step = {90, 0}});
  click("Go");
  tap({"a"});
  EXPECT_EQ(printed(), angle);
  EXPECT_TRUE(loop->takes_mouse());
}

const std::string name_box = R"(
  local name = ""
  show({ modal = true, width = 400 }, function()
    local is_entered
    name, is_entered = ui.field(name, { max_length = 6, hint = "Name" })
    if is_entered then print(name) end
    if ui.button("Other") then print("other") end
  end))";

TEST_F(Interface, AFieldEditsByCharacters) {
  open(name_box);
  EXPECT_TRUE(loop->screen().text_input);
  tick(1, {.pressed = {"s", "space"}, .aliases = {.pressed = {"key s"}}, .typed = {{"s"}, {" "}}});
  tick(1,
       {.typed = {{"Жюль"}, {"", "left"}, {"", "backspace"}, {"", "home"}, {"", "delete"}, {"é"}}});
  tap({"return"});
  loop->game()->set_clipboard("1\r\n23");
  tick(1, {.held = {"left ctrl"}, .pressed = {"v"}});
  tap({"return", "tab", "return"});
  EXPECT_EQ(printed(), "é Жюь|é1 Жюь|other");
  EXPECT_FALSE(loop->screen().text_input);
}

TEST_F(Interface, AGamepadFillsAFieldFromAKeyboardOnTheScreen) {
  open(name_box);
  tap({"pad a", "pad down", "pad a", "pad right", "pad a", "pad a", "pad x", "pad y", "pad up",
       "pad up", "pad right", "pad right", "pad right", "pad a"});
  EXPECT_EQ(printed(), "Qw ");
}

TEST_F(Interface, AFieldOnAPanelHasTheKeysOnlyFromAClickUntilEnter) {
  open(listener + R"(local text = ""
    show({}, function() text = changed(text, (ui.field(text, { hint = "Say" }))) end))");
  const Input letter{.pressed = {"a"}, .typed = {{"a"}}};
  tick(1, letter);
  click("Say");
  tick(1, {.pressed = {"b"}, .typed = {{"b"}}});
  tap({"return"});
  tick(1, letter);
  EXPECT_EQ(printed(), "a|b|a");
}

const std::string long_lists = R"(
  local texts, chosen = {}, nil
  for i = 1, 5000 do texts[i] = "line " .. i end
  show({ keys = true, width = 300 }, function()
    ui.scroll({ height = 130 }, function()
      for i = 1, 9 do if ui.button("b" .. i) then print("b" .. i) end end
    end)
    local is_pressed
    chosen, is_pressed = ui.list(texts, chosen)
    if is_pressed then print(chosen) end
  end))";

TEST_P(InterfaceByKeys, WhatHasTheFocusScrollsIntoView) {
  open(long_lists);
  EXPECT_FALSE(shows("b9"));
  tap(std::vector(8, keys.down));
  tap({keys.accept});
  EXPECT_TRUE(shows("b9") && !shows("b1"));
  tap(std::vector(21, keys.down));
  tap({keys.accept});
  EXPECT_TRUE(shows("line 20") && !shows("line 1"));
  EXPECT_EQ(printed(), "b9|20");
}

TEST_F(Interface, TheWheelAndTheBarScrollAndWhatIsHiddenTakesNoClick) {
  open(long_lists);
  const Point first = place_of("b1");
  const Point line = place_of("line 2");
  click(line);  // The fifth button is there, out of view.
  click(line);
  tick(1, {.mouse = first, .wheel = -100});
  click("b9");
  drag({480 + 150 - 24, line.y}, {600, 719});
  click("line 4999");
  click("line 4999");
  EXPECT_EQ(printed(), "2|b9|4999");
}

const std::string bag = R"(
  local function slot(name, accepts)
    local is_pressed, dropped = ui.slot { count = name, drag = name, accepts = accepts, tooltip = "Tip " .. name }
    if is_pressed then print("use " .. name) end
    if dropped then print(dropped .. " to " .. name) end
  end
  ui.on_hud(function()
    ui.window("chest", { at = "right", keys = true }, function() slot("d", true) end)
    if ui.window("bag", { at = "left", keys = true, close = true }, function()
      ui.row({}, function() slot("a", true) slot("b", function(from) return from == "c" end) slot("c") end)
    end) then print("close") end
  end))";

TEST_F(Interface, TheMouseDragsToSlotsThatAccept) {
  open(bag + listener);
  click("a");
  for (const auto& [from, to] :
       {std::pair("a", "b"), {"c", "b"}, {"a", "c"}, {"b", "d"}, {"d", "a"}})
    drag(place_of(from), place_of(to));
  drag(place_of("a"), {480, 10});
  EXPECT_EQ(printed(), "use a|c to b|b to d|d to a");
}

TEST_P(InterfaceByKeys, KeysCarryFromWindowToWindowAndCancel) {
  open(bag);
  tap({keys.accept, keys.grab, keys.right, keys.accept, keys.right, keys.right, keys.grab});
  EXPECT_EQ(printed(), "use a|a to d");
  tap({keys.grab, keys.left, keys.cancel, keys.accept, keys.cancel});
  EXPECT_EQ(printed(), "use c|close");
}

TEST_F(Interface, ATooltipComesAfterARestOfThePointerOrOfTheFocus) {
  open(bag);
  const Input rest{.mouse = place_of("c")};
  tick(5, rest);
  EXPECT_FALSE(shows("Tip c"));
  tick(30, rest);
  EXPECT_TRUE(shows("Tip c"));
  tick(1, {.pressed = {"left"}, .mouse = rest.mouse});
  tick(30, rest);
  EXPECT_TRUE(shows("Tip b") && !shows("Tip c"));
}

const std::string talk = R"(
  local state = rhomb.state { line = 1 }
  ui.on_hud(function()
    local answer = state.line < 3 and ui.dialogue {
      text = { "Line ", { state.line .. ("."):rep(39), color = "red" } },
      choices = state.line == 2 and { "Yes", "No" } or nil,
    }
    if answer then state.line = state.line + 1 print(answer) end
  end))";

TEST_P(InterfaceByKeys, DialogueShowsItsRestAndThenGoesOn) {
  open(talk);
  tap({keys.accept});
  EXPECT_EQ(printed(), "");
  tap({keys.accept});
  tick(50);
  EXPECT_FALSE(shows("Yes"));
  tick(15);
  tap({keys.down, keys.accept});
  EXPECT_EQ(printed(), "1|2");
}

TEST_F(Interface, DialogueByTheMouseGoesOnAfterAReloadAndInAReplay) {
  open(talk);
  for (int i = 0; i < 2; ++i) click({5, 5});
  edit_script(prelude + talk + "--");
  tick(70);
  click({5, 5});
  click("No");
  EXPECT_EQ(printed(), "1|2");

  start(prelude + talk, {.record = folder / "replay", .window = Size{640, 480}});
  for (int i = 0; i < 4; ++i) click({5, 5});
  click("No");
  loop->finish();
  start(prelude + talk, {.replay = folder / "replay"});
  tick(static_cast<int>(loop->length().value_or(0)));
  EXPECT_EQ(printed(), "1|2");
}

TEST_F(Interface, AThemesNineSliceKeepsItsRim) {
  open(R"(local art = rhomb.canvas(12, 12)
    art:clear("#ff0000") art:rect(4, 4, 4, 4, "#0000ff")
    ui.set_theme { pixel_art = true, styles = { panel = { image = art, slice = 4, scale = 2 } } }
    show({ at = { 0, 0 }, width = 200, height = 100 }, function() end))");
  const ConstSurfaceView frame = loop->draw();
  for (const Point rim : {Point{7, 50}, {192, 50}, {100, 7}, {100, 92}})
    EXPECT_EQ(frame.at(rim), (Color{255, 0, 0}));
  for (const Point inside : {Point{8, 8}, {191, 91}})
    EXPECT_EQ(frame.at(inside), (Color{0, 0, 255}));
}

TEST_F(Interface, MisuseIsToldAtTheGamesOwnLine) {
  for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{
           {"ui.button('a')", "belongs in the body"},
           {"ui.window(1, {}, print)", "ui.on_hud"},
           {"show({}, function() ui.button('a', { widht = 3 }) end)", "no option \"widht\""},
           {"show({}, function() ui.slider(1, { max = 0 }) end)", "less than max"},
           {"show({ at = 'middle' }, print)", "no side"},
           {"show({ style = 'pannel' }, print)", "no style \"pannel\""},
           {"ui.set_theme { colour = 'red' }", "no field \"colour\""}}) {
    EXPECT_THAT(failure_of(prelude + source, 1),
                testing::AllOf(HasSubstr("main.lua:"), HasSubstr(cause)));
  }
}

INSTANTIATE_TEST_SUITE_P(Devices, InterfaceByKeys,
                         testing::Values(Device{"up", "down", "left", "right", "return", "space",
                                                "escape"},
                                         Device{"pad up", "left stick down", "pad left",
                                                "left stick right", "pad a", "pad x", "pad b"}));

}  // namespace
}  // namespace rhomb::test
