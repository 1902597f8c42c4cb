#include "formats/saves/baseline.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/saves/cell_data.hpp"
#include "formats/saves/delta.hpp"

namespace rhomb::saves {
namespace {

/// In place of a type that the world no longer has.
constexpr TypeId no_such_type{UINT32_MAX};

/// Empty for a thing that needs none.
std::string stem_of(const Thing& thing, const Snapshot& snapshot, bool is_setup) {
  return thing.map_id != 0     ? fmt::format("object {}", thing.map_id)
         : !thing.name.empty() ? "named " + thing.name
         : is_setup            ? "of " + snapshot.types.at(thing.type).first
                               : "";
}

/// Reads the entities out of a snapshot.
class Entities {
 public:
  explicit Entities(const Snapshot& snapshot) : snapshot_(&snapshot) {
    for (const sim::Mover& mover : snapshot.movers) bodies_[mover.id.slot] = mover.body;
  }

  Entity operator[](std::uint32_t slot) const {
    const Snapshot::Slot& own = snapshot_->things[slot];
    Entity entity{own.thing.value(), own.painting_order};
    if (const auto body = bodies_.find(slot); body != bodies_.end()) entity.body = body->second;
    if (const auto emitter = snapshot_->emitters.find({slot, own.generation});
        emitter != snapshot_->emitters.end())
      entity.emitter = emitter->second;
    return entity;
  }

 private:
  const Snapshot* snapshot_;
  std::map<std::uint32_t, Body> bodies_;
};

/// Each field is merged by itself, but a place as a whole.
Entity merged(const Entity& before, const Entity& played, const Entity& authored, Winner winner) {
  const auto place_of = [](const Entity& own) {
    return json{own.thing.position, own.thing.storey, own.painting_order};
  };
  json joined = merge(before, played, authored, winner);
  const json place = merge(place_of(before), place_of(played), place_of(authored), winner);
  joined["thing"]["position"] = place[0];
  joined["thing"]["storey"] = place[1];
  joined["painting_order"] = place[2];
  return joined;
}

std::vector<TypeKey> plane_keys(const WorldState& world) {
  std::vector<TypeKey> keys;
  std::map<std::string, int> turns;
  for (const world::TilePlane& plane : world.planes)
    keys.emplace_back(plane.plane.name, turns[plane.plane.name]++);
  return keys;
}

}  // namespace

/// Edits a saved snapshot until it fits the world that was set up.
class Baseline::Overlay {
 public:
  Overlay(const Baseline& baseline, Delta& delta, const Terms& terms)
      : baseline_(&baseline), world_(&baseline.state_->world), delta_(&delta), terms_(&terms) {
    for (const auto& [type, key] : delta.snapshot.types)
      types_[type] = terms.find_type(key, delta.classes[type]).value_or(no_such_type);
  }

  void fit_grid() {
    const std::vector<int> planes = planes_now();
    std::erase_if(delta_->snapshot.tiles, [&](Snapshot::Tile& tile) {
      const int plane = planes.at(to_size(tile.plane));
      const TypeId type = types_.at(tile.type);
      if (plane < 0)
        return lose("tiles on the layer " + in_quotes(delta_->planes[to_size(tile.plane)].first));
      if (type == no_such_type) return lose("tiles of " + class_of(tile.type));
      if (!world_->cells.contains({tile.x, tile.y})) return lose("tiles past the map's edge");
      tile = {plane, tile.x, tile.y, type};
      return false;
    });
    std::erase_if(delta_->snapshot.heights, [&](const Snapshot::Height& own) {
      return (!world_->cells.contains({own.x, own.y}) ||
              world_->lattice.shape() == GridShape::hexagonal) &&
             lose("heights of cells that the map lacks");
    });
  }

