#include "script/runtime/values.hpp"

#include <cmath>
#include <map>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

/// By its name, or else its place in the table.
std::optional<double> component(lua_State* lua, int table, const char* name, int place) {
  if (get_quietly(lua, table, name) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_rawgeti(lua, table, place);
  }
  std::optional<double> number;
  at_place(name, [&] { number = take<std::optional<double>>(lua, -1); });
  lua_pop(lua, 1);
  return number;
}

}  // namespace

std::string Codec<Fixed>::type(Catalogue& all) {
  return type_of<double>(all);
}
bool Codec<Fixed>::fits(lua_State* lua, int index) {
  return Codec<double>::fits(lua, index);
}
Fixed Codec<Fixed>::take(lua_State* lua, int index) {
  return Codec<double>::take(lua, index);
}
void Codec<Fixed>::push(lua_State* lua, const Fixed& value) {
  lua_pushnumber(lua, value.to_double());
}

std::string Codec<Share>::type(Catalogue& all) {
  return type_of<double>(all);
}
void Codec<Share>::push(lua_State* lua, const Share& value) {
  lua_pushnumber(lua, value.byte / 255.0);
}
Share Codec<Share>::take(lua_State* lua, int index) {
  return {static_cast<std::uint8_t>(
      round_to_int(255 * std::clamp(Codec<double>::take(lua, index), 0.0, 1.0)))};
}

std::string Codec<LuaText>::type(Catalogue& /*all*/) {
  return "string|number";
}
LuaText Codec<LuaText>::take(lua_State* lua, int index) {
  if (lua_type(lua, index) == LUA_TNUMBER) lua_tostring(lua, index);
  return {Codec<std::string>::take(lua, index)};
}

std::string Codec<Color>::type(Catalogue& all) {
  return all.alias({"Color", "string|table",
                    "`\"#rrggbb\"`, `\"#aarrggbb\"` as in Tiled, `{r, g, b, a}` from 0 to 255, or "
                    "one of black, white, gray, red, orange, yellow, green, blue, purple, brown "
                    "and clear."});
}
bool Codec<Color>::fits(lua_State* lua, int index) {
  return lua_istable(lua, index) || Codec<std::string>::fits(lua, index);
}
Color Codec<Color>::take(lua_State* lua, int index) {
  static const std::map<std::string_view, Color> named{
      {"black", Color::black()},  {"white", Color::white()},  {"clear", Color::clear()},
      {"gray", {140, 140, 140}},  {"grey", {140, 140, 140}},  {"red", {224, 56, 48}},
      {"orange", {244, 148, 40}}, {"yellow", {250, 220, 70}}, {"green", {72, 184, 80}},
      {"blue", {64, 120, 232}},   {"purple", {152, 88, 208}}, {"brown", {132, 88, 52}}};
  if (lua_istable(lua, index)) {
    const auto channel = [&](const char* name, int place) {
      const double value = component(lua, index, name, place).value_or(place == 4 ? 255 : 0);
      return static_cast<std::uint8_t>(std::clamp(round_to_int(value), 0, 255));
    };
    return {channel("r", 1), channel("g", 2), channel("b", 3), channel("a", 4)};
  }
  const std::string_view text = string_at(lua, index);
  if (const auto found = named.find(text); found != named.end()) return found->second;
  if (const std::optional<Color> color = parse_color(text)) return *color;
  mismatch(lua, index, "colour such as \"#80c0ff\"");
}
void Codec<Color>::push(lua_State* lua, const Color& value) {
  push_string(lua, fmt::format("#{}{:02x}{:02x}{:02x}",
                               value.a == 255 ? "" : fmt::format("{:02x}", value.a), value.r,
                               value.g, value.b));
}

