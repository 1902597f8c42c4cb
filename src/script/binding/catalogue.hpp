#pragma once

// All that a script can call or set, with its types and its words. The machine's tables, the
// reference and the annotations for editors are all made from this, so they cannot differ.

#include <deque>
#include <string>
#include <vector>

#include "script/binding/plain_function.hpp"
#include "script/vm/lua.hpp"

namespace rhomb::script {

/// Types are written as the Lua language server has them. One that may be left out ends in "?".
struct Entry {
  std::string name;
  std::string type;
  std::string doc{};
};

struct Routine {
  std::string name;
  std::string title;  ///< For messages, such as "world:spawn".
  std::vector<Entry> parameters;
  std::vector<std::string> results;
  std::string doc;
  PlainFunction<int(lua_State*)> call;
};

struct Attribute : Entry {
  std::string title{};
  std::string taken{};  ///< The type that it can be set to.
  /// The owner is at index 1.
  PlainFunction<void(lua_State*)> get{};
  PlainFunction<void(lua_State*, int owner, int value)> set{};  ///< Empty if it is only read.
  bool is_table = false;  ///< `get` pushes a copy, whose fields are set by way of `set`.
};

/// A class of objects, or the table `rhomb`.
struct Kind {
  /// What the reference calls one of its objects, such as "world".
  [[nodiscard]] std::string variable() const;
  [[nodiscard]] const Attribute* find(std::string_view attribute) const;

  std::string name;
  std::string doc;
  const char* const* key = nullptr;  ///< A class's `lua_name`.
  bool is_plain = false;             ///< Its objects need no destructor.
  std::string advice{};              ///< For a script that sets a field which there is not.
  std::deque<Attribute> attributes{};
  std::deque<Routine> routines{};  ///< Those that begin with "__" are metamethods.
};

/// A table with named fields.
struct RecordEntry {
  std::string name;
  std::string doc;
  std::vector<Entry> fields;
  std::string also{};  ///< A class whose settable fields it has too.
};

struct Catalogue {
  /// Gives a machine its classes, and the global `rhomb`. The catalogue outlives it.
  void install(lua_State* lua) const;
  [[nodiscard]] const Kind& kind(std::string_view name) const;
  /// Unless it has one of that name. Returns the name.
  std::string alias(const Entry& entry);

  std::deque<Kind> kinds;
  std::vector<RecordEntry> shapes;
  std::vector<Entry> aliases;
};

/// Rhomb's.
const Catalogue& catalogue();

}  // namespace rhomb::script
