#pragma once

#include "game/stage.hpp"
#include "script/runtime/listeners.hpp"
#include "script/runtime/values.hpp"

namespace rhomb::script {

class LuaWorld;

/// What can happen to a thing.
enum class Happening {
  touch,
  enter,
  leave,
  arrive,
  give_up,
  use,
  locked,
  warp,
  exit,
  start,
  stop,
  flip,
  take,
  frame,
  finish
};

/// A handler hears of things with these names or classes, or of all if they are empty.
struct Interest {
  Happening happening;
  std::string thing{};
  std::string other{};
};

struct WorldHandle {
  static constexpr const char* lua_name = "World";
  std::shared_ptr<LuaWorld> lua_world;
};

/// Its value of Lua's is its `data`.
struct ThingHandle {
  static constexpr const char* lua_name = "Thing";
  /// Null once it is gone.
  [[nodiscard]] const Thing* find() const;
  /// Or as it was last.
  [[nodiscard]] const Thing& thing() const;
  [[nodiscard]] game::StageImpl& stage() const;

  std::shared_ptr<LuaWorld> lua_world;
  ThingId id;
  std::unique_ptr<Thing> last{};  ///< Once the script or a load has removed it.
  Listeners<Interest> listeners{};
  /// For one that the setup made: where it did, and under what name.
  struct Origin {
    std::string world;
    ThingId id;
    std::string name;
  };
  std::optional<Origin> origin{};
  bool has_travelled = false;  ///< To another world.
};

struct TypeHandle {
  static constexpr const char* lua_name = "Type";
  std::shared_ptr<LuaWorld> lua_world;
  TypeId id;
};

struct SectorHandle {
  static constexpr const char* lua_name = "Sector";
  std::shared_ptr<LuaWorld> lua_world;
  SectorId id;
};

struct CameraHandle {
  static constexpr const char* lua_name = "Camera";
  std::weak_ptr<game::CameraControllerImpl> camera;
  std::shared_ptr<LuaWorld> lua_world;
};

/// Where something is, as a script says it: by numbers, by a thing, or by a thing's name.
struct Place : std::variant<Coordinates, ThingHandle*, std::string> {};
/// A type, or the name of its class.
struct Sort : std::variant<TypeHandle*, std::string> {};

RHOMB_CODEC(Place);
RHOMB_CODEC(Sort);

/// A stage as its script has it. Each thing, type, sector and camera is one value of Lua's, so it
/// can be compared and be a key.
class LuaWorld : public std::enable_shared_from_this<LuaWorld> {
 public:
  /// With no stage it is closed.
  LuaWorld(lua_State* main, std::shared_ptr<game::StageImpl> stage);

  /// These throw `Error` once it is closed.
  [[nodiscard]] const std::shared_ptr<game::StageImpl>& shared_stage() const;
  [[nodiscard]] game::StageImpl& stage() const { return *shared_stage(); }
  [[nodiscard]] bool is_open() const { return stage_ != nullptr; }
  void close();

  /// These push nil for none.
  void push_self(lua_State* lua);
  void push(lua_State* lua, ThingId id);
  void push(lua_State* lua, TypeId id);
  void push(lua_State* lua, SectorId id);
  void push(lua_State* lua, const std::shared_ptr<game::CameraControllerImpl>& camera);

  /// These throw `Error` for a name that names nothing, or for what is of another world.
  [[nodiscard]] ThingId id_of(const ThingHandle& thing) const;
  [[nodiscard]] TypeId id_of(const Sort& sort) const;
  /// Without a z, it is on the ground.
  [[nodiscard]] Position locate(const Place& place) const;
  /// The same, but not under the ground.
  [[nodiscard]] Position footing(const Place& place) const;
  /// Where one who is put there should face.
  [[nodiscard]] std::optional<Fixed> angle_at(const Place& place) const;

  [[nodiscard]] std::string name_of(SectorId id) const;
  void remove(ThingHandle& thing);
  /// Those that the script has been given, and that are not gone.
  [[nodiscard]] std::vector<ThingId> known_things() const;
  /// Call it before the stage is reopened. What the script holds of it is put aside until the stage
  /// has begun again.
  void put_aside();

  struct Known {
    Ref value;
    ThingHandle* handle;
  };
  /// These two take a thing's value of Lua's from one world, and give it to another.
  std::optional<Known> give_up(ThingId id);
  void take_in(Known known, ThingId id);
  /// Null unless the script has been given it.
  [[nodiscard]] ThingHandle* handle_of(ThingId id) const;

  /// Tells the handlers what happened in the last tick.
  void tell(lua_State* lua, Scheduler& scheduler);
  /// Its own handlers, and those of its things.
  [[nodiscard]] std::vector<const Listeners<Interest>::Listener*> all_listeners() const;

  Listeners<Interest> listeners;

 private:
  void renumber(const std::vector<ThingId>& ids, const saves::Baseline& baseline);
  void take_back();
  void tell(lua_State* lua, Scheduler& scheduler, Happening happening, ThingId thing, ThingId other,
            const std::function<int()>& push_rest);
  void tell(lua_State* lua, Scheduler& scheduler, const MachineEvent& event);
  void tell(lua_State* lua, Scheduler& scheduler, const AnimationEvent& event);
  /// Tells the thing's own handlers, and then the world's.
  void tell_those(lua_State* lua, Scheduler& scheduler, ThingId thing,
                  const std::function<bool(const Interest&)>& wants,
                  const std::function<int()>& push_rest);
  [[nodiscard]] bool answers_to(ThingId id, const std::string& name) const;

  lua_State* main_;
  std::shared_ptr<game::StageImpl> stage_;
  std::uint64_t number_;
  Ref self_;
  std::map<ThingId, Known> things_;
  std::map<TypeId, Ref> types_;
  std::map<SectorId, Ref> sectors_;
  std::map<std::weak_ptr<game::CameraControllerImpl>, Ref, std::owner_less<>> cameras_;
  std::map<ThingId, Known> things_aside_;
  std::vector<std::tuple<saves::TypeKey, Ref>> types_aside_;
};

using LuaWorlds = std::vector<std::shared_ptr<LuaWorld>>;

/// A thing, a type or a sector on its way to a script.
template <typename Id>
struct Member {
  LuaWorld* lua_world;
  Id id;
};

template <typename Id>
struct Codec<Member<Id>> {
  static std::string type(Catalogue&) {
    return std::is_same_v<Id, ThingId> ? "Thing" : std::is_same_v<Id, TypeId> ? "Type" : "Sector";
  }
  static void push(lua_State* lua, Member<Id> member) { member.lua_world->push(lua, member.id); }
};

/// Nothing for none.
template <typename Id>
std::optional<Member<Id>> member_of(LuaWorld& lua_world, Id id) {
  return id != Id{} ? std::optional(Member<Id>{&lua_world, id}) : std::nullopt;
}

}  // namespace rhomb::script
