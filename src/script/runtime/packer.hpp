#pragma once

// A script's values as JSON. This is part of the format of saves:
//
//   true, 3, 3.0, "text"       as they are
//   {"number": "inf"}          also "-inf" and "nan"
//   {"bytes": [255, 0]}        a string that is not UTF-8
//   {"vector": [x, y, z]}
//   {"world": name}            with perhaps "thing": [slot, generation], "type", "sector" or
//   "camera"
//   {"table": 2}               the third of a list, in which each is one of these:
//
//   {"pairs": [key, value...]} with perhaps the constant that is its "metatable", or its "index"
//   {"canvas": pixels}         with its "format"
//   {"image": file or pixels}
//   {"gone": class}            what is removed or closed; a thing has its "world", "last" and
//   "data"

#include "formats/saves/json.hpp"
#include "script/runtime/lua_world.hpp"

namespace rhomb::script {

/// Packs values, and all the tables that they lead to. It keeps one value on the stack.
class Packer {
 public:
  enum class Rule {
    strict,     ///< What cannot be packed throws `Error`.
    plain,      ///< So does all that belongs to a world, and pixels.
    lenient,    ///< It is left out.
    version_1,  ///< So is all that version 1 did not hold.
  };

  Packer(lua_State* lua, Rule rule);
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;
  ~Packer() { lua_settop(lua_, numbers_ - 1); }

  /// `name` is for messages. Tables are only noted.
  json pack(int index, const std::string& name);
  /// Packs the tables. `annotate` is called for each, which is on top of the stack.
  json finish(const std::function<void(json&)>& annotate = {});
  /// As `pack`, for what belongs to a world or has been packed. Null for anything else.
  json find(int index);

 private:
  /// How a table was first reached.
  struct Way {
    int table;  ///< Or -1, and then the key is its name.
    json key;
  };

  json pack_value(int index, const Way& way);
  json note(int index, const Way& way);
  json pack_table(int number);
  json pack_whole_object(int number);
  [[nodiscard]] std::string name_of(Way way) const;

  lua_State* lua_;
  Rule rule_;
  int numbers_;  // On the stack: from each table to its number, and back.
  std::vector<Way> ways_;
  std::vector<std::pair<int, Ref>> late_;  // The data of things that are gone.
};

/// One value by itself, as {"value", "tables"}.
json pack_alone(lua_State* lua, int index, const std::string& name, Packer::Rule rule);

/// Pushes a packed value that is not of the list; or nil, if its world is not there yet or any
/// more.
void push_unpacked(lua_State* lua, const json& value);
/// The same for an entry of the list that has no pairs.
void push_unpacked_object(lua_State* lua, const json& entry);

}  // namespace rhomb::script
