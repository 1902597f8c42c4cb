// Keys by place, text, gamepads and the window's events, and how a replay keeps them.

#include "script/play.hpp"

namespace rhomb::test {
namespace {

TEST_F(Lua, KeysAreKnownByLetterByPlaceAndByGamepad) {
  start(R"(
    for _, name in ipairs { "z", "key w", "w", "+", "pad a", "pad 1 a", "pad 2 a", "enter" } do
      rhomb.key(name, function() print(name) end)
    end
    rhomb.on("key", function(key) if #key > 5 or key == "enter" then print("key", key) end end)
    rhomb.key("p", function() print(rhomb.axis("pad 2 left stick left", "pad 2 left stick right")) end)
    for _, name in ipairs { "key ww", "pad 0 a", "pad 2", "pad 2 q", "pad 2 space" } do fails("no key", rhomb.held, name) end)");
  tick(1, {.pressed = {"z"}, .aliases = {.pressed = {"key w"}}});
  tick(1, {.pressed = {"="}, .aliases = {.pressed = {"key =", "+"}}});
  tick(1, {.pressed = {"pad a"}, .aliases = {.pressed = {"pad 2 a"}}});
  press("return");
  press("w");  // From a key that a US keyboard lacks.
  tick(1, {.pressed = {"p"}, .aliases = {.pushed = {{"pad 2 left stick left", 0.25}}}});
  EXPECT_EQ(printed(), "z|key w|+|pad a|pad 2 a|enter|key\tenter|w|-0.25");
}

TEST_F(Lua, TextIsOffUntilAHandlerAsksForIt) {
  start(R"(local handle
    rhomb.key("f1", function() handle = rhomb.on("text", print) end)
    rhomb.key("f2", function() rhomb.text_input = not rhomb.text_input end)
    rhomb.key("f3", function() handle:cancel() end))");
  std::string states;
  for (const char* key : {"f4", "f1", "f2", "f2", "f3"}) {
    press(key);
    states += loop->screen().text_input ? "1" : "0";
  }
  EXPECT_EQ(states, "01010");
}

TEST_F(Lua, AReplayHasTheTextTheDevicesTheClipboardAndTheSizeOfEachFrame) {
  const std::string source = R"(
    for _, event in ipairs { "text", "focus", "pointer", "gamepad", "quit" } do
      rhomb.on(event, function(...) print(event, ...) end)
    end
    rhomb.key("p", function() print(#rhomb.gamepads(), rhomb.composition, rhomb.clipboard, rhomb.width) end))";
  start(source, {.record = folder / "replay"});
  loop->game()->set_clipboard("from outside");
  loop->take({.typed = {{"б"}, {"", "backspace"}}}, window);
  tick(1, {.mouse_inside = true, .gamepads = {2}, .typed = {{"a"}, {"a"}, {"", "return"}}});
  window = {200, 100};
  tick(1, {.pressed = {"p"}, .composition = "に", .focused = false});
  loop->finish();
  const std::string expected =
      "pointer\ttrue|gamepad\t2\ttrue|text\tб\tnil|text\t\tbackspace|text\ta\tnil|text\ta\tnil|"
      "text\t\tenter|focus\tfalse|pointer\tfalse|gamepad\t2\tfalse|0\tに\tfrom outside\t200|quit";
  EXPECT_EQ(printed(), expected);

  start(source, {.replay = folder / "replay"});
  window = {77, 55};
  tick();
  EXPECT_EQ(loop->draw().size(), (Size{320, 200}));
  tick();
  EXPECT_EQ(loop->draw().size(), (Size{200, 100}));
  loop->finish();
  EXPECT_EQ(printed(), expected);
}

TEST_F(Lua, AGameMaySaveAsItsWindowCloses) {
  start(R"(rhomb.on("quit", function() rhomb.save_game("auto") end)
    rhomb.screen { cursor = rhomb.canvas(8, 8), cursor_hotspot = { 4, 4 }, confine_mouse = true }
    fails("hotspot", rhomb.screen, { cursor_hotspot = { 9, 0 } }))");
  EXPECT_EQ(loop->screen().cursor_hotspot, (Point{4, 4}));
  tick(1, {.closed = true});
  EXPECT_TRUE(loop->has_quit());
  loop->finish();
  EXPECT_TRUE(fs::exists(folder / "saves/auto.save"));
}

}  // namespace
}  // namespace rhomb::test
