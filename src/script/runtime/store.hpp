#pragma once

#include <set>

#include "script/runtime/packer.hpp"

namespace rhomb::script {

/// Brings packed tables back into a script that has been run afresh.
///
/// A table that the script made as it set up is *born* at a path, such as "state.bag". Its save has
/// that path as "born", and as "lost" the keys that play has taken from it. It goes back into the
/// table that is born there now, so the script's variables and metatables still lead to it, and a
/// key that the author has added since is kept. Any other table is made anew. The same goes for
/// canvases.
class Store {
 public:
  /// Notes the births of the table on top of the stack and of those that it leads to, and pops it.
  void survey(lua_State* lua, const std::string& path);
  /// For `Packer::finish`.
  void annotate(lua_State* lua, json& packed) const;

  /// Fills the tables of `Packer::finish`. Called again once the worlds are there, it fills the
  /// same.
  void fill(lua_State* lua, const json& tables, bool is_last);
  /// Pushes a packed value, after that.
  void push(lua_State* lua, const json& value) const;
  /// Lets go of the tables that were filled.
  void end_setup();

 private:
  struct Birth {
    Ref table;
    std::string path;
    std::vector<json> keys{};
  };

  Birth& bear(lua_State* lua, const std::string& path);
  void choose_tables(lua_State* lua, const json& tables, bool is_last);
  static void restore_metatable(lua_State* lua, const json& packed);

  std::map<const void*, Birth> births_;
  std::map<std::string, const Birth*> born_at_;
  std::vector<Ref> filled_;
  std::set<const void*> made_;  // By `fill`.
  std::vector<Ref> replaced_;   // So that no other table gets one of those addresses.
};

/// Pushes what `pack_alone` packed.
void push_alone(lua_State* lua, const json& packed);

}  // namespace rhomb::script
