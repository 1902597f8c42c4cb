// The bindings of input, the HUD and sound.

#include "script/play.hpp"

namespace rhomb::test {
namespace {

TEST_F(Lua, AnActionAnswersToEachOfItsKeysAndToASticksTilt) {
  start(R"(
    rhomb.actions { go = { "W", "left stick up" }, back = "s" }
    rhomb.key("go", function() print("key") end)
    rhomb.on("wheel", print)
    rhomb.on("tick", function() print(rhomb.held("go"), rhomb.pressed("go"), rhomb.released("go"), rhomb.axis("back", "go")) end))");
  tick(1, {.held = {"w"}, .pressed = {"w"}});
  tick(1, {.held = {"w", "s"}});
  tick(1, {.pushed = {{"left stick up", 0.25}}, .wheel = -2});
  EXPECT_EQ(printed(),
            "key|true\ttrue\tfalse\t1.0|true\tfalse\tfalse\t0.0|-2|false\tfalse\ttrue\t0.25");
}

TEST_F(Lua, EscapeQuitsUnlessTheGameUsesIt) {
  start("");
  press("escape");
  EXPECT_TRUE(loop->has_quit());
  start("rhomb.key('esc', print) rhomb.key('q', rhomb.quit)");
  press("escape");
  EXPECT_FALSE(loop->has_quit());
  press("q");
  EXPECT_TRUE(loop->has_quit());
}

TEST_F(Lua, AButtonTakesItsClickInTheScreensOwnPixels) {
  start(R"(
    rhomb.screen { width = 100, height = 60, scaling = "whole" }
    rhomb.on("click", print)
    rhomb.on("hud", function(ui)
      if ui:button(0, 0, 40, 20, "Go", { key = "pad a" }) then print("go") end
    end))");
  // Three times as large, between bars of 10 pixels.
  for (const Point mouse : {Point{10, 10}, Point{129, 69}, Point{130, 69}})
    tick(1, {.pressed = {"mouse left"}, .mouse = mouse});
  press("pad a");
  EXPECT_EQ(printed(), "go|go|40\t19|go");
  EXPECT_EQ(loop->draw().size(), (Size{100, 60}));
}

TEST_F(Lua, ACanvasHasWhatIsDrawnOnIt) {
  EXPECT_EQ(output_of(R"(
    local a, b = rhomb.canvas(4, 2), rhomb.canvas(8, 8, "rgb565")
    a:rect(0, 0, 2, 2, { 255, 0, 0 })
    a:pixel(3, 0, "#0000ff")
    print(a:get_pixel(2, 0))
    local frames = rhomb.image(a, 2)
    b:image(0, 0, frames, { frame = 2, orientation = "mirrored", scale = 1 })
    b:image(4, 4, a:snapshot(0, 0, 1, 1), { opacity = 0.5, scale = 4 })
    print(frames.frames, b:get_pixel(0, 0))
    print(b:get_pixel(7, 7))
    local ui
    rhomb.on("hud", function(own) ui = own end)
    rhomb.on("tick", function() fails('in a "hud" handler', ui.clear, ui) end))",
                      1),
            "0\t0\t0\t0|2\t0\t0\t255\t255|132\t0\t0\t255");
}

TEST_F(Lua, TextHasEachLetterOfUtf8InAnyFont) {
  fs::create_directories(folder / "game");
  fs::copy_file("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf", folder / "game/mono.ttf");
  EXPECT_EQ(output_of(R"(
    local function ink(text)
      local page, sum = rhomb.canvas(24, 24), 0
      page:text(2, 2, text)
      for i = 0, 24 * 24 - 1 do sum = sum + select(4, page:get_pixel(i % 24, i // 24)) end
      return sum
    end
    print(ink("é") > ink("e"), ink("Ж") > ink("Г"), ink(" "), ink(7) == ink("7"))
    local page = rhomb.canvas(1, 1)
    local mono = { font = "mono.ttf" }
    print(page:measure("iii") < page:measure("WWW"), page:measure("iii", mono) == page:measure("WWW", mono))
    print(select(2, page:measure("a a a a", { width = 30 })) > select(2, page:measure("a a a a"))))"),
            "true\ttrue\t0\ttrue|true\ttrue|true");
}

TEST_F(Lua, ASoundIsHeardFromWhereItIs) {
  fs::create_directories(folder / "game");
  fs::copy_file(RHOMB_EXAMPLES "/../games/island/sound/blast.ogg", folder / "game/a.ogg");
  const auto loudness = [&](const std::string& call) {
    EXPECT_EQ(
        output_of("local world = rhomb.new_world() world:camera { at = { 30, 30 } } " + call, 1),
        "");
    std::vector<float> samples(9600);
    loop->mixer().mix(samples);
    std::array<float, 2> sums{};
    for (std::size_t i = 0; i < samples.size(); ++i) sums[i % 2] += std::abs(samples[i]);
    return sums;
  };
  const auto plain = loudness("rhomb.play('a.ogg')");
  const auto right = loudness("world:play('a.ogg', { 33, 27 })");
  EXPECT_GT(plain[0], 100);
  EXPECT_EQ(plain[0], plain[1]);
  EXPECT_GT(right[1], 1.5 * right[0]);
  EXPECT_LT(right[0] + right[1], plain[0] + plain[1]);
  EXPECT_EQ(loudness("world:play('a.ogg', { 60, 30 })")[1], 0);
  EXPECT_NEAR(loudness("rhomb.volume = 0.5 rhomb.music('a.ogg')")[0], plain[0] / 2, plain[0] / 20);
}

}  // namespace
}  // namespace rhomb::test
