#include "script/interface.hpp"

#include "script/runtime/lua_game.hpp"

namespace rhomb::test {

// The kit's HUD handler gets a stand-in for the canvas.
const std::string Interface::prelude = R"(
  local on = rhomb.on
  function rhomb.on(event, handler)
    return on(event, event ~= "hud" and handler or function(canvas)
      places = {}
      local function text(_, x, y, words, options)
        local width, height = canvas:text(x, y, words, options)
        local share = options.width and 0 or ({ center = 0.5, right = 1 })[options.align] or 0
        places[words] = { math.floor(x + width * (0.5 - share)), math.floor(y + height / 2) }
      end
      handler(setmetatable({ width = canvas.width, height = canvas.height, text = text }, {
        __index = function(_, key) return function(_, ...) return canvas[key](canvas, ...) end end,
      }))
    end)
  end
  local ui = require "rhomb.ui"
  rhomb.on = on
  local function show(options, body) ui.on_hud(function() ui.window(body, options, body) end) end
  local function changed(old, new)
    if old ~= new then print(math.tointeger(new) or new) end
    return new
  end
)";

void Interface::open(const std::string& source, Size size) {
  start(prelude + source, {.window = size});
  tick(2);
}

Point Interface::place_of(const std::string& text) {
  Point place{-1, -1};
  auto* game = dynamic_cast<script::LuaGame*>(loop->game());
  if (game == nullptr) return place;
  game->vm.within([&, lua = game->vm.state()] {
    lua_getglobal(lua, "places");
    if (lua_getfield(lua, -1, text.c_str()) == LUA_TNIL) return;
    lua_geti(lua, -1, 1);
    lua_geti(lua, -2, 2);
    place = {static_cast<int>(lua_tointeger(lua, -2)), static_cast<int>(lua_tointeger(lua, -1))};
  });
  return place;
}

void Interface::tap(const std::vector<std::string>& keys) {
  for (const std::string& key : keys) {
    tick(1, {.held = {key}, .pressed = {key}});
    tick();
  }
}

void Interface::drag(Point from, Point to) {
  tick(1, {.held = {"mouse left"}, .pressed = {"mouse left"}, .mouse = from});
  tick(2, {.held = {"mouse left"}, .mouse = to});
  tick(2, {.mouse = to});
}

void Interface::click(const char* text) {
  ASSERT_TRUE(shows(text)) << text << failure();
  click(place_of(text));
}

}  // namespace rhomb::test
