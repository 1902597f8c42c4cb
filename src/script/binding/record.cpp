#include "script/binding/record.hpp"

#include <bitset>

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {
namespace {

bool has_field(const RecordShape& shape, std::string_view name) {
  if (std::ranges::count(shape.fields, name, &RecordShape::Field::name) > 0) return true;
  const Attribute* own = shape.also.empty() ? nullptr : catalogue().kind(shape.also).find(name);
  return own != nullptr && own->set;
}

/// Throws for the first in the order of `pairs`.
void refuse_strangers(const RecordShape& shape, lua_State* lua, int index) {
  std::vector<std::string> names;
  for (const RecordShape::Field& field : shape.fields) names.push_back(field.name);
  if (!shape.also.empty()) {
    for (const Attribute& attribute : catalogue().kind(shape.also).attributes) {
      if (attribute.set) names.push_back(attribute.name);
    }
  }
  for_each_pair(lua, index, [&] {
    const std::string_view name = string_at(lua, -2);
    if (name.empty()) throw Error(fmt::format("the fields of {} have names", shape.name));
    if (has_field(shape, name)) return;
    std::string hint = suggestion(name, names);
    if (hint.empty() && !shape.also.empty() && !catalogue().kind(shape.also).advice.empty())
      hint = "; " + catalogue().kind(shape.also).advice;
    throw Error(fmt::format("{} has no field {}{}", shape.name, in_quotes(name), hint));
  });
}

}  // namespace

std::string RecordShape::type(Catalogue& all) const {
  if (std::ranges::count(all.shapes, name, &RecordEntry::name) > 0) return name;
  RecordEntry shape{name, doc, {}, also};
  for (const Field& field : fields) {
    std::string own = field.type(all);
    if (!is_result && !own.ends_with('?')) own += '?';
    shape.fields.push_back({field.name, own, field.doc});
  }
  all.shapes.push_back(shape);
  return name;
}

void RecordShape::take(lua_State* lua, int index, void* record) const {
  if (!lua_istable(lua, index)) mismatch(lua, index, "table");
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  // Most tables have few of the fields, and only those are looked up.
  std::bitset<64> is_given;
  if (lua_getmetatable(lua, index) != 0) {
    lua_pop(lua, 1);
    is_given.set();
  }
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    const std::string_view key = string_at(lua, -2);
    if (const auto own = std::ranges::find(fields, key, &Field::name); own != fields.end())
      is_given.set(static_cast<std::size_t>(own - fields.begin()) % is_given.size());
    else if (!has_field(*this, key))
      refuse_strangers(*this, lua, index);
  }
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!is_given[i % is_given.size()]) continue;
    const Field& field = fields[i];
    if (get_quietly(lua, index, field.name) != LUA_TNIL)
      at_place(field.name, [&] { field.take(lua, record); });
    lua_pop(lua, 1);
  }
}

void RecordShape::push(lua_State* lua, const void* record) const {
  lua_createtable(lua, 0, static_cast<int>(fields.size()));
  for (const Field& field : fields) {
    field.push(lua, record);
    lua_setfield(lua, -2, field.name.c_str());
  }
}

void RecordShape::apply(lua_State* lua, int table, int object) const {
  for (const Attribute& attribute : catalogue().kind(also).attributes) {
    if (!attribute.set || std::ranges::count(fields, attribute.name, &Field::name) > 0) continue;
    if (get_quietly(lua, table, attribute.name) != LUA_TNIL)
      at_place(attribute.name, [&] { attribute.set(lua, object, lua_gettop(lua)); });
    lua_settop(lua, object);
  }
}

}  // namespace rhomb::script
