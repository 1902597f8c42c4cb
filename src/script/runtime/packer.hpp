#pragma once

// A script's values as JSON. This is part of the format of saves:
//
//   true, 3, 3.0, "text"       as they are
//   {"number": "inf"}          also "-inf" and "nan"
//   {"bytes": [255, 0]}        a string that is not UTF-8
//   {"vector": [x, y, z]}
//   {"table": 2}               the third of a list of {"pairs": [key, value, key, value...]}
//   {"world": name}            with perhaps "thing": [slot, generation], "type" or "sector"

#include <nlohmann/json.hpp>

#include "script/runtime/lua_world.hpp"

namespace rhomb::script {

/// Packs values, and all the tables that they lead to. It keeps one value on the stack.
class Packer {
 public:
  /// What cannot be packed throws `Error` if it is strict, and is otherwise left out.
  Packer(lua_State* lua, bool is_strict);

  /// `name` is for messages. Tables are only noted.
  nlohmann::json pack(int index, const std::string& name);
  /// Packs the tables. `annotate` is called for each, which is on top of the stack.
  nlohmann::json finish(const std::function<void(nlohmann::json&)>& annotate = {});

 private:
  /// How a table was first reached.
  struct Way {
    int table;  ///< Or -1, and then the key is its name.
    nlohmann::json key;
  };

  nlohmann::json pack_value(int index, const Way& way);
  [[nodiscard]] std::string name_of(Way way) const;

  lua_State* lua_;
  bool is_strict_;
  int numbers_;  // On the stack: from each table to its number, and back.
  std::vector<Way> ways_;
};

/// Pushes a packed value that is no table; or nil, if it was of a world that is not among these.
void push_unpacked(lua_State* lua, const nlohmann::json& value, const LuaWorlds& realms);

}  // namespace rhomb::script
