#pragma once

#include "script/runtime/lua_world.hpp"

namespace rhomb::script {

class LuaGame;

/// The things of the setup that play has taken to other worlds. After a load the setup has made
/// them where they began, and the script's values and handlers must follow them to where they are.
class Travellers {
 public:
  /// The game outlives it.
  explicit Travellers(LuaGame& game) : game_(&game) {}

  [[nodiscard]] json save() const;
  /// Call it once the script has set up, and before the worlds are restored.
  void set_out(const json& saved);
  /// Call it once they are, or for a new game. It also notes where the setup's things are from.
  void arrive();

 private:
  LuaGame* game_;
  std::vector<std::pair<LuaWorld::Known, json>> underway_;
};

}  // namespace rhomb::script
