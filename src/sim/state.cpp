#include "sim/state.hpp"

#include "rhomb/error.hpp"
#include "sim/coasting.hpp"

namespace rhomb {

using namespace sim;

Simulation::State::State(World& given, std::uint64_t seed)
    : handle(WorldAccess::alias(given)),
      world(WorldAccess::state(given)),
      solids(world),
      probe(world, solids),
      paths(world, solids) {
  if (world.originals) throw Error("this world already has a simulation");
  world.originals.emplace();
  world.things.report_to(&world.collisions);
  play.random = Random(seed);
  play.decoration = Random(~seed);
}

Simulation::State::~State() {
  for (const Mover& own : play.movers) {
    if (mover(own.id) != nullptr) world.things.set_has_body(own.id, false);
  }
  world.things.report_to(nullptr);
  world.originals.reset();
  world.particles.clear();
  world.lag = 0;
}

void Simulation::State::enlist(const Mover& own) {
  const world::ThingStore::Slot& slot = world.things[own.id.slot];
  crowd[own.id.slot] = {stance_at(world, slot.thing.position),
                        own.body.radius,
                        own.body.height,
                        {slot.last_step.x, slot.last_step.y}};
  crowd.add(own.id.slot);
}

void Simulation::State::gather_crowd() {
  crowd.clear(play.movers.size());
  for (Mover& own : play.movers) {
    if (!own.id) continue;
    if (world.things.find(own.id) != nullptr) {
      enlist(own);
    } else {
      own = {};
    }
  }
  crowd_revision = world.things.body_revision();
}

void Simulation::State::catch_up() {
  solids.catch_up();
  if (crowd_revision != world.things.body_revision()) gather_crowd();
}

std::optional<Stance> Simulation::State::room_near(const Mover& own, Position place) {
  constexpr int rings = 24;
  const Body& body = own.body;
  probe.take(body);
  const auto try_at = [&](Offset shift) -> std::optional<Stance> {
    Stance stance = stance_at(world, place + shift);
    if (stance.convex < 0 && !world.sectors.empty() &&
        (world.planes.empty() || world.sectors.find(place)))
      return std::nullopt;
    const Fixed floor = stance.convex >= 0 ? world.sectors.room_of(stance.convex).floor
                                           : world.heights.at(stance.feet);
    stance.feet.z = std::max(stance.feet.z, floor);
    bool is_free = probe.has_room(stance);
    crowd.for_each_near(
        {stance.feet, stance.feet}, body.radius + longest_coast, [&](std::uint32_t slot) {
          const Crowd::Member& other = crowd[slot];
          const Fixed rise = other.stance.feet.z - stance.feet.z;
          is_free =
              is_free &&
              (slot == own.id.slot || rise >= body.height || -rise >= other.height ||
               length_of(flat(other.stance.feet) - flat(stance.feet)) >=
                   body.radius + other.radius + (play.movers[slot].coast > 0 ? longest_coast : 0));
        });
    return is_free ? std::optional(stance) : std::nullopt;
  };
  for (int ring = 0; ring <= rings; ++ring) {
    for (int i = 0; i < std::max(6 * ring, 1); ++i) {
      const Flat way = way_of(Fixed(60 * i) / std::max(ring, 1));
      const Fixed distance = std::max<Fixed>(body.radius * 0.5, 0.125) * ring;
      if (const std::optional<Stance> found = try_at({way.x * distance, way.y * distance}))
        return found;
    }
  }
  return std::nullopt;
}

void Simulation::State::flip(int switch_number) {
  const world::Wiring::Switch& own = world.wiring.switches[to_size(switch_number)];
  if (own.by_crossing) return;
  world::Side& side = world.sectors.sides[to_size(own.front_side)];
  for (world::Side::Part* part : {&side.upper, &side.middle, &side.lower}) {
    const auto other = world.wiring.pressed_materials.find(part->material);
    if (other == world.wiring.pressed_materials.end()) continue;
    part->material = other->second;
    world.journal.record_everything();
  }
}

}  // namespace rhomb
