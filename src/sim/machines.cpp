#include "sim/machines.hpp"

#include "sim/switches.hpp"

namespace rhomb::sim {
namespace {

/// How far past its own edge a mover can use something.
constexpr Fixed arm = 0.75;

Fixed toward(Fixed from, Fixed to, Fixed step) {
  return std::clamp(to, from - step, from + step);
}

bool is_anyone_in(State& state, const Box& box) {
  bool found = false;
  state.crowd.for_each_near(box, 0, [&](std::uint32_t slot) {
    const Crowd::Member& member = state.crowd[slot];
    const Position feet = member.stance.feet;
    found = found || (overlaps(box, flat(feet), member.radius - 2 * Probe::slack) &&
                      feet.z < box.high.z && box.low.z < feet.z + member.height);
  });
  return found;
}

/// False once it is still.
bool run_door(State& state, ThingId id, Run& run) {
  const world::ThingStore::Slot& slot = state.world.things[id.slot];
  const Door door = *slot.thing.door;
  if (!run.outward && is_anyone_in(state, slot.box)) run = {};
  if (run.rest > 0) {
    --run.rest;
    return true;
  }
  const Offset size = slot.box.high - slot.box.low;
  const Fixed travel = door.opens == Door::Opens::up ? size.z : std::max(size.x, size.y);
  const Fixed step = door.speed / std::max<Fixed>(travel, 1.0 / 64) / Simulation::ticks_per_second;
  const Fixed open = toward(door.open, run.outward ? 1 : 0, std::max(step, Fixed::from_raw(1)));
  if (open != door.open) state.handle.edit(id, [&](Thing& thing) { thing.door->open = open; });
  if (open == 1 && run.outward) {
    run = {false, ticks_in(door.wait)};
    return door.wait > 0;
  }
  return run.outward || open > 0;
}

void run_lift(State& state, ThingId id) {
  const Lift lift = *state.world.things[id.slot].thing.lift;
  Run& run = state.play.runs.try_emplace(id, Run{true, ticks_in(lift.wait)}).first->second;
  if (run.rest > 0) {
    --run.rest;
    return;
  }
  const Fixed goal = run.outward ? lift.rise : 0;
  const Fixed now = toward(lift.raised, goal, lift.speed / Simulation::ticks_per_second);
  Thing thing = state.world.things[id.slot].thing;
  thing.position.z += now - lift.raised;
  thing.lift->raised = now;
  // It keeps the storey of its lower stop, so that a cut-away shows it arriving.
  state.world.things.replace(id, std::move(thing));
  if (now == goal) run = {!run.outward, ticks_in(lift.wait)};
}

void try_door(State& state, const Mover& mover, ThingId id, bool tells) {
  if (!state.world.things[id.slot].thing.door->locked) return start_door(state, id, true);
  if (tells) state.events.push_back({Event::Kind::locked, mover.id, id});
}

}  // namespace

void run_machines(State& state) {
  const std::set<std::uint32_t> lifts = state.world.things.lifts();
  for (const std::uint32_t slot : lifts) run_lift(state, state.world.things.id_of(slot));
  for (auto entry = state.play.runs.begin(); entry != state.play.runs.end();) {
    const Thing* thing = state.handle.find(entry->first);
    const bool goes_on =
        thing != nullptr &&
        (thing->lift || (thing->door && run_door(state, entry->first, entry->second)));
    entry = goes_on ? std::next(entry) : state.play.runs.erase(entry);
  }
}

void start_door(State& state, ThingId door, bool open) {
  const Thing* thing = state.handle.find(door);
  if (thing != nullptr && thing->door && !thing->lift) state.play.runs[door] = {open};
}

void touch(State& state, Mover& mover, ThingId id, bool is_new) {
  const Thing* thing = state.handle.find(id);
  if (thing == nullptr) return;
  if (thing->door && mover.order != Mover::Order::steer) try_door(state, mover, id, is_new);
  if (thing->warp && is_new) return warp(state, mover, *thing->warp, id);
  if (const auto key = state.world.wiring.keys.find(thing->type);
      key != state.world.wiring.keys.end()) {
    if (std::ranges::count(mover.keys, key->second) == 0) mover.keys.push_back(key->second);
    state.world.things.remove(id);
  }
}

void use(State& state, Mover& mover) {
  const Stance stance = state.crowd[mover.id.slot].stance;
  const Flat ahead = way_of(state.world.things[mover.id.slot].thing.angle);
  const Fixed reach = mover.body.radius + arm;
  if (use_switch(state, mover, flat(stance.feet) + scaled(ahead, reach, 1))) return;
  // A door goes before all else, and then the nearest.
  std::optional<std::tuple<bool, Fixed, std::uint32_t>> best;
  const auto consider = [&](const Box& box, std::uint32_t slot) {
    const Flat away = nearest_in(box, flat(stance.feet)) - flat(stance.feet);
    const std::tuple rank(!state.world.things[slot].thing.door, length_of(away), slot);
    if (slot != mover.id.slot && length_of(away) <= reach && dot(away, ahead) >= 0 &&
        box.low.z < stance.feet.z + mover.body.height && box.high.z >= stance.feet.z &&
        (!best || rank < *best))
      best = rank;
  };
  state.solids.for_each_in(squares_around(flat(stance.feet), reach), [&](const Solid& solid) {
    if (solid.slot != no_slot && solid.kind != Solid::Kind::ramp) consider(solid.box, solid.slot);
  });
  state.crowd.for_each_near({stance.feet, stance.feet}, reach, [&](std::uint32_t slot) {
    consider(state.world.things[slot].box, slot);
  });
  if (!best) return;
  const ThingId id = state.world.things.id_of(std::get<2>(*best));
  const Thing* thing = state.handle.find(id);
  if (thing == nullptr) return;
  state.events.push_back({Event::Kind::used, mover.id, id});
  if (!thing->door) return;
  thing->door->open == 1 && !thing->door->locked ? start_door(state, id, false)
                                                 : try_door(state, mover, id, true);
}

void warp(State& state, Mover& mover, const Warp& destination, ThingId by) {
  if (!destination.map.empty() || !destination.to)
    return state.events.push_back({Event::Kind::exited, mover.id, by, destination});
  const std::optional<Stance> room = state.room_near(mover, *destination.to);
  if (!room) return;
  state.crowd.move(mover.id.slot, *room);
  state.crowd[mover.id.slot].last_step = {};
  state.world.things.walk(mover.id, room->feet, state.world.storey_at(room->feet), {});
  if (mover.order != Mover::Order::steer) mover.order = Mover::Order::rest;
  mover.way.clear();
  // A warp that it lands in does not send it on.
  state.solids.for_each_in(squares_around(flat(room->feet), mover.body.radius),
                           [&](const Solid& solid) {
                             if (solid.slot != no_slot && state.world.things[solid.slot].thing.warp)
                               mover.touching.push_back(state.world.things.id_of(solid.slot));
                           });
  std::ranges::sort(mover.touching);
  state.events.push_back({Event::Kind::warped, mover.id, by, destination});
}

}  // namespace rhomb::sim
