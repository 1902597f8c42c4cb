#pragma once

#include <functional>

#include "game/frame_profile.hpp"
#include "script/vm/lua.hpp"

namespace rhomb::script {

/// A `Vm::observer` that tells a profile which function runs. What the engine does for a function
/// counts as its own. Without a profile it is empty.
std::function<void(lua_State*, int level)> function_timer(game::FrameProfile* profile);

}  // namespace rhomb::script
