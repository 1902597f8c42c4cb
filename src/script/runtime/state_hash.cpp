#include "script/runtime/state_hash.hpp"

#include <bit>

#include "formats/fingerprint.hpp"
#include "script/runtime/lua_world.hpp"

namespace rhomb::script {
namespace {

std::uint64_t bits_of(double number) {
  return std::isnan(number) ? 1 : scramble(std::bit_cast<std::uint64_t>(number));
}

}  // namespace

StateHash::StateHash(lua_State* lua) : lua_(lua), queue_(lua_gettop(lua) + 1) {
  lua_newtable(lua);
}

std::uint64_t StateHash::value_of(int index) {
  switch (lua_type(lua_, index)) {
    case LUA_TBOOLEAN:
      return lua_toboolean(lua_, index) != 0 ? 2 : 3;
    case LUA_TNUMBER:
      return lua_isinteger(lua_, index) != 0
                 ? scramble(static_cast<std::uint64_t>(lua_tointeger(lua_, index)))
                 : bits_of(lua_tonumber(lua_, index));
    case LUA_TSTRING:
      return fingerprint_of(string_at(lua_, index));
    case LUA_TTABLE:
      if (seen_.insert(lua_topointer(lua_, index)).second) {
        lua_pushvalue(lua_, index);
        lua_rawseti(lua_, queue_, std::ssize(seen_));
      }
      return 4;
    default:
      if (const auto* own = object_at<Vector>(lua_, index))
        return bits_of(own->x) + 3 * bits_of(own->y) + 5 * bits_of(own->z);
      if (const auto* own = object_at<ThingHandle>(lua_, index)) return scramble(own->id.slot);
      return 5;
  }
}

std::uint64_t StateHash::finish(std::int64_t& work) {
  std::uint64_t sum = 0;
  for (lua_Integer next = 1; next <= std::ssize(seen_); ++next, lua_pop(lua_, 1)) {
    std::uint64_t own = 0;
    lua_rawgeti(lua_, queue_, next);
    for (lua_pushnil(lua_); lua_next(lua_, queue_ + 1) != 0; lua_pop(lua_, 1), ++work)
      own += scramble(value_of(queue_ + 2) + scramble(value_of(queue_ + 3)));
    sum += scramble(own);
  }
  lua_pop(lua_, 1);
  return sum;
}

}  // namespace rhomb::script
