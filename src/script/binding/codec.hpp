#pragma once

// How values pass between Lua and C++. A `Codec<T>` has as many of these as it needs:
//
//   static std::string type(Catalogue&);      as the reference writes it
//   static bool fits(lua_State*, int index);  by its kind alone, to choose within a variant
//   static T take(lua_State*, int index);     throws `Error`, saying what it expected
//   static void push(lua_State*, const T&);

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rhomb/error.hpp"
#include "script/binding/catalogue.hpp"
#include "script/vm/object.hpp"

namespace rhomb::script {

class BadArgument : public Error {
 public:
  BadArgument(int position, std::string_view cause) : Error(cause), number(position) {}
  int number;
};

/// A value in a few words, for a message.
std::string describe(lua_State* lua, int index);
[[noreturn]] void mismatch(lua_State* lua, int index, std::string_view expected);
/// Calls `work`, and puts `place` before the message of an `Error`.
void at_place(std::string_view place, const std::function<void()>& work);

template <typename T>
struct Codec;

/// What a codec gives for a T: an object by reference, and all else by value.
template <typename T>
decltype(auto) take(lua_State* lua, int index) {
  return Codec<std::remove_cvref_t<T>>::take(lua, lua_absindex(lua, index));
}

template <typename T>
void push(lua_State* lua, T&& value) {
  Codec<std::remove_cvref_t<T>>::push(lua, std::forward<T>(value));
}

template <typename T>
std::string type_of(Catalogue& all) {
  return Codec<std::remove_cvref_t<T>>::type(all);
}

/// Declares the codec of a type that one source file defines.
#define RHOMB_CODEC(T)                                    \
  template <>                                             \
  struct Codec<T> {                                       \
    using Value = T;                                      \
    static std::string type(Catalogue& all);              \
    static bool fits(lua_State* lua, int index);          \
    static Value take(lua_State* lua, int index);         \
    static void push(lua_State* lua, const Value& value); \
  }

RHOMB_CODEC(bool);
/// A fraction is rounded down.
RHOMB_CODEC(int);
RHOMB_CODEC(std::int64_t);
/// It is finite.
RHOMB_CODEC(double);
RHOMB_CODEC(std::string);

/// A string literal as a template's argument.
template <std::size_t size>
struct Literal {
  constexpr Literal(const char (&letters)[size]) { std::copy_n(letters, size, text); }
  char text[size]{};
};

/// A function or a table of the script's, which the reference calls `name`.
template <Literal name>
struct Held : Ref {};

template <Literal name>
struct Codec<Held<name>> {
  static constexpr bool is_function = std::string_view(name.text).starts_with("fun");
  static std::string type(Catalogue&) { return name.text; }
  static bool fits(lua_State* lua, int index) {
    return lua_type(lua, index) == (is_function ? LUA_TFUNCTION : LUA_TTABLE);
  }
  static Held<name> take(lua_State* lua, int index) {
    if (!fits(lua, index)) mismatch(lua, index, is_function ? "function" : "table");
    return {Ref(lua, index)};
  }
  static void push(lua_State* lua, const Ref& value) { value.push(lua); }
};

/// A result that is already on the stack.
template <Literal name>
struct Pushed {};

template <Literal name>
struct Codec<Pushed<name>> {
  static std::string type(Catalogue&) { return name.text; }
  static void push(lua_State*, Pushed<name>) {}
};

/// All the arguments from here on.
struct Rest {
  int first;
};

template <>
struct Codec<Rest> {
  static std::string type(Catalogue&) { return "any"; }
  static Rest take(lua_State*, int index) { return {index}; }
};

template <Object T>
struct Codec<T> {
  static std::string type(Catalogue&) { return T::lua_name; }
  static bool fits(lua_State* lua, int index) { return object_at<T>(lua, index) != nullptr; }
  static T& take(lua_State* lua, int index) {
    if (!fits(lua, index)) mismatch(lua, index, T::lua_name);
    return *object_at<T>(lua, index);
  }
  static void push(lua_State* lua, T object) { push_object(lua, std::move(object)); }
};

/// It lasts while its value is on the stack.
template <Object T>
struct Codec<T*> : Codec<T> {
  static T* take(lua_State* lua, int index) { return &Codec<T>::take(lua, index); }
};

/// The names of an enum's values, in their order. `choice<Enum>()` gives them.
struct Choice {
  [[nodiscard]] std::string type(Catalogue& all) const;
  [[nodiscard]] std::size_t take(lua_State* lua, int index) const;