std::string Codec<Coordinates>::type(Catalogue& all) {
  return all.alias({"Coordinates", "Vector|table",
                    "A vector, `{1, 2, 3}` or `{x = 1, y = 2, z = 3}`. z may be left out."});
}
bool Codec<Coordinates>::fits(lua_State* lua, int index) {
  return lua_istable(lua, index) || Codec<Vector>::fits(lua, index);
}
Coordinates Codec<Coordinates>::take(lua_State* lua, int index) {
  if (const Vector* own = object_at<Vector>(lua, index)) {
    if (!std::isfinite(own->x + own->y + own->z)) throw Error("the vector is not finite");
    return {own->x, own->y, own->z};
  }
  if (!lua_istable(lua, index)) mismatch(lua, index, "Vector or {x, y}");
  const std::optional<double> x = component(lua, index, "x", 1);
  const std::optional<double> y = component(lua, index, "y", 2);
  if (!x || !y) throw Error("Vector or {x, y} expected, got a table without them");
  return {*x, *y, component(lua, index, "z", 3)};
}

std::string Codec<Vec2>::type(Catalogue& all) {
  return type_of<Coordinates>(all);
}
bool Codec<Vec2>::fits(lua_State* lua, int index) {
  return Codec<Coordinates>::fits(lua, index);
}
void Codec<Vec2>::push(lua_State* lua, const Vec2& value) {
  push_object(lua, Vector::of(value));
}
Vec2 Codec<Vec2>::take(lua_State* lua, int index) {
  const Coordinates own = Codec<Coordinates>::take(lua, index);
  return {own.x, own.y};
}

std::string Codec<Offset>::type(Catalogue& all) {
  return type_of<Coordinates>(all);
}
bool Codec<Offset>::fits(lua_State* lua, int index) {
  return Codec<Coordinates>::fits(lua, index);
}
void Codec<Offset>::push(lua_State* lua, const Offset& value) {
  push_object(lua, Vector::of(value));
}
Offset Codec<Offset>::take(lua_State* lua, int index) {
  const Vector own = Codec<Coordinates>::take(lua, index);
  return {own.x, own.y, own.z};
}

std::string Codec<Position>::type(Catalogue& all) {
  return type_of<Coordinates>(all);
}
bool Codec<Position>::fits(lua_State* lua, int index) {
  return Codec<Coordinates>::fits(lua, index);
}
void Codec<Position>::push(lua_State* lua, const Position& value) {
  push_object(lua, Vector::of(value));
}
Position Codec<Position>::take(lua_State* lua, int index) {
  return Position{} + Codec<Offset>::take(lua, index);
}

std::string Codec<std::filesystem::path>::type(Catalogue& all) {
  return type_of<std::string>(all);
}
std::filesystem::path Codec<std::filesystem::path>::take(lua_State* lua, int index) {
  return Codec<std::string>::take(lua, index);
}
void Codec<std::filesystem::path>::push(lua_State* lua, const std::filesystem::path& value) {
  const std::filesystem::path own =
      value.lexically_normal().lexically_relative(Vm::of(lua).folder().lexically_normal());
  const bool is_within = !own.empty() && *own.begin() != ".." && own != ".";
  push_string(lua, (is_within ? own : value).generic_string());
}

std::string Codec<Property>::type(Catalogue& /*all*/) {
  return "any";
}
void Codec<Property>::push(lua_State* lua, const Property& value) {
  luaL_checkstack(lua, 4, nullptr);
  const auto push_value = [lua]<typename T>(const T& own) {
    if constexpr (std::is_same_v<T, ObjectReference>) {
      lua_pushinteger(lua, own.id);
    } else {
      script::push(lua, own);
    }
  };
  std::visit(push_value, value.value);
}

std::string Codec<Properties>::type(Catalogue& /*all*/) {
  return "table<string, any>";
}
void Codec<Properties>::push(lua_State* lua, const Properties& value) {
  lua_newtable(lua);
  for (const Property& own : value) {
    push_string(lua, own.name);
    script::push(lua, own);
    lua_rawset(lua, -3);
  }
}

}  // namespace rhomb::script
