#include "sim/world_particles.hpp"

#include "sim/space/rays.hpp"
#include "sim/spraying.hpp"

namespace rhomb::sim {
namespace {

constexpr Fixed fastest = 4;

void move(State& state, world::Particle& particle) {
  Offset& velocity = particle.velocity;
  velocity.z = std::clamp(velocity.z - particle.gravity, -fastest, fastest);
  const Meeting meeting = cast(state.space, particle.position, particle.position + velocity);
  particle.last_step = {};
  if (meeting.face == Meeting::Face::none) {
    particle.last_step = velocity;
    particle.position = particle.position + velocity;
  } else if (meeting.face == Meeting::Face::side) {
    velocity = {-velocity.x * particle.bounce.x, -velocity.y * particle.bounce.x, velocity.z};
  } else {
    const bool is_floor = meeting.face == Meeting::Face::floor;
    const Fixed kept = is_floor ? particle.bounce.y : particle.bounce.z;
    const Fixed grip = (1 + kept) * 0.5;
    velocity = {velocity.x * grip, velocity.y * grip, abs(velocity.z) * (is_floor ? kept : -kept)};
  }
}

}  // namespace

void burst(State& state, Position place, const Spray& spray, int count) {
  std::vector<world::Particle>& particles = state.world.particles;
  for (int i = 0; i < count && particles.size() < most_world_particles; ++i) {
    const Launch made = launch(spray, state.play.decoration);
    particles.push_back({place,
                         {},
                         pixel_of(spray, made.color),
                         spray.size,
                         made.velocity,
                         made.energy,
                         spray.gravity,
                         {spray.side_bounce, spray.floor_bounce, spray.ceiling_bounce}});
  }
}

void run_particles(State& state) {
  std::erase_if(state.play.emitters,
                [&](const auto& entry) { return state.handle.find(entry.first) == nullptr; });
  std::erase_if(state.world.particles, [](const world::Particle& particle) {
    return particle.energy <= 0 || abs(particle.position.z) > World::max_height;
  });
  for (const auto& [id, emitter] : state.play.emitters) {
    const world::ThingStore::Slot& slot = state.world.things[id.slot];
    burst(state, raised(flat(slot.thing.position), slot.box.high.z + 1.0 / 64), emitter.spray,
          share_of(emitter.rate, state.play.ticks));
  }
  for (world::Particle& particle : state.world.particles) {
    move(state, particle);
    --particle.energy;
  }
}

}  // namespace rhomb::sim
