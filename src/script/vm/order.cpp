#include "script/vm/order.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <optional>
#include <tuple>
#include <vector>

#include "core/numbers.hpp"
#include "script/vm/object.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

/// Its text lasts as long as its key.
using Rank = std::tuple<int, double, lua_Integer, std::string_view, std::uint64_t, const void*>;

Rank rank_of(lua_State* lua, int index) {
  switch (const int type = lua_type(lua, index)) {
    case LUA_TNUMBER:
      return {0, lua_tonumber(lua, index), lua_tointeger(lua, index), {}, 0, nullptr};
    case LUA_TSTRING:
      return {1, 0, 0, string_at(lua, index), 0, nullptr};
    case LUA_TBOOLEAN:
      return {2, 0, lua_toboolean(lua, index), {}, 0, nullptr};
    case LUA_TUSERDATA:
      return {3,
              0,
              0,
              *header_at(lua, index)->name,
              header_at(lua, index)->rank,
              lua_topointer(lua, index)};
    default:
      return {type, 0, 0, {}, Vm::serial_of(lua, index), lua_topointer(lua, index)};
  }
}

/// Pushes the first key after `place` that still has a value, and that value; or returns false.
bool push_pair(lua_State* lua, int table, int keys, lua_Integer& place) {
  while (lua_rawgeti(lua, keys, ++place) != LUA_TNIL) {
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) return true;
    lua_pop(lua, 2);
  }
  return false;
}

int step_pairs(lua_State* lua) {
  lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
  if (!push_pair(lua, lua_upvalueindex(1), lua_upvalueindex(2), place)) return 1;
  lua_pushinteger(lua, place);
  lua_replace(lua, lua_upvalueindex(3));
  return 2;
}

/// The keys of a watched table, with the least on top, in the list of its metatable. It has all
/// that the table has, and perhaps some that are gone.
class KeyHeap {
 public:
  /// Gives a table such a metatable.
  static void watch(lua_State* lua, int table) {
    const lua_Integer count = push_keys(lua, table);
    lua_pushinteger(lua, 2 * count);
    lua_rawsetp(lua, -2, &most_keys);
    lua_pushcfunction(lua, [](lua_State* inner) {
      raw_set(inner, 1);
      return 0;
    });
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, table);
  }

  /// Pushes a table's metatable, if it is such a one.
  static std::optional<KeyHeap> of(lua_State* lua, int table) {
    if (lua_getmetatable(lua, table) == 0) return std::nullopt;
    lua_rawgetp(lua, -1, &most_keys);
    const lua_Integer most = lua_tointeger(lua, -1);
    lua_pop(lua, most > 0 ? 1 : 2);
    return most > 0 ? std::optional(KeyHeap(lua, most)) : std::nullopt;
  }

  /// Then to make it anew costs less than to keep it has.
  [[nodiscard]] bool is_full() const { return count_ >= most_; }

  void add(int key) {
    const Rank rank = rank_of(lua_, key);
    lua_Integer place = ++count_;
    for (; place > 1 && rank < rank_at(place / 2); place /= 2) copy(place / 2, place);
    // A table keeps 2.0 as 2.
    int is_whole = 0;
    const lua_Integer whole =
        lua_type(lua_, key) == LUA_TNUMBER ? lua_tointegerx(lua_, key, &is_whole) : 0;
    is_whole != 0 ? lua_pushinteger(lua_, whole) : lua_pushvalue(lua_, key);
    lua_rawseti(lua_, list_, place);
  }

  /// Pushes the least key that the table still has, and its value; or returns false.
  bool push_least(int table) {
    for (; count_ > 0; drop_least()) {
      lua_rawgeti(lua_, list_, 1);
      lua_pushvalue(lua_, -1);
      if (lua_rawget(lua_, table) != LUA_TNIL) return true;
      lua_pop(lua_, 2);
    }
    return false;
  }

 private:
  static constexpr char most_keys = 0;

  KeyHeap(lua_State* lua, lua_Integer most)
      : lua_(lua),
        list_(lua_gettop(lua)),
        count_(static_cast<lua_Integer>(lua_rawlen(lua, -1))),
        most_(most) {}

  [[nodiscard]] Rank rank_at(lua_Integer place) const {
    lua_rawgeti(lua_, list_, place);
    const Rank rank = rank_of(lua_, -1);
    lua_pop(lua_, 1);
    return rank;
  }

  void copy(lua_Integer from, lua_Integer to) const {
    lua_rawgeti(lua_, list_, from);
    lua_rawseti(lua_, list_, to);
  }

  void drop_least() {
    const Rank last = rank_at(count_);
    lua_Integer place = 1;
    for (lua_Integer child = 2; child < count_; place = child, child *= 2) {
      if (child + 1 < count_ && rank_at(child + 1) < rank_at(child)) ++child;
      if (!(rank_at(child) < last)) break;
      copy(child, place);
    }
    copy(count_, place);
    lua_pushnil(lua_);
    lua_rawseti(lua_, list_, count_--);
  }

  lua_State* lua_;
  int list_;
  lua_Integer count_;
  lua_Integer most_;
};

int push_first_pair(lua_State* lua) {
  constexpr int most_scanned = 32;
  if (std::optional<KeyHeap> heap = KeyHeap::of(lua, 1)) {
    if (heap->push_least(1)) return 2;
    lua_settop(lua, 2);
    return 1;
  }
  const bool has_metatable = lua_getmetatable(lua, 1) != 0;
  lua_settop(lua, 2);
  std::optional<Rank> least;
  int scanned = 0;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    if (++scanned > most_scanned && !has_metatable) {
      KeyHeap::watch(lua, 1);
      return push_first_pair(lua);
    }
    if (const Rank rank = rank_of(lua, -2); !least || rank < *least) {
      least = rank;
      lua_copy(lua, -2, 2);
    }
  }
  if (!least) return 1;
  lua_pushvalue(lua, 2);
  lua_rawget(lua, 1);
  return 2;
}

