#include "script/runtime/packer.hpp"

#include <cmath>

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/saves/fields.hpp"
#include "game/canvas_access.hpp"
#include "script/runtime/lua_game.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

namespace {

json pack_number(double number) {
  if (std::isfinite(number)) return number;
  return {{"number", std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf"}};
}

double unpack_number(const json& value) {
  if (value.is_number()) return value;
  return value.at("number") == "nan" ? NAN : value["number"] == "inf" ? HUGE_VAL : -HUGE_VAL;
}

json type_in(LuaWorld& lua_world, TypeId id) {
  return saves::type_key(WorldAccess::state(lua_world.stage().world()), id);
}

/// How its world knows it; or null if it is gone, or false if it belongs to no world.
json pack_member(ObjectHeader& object, bool is_version_1) {
  const auto in = [](const LuaWorld& lua_world, const char* kind, const auto& key) {
    if (!lua_world.is_open()) return json();
    json packed{{"world", lua_world.stage().name()}};
    if (kind != nullptr) packed[kind] = key();
    return packed;
  };
  if (const auto* own = object.as<WorldHandle>())
    return in(*own->lua_world, nullptr, [] { return 0; });
  if (const auto* own = object.as<ThingHandle>()) {
    if (own->last && !is_version_1) return json();
    return in(*own->lua_world, "thing", [&] { return json{own->id.slot, own->id.generation}; });
  }
  if (const auto* own = object.as<TypeHandle>())
    return in(*own->lua_world, "type", [&] { return type_in(*own->lua_world, own->id); });
  if (const auto* own = object.as<SectorHandle>())
    return in(*own->lua_world, "sector", [&] { return index_of(own->id); });
  const auto* own = object.as<CameraHandle>();
  if (own == nullptr || is_version_1) return is_version_1 ? json() : json(false);
  if (own->camera.expired()) return json();
  return in(*own->lua_world, "camera", [&] {
    const game::StageImpl::Cameras& all = own->lua_world->stage().controllers();
    return std::ranges::find(all, own->camera.lock()) - all.begin();
  });
}

void push_member(lua_State* lua, const json& value, LuaWorld& lua_world) {
  game::StageImpl& stage = lua_world.stage();
  const auto lose = [&](const std::string& what) {
    LuaGame::of(lua).runtime.losses.push_back(
        {fmt::format("{} of {} that the state held", what, in_quotes(stage.name()))});
    lua_pushnil(lua);
  };
  const auto is_within = [&](const char* key, int count) {
    return value[key] >= 0 && value[key] < count;
  };
  if (value.contains("thing")) {
    // One that was gone before the save stays a thing that is gone.
    const ThingId id{value["thing"].at(0), value["thing"].at(1)};
    lua_world.push(lua, id ? id : ThingId{0, UINT32_MAX});
  } else if (value.contains("type")) {
    const std::optional<TypeId> type = stage.workshop().resolve(value["type"]);
    type ? lua_world.push(lua, *type) : lose("a type");
  } else if (value.contains("sector")) {
    is_within("sector", stage.world().sector_count())
        ? lua_world.push(lua, SectorId{value["sector"].get<std::uint32_t>()})
        : lose("a sector");
  } else if (value.contains("camera")) {
    const std::shared_ptr<game::CameraControllerImpl> camera =
        stage.camera_saved_as(value["camera"]);
    camera ? lua_world.push(lua, camera) : lose("a camera");
  } else {
    lua_world.push_self(lua);
  }
}

void push_gone(lua_State* lua, const json& entry) {
  const auto closed = std::make_shared<LuaWorld>(lua, nullptr);
  const std::string kind = entry.at("gone");
  if (kind == WorldHandle::lua_name) return closed->push_self(lua);
  if (kind == TypeHandle::lua_name) return push(lua, TypeHandle{closed, {}});
  if (kind == SectorHandle::lua_name) return push(lua, SectorHandle{closed, {}});
  if (kind == CameraHandle::lua_name) return push(lua, CameraHandle{{}, closed});
  ThingHandle thing{closed, entry.at("id"), std::make_unique<Thing>(entry.at("last").get<Thing>())};
  thing.last->type = TypeId::none;
  LuaGame& game = LuaGame::of(lua);
  if (const auto stage = game.runtime.stage_saved_as(entry.value("world", ""))) {
    thing.lua_world = game.world_of(stage).shared_from_this();
    thing.last->type = stage->workshop().resolve(entry.at("type")).value_or(TypeId::none);
  }
  push_object(lua, std::move(thing), entry.at("rank").get<std::uint64_t>());
}

}  // namespace

Packer::Packer(lua_State* lua, Rule rule) : lua_(lua), rule_(rule), numbers_(lua_gettop(lua) + 1) {
  luaL_checkstack(lua, 2 * LUA_MINSTACK, nullptr);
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

json Packer::find(int index) {
  if (ObjectHeader* object = header_at(lua_, index)) {
    json member = pack_member(*object, false);
    return member.is_object() ? member : json();
  }
  lua_pushvalue(lua_, index);
  json found =
      lua_rawget(lua_, numbers_) == LUA_TNIL ? json() : json{{"table", lua_tointeger(lua_, -1)}};
  lua_pop(lua_, 1);
  return found;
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
    case LUA_TTABLE:
      return note(index, way);
    case LUA_TUSERDATA: {
      ObjectHeader& object = *header_at(lua_, index);
      if (const auto* own = object.as<Vector>())
        return {{"vector", {pack_number(own->x), pack_number(own->y), pack_number(own->z)}}};
      if (rule_ == Rule::plain) break;
      json member = pack_member(object, rule_ == Rule::version_1);
      if (rule_ == Rule::version_1 || member.is_object()) return member;
      const auto* canvas = object.as<LuaCanvas>();
      if (member.is_null() || object.as<LuaImage>() != nullptr ||
          (canvas != nullptr && canvas->canvas != LuaGame::of(lua_).runtime.hud))
        return note(index, way);
      break;
    }
    default:
      break;
  }
  if (rule_ >= Rule::lenient) return nullptr;
  throw Error(fmt::format(
      "{} is a {}; {} numbers, strings, booleans, tables{}", name_of(way), describe(lua_, index),
      rule_ == Rule::plain ? "it may hold only" : "a save holds only",
      rule_ == Rule::plain ? " and vectors" : ", vectors, pictures, worlds and what is in them"));
}

json Packer::note(int index, const Way& way) {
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
  json reference;
  reference["table"] = number;
  return reference;
}

json Packer::pack_table(int number) {
  json packed;
  json& pairs = packed["pairs"] = json::array();
  for_each_pair(lua_, -1, [&] {
    const int top = lua_gettop(lua_);
    json key = pack_value(top - 1, {number, nullptr});
    json value = key.is_null() ? json() : pack_value(top, {number, key});
    if (value.is_null()) return;
    pairs.push_back(std::move(key));
    pairs.push_back(std::move(value));
  });
  if (rule_ == Rule::version_1 || rule_ == Rule::plain || !push_metatable(lua_, -1)) return packed;
  const Constants& constants = LuaGame::of(lua_).constants;
  const int metatable = lua_gettop(lua_);
  int fields = 0;
  for (lua_pushnil(lua_); lua_next(lua_, metatable) != 0; lua_pop(lua_, 1)) ++fields;
  lua_pushliteral(lua_, "__index");
  lua_rawget(lua_, metatable);
  if (const std::string own = constants.name_of(lua_, metatable); !own.empty()) {
    packed["metatable"] = own;
  } else if (const std::string index = constants.name_of(lua_, -1); !index.empty() && fields == 1) {
    packed["index"] = index;
  } else {
    packed["unnamed"] = name_of(ways_[to_size(number)]);
  }
  lua_pop(lua_, 2);
  return packed;
}

json Packer::pack_whole_object(int number) {
  ObjectHeader& object = *header_at(lua_, -1);
  if (const auto* own = object.as<LuaCanvas>()) {
    json packed{{"canvas", saves::sprite_to_text(own->canvas->sprite())},
                {"format", own->canvas->pixels().format()}};
    if (const auto poses = game::CanvasAccess::poses(*own->canvas); !poses.empty())
      packed["poses"] = poses;
    return packed;
  }
  if (const auto* own = object.as<LuaImage>())
    return {{"image", own->picture.file.empty() ? saves::sprite_to_text(own->picture.sprite) : ""},
            {"file", own->picture.file}};
  json packed{{"gone", *object.name}};
  const auto* own = object.as<ThingHandle>();
  if (own == nullptr) return packed;
  packed["last"] = own->thing();
  packed["id"] = own->id;
  packed["rank"] = object.rank;
  if (own->lua_world->is_open()) {
    packed["world"] = own->lua_world->stage().name();
    packed["type"] = type_in(*own->lua_world, own->thing().type);
  }
  lua_getiuservalue(lua_, -1, 1);
  // Version 1 left it out, so what is in it is no reason to fail.
  if (lua_istable(lua_, -1)) late_.push_back({number, Ref(lua_, -1)});
  lua_pop(lua_, 1);
  return packed;
}

json Packer::finish(const std::function<void(json&)>& annotate) {
  json tables = json::array();
  for (int number = 0; number < count_of(ways_); ++number) {
    const bool is_table = lua_rawgeti(lua_, numbers_, number) == LUA_TTABLE;
    tables.push_back(is_table ? pack_table(number) : pack_whole_object(number));
    if (annotate) annotate(tables.back());
    lua_pop(lua_, 1);
    if (number + 1 < count_of(ways_)) continue;
    if (!late_.empty()) rule_ = Rule::lenient;
    for (const auto& [owner, data] : std::exchange(late_, {})) {
      data.push(lua_);
      tables[to_size(owner)]["data"] = note(lua_gettop(lua_), {owner, "data"});
      lua_pop(lua_, 1);
    }
  }
  return tables;
}

json pack_alone(lua_State* lua, int index, const std::string& name, Packer::Rule rule) {
  index = lua_absindex(lua, index);
  Packer packer(lua, rule);
  json packed{{"value", packer.pack(index, name)}};
  packed["tables"] = packer.finish();
  return packed;
}

void push_unpacked(lua_State* lua, const json& value) {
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
  LuaGame& game = LuaGame::of(lua);
  const auto stage =
      value.contains("world") ? game.runtime.stage_saved_as(value["world"]) : nullptr;
  stage ? push_member(lua, value, game.world_of(stage)) : lua_pushnil(lua);
}

void push_unpacked_object(lua_State* lua, const json& entry) {
  if (entry.contains("gone")) return push_gone(lua, entry);
  Runtime& runtime = LuaGame::of(lua).runtime;
  if (entry.contains("canvas")) {
    const Sprite pixels = saves::sprite_from_text(entry["canvas"]);
    const auto format = std::min(entry.at("format").get<PixelFormat>(), PixelFormat::mono);
    const auto canvas = std::make_shared<game::Canvas>(
        game::CanvasAccess::make(pixels.size(), format, runtime.text));
    canvas->pen().draw(pixels, Point{}, {.blend = BlendMode::replace});
    if (entry.contains("poses"))
      game::CanvasAccess::set_poses(*canvas, entry["poses"].get<game::CanvasAccess::Poses>());
    return push(lua, LuaCanvas{canvas});
  }
  const std::string file = entry.at("file");
  if (file.empty()) return push(lua, LuaImage{{{}, saves::sprite_from_text(entry.at("image"))}});
  try {
    push(lua, LuaImage{{file, runtime.assets.sprite({file})}});
  } catch (const Error& error) {
    runtime.losses.push_back({fmt::format("an image that the state held ({})", error.what())});
    lua_pushnil(lua);
  }
}

}  // namespace rhomb::script
