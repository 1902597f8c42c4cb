#include "formats/saves/snapshot.hpp"

#include <functional>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/saves/fields.hpp"
#include "formats/saves/upgrade.hpp"
#include "rhomb/error.hpp"
#include "sim/state_hash.hpp"
#include "sim/world_particles.hpp"

namespace rhomb::saves {
namespace {

namespace fs = std::filesystem;
using Rebase = std::function<fs::path(const fs::path&)>;

template <typename Visit>
void for_each_type(Snapshot& snapshot, const Visit& visit) {
  for (Snapshot::Tile& tile : snapshot.tiles) visit(tile.type);
  for (Snapshot::Slot& slot : snapshot.things) {
    if (slot.thing) visit(slot.thing->type);
  }
}

void rebase(Property& property, const Rebase& change) {
  if (auto* file = std::get_if<fs::path>(&property.value)) *file = change(*file);
  if (auto* list = std::get_if<std::vector<Property>>(&property.value)) {
    for (Property& item : *list) rebase(item, change);
  }
  if (auto* members = std::get_if<Properties>(&property.value)) {
    std::vector<Property> all(members->begin(), members->end());
    for (Property& member : all) rebase(member, change);
    *members = Properties(std::move(all));
  }
}

/// In a save, the paths of things lead from the map's folder, so that the two can be moved.
void rebase(Snapshot& snapshot, const Rebase& move) {
  const Rebase change = [&](const fs::path& file) { return file.empty() ? file : move(file); };
  for (Snapshot::Slot& slot : snapshot.things) {
    if (!slot.thing || (slot.thing->properties.empty() && !slot.thing->warp)) continue;
    Property all{"", slot.thing->properties};
    rebase(all, change);
    slot.thing->properties = std::get<Properties>(all.value);
    if (slot.thing->warp) slot.thing->warp->map = change(slot.thing->warp->map);
  }
}

void require(bool holds, std::string_view what) {
  if (!holds) throw Error(fmt::format("it does not fit this world: {}", what));
}

bool is_within(Offset step, Fixed most) {
  return std::max({abs(step.x), abs(step.y), abs(step.z)}) <= most;
}

/// Whether the things above one are there, and few.
bool has_sound_family(const Snapshot& snapshot, const Thing& thing) {
  ThingId above = thing.parent;
  for (int depth = 0; above && depth < world::ThingStore::deepest_family; ++depth) {
    if (above.slot >= snapshot.things.size() ||
        snapshot.things[above.slot].generation != above.generation ||
        !snapshot.things[above.slot].thing)
      return false;
    above = snapshot.things[above.slot].thing->parent;
  }
  return !above;
}

void check_world(const Snapshot& snapshot, const WorldState& world) {
  for (const Snapshot::Tile& tile : snapshot.tiles) {
    require(to_size(tile.plane) < world.planes.size(), "a plane is missing");
    world.check(Cell{tile.x, tile.y});
  }
  for (const Snapshot::Height& own : snapshot.heights) {
    world.check(Cell{own.x, own.y});
    require(abs(own.height) <= World::max_height && world.lattice.shape() != GridShape::hexagonal,
            "a height cannot be");
  }
  std::vector<std::uint32_t> free = snapshot.free_slots;
  std::ranges::sort(free);
  require(std::ranges::adjacent_find(free) == free.end() &&
              std::ranges::all_of(free,
                                  [&](std::uint32_t slot) {
                                    return slot < snapshot.things.size() &&
                                           !snapshot.things[slot].thing;
                                  }),
          "a free slot is not free");
  for (const Snapshot::Slot& slot : snapshot.things) {
    require(slot.generation % 2 == (slot.thing ? 1 : 0) && is_within(slot.last_step, 1024),
            "a slot cannot be");
    if (!slot.thing) continue;
    world.check(*slot.thing);
    require(has_sound_family(snapshot, *slot.thing), "a thing has lost its parent");
    require(slot.thing->storey && slot.thing->blend <= BlendMode::replace &&
                slot.thing->door.value_or(Door()).opens <= Door::Opens::sideways &&
                slot.thing->ramp.value_or(Ramp()).toward <= Ramp::Toward::minus_y,
            "a thing cannot be");
  }
  const int kept = count_of(snapshot.sectors) - count_of(snapshot.built.sectors);
  const bool takes_more = world.room_plans.size() == world.sectors.rooms.size();
  require(kept >= world.originals->sector_count && kept <= count_of(world.sectors.rooms) &&
              (takes_more || snapshot.built.sectors.empty()),
          "it has another number of sectors");
  for (const SectorState& sector : snapshot.sectors)
    require(is_within({sector.floor, sector.ceiling}, world::max_roof) && sector.light >= 0 &&
                sector.light <= 255,
            "a sector cannot be");
  require(snapshot.particles.size() <= sim::most_world_particles, "there are too many particles");
  for (const world::Particle& particle : snapshot.particles) {
    world.check(Position{particle.position.x, particle.position.y});
    require(particle.size >= 1 && particle.size <= 64 && is_within(particle.velocity, 120) &&
                is_within(particle.last_step, 120) &&
                is_within({particle.gravity, particle.position.z}, 256) &&
                is_within(particle.bounce, 1),
            "a particle cannot be");
  }
}

void check_play(const Snapshot& snapshot, const WorldState& world) {
  require(snapshot.ticks >= 0 && snapshot.ticks < std::int64_t{1} << 40, "its time cannot be");
  for (const sim::Mover& mover : snapshot.movers) {
    require(mover.id.slot < snapshot.things.size() && snapshot.things[mover.id.slot].thing &&
                snapshot.things[mover.id.slot].generation == mover.id.generation,
            "a mover has no thing");
    require(!snapshot.things[mover.id.slot].thing->parent, "a mover is attached");
    sim::check(mover.body);
    require(mover.full_height >= 0 && mover.full_height <= 16, "a mover cannot be so tall");
    world.check(mover.goal);
    for (const std::vector<Position>* points : {&mover.way, &mover.route}) {
      for (const Position point : *points) world.check(Position{point.x, point.y, point.z / 16});
    }
    require(is_within(mover.velocity, 18) && is_within({mover.facing.x, mover.facing.y}, 18) &&
                is_within({mover.rising, mover.within}, 18) && mover.within >= 0 &&
                mover.order <= sim::Mover::Order::rest && mover.body.gait <= Gait::flying &&
                mover.stalled < 1 << 20 && mover.coast >= 0 && mover.coast < 8 &&
                mover.side >= -1 && mover.side <= 1 && std::ranges::is_sorted(mover.touching) &&
                (mover.way.empty() || mover.is_led()) && mover.stalled >= 0 &&
                is_within({mover.heading.x, mover.heading.y}, 18) &&
                std::min(mover.jammed, mover.ranked) >= 0 &&
                std::max(mover.jammed, mover.ranked) < 1 << 20,
            "a mover cannot be");
  }
  const auto can_be = [](const sim::Run& run) {
    return run.step > 0 && run.step <= 1 &&
           is_within({run.goal, run.back.value_or(0), run.if_blocked.value_or(0)}, world::max_roof);
  };
  const auto is_room = [&](int room) { return to_size(room) < snapshot.sectors.size(); };
  for (const auto& [room, run] : snapshot.sector_runs)
    require(is_room(room) && is_room(run.model.value_or(room)) && can_be(run),
            "a sector cannot move so");
  for (const auto& [surface, model] : snapshot.repainted)
    require(is_room(surface.first) && is_room(model), "a sector is missing");
  for (const auto& [id, run] : snapshot.thing_runs) require(can_be(run), "a thing cannot move so");
  for (const auto& [number, ticks] : snapshot.pressed)
    require(to_size(number) < world.wiring.lines.size(), "a switch is missing");
  for (const auto& [slot, fade] : snapshot.fades)
    require(fade.at >= 0 && fade.time >= 0, "a fade cannot be");
  for (const auto& [slot, own] : snapshot.placements)
    require(is_within(own.step, 1) && is_within(own.last_step, 1) && is_within(own.ahead, 1024),
            "a step cannot be");
  for (const auto& [id, emitter] : snapshot.emitters) sim::check(emitter.spray);
}

void restore_grid(const Snapshot& snapshot, WorldState& world) {
  world::Originals& originals = *world.originals;
  for (const auto& [key, type] : originals.tiles)
    world.planes[to_size(std::get<0>(key))].set({std::get<2>(key), std::get<1>(key)}, type,
                                                world.types);
  for (const auto& [key, height] : originals.heights)
    world.heights.set({key.second, key.first}, height);
  originals = {.sector_count = originals.sector_count};
  for (const auto& [plane, x, y, type] : snapshot.tiles) {
    originals.tiles.try_emplace({plane, y, x}, world.planes[to_size(plane)][{x, y}]);
    world.planes[to_size(plane)].set({x, y}, type, world.types);
  }
  for (const auto& [x, y, height] : snapshot.heights) {
    originals.heights.try_emplace({y, x}, world.heights.of_cell({x, y}));
    world.heights.set({x, y}, height);
  }
}

const std::string& key_name(const WorldState& world, std::uint32_t index) {
  const world::TypeEntry& entry = world.types[TypeId{index}];
  return entry.origin.empty() ? entry.type.name : entry.origin;
}

/// Turns cells into steps, or back.
void recode(auto& cells, bool is_to_steps) {
  Cell last;
  for (auto& own : cells) {
    recode_step(own.x, last.x, is_to_steps);
    recode_step(own.y, last.y, is_to_steps);
  }
}

}  // namespace

void write(Writer& writer, Snapshot snapshot) {
  recode(snapshot.tiles, true);
  recode(snapshot.heights, true);
  writer(snapshot);
}

Snapshot read_snapshot(Reader& reader) {
  auto snapshot = reader.take<Snapshot>();
  recode(snapshot.tiles, false);
  recode(snapshot.heights, false);
  return snapshot;
}

TypeKey type_key(const WorldState& world, TypeId id) {
  const auto own = static_cast<std::uint32_t>(id);
  TypeKey key{key_name(world, own), 0};
  for (std::uint32_t index = 0; index < own; ++index)
    key.second += key_name(world, index) == key.first ? 1 : 0;
  return key;
}

void index_types(const WorldState& world, std::map<TypeKey, TypeId>& known) {
  for (auto index = static_cast<std::uint32_t>(known.size()); index < world.types.size(); ++index) {
    const std::string& name = key_name(world, index);
    const auto after = known.upper_bound({name, INT32_MAX});
    const bool has_namesake = after != known.begin() && std::prev(after)->first.first == name;
    known[{name, has_namesake ? std::prev(after)->first.second + 1 : 0}] = TypeId{index};
  }
}

std::vector<TypeKey> type_keys(const WorldState& world) {
  std::map<TypeKey, TypeId> known;
  index_types(world, known);
  std::vector<TypeKey> keys(known.size());
  for (const auto& [key, id] : known) keys[index_of(id)] = key;
  return keys;
}

Snapshot take_snapshot(const sim::State& state) {
  const WorldState& world = state.world;
  const sim::Play& play = state.play;
  Snapshot snapshot;
  world.for_each_edited_tile([&](int plane, Cell cell, TypeId type) {
    snapshot.tiles.push_back({plane, cell.x, cell.y, type});
  });
  world.for_each_edited_height([&](Cell cell, Fixed height) {
    snapshot.heights.push_back({cell.x, cell.y, height});
  });
  snapshot.things.reserve(world.things.slots().size());
  for (const world::ThingStore::Slot& slot : world.things.slots()) {
    snapshot.things.push_back({slot.generation,
                               slot.generation % 2 == 1 ? std::optional(slot.thing) : std::nullopt,
                               slot.last_step, slot.painting_order});
  }
  snapshot.free_slots = world.things.free_slots();
  snapshot.sectors.assign(world.sectors.rooms.begin(), world.sectors.rooms.end());
  snapshot.particles = world.particles;
  snapshot.ticks = play.ticks;
  snapshot.random = {Random(play.random).state(), Random(play.decoration).state()};
  std::ranges::copy_if(
      play.movers, std::back_inserter(snapshot.movers),
      [&](const sim::Mover& mover) { return world.things.find(mover.id) != nullptr; });
  std::tie(snapshot.thing_runs, snapshot.sector_runs, snapshot.pressed, snapshot.emitters) =
      std::tie(play.thing_runs, play.sector_runs, play.pressed, play.emitters);
  snapshot.waiting.assign(play.waiting.begin(), play.waiting.end());
  snapshot.surveyed.assign(play.surveyed.begin(), play.surveyed.end());
  snapshot.built = BuiltSectors::of(world);
  snapshot.fades = world.things.fades();
  snapshot.placements = world.things.placements();
  snapshot.repainted = play.repainted;
  snapshot.rules = sim::rules_version;
  const auto keys = type_keys(world);
  for_each_type(snapshot,
                [&](TypeId type) { snapshot.types.try_emplace(type, keys[index_of(type)]); });
  rebase(snapshot,
         [&](const fs::path& file) { return file.lexically_proximate(world.source.folder); });
  return snapshot;
}

void check(const Snapshot& snapshot, const WorldState& world) {
  check_world(snapshot, world);
  check_play(snapshot, world);
}

void restore(Snapshot snapshot, sim::State& state) {
  WorldState& world = state.world;
  std::map<TypeKey, TypeId> known;
  index_types(world, known);
  std::map<TypeId, TypeId> numbers;
  for (const auto& [type, key] : snapshot.types) {
    require(known.contains(key), fmt::format("the type {} is missing", in_quotes(key.first)));
    numbers[type] = known[key];
  }
  for_each_type(snapshot, [&](TypeId& type) {
    require(numbers.contains(type), "a type is missing");
    type = numbers[type];
  });
  rebase(snapshot,
         [&](const fs::path& file) { return (world.source.folder / file).lexically_normal(); });
  check(snapshot, world);
  const std::vector<Sector> built = snapshot.built.unpacked();
  upgrade(snapshot, world);
  if (!built.empty() || snapshot.sectors.size() != world.sectors.rooms.size())
    world.replace_sectors(count_of(snapshot.sectors) - count_of(built), built);
  restore_grid(snapshot, world);
  LargeVector<world::ThingStore::Slot> slots;
  slots.reserve(snapshot.things.size());
  for (Snapshot::Slot& slot : snapshot.things) {
    slots.push_back({.generation = slot.generation,
                     .last_step = slot.last_step,
                     .painting_order = slot.painting_order,
                     .thing = std::move(slot.thing).value_or(Thing{})});
  }
  snapshot.things = decltype(snapshot.things)();
  sim::Play play{snapshot.ticks,
                 Random(0),
                 Random(0),
                 LargeVector<sim::Mover>(slots.size()),
                 snapshot.thing_runs,
                 snapshot.sector_runs,
                 snapshot.pressed,
                 snapshot.emitters,
                 {snapshot.waiting.begin(), snapshot.waiting.end()},
                 {snapshot.surveyed.begin(), snapshot.surveyed.end()}};
  play.random.state() = snapshot.random[0];
  play.decoration.state() = snapshot.random[1];
  for (const sim::Mover& mover : snapshot.movers) {
    slots[mover.id.slot].has_body = true;
    slots[mover.id.slot].is_stepping = mover.walked != 0;
    play.movers[mover.id.slot] = mover;
  }
  world.things.restore(std::move(slots), std::move(snapshot.free_slots), snapshot.fades,
                       snapshot.placements);
  world.wall_covers.update_all(world);
  for (int room = 0; room < count_of(snapshot.sectors); ++room)
    world.change_room(room, snapshot.sectors[to_size(room)]);
  world.particles = std::move(snapshot.particles);
  for (const auto* pressed : {&state.play.pressed, &play.pressed}) {
    for (const auto& [number, ticks] : *pressed) state.flip(number);
  }
  for (const auto& [surface, model] : state.play.repainted)
    state.show_picture(surface, surface.first);
  for (const auto& [surface, model] : snapshot.repainted) state.show_picture(surface, model);
  play.repainted = snapshot.repainted;
  state.play = std::move(play);
  state.set_clock();
  state.events.clear();
  state.machine_events.clear();
  state.animation_events.clear();
  state.steps = {};
  world.show_rooms_behind({});
  state.crowd_revision.reset();
  world.journal.record_everything();
  world.collisions.record_everything();
}

}  // namespace rhomb::saves
