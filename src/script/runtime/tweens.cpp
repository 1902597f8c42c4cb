// The names of the JSON here are the format.

#include "script/runtime/tweens.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "script/runtime/lua_game.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {
namespace {

/// One number, the three of a vector or the four of a colour.
using Channels = std::vector<double>;

/// The value on top of the stack, which it pops. With `like`, it is a goal for such a value.
Channels pop_channels(lua_State* lua, const Channels& like = {}) {
  const std::size_t count = !like.empty()                           ? like.size()
                            : lua_type(lua, -1) == LUA_TNUMBER      ? 1
                            : object_at<Vector>(lua, -1) != nullptr ? 3
                            : lua_type(lua, -1) == LUA_TSTRING      ? 4
                                                                    : 0;
  Channels own;
  if (count == 1) {
    own = {take<double>(lua, -1)};
  } else if (count == 3) {
    const auto place = take<Coordinates>(lua, -1);
    own = {place.x, place.y, place.z ? *place.z : like[2]};
  } else if (count == 4) {
    const auto color = take<Color>(lua, -1);
    own = {1.0 * color.r, 1.0 * color.g, 1.0 * color.b, 1.0 * color.a};
  } else {
    throw Error(fmt::format("it is {}; only numbers, vectors and colours can be tweened",
                            describe(lua, -1)));
  }
  lua_pop(lua, 1);
  return own;
}

void push_between(lua_State* lua, const Channels& from, const Channels& to, double progress) {
  const auto at = [&](std::size_t i) {
    return progress == 1 ? to[i] : from[i] + (to[i] - from[i]) * progress;
  };
  const auto byte = [&](std::size_t i) {
    return static_cast<std::uint8_t>(round_to_int(std::clamp(at(i), 0.0, 255.0)));
  };
  if (to.size() == 3) return push(lua, Vector{at(0), at(1), at(2)});
  if (to.size() == 4) return push(lua, Color{byte(0), byte(1), byte(2), byte(3)});
  // A count that ends at 10 is not to show as 10.0.
  lua_Integer whole = 0;
  lua_pushnumber(lua, at(0));
  if (progress != 1 || std::floor(at(0)) != at(0) || !lua_numbertointeger(at(0), &whole)) return;
  lua_pop(lua, 1);
  lua_pushinteger(lua, whole);
}

/// Of the value on top of the stack.
bool is_gone(lua_State* lua) {
  if (const auto* thing = object_at<ThingHandle>(lua, -1)) return thing->find() == nullptr;
  if (const auto* world = object_at<WorldHandle>(lua, -1)) return !world->lua_world->is_open();
  if (const auto* sector = object_at<SectorHandle>(lua, -1)) return !sector->lua_world->is_open();
  const auto* camera = object_at<CameraHandle>(lua, -1);
  return camera != nullptr && (camera->camera.expired() || !camera->lua_world->is_open());
}

/// How a save names a target; or null if it is not in the save.
json name_in_save(lua_State* lua, Packer& packer, const Ref& target) {
  target.push(lua);
  lua_pushglobaltable(lua);
  get_quietly(lua, lua_gettop(lua), "rhomb");
  const bool is_rhomb = lua_rawequal(lua, -1, -3) != 0;
  lua_pop(lua, 2);
  json name = is_rhomb ? json("rhomb") : packer.find(-1);
  lua_pop(lua, 1);
  return name;
}

}  // namespace

struct Tweens::Tween final : Job, std::enable_shared_from_this<Tween> {
  struct Track {
    std::string field;
    Channels from;  ///< Empty until it begins.
    Channels to;
  };

  std::int64_t fire() override {
    lua_State* lua = owner->game_->vm.state();
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(
        lua,
        [](lua_State* own) {
          try {
            static_cast<Tween*>(lua_touserdata(own, lua_upvalueindex(1)))->step(own);
            return 0;
          } catch (const Error& error) {
            return raise(own, fmt::format("rhomb.tween: {}", error.what()));
          }
        },
        1);
    scheduler->call(lua, 0, false);
    return 0;
  }

  void step(lua_State* lua) {
    const std::int64_t now = owner->game_->runtime.timers.now();
    target.push(lua);
    if (is_gone(lua)) tracks.clear();
    std::erase_if(tracks, [&](const Track& track) {
      std::weak_ptr<Tween>& holder = owner->holders_[{lua_topointer(lua, 1), track.field}];
      if (track.from.empty()) holder = weak_from_this();
      return holder.lock().get() != this;
    });
    for (Track& track : tracks) {
      if (track.from.empty()) {
        lua_getfield(lua, 1, track.field.c_str());
        at_place(track.field, [&] { track.from = pop_channels(lua, track.to); });
      }
      set(lua, track, clock.progress(now));
    }
    is_active = is_active && !tracks.empty() && !clock.is_over(now);
  }