  const char* name;
  std::vector<std::string> names;
  const char* doc;
};

template <typename Enum>
const Choice& choice();

template <typename Enum>
requires std::is_enum_v<Enum>
struct Codec<Enum> {
  static std::string type(Catalogue& all) { return choice<Enum>().type(all); }
  static bool fits(lua_State* lua, int index) { return lua_type(lua, index) == LUA_TSTRING; }
  static Enum take(lua_State* lua, int index) {
    return static_cast<Enum>(choice<Enum>().take(lua, index));
  }
  static void push(lua_State* lua, Enum value) {
    push_string(lua, choice<Enum>().names.at(static_cast<std::size_t>(value)));
  }
};

/// False is as good as nil, unless it is a value.
template <typename T>
struct Codec<std::optional<T>> {
  static std::string type(Catalogue& all) {
    const std::string own = type_of<T>(all);
    return own.ends_with('?') ? own : own + "?";
  }
  static std::optional<T> take(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index) ||
        (lua_toboolean(lua, index) == 0 && !Codec<T>::fits(lua, index)))
      return std::nullopt;
    return Codec<T>::take(lua, index);
  }
  static void push(lua_State* lua, const std::optional<T>& value) {
    if (value) return Codec<T>::push(lua, *value);
    lua_pushnil(lua);
  }
};

template <typename T>
struct Codec<std::vector<T>> {
  static std::string type(Catalogue& all) { return type_of<T>(all) + "[]"; }
  static bool fits(lua_State* lua, int index) { return lua_istable(lua, index); }
  static std::vector<T> take(lua_State* lua, int index) {
    if (!fits(lua, index)) mismatch(lua, index, "list");
    std::vector<T> items;
    for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; lua_pop(lua, 1)) {
      at_place("item " + std::to_string(i++), [&] { items.push_back(script::take<T>(lua, -1)); });
    }
    lua_pop(lua, 1);
    return items;
  }
  static void push(lua_State* lua, const std::vector<T>& items) {
    lua_createtable(lua, static_cast<int>(items.size()), 0);
    lua_Integer count = 0;
    for (const T& item : items) {
      Codec<T>::push(lua, item);
      lua_rawseti(lua, -2, ++count);
    }
  }
};

/// The first that fits.
template <typename... Ts>
struct Codec<std::variant<Ts...>> {
  static std::string type(Catalogue& all) {
    std::string types;
    (types.append(1, '|').append(type_of<Ts>(all)), ...);
    return types.substr(1);
  }
  static bool fits(lua_State* lua, int index) { return (Codec<Ts>::fits(lua, index) || ...); }
  static std::variant<Ts...> take(lua_State* lua, int index) {
    std::optional<std::variant<Ts...>> value;
    const auto attempt = [&]<typename T>(std::in_place_type_t<T> tag) {
      if (!value && Codec<T>::fits(lua, index)) value.emplace(tag, Codec<T>::take(lua, index));
    };
    (attempt(std::in_place_type<Ts>), ...);
    if (Catalogue unused; !value) mismatch(lua, index, type(unused));
    return std::move(*value);
  }
  static void push(lua_State* lua, const std::variant<Ts...>& value) {
    std::visit([&](const auto& own) { script::push(lua, own); }, value);
  }
};

}  // namespace rhomb::script
