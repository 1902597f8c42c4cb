#include "script/runtime/function_timer.hpp"

namespace rhomb::script {

std::function<void(lua_State*, int level)> function_timer(game::FrameProfile* profile) {
  if (profile == nullptr) return {};
  return [profile](lua_State* lua, int level) {
    profile->charge();
    if (lua == nullptr) return profile->leave_script();
    for (lua_Debug call; lua_getstack(lua, level, &call) != 0; ++level) {
      lua_getinfo(lua, "S", &call);
      if (call.linedefined >= 0) return profile->run_script(call.short_src, call.linedefined);
    }
    profile->run_script("", 0);
  };
}

}  // namespace rhomb::script
