#include "rhomb/simulation.hpp"

#include "rhomb/error.hpp"
#include "sim/animations.hpp"
#include "sim/footprint.hpp"
#include "sim/machines/machines.hpp"
#include "sim/machines/switches.hpp"
#include "sim/movers/motion.hpp"
#include "sim/movers/orders.hpp"
#include "sim/movers/room_finder.hpp"
#include "sim/space/rays.hpp"
#include "sim/state_hash.hpp"
#include "sim/world_particles.hpp"
#include "world/meshes.hpp"

namespace rhomb {
namespace {

using sim::Mover;

void check_within(Fixed within) {
  if (within < 0 || within > 16) throw Error("a path may end from 0 to 16 cells from its goal");
}

void check_line(const WorldState& world, Position from, Position to) {
  world.check(Position{from.x, from.y});
  const Offset step = to - from;
  if (std::max({abs(step.x), abs(step.y), abs(step.z), abs(from.z)}) > 4096)
    throw Error("a line is past the limit of 4096 cells");
}

}  // namespace

Simulation::Simulation(World& world, std::uint64_t seed)
    : state_(std::make_unique<State>(world, seed)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::tick() {
  State& state = *state_;
  state.events.clear();
  state.machine_events.clear();
  state.animation_events.clear();
  interpolate(1);
  state.steps = {};
  state.catch_up();
  sim::run_machines(state);
  sim::release_lines(state);
  state.catch_up();
  sim::plan_orders(state);
  sim::move_movers(state);
  state.crowd_revision = state.world.things.body_revision();
  state.space.catch_up();
  sim::run_particles(state);
  state.world.things.follow_bodies();
  const std::int64_t before = state.milliseconds();
  ++state.play.ticks;
  state.set_clock();
  sim::run_animations(state, before);
}

std::int64_t Simulation::ticks() const {
  return state_->play.ticks;
}

std::span<const Event> Simulation::events() const {
  return state_->events;
}

std::span<const MachineEvent> Simulation::machine_events() const {
  return state_->machine_events;
}

std::span<const AnimationEvent> Simulation::animation_events() const {
  return state_->animation_events;
}

void Simulation::play(ThingId thing, const std::string& action, Ending ending, Fixed speed) {
  state_->handle.edit(thing, [&](Thing& own) {
    world::check_action(state_->world.types[own.type], action);
    own.action = action;
    own.action_start = state_->milliseconds();
    own.action_speed = speed;
    own.action_ending = ending;
  });
}

int Simulation::action_frame(ThingId thing) const {
  if (state_->handle.find(thing) == nullptr) return 0;
  const world::Playhead head = sim::playhead_of(state_->world, thing.slot, state_->milliseconds());
  return static_cast<int>(head.passed % head.frames);
}

void Simulation::flash(ThingId thing, Color color, double seconds) {
  if (!(seconds > 0 && seconds <= 3600))
    throw Error("a flash lasts for more than 0 seconds, and up to an hour");
  state_->handle.edit(thing, [&](Thing& own) {
    own.flash = {color, state_->milliseconds(), ceil_to_int(1000 * seconds)};
  });
}

void Simulation::interpolate(double fraction) {
  state_->world.lag = 1 - std::clamp<Fixed>(fraction, 0, 1);
  sim::show_machines(*state_, state_->world.lag);
}

std::optional<Position> Simulation::shown(ThingId thing) const {
  if (state_->handle.find(thing) == nullptr) return std::nullopt;
  return state_->world.shown(thing.slot);
}

std::uint64_t Simulation::hash() const {
  return sim::hash_of(*state_);
}

int Simulation::random(int low, int high) {
  if (low > high) throw Error("a random number's low end must not be above its high one");
  return state_->play.random.between(low, high);
}

void Simulation::set_body(ThingId thing, std::optional<Body> body) {
  State& state = *state_;
  if (body) sim::check(*body);
  if (const Thing* own = state.handle.find(thing); body && own != nullptr && own->parent)
    throw Error("an attached thing cannot have a body");
  if (!state.handle.edit(thing, [&](Thing& own) { own.mover = own.mover || body; })) return;
  state.catch_up();
  const bool had_body = state.mover(thing) != nullptr;
  if (!had_body && !body) return;
  const bool has_room = thing.slot < state.play.movers.size();
  if (!has_room) state.play.movers.resize(std::bit_ceil(thing.slot + std::size_t{1}));
  Mover& mover = state.play.movers[thing.slot];
  if (!had_body || !body) mover = {};
  state.world.things.set_has_body(thing, body.has_value());
  if (!body) return;
  mover.id = thing;
  if (body->height != mover.body.height) {
    mover.full_height = 0;
    mover.crouches = false;
  }
  mover.body = *body;
  mover.coast = 0;
  state.space.catch_up();
  // A crowd that is made one by one is not gathered anew for each.
  if (had_body || !has_room) {
    state.gather_crowd();
  } else {
    state.enlist(mover);
  }
  sim::move_to_room(state, mover);
}

std::optional<Body> Simulation::body(ThingId mover) const {
  const Mover* own = state_->mover(mover);
  return own != nullptr ? std::optional(own->body) : std::nullopt;
}

void Simulation::steer(ThingId mover, Offset velocity) {
  if (std::max({abs(velocity.x), abs(velocity.y), abs(velocity.z)}) > 1024)
    throw Error("a velocity is past the limit of 1024 cells a second");
  Mover* own = state_->mover(mover);
  if (own == nullptr) return;
  sim::cancel_order(*own, Mover::Order::steer);
  own->velocity = {velocity.x / ticks_per_second, velocity.y / ticks_per_second,
                   velocity.z / ticks_per_second};
}

bool Simulation::walk_to(ThingId mover, Position goal, Fixed within) {
  state_->world.check(goal);
  check_within(within);
  state_->space.catch_up();
  Mover* own = state_->mover(mover);
  return own != nullptr && sim::order_walk(*state_, *own, goal, within);
}

void Simulation::flock_to(ThingId mover, Position goal) {
  state_->world.check(goal);
  if (Mover* own = state_->mover(mover)) sim::order_flock(*state_, *own, goal);
}

void Simulation::jump(ThingId mover, Fixed speed) {
  Mover* own = state_->mover(mover);
  if (own == nullptr || !own->is_grounded || speed <= 0) return;
  own->rising = std::min<Fixed>(speed, 1024) / ticks_per_second;
  own->is_grounded = false;
}

void Simulation::crouch(ThingId mover, bool crouches) {
  Mover* own = state_->mover(mover);
  if (own == nullptr) return;
  own->crouches = crouches;
  if (!crouches || own->full_height != 0) return;
  state_->catch_up();
  own->full_height = own->body.height;
  own->body.height = std::max<Fixed>(own->full_height / 2, 1.0 / 64);
  state_->crowd[mover.slot].height = own->body.height;
}

bool Simulation::is_crouching(ThingId mover) const {
  const Mover* own = state_->mover(mover);
  return own != nullptr && own->full_height != 0;
}

Offset Simulation::velocity(ThingId thing) const {
  if (state_->handle.find(thing) == nullptr) return {};
  return state_->world.things.last_step_of(thing.slot) * ticks_per_second;
}

void Simulation::use(ThingId mover) {
  if (Mover* own = state_->mover(mover)) own->uses = true;
}

void Simulation::open_door(ThingId door, bool open) {
  const Thing* thing = state_->handle.find(door);
  if (thing != nullptr && thing->door && !thing->lift)
    operate(door, {open ? Operation::Effect::open : Operation::Effect::close});
}

bool Simulation::operate(ThingId machine, const Operation& operation) {
  world::check(operation);
  const Thing* thing = state_->handle.find(machine);
  if (thing != nullptr && !thing->door && !thing->lift) throw Error("it is no door and no lift");
  if (operation.effect > Operation::Effect::close)
    throw Error("a door or a lift can only be toggled, opened or closed");
  return sim::operate(*state_, machine, operation);
}

bool Simulation::operate(SectorId sector, const Operation& operation) {
  world::check(operation);
  static_cast<void>(state_->handle.state(sector));
  return sim::operate(*state_, static_cast<int>(sector), operation);
}

std::vector<std::string> Simulation::keys(ThingId mover) const {
  const Mover* own = state_->mover(mover);
  return own != nullptr ? own->keys : std::vector<std::string>();
}

void Simulation::set_keys(ThingId mover, std::vector<std::string> keys) {
  if (Mover* own = state_->mover(mover)) own->keys = std::move(keys);
}

std::optional<Path> Simulation::find_path(Position from, Position to, const PathOptions& options) {
  state_->world.check(from);
  state_->world.check(to);
  sim::check(options.body);
  check_within(options.within);
  state_->space.catch_up();
  return state_->paths.find({options.body, from, to, options.within, options.all_doors_open},
                            options.smooth);
}

std::optional<Hit> Simulation::cast(Position from, Position to, ThingId ignored) {
  State& state = *state_;
  const WorldState& world = state.world;
  check_line(world, from, to);
  state.catch_up();
  const std::uint32_t skipped = state.handle.find(ignored) != nullptr ? ignored.slot : sim::no_slot;
  sim::Meeting meeting = sim::cast(state.space, from, to, skipped);
  sim::meet_movers(state.crowd, from, to, skipped, meeting);
  if (meeting.face == sim::Meeting::Face::none) return std::nullopt;
  const auto part = [&](Fixed whole) { return whole.to_double() * meeting.share; };
  const Position end = from + Offset{part(to.x - from.x), part(to.y - from.y), part(to.z - from.z)};
  Hit hit{{}, world.lattice.cell_at(end), world.storey_at(end), end};
  hit.normal = to_offset(sim::normal_at(world, meeting, from, end));
  const std::uint32_t slot = meeting.solid != nullptr ? meeting.solid->slot : meeting.mover;
  if (slot != sim::no_slot) {
    hit.thing = world.things.id_of(slot);
  } else if (meeting.solid != nullptr && meeting.solid->room >= 0) {
    // A wall belongs to the sector that it is seen from, if it is seen from one.
    const Fixed length = distance_of(end - from);
    const Position before =
        length < 1.0 / 256 ? from : end - (end - from) * (Fixed(1.0 / 256) / length);
    const bool is_wall = meeting.face == sim::Meeting::Face::side;
    hit.sector = (is_wall ? state.handle.sector_at(before) : std::nullopt)
                     .value_or(static_cast<SectorId>(meeting.solid->room));
  } else if (meeting.solid != nullptr) {
    hit.cell = meeting.solid->cell;
  }
  return hit;
}

bool Simulation::sees(Position from, Position to) {
  check_line(state_->world, from, to);
  state_->space.catch_up();
  return sim::cast(state_->space, from, to).face == sim::Meeting::Face::none;
}

bool Simulation::is_free(Position place, Offset size, ThingId ignored) {
  state_->world.check(place);
  if (std::min({size.x, size.y, size.z}) < 0 || std::max({size.x, size.y, size.z}) > 256)
    throw Error("a footprint is from 0 to 256 cells a side");
  state_->catch_up();
  return sim::is_free(*state_, place, size,
                      state_->handle.find(ignored) != nullptr ? ignored.slot : sim::no_slot);
}

std::vector<StoreyCell> Simulation::field_of_view(Position eye, Fixed radius) {
  state_->world.check(eye);
  if (radius < 0 || radius > 128) throw Error("a field of view reaches from 0 to 128 cells");
  state_->space.catch_up();
  return sim::field_of_view(state_->space, eye, radius);
}

void Simulation::burst(Position place, const Spray& spray, int count) {
  state_->world.check(place);
  sim::check(spray);
  sim::burst(*state_, place, spray, count);
}

void Simulation::set_emitter(ThingId thing, const Spray& spray, int rate) {
  sim::check(spray);
  state_->play.emitters.erase(thing);
  if (rate > 0 && state_->handle.find(thing) != nullptr)
    state_->play.emitters[thing] = {spray, rate};
}

}  // namespace rhomb
