#include "sim/machines/machines.hpp"

namespace rhomb::sim {
namespace {

using Effect = Operation::Effect;

/// Of a sector, in cells a second.
constexpr Fixed usual_speed = 2;

Fixed step_for(Fixed speed) {
  return std::max(speed / Simulation::ticks_per_second, Fixed::from_raw(1));
}

bool is_anyone_in(State& state, const Box& box) {
  bool found = false;
  state.crowd.for_each_near(box, 0, [&](std::uint32_t slot) {
    const Crowd::Member& member = state.crowd[slot];
    found = found || (overlaps(box, flat(member.feet), member.radius - 2 * Probe::slack) &&
                      member.feet.z < box.high.z && box.low.z < member.feet.z + member.height);
  });
  return found;
}

/// A door or a lift.
struct ThingMachine {
  [[nodiscard]] const Thing& thing() const { return state->world.things[id.slot].thing; }
  [[nodiscard]] MachineEvent event(MachineEvent::Kind kind) const { return {kind, id}; }

  [[nodiscard]] Fixed position(const Run& /*run*/) const {
    return thing().lift ? thing().lift->raised : thing().door->open;
  }

  /// False, with nothing changed, if someone is in the way.
  [[nodiscard]] bool move(const Run& run, Fixed to) const {
    Thing moved = thing();
    const Fixed step = to - position(run);
    if (moved.lift) {
      moved.position.z += step;
      moved.lift->raised = to;
    } else {
      if (step < 0 && is_anyone_in(*state, state->world.things[id.slot].box)) return false;
      moved.door->open = to;
    }
    state->steps.things.push_back({id, moved.lift ? step : 0, moved.lift ? 0 : step});
    // A lift keeps the storey of its first stop, so that a cut-away shows it arriving.
    state->world.things.replace(id, std::move(moved));
    return true;
  }

  State* state;
  ThingId id;
};

struct SectorMachine {
  [[nodiscard]] world::Room& own() const { return state->world.sectors.rooms[to_size(room)]; }

  [[nodiscard]] MachineEvent event(MachineEvent::Kind kind) const {
    return {kind, {}, static_cast<SectorId>(room)};
  }

  [[nodiscard]] Fixed position(const Run& run) const {
    return run.of_ceiling ? own().ceiling : own().floor;
  }

  [[nodiscard]] bool leaves_room(const SectorState& next) const {
    const SectorState before = own();
    SectorState& tried = own();
    bool fits = true;
    state->crowd.for_each_near(
        state->world.sectors.bounds[to_size(room)], 0, [&](std::uint32_t slot) {
          state->probe.take(state->play.movers[slot].body);
          tried = next;
          const bool fits_then = state->probe.fit(state->crowd[slot].feet).has_value();
          tried = before;
          fits = fits && (fits_then || !state->probe.fit(state->crowd[slot].feet));
        });
    return fits;
  }

  /// What lies on its floor goes with it.
  void carry(Fixed step) const {
    WorldState& world = state->world;
    const Box& bounds = world.sectors.bounds[to_size(room)];
    const Fixed rise = abs(own().floor_rise) + Probe::slack;
    for (const ThingId id :
         state->handle.things_in({raised(flat(bounds.low), own().floor - rise),
                                  raised(flat(bounds.high), own().floor + rise)})) {
      const world::ThingStore::Slot& slot = world.things[id.slot];
      const Position place = slot.thing.position;
      if (slot.has_body || place.z != own().floor_at(place) ||
          abs(place.z + step) > World::max_height ||
          state->handle.sector_at(place) != static_cast<SectorId>(room))
        continue;
      world.things.move(id, place + Offset{0, 0, step}, *slot.thing.storey);
      state->steps.things.push_back({id, step, 0});
    }
  }

  [[nodiscard]] bool move(const Run& run, Fixed to) const {
    SectorState next = own();
    const Fixed step = to - position(run);
    (run.of_ceiling ? next.ceiling : next.floor) = to;
    if (run.takes_ceiling) next.ceiling += step;
    if (!leaves_room(next)) return false;
    if (!run.of_ceiling) carry(step);
    state->steps.rooms[room][run.of_ceiling ? 1 : 0] = step;
    if (run.takes_ceiling) state->steps.rooms[room][1] = step;
    state->world.change_room(room, next);
    state->space.catch_up();
    return true;
  }