  /// A field that has limits stops at its goal, where an ease would overshoot.
  static void set(lua_State* lua, const Track& track, double progress) {
    const double within = std::clamp(progress, 0.0, 1.0);
    if (within != progress) {
      const lua_CFunction assign = [](lua_State* own) {
        lua_settable(own, 1);
        return 0;
      };
      lua_pushcfunction(lua, assign);
      lua_pushvalue(lua, 1);
      push_string(lua, track.field);
      push_between(lua, track.from, track.to, progress);
      if (lua_pcall(lua, 3, 0, 0) == LUA_OK) return;
      lua_pop(lua, 1);
    }
    push_between(lua, track.from, track.to, within);
    lua_setfield(lua, 1, track.field.c_str());
  }

  Tweens* owner = nullptr;
  Ref target;
  std::vector<Track> tracks;
  game::TweenClock clock;
};

void Tweens::start(const std::shared_ptr<Tween>& tween) {
  tween->owner = this;
  tween->scheduler = &game_->scheduler;
  game_->runtime.timers.restore(tween, tween->clock.start + 1, 1);
  if (holders_.size() < next_sweep_) return;
  std::erase_if(holders_, [](const auto& entry) { return entry.second.expired(); });
  next_sweep_ = 2 * holders_.size() + 64;
}

Handle Tweens::add(lua_State* lua, int target, int goals, const game::TweenOptions& options) {
  const auto tween = std::make_shared<Tween>();
  tween->clock = game::TweenClock::of(options, game_->runtime.timers.now());
  tween->target = Ref(lua, target);
  const ThingHandle* thing = object_at<ThingHandle>(lua, target);
  std::vector<std::string> fields;
  for_each_pair(lua, goals, [&] { fields.emplace_back(string_at(lua, -2)); });
  for (const std::string& field : fields) {
    if (field.empty()) throw Error("the goals of a tween have the names of fields");
    lua_getfield(lua, target, field.c_str());
    at_place(field, [&] {
      const Channels now = pop_channels(lua);
      get_quietly(lua, goals, field);
      if (thing != nullptr && thing->find() != nullptr && field == "position") {
        push(lua, Vector::of(thing->lua_world->footing(take<Place>(lua, -1))));
        lua_remove(lua, -2);
      }
      tween->tracks.push_back({field, {}, pop_channels(lua, now)});
    });
  }
  start(tween);
  if (!game_->runtime.is_set_up) of_setup_.emplace_back(Ref(lua, target), tween);
  return {tween};
}

json Tweens::save(lua_State* lua, Packer& packer) const {
  json save{{"running", json::array()}, {"of_setup", json::array()}};
  // The save knows better of these than the next setup does.
  for (const auto& entry : of_setup_)
    save["of_setup"].push_back(!name_in_save(lua, packer, entry.first).is_null());
  for (const std::shared_ptr<game::Timer>& timer : game_->runtime.timers.all()) {
    const auto* tween = dynamic_cast<const Tween*>(timer.get());
    const json target = tween != nullptr ? name_in_save(lua, packer, tween->target) : json();
    if (target.is_null()) continue;
    json tracks = json::array();
    tween->target.push(lua);
    for (const Tween::Track& track : tween->tracks) {
      const auto holder = holders_.find({lua_topointer(lua, -1), track.field});
      if (track.from.empty() || (holder != holders_.end() && holder->second.lock().get() == tween))
        tracks.push_back(json::array({track.field, track.from, track.to}));
    }
    lua_pop(lua, 1);
    save["running"].push_back(
        {{"target", target}, {"tracks", tracks}, {"clock", tween->clock.save()}});
  }
  return save;
}

void Tweens::restore(lua_State* lua, const Store& store, const json& save) {
  const json& overruled = save.at("of_setup");
  for (std::size_t i = 0; i < std::min(of_setup_.size(), overruled.size()); ++i) {
    if (const std::shared_ptr<Tween> tween = of_setup_[i].second.lock(); tween && overruled[i])
      tween->is_active = false;
  }
  for (const json& saved : save.at("running")) {
    const auto tween = std::make_shared<Tween>();
    tween->clock = game::TweenClock::from_save(saved.at("clock"));
    saved.at("target") == "rhomb" ? void(lua_getglobal(lua, "rhomb"))
                                  : store.push(lua, saved["target"]);
    const void* target = lua_topointer(lua, -1);
    tween->target = Ref::pop(lua);
    if (target == nullptr) continue;
    for (const json& own : saved.at("tracks")) {
      const Tween::Track& track =
          tween->tracks.emplace_back(Tween::Track{own.at(0), own.at(1), own.at(2)});
      const std::size_t count = track.to.size();
      if ((count != 1 && count != 3 && count != 4) ||
          (!track.from.empty() && track.from.size() != count))
        throw Error("a tween cannot be so");
      if (!track.from.empty()) holders_[{target, track.field}] = tween;
    }
    start(tween);
  }
}

}  // namespace rhomb::script