  /// Returns the id of each record's thing.
  std::vector<ThingId> fit_things() {
    Snapshot& snapshot = delta_->snapshot;
    const Entities saved(snapshot);
    const std::vector<int> stems = stems_now();
    std::vector<ThingId> ids(baseline_->records_.size());
    std::vector<bool> is_settled(ids.size());
    const auto record_of = [&](const ThingKey& key) {
      const auto found = baseline_->slots_.find({stems.at(to_size(key.first)), key.second});
      const bool is_new = found != baseline_->slots_.end() && !is_settled[found->second];
      if (is_new) is_settled[found->second] = true;
      return is_new ? std::optional(found->second) : std::nullopt;
    };
    for (sim::Mover& mover : std::exchange(snapshot.movers, {}))
      movers_[mover.id] = std::move(mover);
    for (std::uint32_t slot = 0; slot < snapshot.things.size(); ++slot) {
      const ThingId id{slot, snapshot.things[slot].generation};
      if (id.generation % 2 == 0) continue;
      const std::optional<std::uint32_t> record = record_of(delta_->keys.at(slot));
      std::optional<Entity> entity = record ? std::optional(authored(*record)) : std::nullopt;
      // The setup may have given its things other ids this time.
      const std::optional<Entity> was =
          snapshot.things[slot].thing ? before(delta_->keys[slot]) : std::nullopt;
      if (entity && (!snapshot.things[slot].thing ||
                     (was && was->thing.parent == snapshot.things[slot].thing->parent)))
        parents_[slot] = entity->thing.parent;
      if (snapshot.things[slot].thing) entity = joined(delta_->keys[slot], saved[slot], entity);
      if (entity && record) ids[*record] = id;
      entity ? put(id, std::move(*entity)) : vacate(id);
    }
    // What play removed stays away, unless the author has the last word and has changed it.
    for (const auto& [key, bytes] : delta_->before) {
      const std::optional<std::uint32_t> record = record_of(key);
      if (record && terms_->winner == Winner::author)
        is_settled[*record] = to_bytes(before(key).value()) == baseline_->records_[*record].bytes;
    }
    for (std::uint32_t record = 0; record < ids.size(); ++record) {
      if (is_settled[record] || baseline_->records_[record].bytes.empty()) continue;
      ids[record] = {static_cast<std::uint32_t>(snapshot.things.size()), 1};
      snapshot.things.push_back({.generation = 1});
      put(ids[record], authored(record));
      parents_[ids[record].slot] = snapshot.things.back().thing->parent;
    }
    fit_families(ids);
    snapshot.emitters = std::move(emitters_);
    return ids;
  }

  void fit_sectors() {
    Snapshot& snapshot = delta_->snapshot;
    const std::vector<SectorState>& authored = baseline_->sectors_;
    const auto built = snapshot.sectors.end() -
                       std::min(count_of(snapshot.built.sectors), count_of(snapshot.sectors));
    if (built - snapshot.sectors.begin() != count_of(authored)) {
      if (std::vector(snapshot.sectors.begin(), built) != delta_->sectors_before)
        lose("the changes to its sectors");
      snapshot.sectors.erase(snapshot.sectors.begin(), built);
      snapshot.sectors.insert(snapshot.sectors.begin(), authored.begin(), authored.end());
      snapshot.sector_runs.clear();
      snapshot.pressed.clear();
      snapshot.repainted.clear();
      return;
    }
    for (std::size_t i = 0; i < authored.size(); ++i) {
      if (i >= delta_->sectors_before.size() || authored[i] == delta_->sectors_before[i]) continue;
      snapshot.sectors[i] =
          merge(delta_->sectors_before[i], snapshot.sectors[i], authored[i], terms_->winner);
    }
  }

  void finish() {
    delta_->snapshot.types.clear();
    for (TypeKey& key : type_keys(*world_))
      delta_->snapshot.types.emplace(static_cast<TypeId>(delta_->snapshot.types.size()),
                                     std::move(key));
    for (const auto& [what, count] : losses_)
      terms_->report(count > 1 ? fmt::format("{} ({})", what, count) : what);
  }

 private:
  bool lose(const std::string& what) { return ++losses_[what] > 0; }

  [[nodiscard]] std::string class_of(TypeId saved) const {
    const std::string& name = delta_->classes[saved];
    return name.empty() ? "the art " + in_quotes(delta_->snapshot.types.at(saved).first)
                        : "the class " + in_quotes(name);
  }

