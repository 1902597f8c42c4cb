// Records a replay of a game that is played by a pilot: a script that looks at the game from within
// its Lua, and returns a function that gives each tick's input until the game is over.
//
// pilot GAME PILOT.lua OUT.replay

#include <cstdio>

#include <fmt/core.h>

#include "core/files.hpp"
#include "script/runtime/lua_game.hpp"

namespace rhomb::script {

struct Move {
  std::vector<std::string> held;
  std::vector<std::string> pressed;
  std::optional<Vec2> mouse;
  int turn = 0;
  int wheel = 0;
};

void describe(Record<Move>& record) {
  record.title("Move", "");
  record.field("held", &Move::held, "");
  record.field("pressed", &Move::pressed, "");
  record.field("mouse", &Move::mouse, "");
  record.field("turn", &Move::turn, "");
  record.field("wheel", &Move::wheel, "");
}

namespace {

void fly(game::Loop& loop, const std::string& file) {
  Input input;
  while (!loop.failure()) {
    auto& game = dynamic_cast<LuaGame&>(*loop.game());
    lua_State* lua = game.vm.state();
    std::optional<Move> move;
    game.vm.within([&] {
      if (lua_getfield(lua, LUA_REGISTRYINDEX, "pilot") == LUA_TNIL) {
        Vm::compile(lua, "pilot", read_file(file));
        lua_call(lua, 0, 1);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, LUA_REGISTRYINDEX, "pilot");
      }
      lua_call(lua, 0, 1);
      move = take<std::optional<Move>>(lua, -1);
    });
    if (!move) return;
    input.held = {move->held.begin(), move->held.end()};
    input.pressed = {move->pressed.begin(), move->pressed.end()};
    input.aliases = {};
    game::assume_us_keyboard(input);
    input.mouse_step = {move->turn, 0};
    input.wheel = move->wheel;
    if (move->mouse)
      input.mouse = {static_cast<int>(move->mouse->x), static_cast<int>(move->mouse->y)};
    loop.take(input, {1920, 1080});
    loop.tick();
  }
  throw game::Failure(*loop.failure());
}

}  // namespace
}  // namespace rhomb::script

int main(int count, char** words) try {
  if (count != 4) throw rhomb::Error("it takes GAME PILOT.lua OUT.replay");
  rhomb::game::Loop loop(
      rhomb::script::lua_game({[](const std::string& line) { fmt::print("{}\n", line); }}),
      {.folder = words[1],
       .keeps_saves = false,
       .record = words[3],
       .window = rhomb::Size{1920, 1080}});
  try {
    rhomb::script::fly(loop, words[2]);
  } catch (const rhomb::Error&) {
    loop.finish();  // To see what went wrong.
    throw;
  }
  loop.finish();
  return 0;
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "pilot: %s\n", error.what()));
  return 1;
}
