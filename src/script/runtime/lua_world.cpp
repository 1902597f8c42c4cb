#include "script/runtime/lua_world.hpp"

#include <set>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"

namespace rhomb::script {
namespace {

/// For each kind of `Event`.
constexpr std::array happenings{Happening::touch,  Happening::enter,   Happening::leave,
                                Happening::arrive, Happening::give_up, Happening::use,
                                Happening::locked, Happening::warp,    Happening::exit};

/// It is the same after a load.
std::uint64_t rank_of(ThingId id, std::uint64_t world) {
  return world << 52 | std::uint64_t{id.slot} << 24 | (id.generation & 0xFFFFFF);
}

template <typename Own, typename Id>
void push_once(lua_State* lua, std::map<Id, Ref>& known, Own handle, std::uint64_t rank) {
  Ref& value = known[handle.id];
  if (value) return value.push(lua);
  push_object(lua, std::move(handle), rank);
  value = Ref(lua, -1);
}

}  // namespace

const Thing* ThingHandle::find() const {
  return lua_world->is_open() ? stage().world().find(id) : nullptr;
}

const Thing& ThingHandle::thing() const {
  static const Thing none;
  const Thing* own = find();
  return own != nullptr ? *own : last ? *last : none;
}

game::StageImpl& ThingHandle::stage() const {
  return lua_world->stage();
}

std::string Codec<Place>::type(Catalogue& all) {
  return all.alias({"Place", type_of<Place::variant>(all),
                    "A point of a world, or where a thing is, or the thing of that name or class. "
                    "A table without z is on the ground."});
}
bool Codec<Place>::fits(lua_State* lua, int index) {
  return Codec<Place::variant>::fits(lua, index);
}
Place Codec<Place>::take(lua_State* lua, int index) {
  if (!fits(lua, index)) mismatch(lua, index, "Vector, {x, y}, Thing or name");
  return {Codec<Place::variant>::take(lua, index)};
}

std::string Codec<Sort>::type(Catalogue& all) {
  return type_of<Sort::variant>(all);
}
bool Codec<Sort>::fits(lua_State* lua, int index) {
  return Codec<Sort::variant>::fits(lua, index);
}
Sort Codec<Sort>::take(lua_State* lua, int index) {
  return {Codec<Sort::variant>::take(lua, index)};
}

LuaWorld::LuaWorld(lua_State* main, std::shared_ptr<game::StageImpl> stage)
    : main_(main), stage_(std::move(stage)), number_(stage_ ? stage_->number : 0) {
  if (!stage_) return;
  stage_->on_renumber = [this](const auto& ids, const saves::Baseline& baseline, bool is_last) {
    renumber(ids, baseline);
    if (is_last) take_back();
  };
}

const std::shared_ptr<game::StageImpl>& LuaWorld::shared_stage() const {
  if (!stage_) throw Error("the world is closed");
  return stage_;
}

void LuaWorld::close() {
  for (const auto& entry : things_) entry.second.handle->listeners = {};
  things_.clear();
  things_aside_.clear();
  types_aside_.clear();
  cameras_.clear();
  types_.clear();
  sectors_.clear();
  listeners = {};
  self_ = {};
  if (stage_) std::exchange(stage_, nullptr)->on_renumber = nullptr;
}

void LuaWorld::push_self(lua_State* lua) {
  if (self_) return self_.push(lua);
  push_object(lua, WorldHandle{shared_from_this()}, number_);
  if (!is_open()) return;
  self_ = Ref(lua, -1);
  stage_->is_held = true;
}

void LuaWorld::push(lua_State* lua, ThingId id) {
  if (!id) return lua_pushnil(lua);
  if (const auto known = things_.find(id); known != things_.end())
    return known->second.value.push(lua);
  ThingHandle& handle = push_object(lua, ThingHandle{shared_from_this(), id}, rank_of(id, number_));
  if ((is_open() && !stage_->is_awake()) || handle.find() != nullptr)
    things_.emplace(id, Known{Ref(lua, -1), &handle});
}

void LuaWorld::push(lua_State* lua, TypeId id) {
  if (id == TypeId::none) return lua_pushnil(lua);
  push_once(lua, types_, TypeHandle{shared_from_this(), id}, number_ << 32 | index_of(id));
}

void LuaWorld::push(lua_State* lua, SectorId id) {
  push_once(lua, sectors_, SectorHandle{shared_from_this(), id}, number_ << 32 | index_of(id));
}

void LuaWorld::push(lua_State* lua, const std::shared_ptr<game::CameraControllerImpl>& camera) {
  std::erase_if(cameras_, [](const auto& entry) { return entry.first.expired(); });
  Ref& value = cameras_[camera];
  if (value) return value.push(lua);
  push_object(lua, CameraHandle{camera, shared_from_this()});
  value = Ref(lua, -1);
}

ThingId LuaWorld::id_of(const ThingHandle& thing) const {
  if (thing.lua_world.get() != this) throw Error("the thing is in another world");
  return thing.id;
}

TypeId LuaWorld::id_of(const Sort& sort) const {
  if (const auto* name = std::get_if<std::string>(&sort)) return stage().workshop().find(*name);
  const TypeHandle& type = *std::get<TypeHandle*>(sort);
  if (type.lua_world.get() != this) throw Error("the type is of another world");
  return type.id;
}

Position LuaWorld::locate(const Place& place) const {
  const World& world = stage().world();
  if (const auto* own = std::get_if<Coordinates>(&place))
    return own->z ? Position{own->x, own->y, *own->z}
                  : world.ground({own->x, own->y, -World::max_height});
  if (const auto* thing = std::get_if<ThingHandle*>(&place)) return (*thing)->thing().position;
  const auto& name = std::get<std::string>(place);
  if (const Thing* thing = world.find(stage().find(name))) return thing->position;
  if (equal_ignoring_case(name, "start")) return stage().start();
  throw Error(fmt::format("nothing in the world has the name or the class {}{}", in_quotes(name),
                          suggestion(name, stage().names())));
}

Position LuaWorld::footing(const Place& place) const {
  const Position given = locate(place);
  const Position ground = stage().world().ground(given);
  return given.z < ground.z ? ground : given;
}

std::optional<Fixed> LuaWorld::angle_at(const Place& place) const {
  const auto* name = std::get_if<std::string>(&place);
  const Thing* thing = name != nullptr ? stage().world().find(stage().find(*name)) : nullptr;
  return thing != nullptr ? std::optional(thing->angle) : std::nullopt;
}

void LuaWorld::remove(ThingHandle& thing) {
  if (thing.find() == nullptr) return;
  const world::ThingStore& all = WorldAccess::state(stage().world()).things;
  for (const std::uint32_t child : std::vector(all.rigging(thing.id.slot).children)) {
    if (const auto known = things_.find(all.id_of(child)); known != things_.end())
      remove(*known->second.handle);
  }
  thing.last = std::make_unique<Thing>(thing.thing());
  thing.listeners = {};
  stage().world().remove(thing.id);
  things_.erase(thing.id);
}

std::optional<LuaWorld::Known> LuaWorld::give_up(ThingId id) {
  auto entry = things_.extract(id);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

void LuaWorld::take_in(Known known, ThingId id) {
  ThingHandle& handle = *known.handle;
  handle.lua_world = shared_from_this();
  handle.id = id;
  handle.has_travelled = true;
  (reinterpret_cast<ObjectHeader*>(&handle) - 1)->rank = rank_of(id, number_);
  things_.insert_or_assign(id, std::move(known));
}

ThingHandle* LuaWorld::handle_of(ThingId id) const {
  const auto known = things_.find(id);
  return known != things_.end() ? known->second.handle : nullptr;
}

std::vector<ThingId> LuaWorld::known_things() const {
  std::vector<ThingId> ids;
  for (const auto& entry : things_) ids.push_back(entry.first);
  return ids;
}

void LuaWorld::renumber(const std::vector<ThingId>& ids, const saves::Baseline& baseline) {
  for (auto& [id, known] : std::exchange(things_, {})) {
    ThingHandle& handle = *known.handle;
    handle.id = baseline.had(id) ? ids[id.slot] : ThingId{};
    if (handle.find() == nullptr) {
      if (baseline.had(id)) handle.last = std::make_unique<Thing>(baseline.thing(id.slot));
      handle.listeners = {};
      continue;
    }
    (reinterpret_cast<ObjectHeader*>(&handle) - 1)->rank = rank_of(handle.id, number_);
    things_.emplace(handle.id, std::move(known));
  }
}

void LuaWorld::put_aside() {
  things_aside_ = std::exchange(things_, {});
  for (auto& [id, known] : things_aside_) known.handle->id = {};
  for (auto& [id, value] : std::exchange(types_, {}))
    types_aside_.emplace_back(saves::type_key(WorldAccess::state(stage().world()), id),
                              std::move(value));
}

void LuaWorld::take_back() {
  luaL_checkstack(main_, 4, nullptr);
  for (auto& [id, known] : std::exchange(things_aside_, {})) {
    known.handle->id = id;
    known.value.push(main_);
    // Where the script has made it again, the new value takes on the data.
    const auto own = things_.try_emplace(id, std::move(known)).first;
    own->second.value.push(main_);
    if (lua_getiuservalue(main_, -2, 1) == LUA_TTABLE) {
      lua_pushvalue(main_, -1);
      lua_setiuservalue(main_, -3, 1);
    }
    lua_pop(main_, 3);
  }
  for (auto& [key, value] : std::exchange(types_aside_, {})) {
    value.push(main_);
    const TypeId id = object_at<TypeHandle>(main_, -1)->id =
        stage().workshop().resolve(key).value_or(TypeId::none);
    lua_pop(main_, 1);
    types_.try_emplace(id, std::move(value));
  }
}

std::string LuaWorld::name_of(SectorId id) const {
  const std::vector<world::RoomPlan>& plans = WorldAccess::state(stage().world()).room_plans;
  return index_of(id) < plans.size() ? plans[index_of(id)].given.name : "";
}

// An earlier handler may have removed it, and a coin is taken only once.
bool LuaWorld::answers_to(ThingId id, const std::string& name) const {
  const Thing* own = stage_->world().find(id);
  return own != nullptr ? name.empty() || stage_->is(*own, name) : !id && name.empty();
}

void LuaWorld::tell(lua_State* lua, Scheduler& scheduler, Happening happening, ThingId thing,
                    ThingId other, const std::function<int()>& push_rest) {
  const auto wants = [&](const Interest& interest) {
    return is_open() && interest.happening == happening && answers_to(thing, interest.thing) &&
           answers_to(other, interest.other);
  };
  tell_those(lua, scheduler, thing, wants, push_rest);
}

void LuaWorld::tell(lua_State* lua, Scheduler& scheduler, const AnimationEvent& event) {
  const bool is_frame = event.kind == AnimationEvent::Kind::frame;
  const auto wants = [&](const Interest& interest) {
    return is_open() && interest.happening == (is_frame ? Happening::frame : Happening::finish) &&
           answers_to(event.thing, interest.thing) &&
           (interest.other.empty() || equal_ignoring_case(interest.other, event.action));
  };
  tell_those(lua, scheduler, event.thing, wants, [&] {
    script::push(lua, event.action);
    if (is_frame) script::push(lua, event.frame + 1);
    return is_frame ? 2 : 1;
  });
}

void LuaWorld::tell_those(lua_State* lua, Scheduler& scheduler, ThingId thing,
                          const std::function<bool(const Interest&)>& wants,
                          const std::function<int()>& push_rest) {
  if (const auto known = things_.find(thing); known != things_.end()) {
    known->second.value.push(lua);  // It lasts, even if it is removed.
    known->second.handle->listeners.tell(lua, scheduler, wants, push_rest);
    lua_pop(lua, 1);
  }
  listeners.tell(lua, scheduler, wants, [&] {
    push(lua, thing);
    return 1 + push_rest();
  });
}

void LuaWorld::tell(lua_State* lua, Scheduler& scheduler, const MachineEvent& event) {
  constexpr std::array kinds{Happening::start, Happening::stop, Happening::flip, Happening::take};
  const Happening happening = kinds.at(index_of(event.kind));
  if (!is_open()) return;
  // Whoever worked it may be gone by now.
  const ThingId mover = stage_->world().find(event.mover) != nullptr ? event.mover : ThingId{};
  const auto push_mover = [&] {
    push(lua, mover);
    return 1;
  };
  if (happening == Happening::take) {
    if (!mover) return;
    return tell(lua, scheduler, happening, mover, {}, [&] {
      script::push(lua, event.key);
      return 1;
    });
  }
  if (!event.sector) return tell(lua, scheduler, happening, event.thing, mover, push_mover);
  const auto wants = [&](const Interest& interest) {
    return is_open() && interest.happening == happening && answers_to(mover, interest.other) &&
           (interest.thing.empty() || equal_ignoring_case(interest.thing, name_of(*event.sector)));
  };
  listeners.tell(lua, scheduler, wants, [&] {
    push(lua, *event.sector);
    return 1 + push_mover();
  });
}

void LuaWorld::tell(lua_State* lua, Scheduler& scheduler) {
  const std::shared_ptr<game::StageImpl> stage = stage_;  // A handler may close it.
  std::set<std::tuple<Happening, ThingId, ThingId>> told;
  for (const Event& event : stage->simulation().events()) {
    const auto tell_both = [&](Happening happening) {
      for (const auto& [thing, other] :
           {std::pair(event.mover, event.other), std::pair(event.other, event.mover)}) {
        if (!thing || !told.emplace(happening, thing, other).second) continue;
        tell(lua, scheduler, happening, thing, other, [&, its = other] {
          push(lua, its);
          if (happening != Happening::exit) return 1;
          script::push(lua, event.destination.map);
          script::push(lua, event.destination.to);
          return 3;
        });
      }
    };
    tell_both(happenings.at(index_of(event.kind)));
    if (event.kind == Event::Kind::entered) tell_both(Happening::touch);
  }
  for (const MachineEvent& event : stage->simulation().machine_events())
    tell(lua, scheduler, event);
  for (const AnimationEvent& event : stage->simulation().animation_events())
    tell(lua, scheduler, event);
}

std::vector<const Listeners<Interest>::Listener*> LuaWorld::all_listeners() const {
  std::vector<const Listeners<Interest>::Listener*> all;
  const auto gather = [&](const Listeners<Interest>& own) {
    for (const auto& listener : own.all()) all.push_back(listener.get());
  };
  gather(listeners);
  for (const auto& entry : things_) gather(entry.second.handle->listeners);
  return all;
}

}  // namespace rhomb::script
