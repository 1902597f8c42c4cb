#pragma once

#include <map>

#include "game/tween_clock.hpp"
#include "script/runtime/scheduler.hpp"

namespace rhomb::script {

class LuaGame;
class Packer;
class Store;

/// Moves the fields of a script's tables and objects toward goals.
class Tweens {
 public:
  /// The game outlives it.
  explicit Tweens(LuaGame& game) : game_(&game) {}

  /// The target and the table of goals are at those indices. Throws `Error` for a goal that does
  /// not suit its field.
  Handle add(lua_State* lua, int target, int goals, const game::TweenOptions& options);

  /// Of those whose targets are in the save. The packer has finished.
  [[nodiscard]] json save(lua_State* lua, Packer& packer) const;
  /// The store has been filled.
  void restore(lua_State* lua, const Store& store, const json& save);

 private:
  struct Tween;

  void start(const std::shared_ptr<Tween>& tween);

  LuaGame* game_;
  /// Which last began on each field of each target. Only that one moves it.
  std::map<std::pair<const void*, std::string>, std::weak_ptr<Tween>> holders_;
  std::size_t next_sweep_ = 64;
  std::vector<std::pair<Ref, std::weak_ptr<Tween>>> of_setup_;  // With their targets.
};

}  // namespace rhomb::script
