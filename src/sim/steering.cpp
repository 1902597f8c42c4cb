#include "sim/steering.hpp"

namespace rhomb::sim {
namespace {

using Order = Mover::Order;

/// A walker that gets no nearer looks for another way this often, and gives up after the second.
constexpr int ticks_to_rethink = 30;
constexpr int patience = 20 * Simulation::ticks_per_second;

void stop(State& state, Mover& mover, Event::Kind why) {
  mover.order = why == Event::Kind::arrived ? Order::rest : Order::steer;
  mover.velocity = {};
  mover.way.clear();
  state.events.push_back({why, mover.id});
}

Fixed distance_of(Offset step) {
  return length_of({length_of({step.x, step.y}), step.z});
}

bool is_at(const Mover& mover, Offset rest, Fixed tolerance) {
  return length_of({rest.x, rest.y}) <= tolerance &&
         abs(rest.z) <= (mover.body.gait == Gait::flying
                             ? std::max(tolerance, mover.body.step * 0.25)
                             : std::max<Fixed>(mover.body.step, 0.25));
}

/// In a crowd not everyone can get to the very corner, but a lift has to be stood on.
bool has_passed(const Mover& mover, Position feet) {
  const Offset rest = mover.way.back() - feet;
  const Fixed most = mover.body.radius + 1;
  if (abs(rest.x) > most || abs(rest.y) > most) return false;
  const Flat onward = flat(mover.way[mover.way.size() - 2]) - flat(mover.way.back());
  return is_at(
      mover, rest,
      mover.side != 0 && dot(onward, {rest.x, rest.y}) < 0 ? most : mover.body.radius * 0.25);
}

void note_progress(Mover& mover, Offset rest) {
  if (const Fixed distance = distance_of(rest); distance + 1.0 / 32 < mover.nearest) {
    mover.nearest = distance;
    mover.stalled = 0;
  }
  mover.stalled = std::min(mover.stalled + 1, patience);
}

std::optional<Pathfinder::Heading> next_on_way(State& state, Mover& mover, Position feet) {
  while (mover.way.size() > 1 && has_passed(mover, feet)) {
    mover.way.pop_back();
    mover.nearest = sky * sky;
  }
  note_progress(mover, mover.way.back() - feet);
  if (mover.stalled % ticks_to_rethink == 0 && mover.is_grounded) {
    const int stalled = mover.stalled;
    if (stalled >= patience || !plan_way(state, mover, mover.goal, mover.within))
      return std::nullopt;
    mover.stalled = stalled;
    mover.nearest = distance_of(mover.way.back() - feet);
  }
  return {{mover.way.back(), mover.way.size() == 1}};
}

}  // namespace

bool plan_way(State& state, Mover& mover, Position goal, Fixed within) {
  const Position feet = state.world.things[mover.id.slot].thing.position;
  unsigned keys = 0;
  for (const std::string& key : mover.keys) keys |= state.world.wiring.bit_of(key);
  const std::optional<Path> path = state.paths.find(feet, goal, {mover.body, true, within}, keys);
  if (!path) return false;
  mover.order = Order::walk;
  mover.goal = goal;
  mover.within = within;
  mover.way.assign(path->points.rbegin(), path->points.rend() - (path->points.size() > 1 ? 1 : 0));
  mover.nearest = sky * sky;
  mover.stalled = 0;
  return true;
}

Wish wish_of(State& state, Mover& mover) {
  if (mover.order == Order::steer) return {mover.velocity};
  if (mover.order == Order::rest) return {std::exchange(mover.velocity, {})};
  const Stance stance = state.crowd[mover.id.slot].stance;
  const bool walks = mover.order == Order::walk;
  if (!walks) note_progress(mover, mover.goal - stance.feet);
  const std::optional<Pathfinder::Heading> target =
      walks ? next_on_way(state, mover, stance.feet)
            : state.paths.flow(mover.body, stance, mover.goal);
  if (!target) {
    stop(state, mover, Event::Kind::gave_up);
    return {};
  }
  Offset rest = target->place - stance.feet;
  if (target->is_last && is_at(mover, rest, 1.0 / 64)) {
    stop(state, mover, Event::Kind::arrived);
    return {};
  }
  if (mover.body.gait != Gait::flying) rest.z = 0;
  const Fixed pace = mover.body.speed / Simulation::ticks_per_second;
  const Fixed length = distance_of(rest);
  if (length <= pace) return {rest, target->place};
  const Flat across = scaled({rest.x, rest.y}, pace, length);
  return {{across.x, across.y, rest.z == 0 ? 0 : rest.z * pace / length}, target->place};
}

void meet(State& state, Mover& mover, Mover& other) {
  if (mover.order != Order::walk && mover.order != Order::flock) return;
  const Crowd::Member& there = state.crowd[other.id.slot];
  const Fixed reach = mover.body.radius + other.body.radius;
  const bool is_on_goal = length_of(flat(there.stance.feet) - flat(mover.goal)) < reach &&
                          (mover.order == Order::flock || mover.way.size() == 1);
  const bool waits_there =
      other.order == Order::rest && length_of(flat(other.goal) - flat(mover.goal)) < reach;
  // The farther off it is, the longer it tries to get round those who are there.
  const bool has_tried =
      mover.stalled >= std::min<Fixed>(10 + 6 * mover.nearest * mover.nearest, patience / 2);
  if ((is_on_goal && there.last_step == Flat{} && (waits_there || other.order == Order::steer)) ||
      (waits_there && has_tried))
    return stop(state, mover, Event::Kind::arrived);
  const Flat away = flat(there.stance.feet) - flat(state.crowd[mover.id.slot].stance.feet);
  if (other.order != Order::rest || length_of(away) == 0) return;
  const Flat step = scaled(away, other.body.speed / Simulation::ticks_per_second, length_of(away));
  other.velocity = {step.x, step.y};
}

}  // namespace rhomb::sim
