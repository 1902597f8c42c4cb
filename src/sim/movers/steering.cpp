#include "sim/movers/steering.hpp"

#include "sim/movers/orders.hpp"

namespace rhomb::sim {
namespace {

/// One that gets no nearer looks at its way again this often.
constexpr int ticks_to_rethink = 30;
/// Even behind others who get on, it waits no longer.
constexpr int utmost_patience = 9 * patience;

bool is_at(const Mover& mover, Offset rest, Fixed tolerance) {
  return length_of({rest.x, rest.y}) <= tolerance &&
         abs(rest.z) <= (mover.body.gait == Gait::flying
                             ? std::max(tolerance, mover.body.step * 0.25)
                             : std::max<Fixed>(mover.body.step, 0.25));
}

/// Whether more than other movers is in the first stretch of the line to a point.
bool is_cut_off(State& state, const Mover& mover, Position feet, Position point) {
  constexpr Fixed stretch = 1.5;
  const Flat rest = flat(point) - flat(feet);
  const bool is_near = length_of(rest) <= stretch;
  state.probe.take(mover.body);
  Fixed fall = 0;
  const std::optional<Position> reached = state.probe.sweep(
      feet, flat(feet) + (is_near ? rest : scaled(rest, stretch, length_of(rest))), &fall);
  return !reached || fall > mover.body.step ||
         (is_near && abs(reached->z - point.z) > mover.body.step);
}

/// In a crowd not everyone can get to the very corner, but a lift or a ledge has to be stood on.
bool has_passed(State& state, const Mover& mover, Position feet) {
  const Offset rest = mover.way.back() - feet;
  const Fixed most = mover.body.radius + 1;
  if (abs(rest.x) > most || abs(rest.y) > most || !is_at(mover, rest, most)) return false;
  if (is_at(mover, rest, rest.z > 0.125 ? Fixed(1.0 / 64) : mover.body.radius * 0.25)) return true;
  if (mover.way.size() == 1) return mover.side != 0 || is_at(mover, rest, 0.25);
  const Position next = mover.way[mover.way.size() - 2];
  return dot(flat(next) - flat(mover.way.back()), {rest.x, rest.y}) < 0 &&
         (mover.side != 0 || (mover.stalled > 1 && !is_cut_off(state, mover, feet, next)));
}

bool is_behind_bystander(State& state, const Mover& mover, Position feet) {
  bool found = false;
  state.crowd.for_each_near({feet, feet}, mover.body.radius + 0.5, [&](std::uint32_t slot) {
    found = found || (state.play.movers[slot].order == Mover::Order::steer &&
                      state.crowd[slot].last_step == Flat{});
  });
  return found;
}

void note_progress(Mover& mover, Position feet) {
  mover.left = mover.beyond + distance_of(mover.way.back() - feet);
  if (mover.left + 1.0 / 32 < mover.nearest) {
    mover.nearest = mover.left;
    mover.stalled = mover.jammed = 0;
  }
  ++mover.stalled;
  ++mover.jammed;
}

void follow_way(State& state, Mover& mover, Position feet) {
  while (mover.way.size() > 1 && has_passed(state, mover, feet)) {
    const Position passed = mover.way.back();
    mover.way.pop_back();
    const Fixed stretch = distance_of(mover.way.back() - passed);
    mover.beyond -= stretch;
    // The corner that it cuts is no progress.
    mover.nearest -= distance_of(passed - feet) + stretch - distance_of(mover.way.back() - feet);
  }
  note_progress(mover, feet);
  if (!mover.is_grounded) return;
  const bool rethinks = mover.stalled % ticks_to_rethink == ticks_to_rethink / 2;
  if ((mover.way.size() == 1 && mover.has_more && has_passed(state, mover, feet)) ||
      (rethinks && is_cut_off(state, mover, feet, mover.way.back()))) {
    plan_leg(state, mover);
  } else if (mover.stalled % ticks_to_rethink == 0 && is_behind_bystander(state, mover, feet)) {
    plan_detour(state, mover);
  }
}

}  // namespace

Wish wish_of(State& state, Mover& mover) {
  if (!mover.is_led()) return {mover.velocity};
  if (mover.way.empty()) return {};
  const Position feet = state.crowd[mover.id.slot].feet;
  follow_way(state, mover, feet);
  const Position target = mover.way.back();
  Offset rest = target - feet;
  const bool has_arrived =
      mover.way.size() == 1 && !mover.has_more && !mover.is_waiting && is_at(mover, rest, 1.0 / 64);
  if (has_arrived || mover.jammed >= patience || mover.stalled >= utmost_patience) {
    end_order(state, mover, has_arrived ? Event::Kind::arrived : Event::Kind::gave_up);
    return {};
  }
  if (mover.body.gait != Gait::flying) rest.z = 0;
  const Fixed pace = mover.body.speed / Simulation::ticks_per_second;
  const Fixed length = distance_of(rest);
  if (length <= pace) return {rest, target};
  const Flat across = scaled({rest.x, rest.y}, pace, length);
  return {{across.x, across.y, rest.z == 0 ? 0 : rest.z * pace / length}, target};
}

}  // namespace rhomb::sim
