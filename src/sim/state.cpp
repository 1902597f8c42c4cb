#include "sim/state.hpp"

#include "rhomb/error.hpp"

namespace rhomb {

using namespace sim;

Simulation::State::State(World& given, std::uint64_t seed)
    : handle(WorldAccess::alias(given)),
      world(WorldAccess::state(given)),
      space(world),
      probe(space),
      paths(space, play) {
  if (world.originals) throw Error("this world already has a simulation");
  world.originals.emplace().sector_count = handle.sector_count();
  world.things.report_to(&world.collisions);
  set_clock();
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
  world.things.show_as_they_are();
  world.show_rooms_behind({});
}

void Simulation::State::enlist(const Mover& own) {
  const world::ThingStore::Slot& slot = world.things[own.id.slot];
  crowd[own.id.slot] = {slot.thing.position,
                        own.body.radius,
                        own.body.height,
                        {slot.last_step.x, slot.last_step.y},
                        slot.thing.solid.value_or(true)};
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
  space.catch_up();
  if (crowd_revision != world.things.body_revision()) gather_crowd();
}

void Simulation::State::show_picture(std::pair<int, bool> surface, int model) {
  const auto material =
      surface.second ? &world::Room::ceiling_material : &world::Room::floor_material;
  world.show_rooms_behind({});
  world.sectors.rooms[to_size(surface.first)].*material =
      world.sectors.as_made[to_size(model)].*material;
  world.redraw_room(surface.first);
  world.update_guises();
}

void Simulation::State::flip(int line) {
  const world::Wiring::Line& own = world.wiring.lines[to_size(line)];
  if (own.control.trigger != Switch::Trigger::use) return;
  world::Side& side = world.sectors.sides[to_size(own.front_side)];
  for (world::Side::Part* part : {&side.upper, &side.middle, &side.lower}) {
    const auto other = world.wiring.pressed_materials.find(part->material);
    if (other == world.wiring.pressed_materials.end()) continue;
    part->material = other->second;
    world.journal.record_everything();
  }
}

}  // namespace rhomb
