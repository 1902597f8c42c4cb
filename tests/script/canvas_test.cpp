// The bindings of a canvas's transforms, pictures and text; and the author's view of a frame's
// time.

#include "game/loop_state.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

TEST_F(Lua, ButtonsAndPanelsTakeTheMouseWhereTheyShow) {
  start(R"(
    rhomb.on("click", print)
    rhomb.on("hud", function(ui)
      ui:push()  -- It is never popped, and the next tick starts afresh.
      ui:translate(100, 50)
      ui:scale(2)
      ui:clip(0, 0, 30, 100)
      if ui:button(10, 10, 40, 10, { "G", { "o", color = "red" } }) then print("go") end
      ui:rotate(45)
      ui:panel(40, 20, 20, 20)
    end))");
  tick(300);
  for (const Point mouse : {Point{120, 70}, Point{159, 89}, Point{160, 80}, Point{119, 80},
                            Point{128, 163}, Point{104, 138}})
    tick(1, {.pressed = {"mouse left"}, .mouse = mouse});
  EXPECT_EQ(printed(), "go|go|160\t80|119\t80|104\t138");
}

TEST_F(Lua, ASavedCanvasKeepsItsTransformAndClip) {
  start(R"(
    local state = rhomb.state { page = rhomb.canvas(20, 20) }
    rhomb.key("a", function()
      state.page:translate(10, 0)
      state.page:push()
      state.page:rotate(45)
      state.page:clip(0, 0, 10, 10)
      rhomb.save_game()
    end)
    rhomb.key("b", rhomb.load_game)
    rhomb.key("c", function()
      local function alpha(x, y) return (select(4, state.page:get_pixel(x, y))) end
      state.page:clear("red")
      state.page:pop()
      state.page:pixel(0, 19)
      print(alpha(10, 7), alpha(4, 1), alpha(10, 19))
    end))");
  for (const char* key : {"a", "c", "b", "c"}) press(key);
  EXPECT_EQ(printed(), "255\t0\t255|255\t0\t255");
}

TEST_F(Lua, PicturesAndTextTakeTheirOptionsAndRefuseWrongOnes) {
  EXPECT_EQ(output_of(R"(
    local art, page = rhomb.canvas(8, 4), rhomb.canvas(40, 40)
    art:clear("#0000ff")
    art:rect(5, 1, 2, 2, "#ff0000")
    page:image(0, 0, art, { source = { 4, 0, 4, 4 }, width = 30, height = 20, slice = 1 })
    print(page:get_pixel(28, 18))
    print(page:get_pixel(29, 18))
    page:image(0, 0, art, { source = { x = 5, y = 1, width = 1, height = 1 } })
    print(page:get_pixel(0, 0))
    local pixel = { font = { "pixel" }, size = 8 }
    page:scale(3)
    print(page:measure({ "a", { "bc", color = "red" }, 12 }, pixel))
    print(page:letters { "é", { "é" } }, page:index_at("abc", 13, 0, pixel), page:caret("a\nbc", 3, pixel))
    fails("leave a middle", page.image, page, 0, 0, art, { slice = { 1, 2, 1, 2 } })
    fails("x, y, width, height", page.image, page, 0, 0, art, { source = { 1, 2, 3 } })
    fails("part 2: a span has", page.text, page, 0, 0, { "a", { "b", colour = "red" } })
    fails("no nil", page.text, page, 0, 0, { "a", nil, "b" })
    fails("gone.ttf", page.measure, page, "a", { font = { "pixel", "gone.ttf" } })
    fails("from 0 to 32", page.text, page, 0, 0, "a", { outline = "red", outline_width = 99 })
    fails("256 pushes", function() for _ = 1, 300 do page:push() end end)
    fails("2^29", function() for _ = 1, 300 do page:scale(2) end end))"),
            "255\t0\t0\t255|0\t0\t255\t255|255\t0\t0\t255|30\t9|2\t2\t6.0\t9.0");
}

TEST_F(Lua, F3NamesTheDearestFunctionAndChangesNothingElse) {
  const std::string source = R"(local state = rhomb.state { sum = 0 }
    local function cheap() return 1 end
    local function dear() for i = 1, 1000000 do state.sum = (state.sum + i) % 1000 end end
    rhomb.new_world():camera {}
    rhomb.on("tick", function() pcall(error) coroutine.wrap(dear)() state.sum = state.sum + cheap() end))";
  start(source);
  tick(4);
  const std::uint64_t unwatched = loop->hash();
  const Color bare = loop->draw().at({window.width - 2, 2});

  start(source);
  press("f3");
  tick(2);
  EXPECT_NE(loop->draw().at({window.width - 2, 2}), bare);
  std::vector<std::string> names;
  for (const auto& row : game::LoopAccess::state(*loop).host.screen.profile()->rows())
    names.push_back(row.name);
  EXPECT_THAT(names, testing::IsSupersetOf({"Tick", "Simulation", "Camera 1", "HUD"}));
  const auto lua = std::ranges::find(names, "Lua");
  ASSERT_LT(lua + 1, names.end());
  EXPECT_EQ(lua[1], "main.lua:3");
  press("f3");
  EXPECT_EQ(loop->hash(), unwatched);
  EXPECT_EQ(loop->draw().at({window.width - 2, 2}), bare);
}

}  // namespace
}  // namespace rhomb::test