  /// For each saved plane, or -1. One with a new name in the place of one that is gone is that.
  [[nodiscard]] std::vector<int> planes_now() const {
    const std::vector<TypeKey> keys = plane_keys(*world_);
    std::vector<int> planes;
    for (const TypeKey& key : delta_->planes) {
      auto same = std::ranges::find(keys, key);
      // Layers of one name may have been joined since.
      if (same == keys.end() && world_->maps.size() > 1)
        same = std::ranges::find(keys, TypeKey(key.first, 0));
      const bool is_renamed = planes.size() < keys.size() &&
                              std::ranges::count(delta_->planes, keys[planes.size()]) == 0;
      planes.push_back(same != keys.end() ? static_cast<int>(same - keys.begin())
                       : is_renamed       ? count_of(planes)
                                          : -1);
    }
    return planes;
  }

  /// For each saved stem, or 0.
  [[nodiscard]] std::vector<int> stems_now() const {
    std::map<std::string, std::string> renamed;
    for (const auto& [saved, type] : types_) {
      if (type != no_such_type)
        renamed.emplace("of " + delta_->snapshot.types.at(saved).first,
                        "of " + type_key(*world_, type).first);
    }
    std::vector<int> stems{0};
    const std::map<std::string, int>& known = baseline_->stems_;
    for (const std::string& stem : delta_->stems) {
      const auto found = known.find(known.contains(stem) ? stem : renamed[stem]);
      stems.push_back(found != known.end() ? found->second : 0);
    }
    return stems;
  }

  [[nodiscard]] Entity authored(std::uint32_t record) const {
    return from_bytes<Entity>(baseline_->records_[record].bytes);
  }

  [[nodiscard]] std::optional<Entity> before(const ThingKey& key) const {
    const auto found = delta_->before.find(key);
    if (found == delta_->before.end()) return std::nullopt;
    auto entity = from_bytes<Entity>(found->second);
    entity.thing.type = types_.at(entity.thing.type);
    return entity;
  }

  std::optional<Entity> joined(const ThingKey& key, Entity played,
                               const std::optional<Entity>& now) {
    const TypeId saved = std::exchange(played.thing.type, types_.at(played.thing.type));
    const std::optional<Entity> was = before(key);
    if (was.has_value() != now.has_value() && terms_->winner == Winner::author) return now;
    if (was && now && to_bytes(*was) != to_bytes(*now))
      played = merged(*was, played, *now, terms_->winner);
    if (played.thing.type == no_such_type && now) played.thing.type = now->thing.type;
    if (played.thing.type != no_such_type) return played;
    lose(played.thing.name.empty() ? "things of " + class_of(saved)
                                   : "the thing " + in_quotes(played.thing.name));
    return std::nullopt;
  }

  void put(ThingId id, Entity entity) {
    Snapshot::Slot& slot = delta_->snapshot.things[id.slot];
    slot.thing = std::move(entity.thing);
    slot.painting_order = entity.painting_order;
    if (entity.emitter) emitters_.emplace(id, std::move(*entity.emitter));
    if (!entity.body) return;
    sim::Mover& mover = delta_->snapshot.movers.emplace_back(std::move(movers_[id]));
    mover.id = id;
    mover.body = *entity.body;
  }

  /// `ids` are those of the records. What has lost its parent stays by itself.
  void fit_families(const std::vector<ThingId>& ids) {
    std::vector<Snapshot::Slot>& things = delta_->snapshot.things;
    for (const auto& [slot, parent] : parents_) {
      if (things[slot].thing) things[slot].thing->parent = parent ? ids.at(parent.slot) : ThingId{};
    }
    for (Snapshot::Slot& slot : things) {
      const ThingId parent = slot.thing ? slot.thing->parent : ThingId{};
      if (parent &&
          (parent.slot >= things.size() || things[parent.slot].generation != parent.generation))
        slot.thing->parent = {};
    }
  }

  void vacate(ThingId id) {
    delta_->snapshot.things[id.slot] = {.generation = id.generation + 1};
    delta_->snapshot.free_slots.push_back(id.slot);
  }

