#pragma once

// Structs that pass as tables with named fields. Each has a `describe(Record<T>&)`.

#include <functional>

#include "script/binding/codec.hpp"

namespace rhomb::script {

/// What a record is, apart from its type.
struct RecordShape {
  struct Field {
    std::string name;
    std::string doc;
    std::string (*type)(Catalogue&);
    PlainFunction<void(lua_State*, void*)> take;  ///< From the top of the stack.
    PlainFunction<void(lua_State*, const void*)> push;
  };

  std::string type(Catalogue& all) const;
  /// Throws `Error` for a field that it does not have.
  void take(lua_State* lua, int index, void* record) const;
  void push(lua_State* lua, const void* record) const;
  /// Sets the fields of an object of the class `also` from the table, in their order in that class.
  void apply(lua_State* lua, int table, int object) const;

  std::string name;
  std::string doc;
  std::string also;        ///< A class whose settable fields the table may have too.
  bool is_result = false;  ///< Scripts are given it, so its fields are all there.
  std::vector<Field> fields;
};

/// A record that scripts are only given.
template <typename T>
concept Result = T::is_result;

/// True of one that they both give and are given.
template <typename T>
constexpr bool is_read_back = false;

template <typename T>
struct Record : RecordShape {
  void title(const char* own_name, const char* own_doc) {
    name = own_name;
    doc = own_doc;
  }

  /// `place` leads from a T to the member, which passes as an `As`.
  template <typename As = void, typename Place>
  void field(const char* field_name, Place place, const char* field_doc) {
    using Member = std::remove_reference_t<std::invoke_result_t<Place, T&>>;
    using Passed = std::conditional_t<std::is_void_v<As>, Member, As>;
    Field& own = fields.emplace_back(Field{field_name, field_doc, type_of<Passed>, {}, {}});
    if constexpr (!Result<T>)
      own.take = [place](lua_State* lua, void* record) {
        std::invoke(place, *static_cast<T*>(record)) = script::take<Passed>(lua, -1);
      };
    if constexpr (Result<T> || is_read_back<T>)
      own.push = [place](lua_State* lua, const void* record) {
        script::push(lua, Passed(std::invoke(place, *static_cast<T*>(const_cast<void*>(record)))));
      };
  }
};

template <typename T>
concept Described = requires(Record<T>& record) {
  describe(record);
};

template <Described T>
const Record<T>& record_of() {
  static const Record<T> record = [] {
    Record<T> made;
    made.is_result = Result<T>;
    describe(made);
    return made;
  }();
  return record;
}

template <Described T>
struct Codec<T> {
  static std::string type(Catalogue& all) { return record_of<T>().type(all); }
  static bool fits(lua_State* lua, int index) { return lua_istable(lua, index); }
  static T take(lua_State* lua, int index) {
    T record{};
    record_of<T>().take(lua, index, &record);
    return record;
  }
  static void push(lua_State* lua, const T& record) { record_of<T>().push(lua, &record); }
};

/// A record that may be left out, with its table for `apply`.
template <Described T>
struct Options : T {
  /// To the object on top of the stack.
  void apply(lua_State* lua) const {
    if (table != 0) record_of<T>().apply(lua, table, lua_gettop(lua));
  }
  int table = 0;
};

template <Described T>
struct Codec<Options<T>> {
  static std::string type(Catalogue& all) { return type_of<T>(all) + "?"; }
  static Options<T> take(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index)) return {T{}};
    return {Codec<T>::take(lua, index), index};
  }
};

}  // namespace rhomb::script