  State* state;
  int room;
};

/// False once it is still.
template <typename Machine>
bool advance(const Machine& machine, Run& run) {
  const auto report = [&](MachineEvent::Kind kind) {
    machine.state->machine_events.push_back(machine.event(kind));
    machine.state->machine_events.back().mover = std::exchange(run.by, {});
    run.is_moving = kind == MachineEvent::Kind::started;
  };
  if (run.rest > 0) {
    --run.rest;
    return true;
  }
  const Fixed was = machine.position(run);
  const Fixed now = std::clamp(run.goal, was - run.step, was + run.step);
  if (now != was && !machine.move(run, now)) {
    if (run.is_endless && run.back) {
      std::swap(run.goal, *run.back);
    } else if (run.if_blocked) {
      run.back = std::exchange(run.goal, *std::exchange(run.if_blocked, std::nullopt));
    }
    return true;
  }
  if (now != was && !run.is_moving) report(MachineEvent::Kind::started);
  if (now != run.goal) return true;
  if (run.is_moving) report(MachineEvent::Kind::stopped);
  if (!run.back) return false;
  if (run.is_endless) {
    std::swap(run.goal, *run.back);
  } else {
    run.if_blocked = std::exchange(run.goal, *std::exchange(run.back, std::nullopt));
  }
  run.rest = run.wait;
  return true;
}

/// Holds a run to what its thing can do now, which a game may have changed.
bool suits(const Thing* thing, Run& run) {
  if (thing == nullptr || !(thing->lift || thing->door)) return false;
  const Fixed end = thing->lift ? thing->lift->rise : 1;
  if (run.goal != 0) run.goal = end;
  if (thing->lift && thing->lift->automatic) run.step = step_for(thing->lift->speed);
  return true;
}

void note_plans(State& state, int room) {
  state.world.collisions.record({{}, world::CollisionChange::Cause::sector, room});
}

void repaint(State& state, int room, bool of_ceiling, int model) {
  std::map<std::pair<int, bool>, int>& repainted = state.play.repainted;
  if (const auto own = repainted.find({model, of_ceiling}); own != repainted.end())
    model = own->second;
  state.show_picture({room, of_ceiling}, repainted[{room, of_ceiling}] = model);
}

/// Makes a run go as a line of a WAD asks.
void adapt(State& state, int room, const world::Wiring::Manner& manner, Run& run) {
  using Manner = world::Wiring::Manner;
  const world::Sectors& sectors = state.world.sectors;
  const auto height_of = [&](int other) {
    const world::Room& own = sectors.rooms[to_size(other)];
    return run.of_ceiling ? own.ceiling : own.floor;
  };
  const std::vector<int>& neighbours = state.world.wiring.rooms[to_size(room)].neighbours;
  run.takes_ceiling = manner.course == Manner::Course::whole;
  run.is_endless = manner.course == Manner::Course::endless;
  if (run.is_endless) {
    // A crusher that was stopped on its way goes back to where it was made.
    run.back = std::max(height_of(room),
                        run.of_ceiling ? sectors.as_made[to_size(room)].ceiling : run.goal);
    for (const int other : run.of_ceiling ? std::vector<int>() : neighbours)
      run.back = std::max(*run.back, height_of(other));
  }
  const auto level = std::ranges::find(neighbours, run.goal, height_of);
  if (manner.model == Manner::Model::neighbour_at_goal && level != neighbours.end())
    run.model = *level;
  if (manner.model == Manner::Model::front) run.model = manner.front;
  if (manner.model == Manner::Model::front_at_once)
    repaint(state, room, run.of_ceiling, manner.front);
}

int light_at(const world::Wiring::Lamp& lamp, std::int64_t tick) {
  const auto noise = [&](std::int64_t time) {
    return scramble(static_cast<std::uint64_t>(time * 65536 + lamp.room));
  };
  const int range = lamp.bright - lamp.dark;
  switch (lamp.flicker) {
    case Flicker::random:
      return noise(tick / 7) % 8 == 0 ? lamp.dark : lamp.bright;
    case Flicker::fast:
      return tick % 34 < 9 ? lamp.bright : lamp.dark;
    case Flicker::slow:
      return tick % 69 < 9 ? lamp.bright : lamp.dark;
    case Flicker::none:
    case Flicker::glow:
      break;
  }
  return range <= 0 ? lamp.bright
                    : lamp.dark + static_cast<int>(std::abs(tick / 2 * 8 % (2 * range) - range));
}

}  // namespace

void run_machines(State& state) {
  Play& play = state.play;
  for (const std::uint32_t slot : state.world.things.lifts()) {
    const Lift& lift = *state.world.things[slot].thing.lift;
    if (lift.automatic)
      play.thing_runs.try_emplace(
          state.world.things.id_of(slot),
          Run{.goal = lift.raised == lift.rise ? 0 : lift.rise, .rest = ticks_in(lift.wait)});
  }
  for (auto entry = play.thing_runs.begin(); entry != play.thing_runs.end();) {
    const bool goes_on = suits(state.handle.find(entry->first), entry->second) &&
                         advance(ThingMachine{&state, entry->first}, entry->second);
    entry = goes_on ? std::next(entry) : play.thing_runs.erase(entry);
  }
  state.catch_up();  // A lift may have a body.
  for (auto entry = play.sector_runs.begin(); entry != play.sector_runs.end();) {
    const bool goes_on = advance(SectorMachine{&state, entry->first}, entry->second);
    if (!goes_on) note_plans(state, entry->first);
    if (!goes_on && entry->second.model)
      repaint(state, entry->first, entry->second.of_ceiling, *entry->second.model);
    entry = goes_on ? std::next(entry) : play.sector_runs.erase(entry);
  }
  for (const world::Wiring::Lamp& lamp : state.world.wiring.lamps) {
    SectorState now = state.world.sectors.rooms[to_size(lamp.room)];
    now.light = light_at(lamp, play.ticks);
    state.world.change_room(lamp.room, now);
  }
}

Run run_of_door(const Door& door, Offset size, bool opens) {
  const Fixed travel = door.opens == Door::Opens::up ? size.z : std::max(size.x, size.y);
  return {.goal = opens ? 1 : 0,
          .step = std::min<Fixed>(step_for(door.speed / std::max<Fixed>(travel, 1.0 / 64)), 1),
          .back = opens && door.wait > 0 ? std::optional<Fixed>(0) : std::nullopt,
          .wait = ticks_in(door.wait),
          .if_blocked = opens ? std::nullopt : std::optional<Fixed>(1)};
}

bool operate(State& state, ThingId machine, const Operation& operation, ThingId by) {
  const world::ThingStore::Slot* slot = state.world.things.find(machine);
  if (slot == nullptr || !(slot->thing.door || slot->thing.lift) ||
      operation.effect > Effect::close)
    return false;
  const std::optional<Lift>& lift = slot->thing.lift;
  const bool is_out = lift ? lift->raised == lift->rise : slot->thing.door->open == 1;
  const bool opens =
      operation.effect == Effect::toggle ? !is_out : operation.effect == Effect::open;
  Run run;
  if (lift) {
    const Fixed wait = lift->automatic || !opens ? 0 : operation.wait.value_or(lift->wait);
    run = {.goal = opens ? lift->rise : 0,
           .step = step_for(std::min<Fixed>(operation.speed.value_or(lift->speed), 15)),
           .back = wait > 0 ? std::optional<Fixed>(0) : std::nullopt,
           .wait = ticks_in(wait)};
  } else {
    Door door = *slot->thing.door;
    door.speed = operation.speed.value_or(door.speed);
    door.wait = operation.wait.value_or(door.wait);
    run = run_of_door(door, slot->box.high - slot->box.low, opens);
  }
  const auto old = state.play.thing_runs.find(machine);
  const bool was_running = old != state.play.thing_runs.end();
  if (!was_running && !run.back && ThingMachine{&state, machine}.position(run) == run.goal)
    return false;
  run.is_moving = was_running && old->second.is_moving;
  run.by = by;
  state.play.thing_runs[machine] = run;
  return true;
}

bool operate(State& state, int room, const Operation& operation, ThingId by,
             const world::Wiring::Manner& manner) {
  WorldState& world = state.world;
  if (operation.effect == Effect::light) {
    SectorState now = world.sectors.rooms[to_size(room)];
    now.light = (operation.by * 255 + 0.5).floor();
    world.change_room(room, now);
    return true;
  }
  const auto running = state.play.sector_runs.find(room);
  const bool is_running = running != state.play.sector_runs.end();
  if (manner.course == world::Wiring::Manner::Course::stop) {
    if (!is_running || !running->second.is_endless ||
        running->second.of_ceiling != (operation.effect == Effect::ceiling))
      return false;
    if (running->second.is_moving)
      state.machine_events.push_back(
          SectorMachine{&state, room}.event(MachineEvent::Kind::stopped));
    state.play.sector_runs.erase(running);
    note_plans(state, room);
    return true;
  }
  if (is_running) return false;
  for (const world::Wiring::Move& move :
       world.wiring.moves_for(operation, room, world.sectors, world.sectors.rooms)) {
    Run run{.of_ceiling = move.of_ceiling,
            .goal = move.goal,
            .step = step_for(operation.speed.value_or(usual_speed)),
            .back = move.back,
            .wait = ticks_in(move.wait),
            .by = by};
    adapt(state, move.room, manner, run);
    state.play.sector_runs.try_emplace(move.room, run);
    note_plans(state, move.room);
  }
  return true;
}

void show_machines(State& state, Fixed lag) {
  state.world.things.show_as_they_are();
  std::map<int, std::array<Fixed, 2>> rooms;
  if (lag != 0) {
    state.world.things.show_large_movers(lag);
    for (const auto& [id, risen, opened] : state.steps.things)
      state.world.things.show_behind(id, {0, 0, risen * lag}, opened * lag);
    for (const auto& [room, step] : state.steps.rooms) rooms[room] = {step[0] * lag, step[1] * lag};
  }
  state.world.show_rooms_behind(rooms);
}

}  // namespace rhomb::sim
