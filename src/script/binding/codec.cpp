#include "script/binding/codec.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"

namespace rhomb::script {

std::string describe(lua_State* lua, int index) {
  if (const ObjectHeader* header = header_at(lua, index)) return *header->name;
  switch (lua_type(lua, index)) {
    case LUA_TSTRING:
      return "string " + in_quotes(string_at(lua, index));
    case LUA_TNUMBER:
      return std::isnan(lua_tonumber(lua, index)) ? "nan"
                                                  : fmt::format("{}", lua_tonumber(lua, index));
    default:
      return luaL_typename(lua, index);
  }
}

void mismatch(lua_State* lua, int index, std::string_view expected) {
  throw Error(fmt::format("{} expected, got {}", expected, describe(lua, index)));
}

void at_place(std::string_view place, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", place, error.what()));
  }
}

std::string Codec<bool>::type(Catalogue& /*all*/) {
  return "boolean";
}
bool Codec<bool>::fits(lua_State* lua, int index) {
  return lua_isboolean(lua, index);
}
void Codec<bool>::push(lua_State* lua, const bool& value) {
  lua_pushboolean(lua, value ? 1 : 0);
}
bool Codec<bool>::take(lua_State* lua, int index) {
  if (!fits(lua, index) && !lua_isnil(lua, index)) mismatch(lua, index, "boolean");
  return lua_toboolean(lua, index) != 0;
}

std::string Codec<double>::type(Catalogue& /*all*/) {
  return "number";
}
bool Codec<double>::fits(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TNUMBER;
}
void Codec<double>::push(lua_State* lua, const double& value) {
  lua_pushnumber(lua, value);
}
double Codec<double>::take(lua_State* lua, int index) {
  if (!fits(lua, index)) mismatch(lua, index, "number");
  if (!std::isfinite(lua_tonumber(lua, index))) mismatch(lua, index, "finite number");
  return lua_tonumber(lua, index);
}

std::string Codec<int>::type(Catalogue& /*all*/) {
  return "number";
}
bool Codec<int>::fits(lua_State* lua, int index) {
  return Codec<double>::fits(lua, index);
}
void Codec<int>::push(lua_State* lua, const int& value) {
  lua_pushinteger(lua, value);
}
int Codec<int>::take(lua_State* lua, int index) {
  return floor_to_int(Codec<double>::take(lua, index));
}

std::string Codec<std::int64_t>::type(Catalogue& /*all*/) {
  return "integer";
}
bool Codec<std::int64_t>::fits(lua_State* lua, int index) {
  return lua_isinteger(lua, index) != 0;
}
void Codec<std::int64_t>::push(lua_State* lua, const std::int64_t& value) {
  lua_pushinteger(lua, value);
}
std::int64_t Codec<std::int64_t>::take(lua_State* lua, int index) {
  return fits(lua, index) ? lua_tointeger(lua, index) : Codec<int>::take(lua, index);
}

std::string Codec<std::string>::type(Catalogue& /*all*/) {
  return "string";
}
bool Codec<std::string>::fits(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TSTRING;
}
void Codec<std::string>::push(lua_State* lua, const std::string& value) {
  push_string(lua, value);
}
std::string Codec<std::string>::take(lua_State* lua, int index) {
  if (!fits(lua, index)) mismatch(lua, index, "string");
  return std::string(string_at(lua, index));
}

std::string Choice::type(Catalogue& all) const {
  return all.alias({name, fmt::format("\"{}\"", fmt::join(names, "\"|\"")), doc});
}

std::size_t Choice::take(lua_State* lua, int index) const {
  std::string given(string_at(lua, index));
  if (given.size() > 1)
    std::replace_if(
        given.begin() + 1, given.end(), [](char sign) { return sign == '-' || sign == ' '; }, '_');
  const auto found = std::ranges::find_if(
      names, [&](const std::string& own) { return equal_ignoring_case(own, given); });
  if (found != names.end()) return to_size(found - names.begin());
  throw Error(fmt::format("one of \"{}\" expected, got {}{}", fmt::join(names, "\", \""),
                          describe(lua, index), suggestion(given, names)));
}

}  // namespace rhomb::script
