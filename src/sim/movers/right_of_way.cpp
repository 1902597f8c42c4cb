#include "sim/movers/right_of_way.hpp"

#include "sim/movers/orders.hpp"
#include "sim/movers/steering.hpp"

namespace rhomb::sim {
namespace {

using Order = Mover::Order;

constexpr int ticks_to_keep_rank = 6;
/// How far one keeps from those who go first, and how far their lane reaches ahead of them.
constexpr Fixed widest_gap = 0.2;
constexpr Fixed lane = 0.6;
/// How hard it keeps from them, and from their lanes, against how hard it heads for its goal.
constexpr Fixed shyness = 4;
constexpr Fixed courtesy = 2;

/// The least goes first.
Fixed rank_of(const Mover& mover) {
  const Fixed own = mover.is_led() && !mover.way.empty() ? mover.left : sky * sky;
  return mover.ranked > 0 ? std::min(mover.rank, own) : own;
}

Flat unit(Flat step) {
  const Fixed length = length_of(step);
  return length == 0 ? Flat{} : scaled(step, 1, length);
}

bool shares_goal(const Mover& mover, const Mover& other) {
  return length_of(flat(other.goal) - flat(mover.goal)) < mover.body.radius + other.body.radius;
}

}  // namespace

void meet(State& state, Mover& mover, Mover& other) {
  if (!mover.is_led() || mover.way.empty()) return;
  if (other.is_led()) {
    mover.jammed = std::min(mover.jammed, other.jammed + 2);
    return;
  }
  const Crowd::Member& there = state.crowd[other.id.slot];
  const bool is_on_goal =
      length_of(flat(there.feet) - flat(mover.goal)) < mover.body.radius + other.body.radius &&
      mover.way.size() == 1 && !mover.has_more;
  const bool waits_there = other.order == Order::rest && shares_goal(mover, other);
  // The farther off it is, the longer it tries to get round those who are there.
  const bool has_tried =
      mover.stalled >= std::min<Fixed>(10 + 6 * mover.left * mover.left, patience / 2);
  if ((is_on_goal && there.last_step == Flat{} && (waits_there || other.order == Order::steer)) ||
      (waits_there && has_tried))
    end_order(state, mover, Event::Kind::arrived);
}

void press(const Mover& mover, Mover& other) {
  const Fixed rank = rank_of(mover) + Fixed::from_raw(1);
  if (other.order == Order::steer || rank >= sky * sky || rank > rank_of(other)) return;
  other.rank = rank;
  other.ranked = ticks_to_keep_rank;
  other.coast = 0;
}

Flat give_way(State& state, Mover& mover, Flat step, std::span<const std::uint32_t> others) {
  const bool is_asked = mover.ranked > 0;
  const std::pair rank(rank_of(mover), mover.id.slot);
  mover.ranked = std::max(mover.ranked - 1, 0);
  if (!mover.is_led() && !is_asked) return step;
  const Crowd::Member& own = state.crowd[mover.id.slot];
  Flat push;
  for (const std::uint32_t slot : others) {
    const Crowd::Member& there = state.crowd[slot];
    const Flat away = flat(own.feet) - flat(there.feet);
    const Mover& other = state.play.movers[slot];
    if (abs(there.feet.z - own.feet.z) >= std::max(own.height, there.height) ||
        std::pair(rank_of(other), slot) > rank || rank_of(other) >= sky * sky)
      continue;
    const Fixed gap = std::min(widest_gap, (own.radius + there.radius) / 3);
    const Fixed reach = own.radius + there.radius + gap;
    const auto keep_from = [&](Flat out, Fixed strength) {
      const Fixed distance = length_of(out);
      if (distance < reach && distance > 0)
        push =
            push + scaled(out, std::min<Fixed>((reach - distance) / gap, 1) * strength, distance);
    };
    keep_from(away, shyness);
    const Flat ahead = unit(other.heading);
    const Fixed along = in_cells(dot(away, ahead));
    if (along <= 0) continue;
    // One that is dead ahead steps to the other's left, so that both keep to their right.
    const Flat left{ahead.y, -ahead.x};
    keep_from(away - scaled(ahead, std::min(along, lane), 1) + scaled(left, 1.0 / 64, 1), courtesy);
  }
  if (push == Flat{}) return step;
  const Fixed pace = mover.body.speed / Simulation::ticks_per_second;
  state.probe.look(own.feet, pace);
  step = state.probe.along_barriers(flat(own.feet), step + scaled(push, pace, 1));
  return length_of(step) > pace ? scaled(step, pace, length_of(step)) : step;
}

}  // namespace rhomb::sim
