#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "formats/saves/built_sectors.hpp"
#include "sim/state.hpp"

namespace rhomb::saves {

class Reader;
class Writer;

/// Saves know a type by where it came from, and which of those it is.
using TypeKey = std::pair<std::string, int>;

/// A thing is known from one run to the next by a stem and a turn. The stem is "object 12" for its
/// id in the map, or else "named hero", or else "of " and the origin of its type. Stems are
/// numbered from 1, and one that play made with no name has 0.
using ThingKey = std::pair<int, int>;

TypeKey type_key(const WorldState& world, TypeId id);
/// Of each type in turn.
std::vector<TypeKey> type_keys(const WorldState& world);
/// Adds the types that the world has gained since the last call.
void index_types(const WorldState& world, std::map<TypeKey, TypeId>& known);

/// All that a save holds of a world but its cells' data. Tiles and heights are those that differ
/// from when the simulation began.
struct Snapshot {
  struct Tile {
    int plane = 0;
    int x = 0;
    int y = 0;
    TypeId type{};
  };
  struct Height {
    int x = 0;
    int y = 0;
    Fixed height{};
  };
  struct Slot {
    std::uint32_t generation = 0;
    std::optional<Thing> thing{};
    Offset last_step{};
    std::optional<std::pair<int, int>> painting_order{};
  };

  /// Of a door or a lift, under the first rules.
  struct OldRun {
    bool outward = true;
    int rest = 0;
  };

  std::map<TypeId, TypeKey> types;  ///< Those that are used.
  std::vector<Tile> tiles;
  std::vector<Height> heights;
  std::vector<Slot> things;
  std::vector<std::uint32_t> free_slots;
  std::vector<SectorState> sectors;
  std::vector<world::Particle> particles;
  std::int64_t ticks = 0;
  std::array<std::uint64_t, 2> random{};
  std::vector<sim::Mover> movers;
  std::map<ThingId, OldRun> runs;
  std::map<int, sim::Run> sector_runs;
  std::map<int, int> pressed;
  std::map<ThingId, sim::Emitter> emitters;
  std::map<ThingId, sim::Run> thing_runs;
  std::vector<ThingId> waiting;
  std::vector<sim::Surveyed::value_type> surveyed;
  int rules = 1;
  BuiltSectors built;                          ///< The last of `sectors`.
  std::map<std::uint32_t, world::Fade> fades;  ///< By slot.
  std::map<std::pair<int, bool>, int> repainted;
  std::map<std::uint32_t, world::Placement> placements;  ///< By slot.
};

Snapshot take_snapshot(const sim::State& state);
/// Throws `Error` if `restore` would refuse it.
void check(const Snapshot& snapshot, const WorldState& world);
/// Throws `Error`, with nothing changed, if it does not fit the world.
void restore(Snapshot snapshot, sim::State& state);

/// Each cell is written as the step from the one before, so that runs of them pack well.
void write(Writer& writer, Snapshot snapshot);
Snapshot read_snapshot(Reader& reader);

}  // namespace rhomb::saves
