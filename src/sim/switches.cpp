#include "sim/switches.hpp"

#include "sim/machines.hpp"

namespace rhomb::sim {
namespace {

using world::Wiring;
using Edge = world::Convex::Edge;

world::Spot spot_of(Flat place) {
  return {place.x.raw(), place.y.raw()};
}

/// The switch that an edge has, or -1.
int switch_of(const WorldState& world, const Edge& edge, bool by_crossing) {
  const int number = world.sectors.side_of(edge).switch_number;
  if (number < 0) return -1;
  const Wiring::Switch& own = world.wiring.switches[to_size(number)];
  const bool from_either_side = by_crossing && own.action.effect != Wiring::Effect::teleport;
  return own.by_crossing == by_crossing && (from_either_side || own.front_side == edge.side)
             ? number
             : -1;
}

bool start_moves(State& state, const Wiring::Action& action, int first) {
  if (state.play.sector_runs.contains(first)) return false;
  for (const auto& [room, goal] :
       state.world.wiring.moves_for(action, state.world.sectors, first)) {
    const SectorState now = state.world.sectors.rooms[to_size(room)];
    SectorRun run{action.effect == Wiring::Effect::ceiling, goal,
                  action.speed / Simulation::ticks_per_second};
    if (action.back != Wiring::Return::never) {
      run.back =
          action.back == Wiring::Return::to_start && run.of_ceiling ? now.ceiling : now.floor;
      run.wait = action.wait;
    }
    state.play.sector_runs.try_emplace(room, run);
  }
  return true;
}

void work(State& state, Mover& mover, int number) {
  const Wiring::Switch& own = state.world.wiring.switches[to_size(number)];
  const TypeId type = state.world.things[mover.id.slot].thing.type;
  if (state.play.pressed.contains(number) ||
      (own.is_for_monsters && !state.world.wiring.monsters.contains(type)))
    return;
  if (!own.key.empty() && std::ranges::count(mover.keys, own.key) == 0)
    return state.events.push_back({Event::Kind::locked, mover.id});
  bool has_worked = own.action.effect > Wiring::Effect::stairs;
  if (own.action.effect == Wiring::Effect::teleport || own.action.effect == Wiring::Effect::exit) {
    warp(state, mover, own.destination, {});
    const Thing& thing = state.world.things[mover.id.slot].thing;
    if (own.destination.to) state.world.things.pose(mover.id, own.angle, thing.frame, false);
  }
  for (const int room : own.rooms) {
    SectorState now = state.world.sectors.rooms[to_size(room)];
    now.light = own.action.extra.floor();
    if (own.action.effect == Wiring::Effect::light) state.world.change_room(room, now);
    if (own.action.effect > Wiring::Effect::stairs) continue;
    // A door that is closing opens again.
    const auto run = state.play.sector_runs.find(room);
    if (own.is_on_door && run != state.play.sector_runs.end() && run->second.if_blocked)
      state.play.sector_runs.erase(run);
    has_worked = start_moves(state, own.action, room) || has_worked;
  }
  if (!has_worked || (own.repeats && (own.by_crossing || own.is_on_door))) return;
  state.play.pressed[number] = own.repeats ? Simulation::ticks_per_second : -1;
  state.flip(number);
}

/// False, with nothing changed, if that would leave a mover no room.
bool try_change(State& state, int room, const SectorState& next) {
  WorldState& world = state.world;
  SectorState& own = world.sectors.rooms[to_size(room)];
  const SectorState before = own;
  const Box bounds = world.sectors.bounds[to_size(room)];
  bool fits = true;
  for (const Mover& mover : state.play.movers) {
    if (!mover.id || !fits) continue;
    const Stance stance = state.crowd[mover.id.slot].stance;
    if (stance.convex < 0 || !overlaps(bounds, flat(stance.feet), mover.body.radius)) continue;
    state.probe.take(mover.body);
    own = next;
    fits = state.probe.has_room(stance);
    own = before;
    fits = fits || !state.probe.has_room(stance);
  }
  if (!fits) return false;
  world.change_room(room, next);
  if (next.floor == before.floor) return true;
  for (const ThingId id :
       state.handle.things_in({raised(flat(bounds.low), before.floor),
                               raised(flat(bounds.high), before.floor + Probe::slack)})) {
    const world::ThingStore::Slot& slot = world.things[id.slot];
    const Position place = slot.thing.position;
    if (!slot.has_body && place.z == before.floor &&
        state.handle.sector_at(place) == static_cast<SectorId>(room))
      world.things.move(id, raised(flat(place), next.floor), *slot.thing.storey);
  }
  return true;
}

/// False once it is still.
bool run_sector(State& state, int room, SectorRun& run) {
  if (run.rest > 0) {
    --run.rest;
    return true;
  }
  SectorState next = state.world.sectors.rooms[to_size(room)];
  Fixed& height = run.of_ceiling ? next.ceiling : next.floor;
  const Fixed was = height;
  height = std::clamp(run.goal, was - run.step, was + run.step);
  if (!try_change(state, room, next)) {
    if (run.if_blocked)
      run.back = std::exchange(run.goal, *std::exchange(run.if_blocked, std::nullopt));
    return true;
  }
  if (height != run.goal || !run.back) return height != run.goal;
  run.if_blocked = std::exchange(run.goal, *std::exchange(run.back, std::nullopt));
  run.rest = run.wait;
  return true;
}

int light_at(const Wiring::Flicker& flicker, std::int64_t tick) {
  const auto noise = [&](std::int64_t time) {
    return scramble(static_cast<std::uint64_t>(time * 65536 + flicker.room));
  };
  const int range = flicker.bright - flicker.dark;
  switch (flicker.kind) {
    case Wiring::Flicker::Kind::random:
      return noise(tick / 7) % 8 == 0 ? flicker.dark : flicker.bright;
    case Wiring::Flicker::Kind::fast:
      return tick % 34 < 9 ? flicker.bright : flicker.dark;
    case Wiring::Flicker::Kind::slow:
      return tick % 69 < 9 ? flicker.bright : flicker.dark;
    case Wiring::Flicker::Kind::glow:
      break;
  }
  return range <= 0 ? flicker.bright
                    : flicker.dark + static_cast<int>(std::abs(tick / 2 * 8 % (2 * range) - range));
}

}  // namespace

void run_sectors(State& state) {
  Play& play = state.play;
  for (auto entry = play.sector_runs.begin(); entry != play.sector_runs.end();)
    entry = run_sector(state, entry->first, entry->second) ? std::next(entry)
                                                           : play.sector_runs.erase(entry);
  for (auto entry = play.pressed.begin(); entry != play.pressed.end();) {
    const bool springs_back = entry->second > 0 && --entry->second == 0;
    if (springs_back) state.flip(entry->first);
    entry = springs_back ? play.pressed.erase(entry) : std::next(entry);
  }
  for (const Wiring::Flicker& flicker : state.world.wiring.flickers) {
    SectorState now = state.world.sectors.rooms[to_size(flicker.room)];
    now.light = light_at(flicker, play.ticks);
    state.world.change_room(flicker.room, now);
  }
}

bool crosses(const Edge& edge, Flat end, Flat from, Flat to) {
  return turn(edge.from, spot_of(end), spot_of(from)) >= 0 &&
         turn(edge.from, spot_of(end), spot_of(to)) < 0 &&
         (turn(spot_of(from), spot_of(to), edge.from) < 0) !=
             (turn(spot_of(from), spot_of(to), spot_of(end)) < 0);
}

void cross(State& state, Mover& mover, const Edge& edge) {
  if (const int number = switch_of(state.world, edge, true); number >= 0)
    work(state, mover, number);
}

void push_on(State& state, Mover& mover, const Edge& edge) {
  const int number = switch_of(state.world, edge, false);
  if (number < 0) return;
  const Wiring::Switch& own = state.world.wiring.switches[to_size(number)];
  const bool may = own.key.empty() || std::ranges::count(mover.keys, own.key) > 0;
  if (may && own.action.effect <= Wiring::Effect::ceiling && edge.opening_count > 0)
    work(state, mover, number);
}

bool use_switch(State& state, Mover& mover, Flat to) {
  const world::Sectors& sectors = state.world.sectors;
  const Stance stance = state.crowd[mover.id.slot].stance;
  for (int piece = stance.convex, steps = 0; piece >= 0 && steps < 256; ++steps) {
    const std::span<const Edge> rim = sectors.edges_of(std::exchange(piece, -1));
    for (std::size_t i = 0; i < rim.size() && piece < 0; ++i) {
      if (!crosses(rim[i], flat(rim[(i + 1) % rim.size()].from), flat(stance.feet), to)) continue;
      if (const int number = switch_of(state.world, rim[i], false); number >= 0) {
        work(state, mover, number);
        return true;
      }
      for (const int beyond : sectors.openings_of(rim[i])) {
        if (!sectors.room_of(beyond).is_shut()) piece = beyond;
      }
    }
  }
  return false;
}

}  // namespace rhomb::sim
