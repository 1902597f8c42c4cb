#pragma once

#include "game/stage.hpp"
#include "script/runtime/listeners.hpp"
#include "script/runtime/values.hpp"

namespace rhomb::script {

class LuaWorld;

/// What can happen to a thing.
enum class Happening { touch, enter, leave, arrive, give_up, use, locked, warp, exit };

/// A handler hears of things with these names or classes, or of all if they are empty.
struct Interest {
  Happening happening;
  std::string thing{};
  std::string other{};
};

struct WorldHandle {
  static constexpr const char* lua_name = "World";
  std::shared_ptr<LuaWorld> realm;
};

/// Its value of Lua's is its `data`.
struct ThingHandle {
  static constexpr const char* lua_name = "Thing";
  /// Null once it is gone.
  [[nodiscard]] const Thing* find() const;
  /// Or as it was last.
  [[nodiscard]] const Thing& thing() const { return find() != nullptr ? *find() : last; }
  [[nodiscard]] game::Stage& stage() const;

  std::shared_ptr<LuaWorld> realm;
  ThingId id;
  Thing last{};
  Listeners<Interest> listeners{};
};

struct TypeHandle {
  static constexpr const char* lua_name = "Type";
  std::shared_ptr<LuaWorld> realm;
  TypeId id;
};

struct SectorHandle {
  static constexpr const char* lua_name = "Sector";
  std::shared_ptr<LuaWorld> realm;
  SectorId id;
};

/// Where something is, as a script says it: by numbers, by a thing, or by a thing's name.
struct Place : std::variant<Coordinates, ThingHandle*, std::string> {};
/// A type, or the name of its class.
struct Sort : std::variant<TypeHandle*, std::string> {};

RHOMB_CODEC(Place);
RHOMB_CODEC(Sort);

/// A stage as its script has it. Each thing, type and sector is one value of Lua's, so it can be
/// compared and be a key.
class LuaWorld : public std::enable_shared_from_this<LuaWorld> {
 public:
  /// `number` counts the game's worlds.
  LuaWorld(std::shared_ptr<game::Stage> stage, std::uint64_t number)
      : stage_(std::move(stage)), number_(number) {}

  /// These throw `Error` once it is closed.
  [[nodiscard]] const std::shared_ptr<game::Stage>& shared_stage() const;
  [[nodiscard]] game::Stage& stage() const { return *shared_stage(); }
  [[nodiscard]] bool is_open() const { return stage_ != nullptr; }
  void close();

  /// These push nil for none.
  void push_self(lua_State* lua);
  void push(lua_State* lua, ThingId id);
  void push(lua_State* lua, TypeId id);
  void push(lua_State* lua, SectorId id);

  /// These throw `Error` for a name that names nothing, or for what is of another world.
  [[nodiscard]] ThingId id_of(const ThingHandle& thing) const;
  [[nodiscard]] TypeId id_of(const Sort& sort) const;
  /// Without a z, it is on the ground.
  [[nodiscard]] Position locate(const Place& place) const;
  /// The same, but not under the ground.
  [[nodiscard]] Position footing(const Place& place) const;
  /// Where one who is put there should face.
  [[nodiscard]] std::optional<Fixed> angle_at(const Place& place) const;

  void remove(ThingHandle& thing);
  /// Those that the script has been given, and that are not gone.
  [[nodiscard]] std::vector<ThingId> known_things() const;
  /// See `Stage::restore`.
  void restore(const nlohmann::json& save, saves::Winner winner);

  /// Tells the handlers what happened in the last tick.
  void tell(lua_State* lua, Scheduler& scheduler);
  /// The names and classes that handlers wait for.
  [[nodiscard]] std::vector<std::string> names_of_interest() const;

  Listeners<Interest> listeners;
  bool is_paused = false;

 private:
  struct Known {
    Ref value;
    ThingHandle* handle;
  };

  void tell(lua_State* lua, Scheduler& scheduler, Happening happening, ThingId thing, ThingId other,
            const Warp& destination);

  std::shared_ptr<game::Stage> stage_;
  std::uint64_t number_;
  Ref self_;
  std::map<ThingId, Known> things_;
  std::map<TypeId, Ref> types_;
  std::map<SectorId, Ref> sectors_;
};

using LuaWorlds = std::vector<std::shared_ptr<LuaWorld>>;

/// A thing, a type or a sector on its way to a script.
template <typename Id>
struct Member {
  LuaWorld* realm;
  Id id;
};

template <typename Id>
struct Codec<Member<Id>> {
  static std::string type(Catalogue&) {
    return std::is_same_v<Id, ThingId> ? "Thing" : std::is_same_v<Id, TypeId> ? "Type" : "Sector";
  }
  static void push(lua_State* lua, Member<Id> member) { member.realm->push(lua, member.id); }
};

/// Nothing for none.
template <typename Id>
std::optional<Member<Id>> member_of(LuaWorld& realm, Id id) {
  return id != Id{} ? std::optional(Member<Id>{&realm, id}) : std::nullopt;
}

}  // namespace rhomb::script