/// In the registry: the table that `next` last went through, and its keys.
const char last_table = 0;
const char last_keys = 0;

}  // namespace

lua_Integer push_keys(lua_State* lua, int table) {
  table = lua_absindex(lua, table);
  luaL_checkstack(lua, 8, nullptr);
  std::vector<std::pair<Rank, lua_Integer>> ranks;
  lua_newtable(lua);
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    lua_copy(lua, -2, -1);
    ranks.emplace_back(rank_of(lua, -1), std::ssize(ranks) + 1);
    lua_rawseti(lua, -3, ranks.back().second);
  }
  if (std::ranges::is_sorted(ranks)) return std::ssize(ranks);
  std::ranges::sort(ranks);
  lua_createtable(lua, count_of(ranks), 0);
  lua_Integer count = 0;
  for (const auto& entry : ranks) {
    lua_rawgeti(lua, -2, entry.second);
    lua_rawseti(lua, -2, ++count);
  }
  lua_remove(lua, -2);
  return count;
}

bool push_metatable(lua_State* lua, int index) {
  luaL_checkstack(lua, 2, nullptr);
  if (!KeyHeap::of(lua, index)) return lua_getmetatable(lua, index) != 0;
  lua_pop(lua, 1);
  return false;
}

void raw_set(lua_State* lua, int table) {
  table = lua_absindex(lua, table);
  luaL_checkstack(lua, 6, nullptr);
  const int key = lua_gettop(lua) - 1;
  lua_pushvalue(lua, key);
  lua_pushvalue(lua, key + 1);
  lua_rawset(lua, table);
  if (std::optional<KeyHeap> heap = KeyHeap::of(lua, table); heap && !lua_isnil(lua, key + 1)) {
    if (heap->is_full()) {
      lua_pushnil(lua);
      lua_setmetatable(lua, table);
    } else {
      heap->add(key);
    }
  }
  lua_settop(lua, key - 1);
}

void for_each_pair(lua_State* lua, int table, const std::function<void()>& visit) {
  table = lua_absindex(lua, table);
  push_keys(lua, table);
  const int keys = lua_gettop(lua);
  for (lua_Integer place = 0; push_pair(lua, table, keys, place); lua_pop(lua, 2)) visit();
  lua_settop(lua, keys - 1);
}

int ordered_pairs(lua_State* lua) {
  luaL_checkany(lua, 1);
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_pushvalue(lua, 1);
  push_keys(lua, 1);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, step_pairs, 3);
  lua_pushvalue(lua, 1);
  lua_pushnil(lua);
  return 3;
}

int ordered_next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &last_table);
  const bool is_known = lua_rawequal(lua, 1, 3) != 0;
  lua_pop(lua, 1);
  if (lua_isnil(lua, 2) || !is_known) {
    lua_pushvalue(lua, lua_isnil(lua, 2) ? 2 : 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &last_table);
    if (lua_isnil(lua, 2)) return push_first_pair(lua);
    push_keys(lua, 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &last_keys);
  }
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &last_keys);
  const Rank rank = rank_of(lua, 2);
  lua_Integer place = 0;  // The count of keys up to that one, which may be gone.
  for (auto end = static_cast<lua_Integer>(lua_rawlen(lua, 3)); place < end; lua_pop(lua, 1)) {
    const lua_Integer middle = (place + end) / 2;
    lua_rawgeti(lua, 3, middle + 1);
    if (rank < rank_of(lua, -1)) {
      end = middle;
    } else {
      place = middle + 1;
    }
  }
  return push_pair(lua, 1, 3, place) ? 2 : 1;
}

int stable_sort(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  const lua_Integer count = std::max<lua_Integer>(luaL_len(lua, 1), 0);
  luaL_argcheck(lua, count < INT_MAX, 1, "array too big");
  lua_settop(lua, 2);
  lua_createtable(lua, static_cast<int>(count), 0);
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_geti(lua, 1, i);
    lua_rawseti(lua, 3, i);
  }
  const auto comes_before = [lua](int a, int b) {
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, a);
    lua_rawgeti(lua, 3, b);
    if (lua_isnil(lua, 2)) {
      lua_pushboolean(lua, lua_compare(lua, -2, -1, LUA_OPLT));
    } else {
      lua_call(lua, 2, 1);
    }
    const bool holds = lua_toboolean(lua, -1) != 0;
    lua_settop(lua, 3);
    return holds;
  };
  // Merges of runs stay in bounds, and give one result, even if the script's order is none.
  std::vector<int> items(to_size(count));
  std::vector<int> merged(items.size());
  std::iota(items.begin(), items.end(), 1);
  for (std::ptrdiff_t run = 1; run < count; run *= 2, items.swap(merged)) {
    const auto at = [&](std::ptrdiff_t place) {
      return items.begin() + std::min(place, std::ssize(items));
    };
    for (std::ptrdiff_t first = 0; first < count; first += 2 * run)
      std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run),
                 merged.begin() + first, comes_before);
  }
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_rawgeti(lua, 3, items[to_size(i - 1)]);
    lua_seti(lua, 1, i);
  }
  return 0;
}

}  // namespace rhomb::script
