#include "formats/saves/baseline.hpp"

#include <set>

#include <fmt/core.h>

#include "formats/saves/fields.hpp"

namespace rhomb::saves {
namespace {

using Keys = Baseline::Keys;
using nlohmann::json;

/// Gives a key to each thing that lacks one.
Keys with_all_things(Keys keys, const Snapshot& snapshot, bool is_first) {
  const auto is_gone = [&](const auto& entry) {
    return snapshot.things.at(entry.second.slot).generation != entry.second.generation;
  };
  std::erase_if(keys, is_gone);
  std::set<ThingId> known;
  for (const auto& [key, id] : keys) known.insert(id);
  std::map<std::string, int> turns;
  for (std::uint32_t slot = 0; slot < snapshot.things.size(); ++slot) {
    const std::optional<Thing>& thing = snapshot.things[slot].thing;
    const ThingId id{slot, snapshot.things[slot].generation};
    if (!thing || known.contains(id)) continue;
    const std::string stem = thing->map_id != 0     ? fmt::format("object {}", thing->map_id)
                             : !thing->name.empty() ? "named " + thing->name
                             : is_first             ? "of " + snapshot.types.at(thing->type).first
                                                    : "made in play";
    while (!keys.try_emplace(fmt::format("{} {}", stem, turns[stem]++), id).second) {
    }
  }
  return keys;
}

/// All that both a script and play may change, in a form that holds no ids.
json describe(const Snapshot& snapshot, const Keys& keys) {
  json things = json::object();
  std::map<ThingId, Body> bodies;
  for (const sim::Mover& mover : snapshot.movers) bodies[mover.id] = mover.body;
  for (const auto& [key, id] : keys) {
    const Snapshot::Slot& slot = snapshot.things.at(id.slot);
    json& own = things[key] = slot.thing.value();
    own["type"] = snapshot.types.at(slot.thing->type);
    own["place"] = json::array({own["position"], own["storey"], slot.painting_order});
    own.erase("position");
    own.erase("storey");
    own["body"] = bodies.contains(id) ? json(bodies[id]) : json();
    own["emitter"] = snapshot.emitters.contains(id) ? json(snapshot.emitters.at(id)) : json();
  }
  json sectors = json::object();
  for (const SectorState& sector : snapshot.sectors) {
    const std::string number = std::to_string(sectors.size());
    sectors[number] = sector;
  }
  json data = json::object();
  for (const Snapshot::Data& own : snapshot.data)
    data[fmt::format("{} {} {}", own.x, own.y, own.storey)] = own;
  return {{"things", things}, {"sectors", sectors}, {"data", data}};
}

std::vector<TypeKey> plane_keys(const WorldState& world) {
  std::vector<TypeKey> keys;
  std::map<std::string, int> turns;
  for (const world::TilePlane& plane : world.planes)
    keys.emplace_back(plane.plane.name, turns[plane.plane.name]++);
  return keys;
}

/// Edits a saved snapshot until it fits a world.
class Refit {
 public:
  Refit(Snapshot& snapshot, const WorldState& world) : snapshot_(&snapshot), world_(&world) {
    for (const TypeKey& key : type_keys(world))
      numbers_.emplace(key, static_cast<TypeId>(numbers_.size()));
  }

  void fit_grid(const std::vector<TypeKey>& saved_planes) {
    const std::vector<TypeKey> planes = plane_keys(*world_);
    std::vector<Snapshot::Tile> tiles;
    for (const Snapshot::Tile& tile : snapshot_->tiles) {
      const auto plane = std::ranges::find(planes, saved_planes.at(to_size(tile.plane)));
      const auto type = numbers_.find(snapshot_->types.at(tile.type));
      if (plane != planes.end() && type != numbers_.end() &&
          world_->cells.contains({tile.x, tile.y}))
        tiles.push_back({static_cast<int>(plane - planes.begin()), tile.x, tile.y, type->second});
    }
    snapshot_->tiles = std::move(tiles);
    std::erase_if(snapshot_->heights, [&](const Snapshot::Height& own) {
      return !world_->cells.contains({own.x, own.y});
    });
    snapshot_->types.clear();
    for (const auto& [key, number] : numbers_) snapshot_->types[number] = key;
  }