  const Baseline* baseline_;
  const WorldState* world_;
  Delta* delta_;
  const Terms* terms_;
  std::map<TypeId, TypeId> types_;
  std::map<ThingId, sim::Mover> movers_;
  std::map<ThingId, sim::Emitter> emitters_;
  std::map<std::uint32_t, ThingId> parents_;  // By slot, where the setup says who that is.
  std::map<std::string, int> losses_;
};

Baseline::Baseline(sim::State& state) : state_(&state), data_(changes_of(state.world.data)) {
  state.world.originals = {.sector_count = state.handle.sector_count()};
  const Snapshot snapshot = take_snapshot(state);
  const Entities entities(snapshot);
  std::map<int, int> turns;
  records_.resize(snapshot.things.size());
  ids_.resize(records_.size());
  for (std::uint32_t slot = 0; slot < records_.size(); ++slot) {
    const Snapshot::Slot& own = snapshot.things[slot];
    if (!own.thing) continue;
    const int stem =
        stems_.try_emplace(stem_of(*own.thing, snapshot, true), count_of(stems_) + 1).first->second;
    records_[slot] = {{stem, turns[stem]++}, own.generation, to_bytes(entities[slot])};
    slots_[records_[slot].key] = slot;
    ids_[slot] = {slot, own.generation};
  }
  sectors_ = snapshot.sectors;
}

Thing Baseline::thing(std::uint32_t slot) const {
  return from_bytes<Entity>(records_.at(slot).bytes).thing;
}

Delta Baseline::changes(bool is_setup) const {
  const WorldState& world = state_->world;
  Delta delta{take_snapshot(*state_), {}, {}, {}, sectors_, changes_of(world.data, data_),
              plane_keys(world),      {}};
  Snapshot& snapshot = delta.snapshot;
  if (!is_setup) check(snapshot, world);
  // The setup's sectors are made again from their recipes.
  if (is_setup) snapshot.built = {};
  const auto is_live = [&](std::uint32_t record) {
    return world.things.find(ids_[record]) != nullptr;
  };
  delta.keys.resize(snapshot.things.size());
  for (std::uint32_t record = 0; record < records_.size(); ++record) {
    if (is_live(record)) delta.keys[ids_[record].slot] = records_[record].key;
  }

  const Entities entities(snapshot);
  std::map<std::string, int> stems = stems_;
  std::map<int, int> turns;
  std::vector<bool> is_unchanged(records_.size());
  for (std::uint32_t slot = 0; slot < snapshot.things.size(); ++slot) {
    std::optional<Thing>& thing = snapshot.things[slot].thing;
    ThingKey& key = delta.keys[slot];
    // One that was added with the name of one that was removed takes its place.
    if (const std::string name = thing && key.first == 0 ? stem_of(*thing, snapshot, is_setup) : "";
        !name.empty()) {
      const int stem = stems.try_emplace(name, count_of(stems) + 1).first->second;
      do {
        key = {stem, turns[stem]++};
      } while (slots_.contains(key) && is_live(slots_.at(key)));
    }
    const auto record = slots_.find(key);
    if (record == slots_.end() || to_bytes(entities[slot]) != records_[record->second].bytes)
      continue;
    is_unchanged[record->second] = true;
    thing.reset();
    snapshot.things[slot].painting_order.reset();
  }

  const std::vector<TypeKey> types = type_keys(world);
  for (const auto& [key, record] : slots_) {
    if (is_unchanged[record]) continue;
    delta.before.emplace_hint(delta.before.end(), key, records_[record].bytes);
    const TypeId type = thing(record).type;
    snapshot.types.try_emplace(type, types[index_of(type)]);
  }
  for (const auto& entry : snapshot.types)
    delta.classes[entry.first] = world.types[entry.first].type.name;
  delta.stems.resize(stems.size());
  for (const auto& [name, stem] : stems) delta.stems[to_size(stem - 1)] = name;
  return delta;
}

std::vector<ThingId> Baseline::restore(Delta delta, const Terms& terms) {
  Overlay overlay(*this, delta, terms);
  overlay.fit_grid();
  ids_ = overlay.fit_things();
  overlay.fit_sectors();
  overlay.finish();
  delta.before.clear();
  saves::restore(std::move(delta.snapshot), *state_);
  apply_changes(delta.data, state_->world.data, terms.winner);
  return ids_;
}

}  // namespace rhomb::saves
