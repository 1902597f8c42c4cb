#include "script/runtime/packer.hpp"

#include <cmath>

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include "core/numbers.hpp"
#include "formats/saves/snapshot.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

using nlohmann::json;

namespace {

json pack_number(double number) {
  if (std::isfinite(number)) return number;
  return {{"number", std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf"}};
}

double unpack_number(const json& value) {
  if (value.is_number()) return value;
  return value.at("number") == "nan" ? NAN : value["number"] == "inf" ? HUGE_VAL : -HUGE_VAL;
}

/// Null if its world is closed, and nothing if it is of a class that saves do not hold.
std::optional<json> pack_object(ObjectHeader& object) {
  const auto in = [](const LuaWorld& realm, const char* kind, const auto& key) {
    if (!realm.is_open()) return json();
    json packed{{"world", realm.stage().name}};
    if (kind != nullptr) packed[kind] = key();
    return packed;
  };
  if (const auto* own = object.as<Vector>())
    return json{{"vector", {pack_number(own->x), pack_number(own->y), pack_number(own->z)}}};
  if (const auto* own = object.as<WorldHandle>()) return in(*own->realm, nullptr, [] { return 0; });
  if (const auto* own = object.as<ThingHandle>())
    return in(*own->realm, "thing", [&] { return json{own->id.slot, own->id.generation}; });
  if (const auto* own = object.as<TypeHandle>())
    return in(*own->realm, "type", [&] {
      return saves::type_key(WorldAccess::state(own->realm->stage().world), own->id);
    });
  if (const auto* own = object.as<SectorHandle>())
    return in(*own->realm, "sector", [&] { return index_of(own->id); });
  return std::nullopt;
}

void push_member(lua_State* lua, const json& value, LuaWorld& realm) {
  if (value.contains("thing")) {
    // One that was gone before the save stays a thing that is gone.
    const ThingId id{value["thing"].at(0), value["thing"].at(1)};
    return realm.push(lua, id ? id : ThingId{0, UINT32_MAX});
  }
  if (value.contains("type")) {
    const std::vector<saves::TypeKey> keys =
        saves::type_keys(WorldAccess::state(realm.stage().world));
    const auto found = std::ranges::find(keys, value["type"].get<saves::TypeKey>());
    return realm.push(lua, static_cast<TypeId>(found != keys.end() ? found - keys.begin() : 0));
  }
  if (!value.contains("sector")) return realm.push_self(lua);
  if (value["sector"] < 0 || value["sector"] >= realm.stage().world.sector_count())
    return lua_pushnil(lua);
  realm.push(lua, SectorId{value["sector"].get<std::uint32_t>()});
}

}  // namespace

Packer::Packer(lua_State* lua, bool is_strict)
    : lua_(lua), is_strict_(is_strict), numbers_(lua_gettop(lua) + 1) {
  lua_newtable(lua);
}

std::string Packer::name_of(Way way) const {
  std::string steps;
  for (; way.table >= 0; way = ways_[to_size(way.table)]) {
    if (steps.size() > 200) continue;
    steps = way.key.is_string()
                ? fmt::format(".{}{}", way.key.get<std::string>(), steps)
                : fmt::format("[{}]{}", way.key.is_number() ? way.key.dump() : "...", steps);
  }
  return way.key.get<std::string>() + steps;
}

json Packer::pack(int index, const std::string& name) {
  return pack_value(lua_absindex(lua_, index), {-1, name});
}

json Packer::pack_value(int index, const Way& way) {
  switch (lua_type(lua_, index)) {
    case LUA_TNIL:
      return nullptr;
    case LUA_TBOOLEAN:
      return lua_toboolean(lua_, index) != 0;
    case LUA_TNUMBER:
      return lua_isinteger(lua_, index) != 0 ? json(lua_tointeger(lua_, index))
                                             : pack_number(lua_tonumber(lua_, index));
    case LUA_TSTRING: {
      const std::string_view text = string_at(lua_, index);
      if (utf8::is_valid(text)) return text;
      return {{"bytes", std::vector<std::uint8_t>(text.begin(), text.end())}};
    }
    case LUA_TTABLE: {
      lua_pushvalue(lua_, index);
      const bool is_new = lua_rawget(lua_, numbers_) == LUA_TNIL;
      const lua_Integer number = is_new ? std::ssize(ways_) : lua_tointeger(lua_, -1);
      lua_pop(lua_, 1);
      if (is_new) {
        ways_.push_back(way);
        lua_pushvalue(lua_, index);
        lua_pushinteger(lua_, number);
        lua_rawset(lua_, numbers_);
        lua_pushvalue(lua_, index);
        lua_rawseti(lua_, numbers_, number);
      }
      return {{"table", number}};
    }
    case LUA_TUSERDATA:
      if (std::optional<json> packed = pack_object(*header_at(lua_, index))) return *packed;
      break;
    default:
      break;
  }
  if (!is_strict_) return nullptr;
  throw Error(
      fmt::format("{} is a {}; a save holds only numbers, strings, booleans, tables, vectors, "
                  "things, types, sectors and worlds",
                  name_of(way), describe(lua_, index)));
}

json Packer::finish(const std::function<void(json&)>& annotate) {
  json tables = json::array();
  for (int number = 0; number < count_of(ways_); ++number) {
    json pairs = json::array();
    lua_rawgeti(lua_, numbers_, number);
    for_each_pair(lua_, -1, [&] {
      const int top = lua_gettop(lua_);
      json key = pack_value(top - 1, {number, nullptr});
      json value = key.is_null() ? json() : pack_value(top, {number, key});
      if (value.is_null()) return;
      pairs.push_back(std::move(key));
      pairs.push_back(std::move(value));
    });
    tables.emplace_back()["pairs"] = std::move(pairs);
    if (annotate) annotate(tables.back());
    lua_pop(lua_, 1);
  }
  return tables;
}

void push_unpacked(lua_State* lua, const json& value, const LuaWorlds& realms) {
  if (value.is_boolean()) return push(lua, value.get<bool>());
  if (value.is_number_integer()) return push(lua, value.get<std::int64_t>());
  if (value.is_number() || value.contains("number")) return push(lua, unpack_number(value));
  if (value.is_string()) return push(lua, value.get_ref<const std::string&>());
  if (value.contains("bytes")) {
    const std::vector<std::uint8_t> bytes = value["bytes"];
    return push(lua, std::string(bytes.begin(), bytes.end()));
  }
  if (value.contains("vector")) {
    const json& own = value["vector"];
    return push(
        lua, Vector{unpack_number(own.at(0)), unpack_number(own.at(1)), unpack_number(own.at(2))});
  }
  for (const std::shared_ptr<LuaWorld>& realm : realms) {
    if (value.contains("world") && value["world"] == realm->stage().name)
      return push_member(lua, value, *realm);
  }
  lua_pushnil(lua);
}

}  // namespace rhomb::script
