#include "formats/saves/upgrade.hpp"

#include "sim/machines/machines.hpp"

namespace rhomb::saves {
namespace {

/// Objects of a map had boxes in place of their outlines, and were no switches or openings.
void give_outlines(Snapshot& snapshot, const WorldState& world) {
  const std::size_t count = std::min(snapshot.things.size(), world.things.slots().size());
  for (std::uint32_t slot = 0; slot < count; ++slot) {
    std::optional<Thing>& saved = snapshot.things[slot].thing;
    const Thing& read = world.things[slot].thing;
    if (!saved || world.things[slot].generation != snapshot.things[slot].generation ||
        saved->map_id != read.map_id)
      continue;
    if (world.types[read.type].refines == saved->type) saved->type = read.type;
    if (!saved->control) saved->control = read.control;
    if (!saved->opening) saved->opening = read.opening;
  }
}

void convert_runs(Snapshot& snapshot, const WorldState& world) {
  for (const auto& [id, old] : std::exchange(snapshot.runs, {})) {
    if (id.slot >= snapshot.things.size() || !snapshot.things[id.slot].thing) continue;
    const Thing& thing = *snapshot.things[id.slot].thing;
    if (!thing.door && !thing.lift) continue;
    sim::Run& run = snapshot.thing_runs[id] =
        thing.lift ? sim::Run{.goal = old.outward ? thing.lift->rise : 0, .step = 1}
                   : sim::run_of_door(*thing.door, world.types[thing.type].form.size, old.outward);
    run.rest = old.rest;
  }
}

/// A flock had no ways, and one who rested had a velocity for one tick.
void convert_movers(Snapshot& snapshot) {
  const std::set<ThingId> waiting(snapshot.waiting.begin(), snapshot.waiting.end());
  for (sim::Mover& mover : snapshot.movers) {
    if (mover.order == sim::Mover::Order::rest) mover.velocity = {};
    if (mover.left == 0 && mover.beyond == 0 && mover.way.size() > 1) {
      for (std::size_t i = 1; i < mover.way.size(); ++i)
        mover.beyond += distance_of(mover.way[i] - mover.way[i - 1]);
      mover.nearest += mover.beyond;
    }
    mover.is_waiting = mover.is_waiting || (mover.is_led() && mover.way.empty());
    if (mover.is_waiting && !waiting.contains(mover.id)) snapshot.waiting.push_back(mover.id);
  }
}

}  // namespace

void upgrade(Snapshot& snapshot, const WorldState& world) {
  if (snapshot.rules == 1) give_outlines(snapshot, world);
  convert_runs(snapshot, world);
  convert_movers(snapshot);
}

}  // namespace rhomb::saves
