#include "sim/machines/switches.hpp"

#include "core/strings.hpp"
#include "sim/machines/machines.hpp"
#include "sim/movers/orders.hpp"
#include "sim/movers/room_finder.hpp"

namespace rhomb::sim {
namespace {

using Line = world::Wiring::Line;
using Trigger = Switch::Trigger;

int number_of(const WorldState& world, int side) {
  return world.sectors.sides[to_size(side)].switch_number;
}

const Line& line_of(const WorldState& world, int side) {
  return world.wiring.lines[to_size(number_of(world, side))];
}

bool has_key(const Mover& mover, const std::string& needs) {
  return world::has_key(mover.keys, needs);
}

bool is_monster(const WorldState& world, const Mover& mover) {
  return world.wiring.monsters.contains(world.things[mover.id.slot].thing.type);
}

/// Sends a mover off, unless there is no room at the other end.
void warp(State& state, Mover& mover, const Warp& destination, ThingId by) {
  if (!destination.map.empty() || !destination.to)
    return state.events.push_back({Event::Kind::exited, mover.id, by, destination});
  const std::optional<Position> room = room_near(state, mover, *destination.to);
  if (!room) return;
  world::ThingStore& things = state.world.things;
  go_on_after_warp(state, mover);
  state.crowd.move(mover.id.slot, *room);
  state.crowd[mover.id.slot].last_step = {};
  things.walk(mover.id, *room, state.world.storey_at(*room), {});
  if (destination.angle)
    things.pose(mover.id, *destination.angle, things[mover.id.slot].thing.frame, false);
  // A warp that it lands in does not send it on.
  state.space.for_each_in(squares_around(flat(*room), mover.body.radius), [&](const Solid& solid) {
    if (solid.slot != no_slot && things[solid.slot].thing.warp)
      mover.touching.push_back(things.id_of(solid.slot));
  });
  std::ranges::sort(mover.touching);
  mover.touching.erase(std::unique(mover.touching.begin(), mover.touching.end()),
                       mover.touching.end());
  state.events.push_back({Event::Kind::warped, mover.id, by, destination});
}

/// What any switch does, be it a thing or a line. False if nothing came of it.
bool work(State& state, Mover& mover, const Switch& control, const std::string& needs,
          const std::optional<Warp>& destination, ThingId thing, const Line* line = nullptr) {
  const WorldState& world = state.world;
  const std::string& kind = world.types[world.things[mover.id.slot].thing.type].type.name;
  if (!control.only.empty() && !equal_ignoring_case(control.only, kind)) return false;
  if (!has_key(mover, needs)) {
    state.events.push_back({Event::Kind::locked, mover.id, thing});
    return false;
  }
  // One that has no target is for the game to listen to.
  bool has_worked = destination || (thing && control.target.empty() && control.sectors.empty());
  const Position from = world.things[(thing ? thing : mover.id).slot].thing.position;
  for (const int room : rooms_of(world, control, from))
    has_worked = operate(state, room, control.operation, mover.id,
                         line != nullptr ? line->manner : world::Wiring::Manner()) ||
                 has_worked;
  for (std::size_t i = 0; line != nullptr && i < line->more.size(); ++i) {
    const auto& [more, manner] = line->more[i];
    for (const int room : rooms_of(world, more, from))
      has_worked = operate(state, room, more.operation, mover.id, manner) || has_worked;
  }
  for (const ThingId id : control.target.empty() ? std::vector<ThingId>() : world.things.all()) {
    if (is_target(world, control, from, world.things[id.slot].thing))
      has_worked = operate(state, id, control.operation, mover.id) || has_worked;
  }
  if (has_worked)
    state.machine_events.push_back({MachineEvent::Kind::switched, thing, std::nullopt, mover.id});
  if (destination) warp(state, mover, *destination, thing);
  return has_worked;
}

void work_thing(State& state, Mover& mover, ThingId id) {
  Thing thing = state.world.things[id.slot].thing;
  Switch& control = *thing.control;
  if ((control.on && !control.repeats) ||
      !work(state, mover, control, thing.needs_key, thing.warp, id))
    return;
  control.on = !control.on;
  state.world.things.replace(id, std::move(thing));
}

void work_line(State& state, Mover& mover, int side) {
  const int number = number_of(state.world, side);
  const Line& line = line_of(state.world, side);
  if (state.play.pressed.contains(number) ||
      !(is_monster(state.world, mover) ? line.is_for_monsters : line.is_for_players))
    return;
  // A door that is closing opens again.
  if (line.is_on_door && has_key(mover, line.needs)) {
    const auto run = state.play.sector_runs.find(static_cast<int>(line.control.sectors.front()));
    if (run != state.play.sector_runs.end() && run->second.if_blocked)
      state.play.sector_runs.erase(run);
  }
  const bool shows = line.control.trigger == Trigger::use && !line.is_on_door;
  if (!work(state, mover, line.control, line.needs, line.warp, {}, &line) ||
      (line.control.repeats && !shows))
    return;
  state.play.pressed[number] = line.control.repeats ? Simulation::ticks_per_second : -1;
  state.flip(number);
}

void try_door(State& state, const Mover& mover, ThingId id, Operation::Effect effect, bool tells) {
  const Thing& thing = state.world.things[id.slot].thing;
  if (thing.door->locked || !has_key(mover, thing.needs_key)) {
    if (tells) state.events.push_back({Event::Kind::locked, mover.id, id});
  } else if (!thing.lift) {
    operate(state, id, {effect}, mover.id);
  }
}

/// Whether a sector's wall, or a shut sector, is before the end of a mover's reach.
bool is_walled_off(State& state, const Mover& mover, Flat to) {
  const Position feet = state.crowd[mover.id.slot].feet;
  const Fixed z = feet.z + mover.body.height * 0.5;
  Gauge gauge(state.world);
  bool is_walled = false;
  state.space.for_each_in(
      squares_around(flat(feet), length_of(to - flat(feet))), [&](const Solid& solid) {
        if (solid.kind != Solid::Kind::partition && solid.kind != Solid::Kind::ceiling) return;
        const Box box = gauge.box_of(solid, flat(feet), 0);
        const Stretch stretch = stretch_in(solid.rim, flat(feet), to, 0x1p-12);
        is_walled = is_walled ||
                    (!stretch.empty() &&
                     distance_of(raised(to, 0) - raised(between(flat(feet), to, stretch.in), 0)) >
                         1.0 / 16 &&
                     (solid.kind == Solid::Kind::ceiling
                          ? state.world.sectors.rooms[to_size(solid.room)].is_shut()
                          : box.low.z <= z && z < box.high.z));
      });
  return is_walled;
}

/// Works the first line ahead that is within reach, or that is shot. False if there is none.
bool use_line(State& state, Mover& mover, Flat from, Flat ahead, Fixed reach) {
  constexpr Fixed range = 32;
  std::optional<std::pair<Fixed, int>> first;
  const auto consider = [&](const Solid& solid, Fixed most) {
    const Flat to = from + scaled(ahead, most, 1);
    if (solid.kind != Solid::Kind::line || !crosses(solid, from, to)) return;
    const Line& line = line_of(state.world, solid.side);
    // One that is spent no longer hides those behind it.
    const auto pressed = state.play.pressed.find(number_of(state.world, solid.side));
    if (pressed != state.play.pressed.end() && pressed->second < 0) return;
    const std::pair own(most * stretch_in(solid.rim, from, to, 0x1p-12).in, solid.side);
    if (line.control.trigger == Trigger::use && line.front_side == solid.side &&
        (most == reach || line.is_shot) && (!first || own < *first))
      first = own;
  };
  state.space.for_each_in(squares_around(from, reach),
                          [&](const Solid& solid) { consider(solid, reach); });
  for (const Line& line : state.world.wiring.lines) {
    if (line.is_shot && overlaps(line.box, from, range))
      state.space.for_each_in(squares_under(line.box, 1),
                              [&](const Solid& solid) { consider(solid, range); });
  }
  if (!first || is_walled_off(state, mover, from + scaled(ahead, first->first, 1))) return false;
  work_line(state, mover, first->second);
  return true;
}

/// Of those that a mover faces and reaches: a door or a switch before all else, and then the
/// nearest.
ThingId thing_at_hand(State& state, const Mover& mover, Flat ahead, Fixed reach) {
  const Position feet = state.crowd[mover.id.slot].feet;
  std::vector<std::tuple<bool, Fixed, std::uint32_t, Fixed, Fixed>> found;
  const auto consider = [&](const Box& box, Rim rim, std::uint32_t slot) {
    const std::optional<Flat> away = away_within(box, rim, flat(feet), reach + Fixed::from_raw(1));
    const Thing& thing = state.world.things[slot].thing;
    const bool works = thing.door || (thing.control && thing.control->trigger == Trigger::use);
    if (away && slot != mover.id.slot && dot(*away, ahead) <= 0 && (works || !thing.opening) &&
        box.low.z < feet.z + mover.body.height && box.high.z >= feet.z)
      found.emplace_back(!works, length_of(*away), slot, away->x, away->y);
  };
  state.space.for_each_in(squares_around(flat(feet), reach), [&](const Solid& solid) {
    if (solid.slot != no_slot && solid.kind != Solid::Kind::ramp)
      consider(solid.box, solid.rim, solid.slot);
  });
  state.crowd.for_each_near({feet, feet}, reach, [&](std::uint32_t slot) {
    consider(state.world.things[slot].box, {}, slot);
  });
  std::ranges::sort(found);
  for (const auto& [is_idle, distance, slot, x, y] : found) {
    const ThingId id = state.world.things.id_of(slot);
    if (state.handle.find(id) != nullptr && !is_walled_off(state, mover, flat(feet) - Flat{x, y}))
      return id;
  }
  return {};
}

}  // namespace

void release_lines(State& state) {
  std::map<int, int>& pressed = state.play.pressed;
  for (auto entry = pressed.begin(); entry != pressed.end();) {
    const bool springs_back = entry->second > 0 && --entry->second == 0;
    if (springs_back) state.flip(entry->first);
    entry = springs_back ? pressed.erase(entry) : std::next(entry);
  }
}

void touch(State& state, Mover& mover, ThingId id, bool is_new) {
  const Thing* thing = state.handle.find(id);
  if (thing == nullptr) return;
  if (thing->door && mover.order != Mover::Order::steer)
    try_door(state, mover, id, Operation::Effect::open, is_new);
  if (thing->control) {
    if (is_new && thing->control->trigger == Trigger::touch) work_thing(state, mover, id);
  } else if (thing->warp && is_new) {
    return warp(state, mover, *thing->warp, id);
  }
  const auto of_type = state.world.wiring.keys.find(thing->type);
  const std::string& key = thing->gives_key.empty() && of_type != state.world.wiring.keys.end() &&
                                   !is_monster(state.world, mover)
                               ? of_type->second
                               : thing->gives_key;
  if (key.empty()) return;
  if (!has_key(mover, key)) mover.keys.push_back(key);
  state.machine_events.push_back({MachineEvent::Kind::taken, id, std::nullopt, mover.id, key});
  state.world.things.remove(id);
}

void cross(State& state, Mover& mover, int side) {
  const Line& line = line_of(state.world, side);
  const bool is_one_way = line.warp && line.warp->to;
  if (line.control.trigger == Trigger::touch && (!is_one_way || line.front_side == side))
    work_line(state, mover, side);
}

void use(State& state, Mover& mover) {
  const Flat here = flat(state.crowd[mover.id.slot].feet);
  const Flat ahead = way_of(state.world.things[mover.id.slot].thing.angle);
  const Fixed reach = mover.body.radius + arm;
  if (use_line(state, mover, here, ahead, reach)) return;
  const ThingId id = thing_at_hand(state, mover, ahead, reach);
  if (!id) return;
  state.events.push_back({Event::Kind::used, mover.id, id});
  const Thing& thing = state.world.things[id.slot].thing;
  if (thing.door) try_door(state, mover, id, Operation::Effect::toggle, true);
  if (thing.control && thing.control->trigger == Trigger::use) work_thing(state, mover, id);
}

void push_on(State& state, Mover& mover, int room) {
  const Position feet = state.crowd[mover.id.slot].feet;
  const WorldState& world = state.world;
  Gauge gauge(world);
  const Solid* floor = state.space.floor_around(feet, gauge);
  // It moves what is in its way, or the lift that it stands on.
  const auto helps = [&](const Switch& control, const std::string& needs) {
    if (control.trigger != Trigger::use || !has_key(mover, needs)) return false;
    return std::ranges::any_of(rooms_of(world, control, feet), [&](int target) {
      const auto run = state.play.sector_runs.find(target);
      const bool is_busy = run != state.play.sector_runs.end() &&
                           !(run->second.of_ceiling && run->second.if_blocked);
      const auto moves =
          world.wiring.moves_for(control.operation, target, world.sectors, world.sectors.rooms);
      if (is_busy || moves.empty()) return false;
      const world::Wiring::Move& move = moves.front();
      const SectorState& now = world.sectors.rooms[to_size(target)];
      if (target == room) return move.of_ceiling ? move.goal > now.ceiling : move.goal < now.floor;
      return floor != nullptr && floor->room == target && !move.of_ceiling && move.back &&
             move.goal > now.floor;
    });
  };
  const Solid* found = nullptr;
  const Fixed reach = mover.body.radius + arm;
  state.space.for_each_in(squares_around(flat(feet), reach), [&](const Solid& solid) {
    if (found != nullptr || !overlaps(solid, flat(feet), reach)) return;
    if (solid.kind == Solid::Kind::line) {
      const Line& line = line_of(world, solid.side);
      if (line.front_side == solid.side && solid.rim.front().outside(flat(feet)) < 0 &&
          helps(line.control, line.needs))
        found = &solid;
    } else if (solid.slot != no_slot) {
      const Thing& thing = world.things[solid.slot].thing;
      if (thing.control && helps(*thing.control, thing.needs_key)) found = &solid;
    }
  });
  if (found == nullptr) return;
  found->kind == Solid::Kind::line ? work_line(state, mover, found->side)
                                   : work_thing(state, mover, world.things.id_of(found->slot));
}

}  // namespace rhomb::sim
