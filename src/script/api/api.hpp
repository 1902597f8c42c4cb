#pragma once

// The bindings, one file for each part. All that they name is promised for ever.

#include "core/numbers.hpp"
#include "game/recipe.hpp"
#include "game/sprays.hpp"
#include "script/runtime/lua_game.hpp"

namespace rhomb::script {

void bind_game(Catalogue& all);
void bind_input(Catalogue& all);
void bind_time(Catalogue& all);
void bind_worlds(Catalogue& all);
void bind_spawning(Catalogue& all);
void bind_movers(Catalogue& all);
void bind_things(Catalogue& all);
void bind_animation(Catalogue& all);
void bind_marks(Catalogue& all);
void bind_machines(Catalogue& all);
void bind_grid(Catalogue& all);
void bind_sectors(Catalogue& all);
void bind_wads(Catalogue& all);
void bind_sight(Catalogue& all);
void bind_cameras(Catalogue& all);
void bind_screen(Catalogue& all);
void bind_canvas(Catalogue& all);
void bind_particles(Catalogue& all);
void bind_sound(Catalogue& all);
void bind_vectors(Catalogue& all);

// What several of them pass.

/// Declares that an enum has names, which choices.cpp gives.
#define RHOMB_CHOICE(Enum) \
  template <>              \
  const Choice& choice<Enum>()

RHOMB_CHOICE(BlendMode);
RHOMB_CHOICE(CameraMode);
RHOMB_CHOICE(Collision);
RHOMB_CHOICE(Door::Opens);
RHOMB_CHOICE(Fill);
RHOMB_CHOICE(Flicker);
RHOMB_CHOICE(Fog::State);
RHOMB_CHOICE(Gait);
RHOMB_CHOICE(GridShape);
RHOMB_CHOICE(Happening);
RHOMB_CHOICE(Look);
RHOMB_CHOICE(Occasion);
RHOMB_CHOICE(Operation::Effect);
RHOMB_CHOICE(Operation::Height);
RHOMB_CHOICE(Orientation);
RHOMB_CHOICE(PixelFormat);
RHOMB_CHOICE(Ramp::Toward);
RHOMB_CHOICE(Scaling);
RHOMB_CHOICE(Smoothing);
RHOMB_CHOICE(Step);
RHOMB_CHOICE(Switch::Trigger);
RHOMB_CHOICE(game::Align);
RHOMB_CHOICE(game::Preset);

struct Voice {
  static constexpr const char* lua_name = "Voice";
  VoiceId id;
  VoiceOptions options;
};

/// A file's name, an image or a canvas.
RHOMB_CODEC(game::Picture);

/// A `Hit`, as a script is given it.
struct Sighting {
  static constexpr bool is_result = true;
  static std::optional<Sighting> of(LuaWorld& lua_world, const std::optional<Hit>& hit);

  Vector position;
  Vector cell;
  int storey;
  std::optional<Member<ThingId>> thing;
  std::optional<Member<SectorId>> sector;
  Vector normal;
};

void describe(Record<Sighting>& record);

/// A method of a world may take its `LuaWorld`, its stage or the world itself.
template <>
struct Self<LuaWorld> {
  static LuaWorld& get(lua_State* lua, int index) {
    return *take<WorldHandle>(lua, index).lua_world;
  }
};

template <>
struct Self<game::StageImpl> {
  static game::StageImpl& get(lua_State* lua, int index) {
    return Self<LuaWorld>::get(lua, index).stage();
  }
};

template <>
struct Self<World> {
  static World& get(lua_State* lua, int index) {
    return Self<game::StageImpl>::get(lua, index).world();
  }
};

inline void edit(const ThingHandle& self, const std::function<void(Thing&)>& change) {
  if (self.find() != nullptr) self.stage().world().edit(self.id, change);
}

/// Binds a member of a thing, which passes as an `As`.
template <typename As = void, typename Value>
void plain(Binder<ThingHandle>& thing, const char* name, Value Thing::*member, const char* doc) {
  using Passed = std::conditional_t<std::is_void_v<As>, Value, As>;
  thing.field(
      name, doc, [member](const ThingHandle& self) { return Passed{self.thing().*member}; },
      [member](const ThingHandle& self, const Passed& value) {
        const Value own = value;
        edit(self, [&](Thing& edited) { edited.*member = own; });
      });
}

/// Throws `Error` unless a thing can have a scale, a flash and an outline.
void require_art(const ThingHandle& self);

/// Tells the collector of pixels that a new object keeps outside Lua's memory.
inline void weigh(lua_State* lua, Size pixels) {
  lua_gc(lua, LUA_GCSTEP, static_cast<int>(area_of(pixels) / 256) + 1);
}

/// Throws `Error` unless the world is still being set up.
void require_setup(game::StageImpl& stage);

}  // namespace rhomb::script
