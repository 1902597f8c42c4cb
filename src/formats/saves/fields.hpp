#pragma once

// How the state is written in a save: as bytes, and in version 1 as JSON. The names here and their
// order are the format. Add a field at the end; to rename a member, spell out its old name.

#include "formats/saves/archive.hpp"
#include "formats/saves/properties_json.hpp"
#include "formats/saves/snapshot.hpp"
#include "sim/play.hpp"
#include "world/particle.hpp"

/// Version 1 has each of these fields. So a struct that gains one is then listed as `Thing` is.
#define RHOMB_SAVED(Type, ...)  \
  RHOMB_JSON(Type, __VA_ARGS__) \
  RHOMB_ARCHIVED(Type, __VA_ARGS__)
#define RHOMB_SAVED_WITH_DEFAULTS(Type, ...)  \
  RHOMB_JSON_WITH_DEFAULTS(Type, __VA_ARGS__) \
  RHOMB_ARCHIVED(Type, __VA_ARGS__)

namespace rhomb {

/// A double holds it exactly.
inline void to_json(json& out, Fixed number) {
  out = number.raw() % Fixed::one == 0 ? json(number.floor()) : json(number.to_double());
}

inline void from_json(const json& in, Fixed& number) {
  number = in.get<double>();
}

template <typename Triple>
concept InSpace = std::is_same_v<Triple, Position> || std::is_same_v<Triple, Offset>;

void to_json(json& out, const InSpace auto& triple) {
  out = {triple.x, triple.y, triple.z};
}

void from_json(const json& in, InSpace auto& triple) {
  triple = {in.at(0).get<Fixed>(), in.at(1).get<Fixed>(), in.at(2).get<Fixed>()};
}

NLOHMANN_JSON_SERIALIZE_ENUM(Gait, {{Gait::walking, "walking"},
                                    {Gait::swimming, "swimming"},
                                    {Gait::amphibious, "amphibious"},
                                    {Gait::flying, "flying"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Door::Opens,
                             {{Door::Opens::up, "up"}, {Door::Opens::sideways, "sideways"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Ramp::Toward, {{Ramp::Toward::plus_x, "+x"},
                                            {Ramp::Toward::minus_x, "-x"},
                                            {Ramp::Toward::plus_y, "+y"},
                                            {Ramp::Toward::minus_y, "-y"}})

RHOMB_SAVED(ThingId, slot, generation)
RHOMB_SAVED(Door, opens, open, speed, wait, locked)
RHOMB_SAVED_WITH_DEFAULTS(Lift, rise, speed, wait, raised, automatic)
RHOMB_SAVED_WITH_DEFAULTS(Ramp, toward, rise, angle)
RHOMB_SAVED_WITH_DEFAULTS(Warp, to, map, angle)
RHOMB_SAVED(Opening, floor, ceiling)
RHOMB_SAVED(Operation, effect, to, by, speed, wait)
RHOMB_SAVED(Switch, target, operation, trigger, repeats, on, only, sectors)
RHOMB_SAVED(Vec2, x, y)
RHOMB_SAVED(Decal, normal, width)
RHOMB_SAVED(Wall, points, offset_x, offset_y, scale)
RHOMB_SAVED(Light, color, radius, height, nightly)
RHOMB_SAVED(Flash, color, start, milliseconds)
RHOMB_SAVED_WITH_DEFAULTS(Thing, type, position, storey, angle, frame, mover, visible, opacity,
                          tint, blend, silhouette, door, map_id, name, properties, lift, ramp, warp,
                          light, action, action_start, opening, control, gives_key, needs_key,
                          decal, wall, parent, bone, hidden_nodes, offset, order, action_speed,
                          action_ending, solid, scale, flash, outline, shadow)
RHOMB_SAVED(SectorState, floor, ceiling, light)
RHOMB_ARCHIVED(Sector, outlines, state, sky, name, floor_rise, ceiling_rise, toward, flicker,
               map_id, water, water_color)
RHOMB_SAVED(Body, radius, height, step, gait, speed)
RHOMB_SAVED(Spray, colors, additive, size, energy, velocity, scatter, gravity, side_bounce,
            floor_bounce, ceiling_bounce)

RHOMB_SAVED(Flat, x, y)

namespace world {

RHOMB_SAVED(Particle, position, last_step, pixel, size, velocity, energy, gravity, bounce)
RHOMB_ARCHIVED(Fade, clip, time, at)
RHOMB_ARCHIVED(Placement, step, last_step, ahead)

}  // namespace world

namespace sim {

NLOHMANN_JSON_SERIALIZE_ENUM(Mover::Order, {{Mover::Order::steer, "steer"},
                                            {Mover::Order::walk, "walk"},
                                            {Mover::Order::flock, "flock"},
                                            {Mover::Order::rest, "rest"}})
RHOMB_JSON(Mover, id, body, order, velocity, goal, within, rising, is_grounded, uses, coast, side,
           facing, walked, nearest, stalled, way, touching, keys)
RHOMB_ARCHIVED(Mover, id, body, order, velocity, goal, within, rising, is_grounded, uses, coast,
               side, facing, walked, nearest, stalled, way, touching, keys, left, beyond, has_more,
               is_waiting, takes_warps, jammed, heading, rank, ranked, route, crouches, full_height)
RHOMB_JSON(Run, of_ceiling, goal, step, back, wait, rest, if_blocked)
RHOMB_ARCHIVED(Run, of_ceiling, goal, step, back, wait, rest, if_blocked, is_moving, by, is_endless,
               takes_ceiling, model)
RHOMB_SAVED(Emitter, spray, rate)

}  // namespace sim

namespace saves {

RHOMB_SAVED(Snapshot::Tile, plane, x, y, type)
RHOMB_SAVED(Snapshot::Height, x, y, height)
RHOMB_SAVED(Snapshot::Slot, generation, thing, last_step, painting_order)
RHOMB_SAVED(Snapshot::OldRun, outward, rest)
RHOMB_ARCHIVED(BuiltSectors, sectors, textures, pictures)
RHOMB_JSON(Snapshot, types, tiles, heights, things, free_slots, sectors, particles, ticks, random,
           movers, runs, sector_runs, pressed, emitters)
RHOMB_ARCHIVED(Snapshot, types, tiles, heights, things, free_slots, sectors, particles, ticks,
               random, movers, runs, sector_runs, pressed, emitters, thing_runs, waiting, surveyed,
               built, rules, fades, repainted, placements)

}  // namespace saves
}  // namespace rhomb