  /// `keys` are those of the save, and become those of the things that are left.
  void fit_things(const json& things, Keys& keys) {
    std::map<ThingId, sim::Mover> movers;
    for (sim::Mover& mover : std::exchange(snapshot_->movers, {}))
      movers[mover.id] = std::move(mover);
    snapshot_->emitters.clear();
    for (const auto& entry : things.items()) {
      const json& own = entry.value();
      if (own.is_null() || !numbers_.contains(own.at("type"))) {
        if (const auto gone = keys.extract(entry.key())) vacate(gone.mapped());
        continue;
      }
      if (!keys.contains(entry.key())) {
        keys[entry.key()] = {static_cast<std::uint32_t>(snapshot_->things.size()), 1};
        snapshot_->things.push_back({1, {}, {}, {}});
      }
      const ThingId id = keys[entry.key()];
      fill(snapshot_->things.at(id.slot), own);
      if (!own.at("emitter").is_null()) snapshot_->emitters.emplace(id, own["emitter"]);
      if (own.at("body").is_null()) continue;
      movers[id].id = id;
      movers[id].body = own["body"];
      snapshot_->movers.push_back(movers[id]);
    }
  }

 private:
  void fill(Snapshot::Slot& slot, json own) const {
    own["type"] = numbers_.at(own["type"]);
    own["position"] = own.at("place").at(0);
    own["storey"] = own["place"].at(1);
    own["place"].at(2).get_to(slot.painting_order);
    slot.thing = own.get<Thing>();
  }

  void vacate(ThingId id) {
    snapshot_->things.at(id.slot) = {id.generation + 1, {}, {}, {}};
    snapshot_->free_slots.push_back(id.slot);
    snapshot_->runs.erase(id);
  }

  Snapshot* snapshot_;
  const WorldState* world_;
  std::map<TypeKey, TypeId> numbers_;
};

}  // namespace

Baseline::Baseline(sim::State& state) : state_(&state) {
  state.world.originals.emplace();
  snapshot_ = take_snapshot(state);
  keys_ = first_keys_ = with_all_things({}, snapshot_, true);
}

json Baseline::save() const {
  const Snapshot snapshot = take_snapshot(*state_);
  const Keys keys = with_all_things(keys_, snapshot, false);
  // Of each entry that play has changed, what it was.
  json before = describe(snapshot_, first_keys_);
  const json played = describe(snapshot, keys);
  for (const auto& group : played.items()) {
    for (const auto& entry : group.value().items()) {
      if (before[group.key()][entry.key()] == entry.value()) before[group.key()].erase(entry.key());
    }
  }
  return {{"snapshot", snapshot},
          {"keys", keys},
          {"before", before},
          {"planes", plane_keys(state_->world)}};
}

std::map<ThingId, ThingId> Baseline::restore(const json& save, Winner winner) {
  Snapshot snapshot = save.at("snapshot");
  Keys keys = save.at("keys");
  const json played = describe(snapshot, keys);
  const json authored = describe(snapshot_, first_keys_);
  const auto joined = [&](const char* group) {
    json before = played[group];
    before.update(save.at("before").at(group));
    json all = before;
    all.update(authored[group]);
    for (const auto& entry : all.items()) {
      const auto in = [&](const json& whole) { return whole.value(entry.key(), json()); };
      entry.value() = merge(in(before), in(played[group]), in(authored[group]), winner);
    }
    return all;
  };

  Refit refit(snapshot, state_->world);
  refit.fit_grid(save.at("planes"));
  refit.fit_things(joined("things"), keys);
  snapshot.data.clear();
  for (const json& own : joined("data")) {
    if (!own.is_null()) snapshot.data.push_back(own);
  }
  if (snapshot.sectors.size() == snapshot_.sectors.size()) {
    const json sectors = joined("sectors");
    for (std::size_t i = 0; i < snapshot.sectors.size(); ++i)
      snapshot.sectors[i] = sectors.at(std::to_string(i));
  } else {
    std::tie(snapshot.sectors, snapshot.sector_runs, snapshot.pressed) =
        std::tie(snapshot_.sectors, snapshot_.sector_runs, snapshot_.pressed);
  }
  saves::restore(std::move(snapshot), *state_);

  std::map<ThingId, ThingId> moved;
  for (const auto& [key, id] : first_keys_) {
    if (keys.contains(key)) moved[id] = keys[key];
  }
  keys_ = std::move(keys);
  return moved;
}

std::vector<std::string> Baseline::origins_in(const json& save) {
  std::vector<std::string> origins;
  for (const json& entry : save.at("snapshot").at("types")) origins.push_back(entry.at(1).at(0));
  return origins;
}

}  // namespace rhomb::saves
