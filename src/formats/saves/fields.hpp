#pragma once

// How the state is written in a save. The names here are the format: to rename a member, spell out
// its old name.

#include "formats/saves/properties_json.hpp"
#include "formats/saves/snapshot.hpp"
#include "sim/play.hpp"
#include "world/particle.hpp"

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

namespace rhomb {

/// A double holds it exactly.
inline void to_json(nlohmann::json& out, Fixed number) {
  out = number.raw() % Fixed::one == 0 ? nlohmann::json(number.floor())
                                       : nlohmann::json(number.to_double());
}

inline void from_json(const nlohmann::json& in, Fixed& number) {
  number = in.get<double>();
}

template <typename Triple>
concept InSpace = std::is_same_v<Triple, Position> || std::is_same_v<Triple, Offset>;

void to_json(nlohmann::json& out, const InSpace auto& triple) {
  out = {triple.x, triple.y, triple.z};
}

void from_json(const nlohmann::json& in, InSpace auto& triple) {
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

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThingId, slot, generation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Door, opens, open, speed, wait, locked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lift, rise, speed, wait, raised)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ramp, toward, rise)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Warp, to, map)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Light, color, radius, height, nightly)
// A field that a save lacks has its default.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Thing, type, position, storey, angle, frame, mover,
                                                visible, opacity, tint, blend, silhouette, door,
                                                map_id, name, properties, lift, ramp, warp, light,
                                                action, action_start)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SectorState, floor, ceiling, light)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Body, radius, height, step, gait, speed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spray, colors, additive, size, energy, velocity, scatter,
                                   gravity, side_bounce, floor_bounce, ceiling_bounce)

namespace world {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Particle, position, last_step, pixel, size, velocity, energy,
                                   gravity, bounce)

}  // namespace world

namespace sim {

NLOHMANN_JSON_SERIALIZE_ENUM(Mover::Order, {{Mover::Order::steer, "steer"},
                                            {Mover::Order::walk, "walk"},
                                            {Mover::Order::flock, "flock"},
                                            {Mover::Order::rest, "rest"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Flat, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mover, id, body, order, velocity, goal, within, rising,
                                   is_grounded, uses, coast, side, facing, walked, nearest, stalled,
                                   way, touching, keys)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, outward, rest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SectorRun, of_ceiling, goal, step, back, wait, rest, if_blocked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Emitter, spray, rate)

}  // namespace sim

namespace saves {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Snapshot::Tile, plane, x, y, type)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Snapshot::Height, x, y, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Snapshot::Data, storey, x, y, properties)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Snapshot::Slot, generation, thing, last_step, painting_order)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Snapshot, types, tiles, heights, data, things, free_slots,
                                   sectors, particles, ticks, random, movers, runs, sector_runs,
                                   pressed, emitters)

}  // namespace saves
}  // namespace rhomb
