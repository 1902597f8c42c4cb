#include "sim/movers/avoidance.hpp"

#include "sim/movers/right_of_way.hpp"

namespace rhomb::sim {
namespace {

/// By a sixteenth of a circle.
Flat turned(Flat way, int side) {
  constexpr Flat turn{0.92388, 0.38268};
  return {way.x * turn.x - way.y * turn.y * side, way.y * turn.x + way.x * turn.y * side};
}

class NeighbourScan {
 public:
  NeighbourScan(State& state, const Mover& mover, std::span<const std::uint32_t> others)
      : crowd_(state.crowd), own_(state.crowd[mover.id.slot]), others_(others) {}

  /// The nearest that a way of length 1 runs into within a distance, unless it keeps ahead.
  [[nodiscard]] std::uint32_t first_in(Flat way, Fixed distance, Fixed pace) const {
    std::uint32_t first = no_slot;
    for (const std::uint32_t slot : others_) {
      const Crowd::Member& other = crowd_[slot];
      const Flat away = flat(other.feet) - flat(own_.feet);
      const Fixed reach = own_.radius + other.radius;
      const Fixed forward = in_cells(dot(way, away));
      const Fixed right = in_cells(cross(way, away));
      if (std::max({Fixed::from_raw(1) - forward, abs(right) - reach,
                    in_cells(dot(other.last_step, way)) * 5 - pace * 4,
                    abs(other.feet.z - own_.feet.z) - std::max(own_.height, other.height)}) > 0)
        continue;
      const Fixed gap = forward - reach + right * right / reach * 0.75;
      if (std::pair(gap, slot) < std::pair(distance, first == no_slot ? 0 : first))
        std::tie(first, distance) = std::pair(slot, gap);
    }
    return first;
  }

 private:
  Crowd& crowd_;
  const Crowd::Member& own_;
  std::span<const std::uint32_t> others_;
};

}  // namespace

Flat avoiding(State& state, Mover& mover, const Wish& wish, std::span<const std::uint32_t> others) {
  const Flat step{wish.step.x, wish.step.y};
  const Fixed pace = others.empty() ? 0 : length_of(step);
  const int last_side = std::exchange(mover.side, 0);
  if (pace == 0) return step;
  const Position feet = state.crowd[mover.id.slot].feet;
  const Flat here = flat(feet);
  const Flat ahead = scaled(step, 1, pace);
  const NeighbourScan lookout(state, mover, others);
  const std::uint32_t first = lookout.first_in(ahead, look_ahead, pace);
  if (first == no_slot) return step;
  const Flat away = flat(state.crowd[first].feet) - here;
  if (mover.way.size() == 1 && !mover.has_more &&
      lookout.first_in(ahead, length_of(flat(wish.target) - here), pace) == no_slot)
    return step;
  meet(state, mover, state.play.movers[first]);
  if (mover.order == Mover::Order::rest) return {};

  // One that has been held up goes straight on, and has those in its way make room or stop it.
  if (mover.stalled > 3 && state.play.movers[first].order != Mover::Order::steer) return step;

  // Two whose ways cross would turn away from each other and walk on side by side. So the one that
  // is further behind slows down.
  const Flat theirs = state.crowd[first].last_step;
  const Fixed their_pace = length_of(theirs);
  if (2 * their_pace > pace && in_cells(dot(theirs, ahead)) * -2 < their_pace &&
      std::pair(in_cells(dot(ahead, away)) * their_pace, first) >
          std::pair(-in_cells(dot(theirs, away)), mover.id.slot))
    return {step.x * 0.25, step.y * 0.25};

  // Two that meet head on both keep to the right.
  int side = last_side != 0 ? last_side : cross(ahead, away) > 0 ? -1 : 1;
  // There may be no room between a wall and one who stands still.
  const Fixed reach = mover.body.radius + state.crowd[first].radius;
  const bool stands = theirs == Flat{};
  state.probe.look(feet, stands ? length_of(away) + reach : look_ahead);
  const auto has_room_on = [&](int own) {
    return state.probe.is_clear(here + away + scaled({-ahead.y, ahead.x}, reach * own, 1));
  };
  if (stands && !has_room_on(side) && has_room_on(-side)) side = -side;
  for (const Fixed distance : {look_ahead * 0.5, pace}) {
    for (const int own : {side, -side}) {
      Flat way = ahead;
      for (int turns = 0; turns < 8; ++turns) {
        way = turned(way, own);
        if (lookout.first_in(way, distance, pace) != no_slot) continue;
        if (!state.probe.is_clear(here + Flat{way.x * distance, way.y * distance})) continue;
        mover.side = own;
        return {way.x * pace, way.y * pace};
      }
    }
  }
  return step;
}

}  // namespace rhomb::sim
