#include "script/vm/trace.hpp"

#include <fmt/core.h>

namespace rhomb::script {

bool find_place(lua_State* lua, lua_Debug& place) {
  for (int level = 0; level < 200 && lua_getstack(lua, level, &place) != 0; ++level) {
    lua_getinfo(lua, "Sl", &place);
    if (place.currentline > 0 && place.source[0] == '@') return true;
  }
  return false;
}

std::string place_in(lua_State* lua) {
  lua_Debug place;
  return find_place(lua, place) ? fmt::format("{}:{}: ", place.source + 1, place.currentline) : "";
}

std::vector<std::string> traceback_of(lua_State* lua) {
  constexpr int most_levels = 20;
  std::vector<std::string> lines;
  lua_Debug call;
  for (int level = 0; lua_getstack(lua, level, &call) != 0; ++level) {
    if (level == most_levels) {
      lines.emplace_back("...");
      break;
    }
    lua_getinfo(lua, "Sln", &call);
    if (call.currentline <= 0) continue;
    const std::string what = call.name != nullptr ? fmt::format("function '{}'", call.name)
                             : call.linedefined == 0
                                 ? "main chunk"
                                 : fmt::format("the function of line {}", call.linedefined);
    lines.push_back(fmt::format("{}:{}: in {}",
                                call.source[0] == '@' ? call.source + 1 : call.short_src,
                                call.currentline, what));
  }
  return lines;
}

int raise(lua_State* lua, std::string_view message) {
  push_string(lua, place_in(lua).append(message));
  return lua_error(lua);
}

}  // namespace rhomb::script
