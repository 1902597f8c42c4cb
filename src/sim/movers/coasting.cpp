#include "sim/movers/coasting.hpp"

namespace rhomb::sim {
namespace {

int ticks_to_coast(State& state, const Mover& mover, const Wish& wish) {
  constexpr int most_ticks = 6;
  const Crowd::Member& own = state.crowd[mover.id.slot];
  const Flat here = flat(own.feet);
  const Flat rest = flat(wish.target) - here;
  const Fixed pace = mover.body.speed / Simulation::ticks_per_second;
  if (pace == 0 || own.last_step == Flat{} ||
      std::max(abs(rest.x), abs(rest.y)) < 2 * longest_coast)
    return 0;
  bool is_bare = true;
  state.space.for_each_in(squares_around(here, own.radius + longest_coast),
                          [&](const Solid& /*solid*/) { is_bare = false; });
  return is_bare ? std::min((longest_coast / pace).floor(), most_ticks) : 0;
}

}  // namespace

void plan_coast(State& state, Mover& mover, const Wish* wish,
                std::span<const std::uint32_t> others) {
  const Crowd::Member& own = state.crowd[mover.id.slot];
  mover.coast = wish != nullptr ? ticks_to_coast(state, mover, *wish) : 0;
  for (const std::uint32_t slot : others) {
    // All three are along the line between the two, times its length.
    const Crowd::Member& other = state.crowd[slot];
    const Flat away = flat(other.feet) - flat(own.feet);
    const Fixed distance = length_of(away);
    const std::int64_t gap =
        (distance - own.radius - other.radius - Probe::slack).raw() * distance.raw();
    const std::int64_t coming = std::max<std::int64_t>(-dot(other.last_step, away), 0);
    const std::int64_t going = std::max<std::int64_t>(dot(own.last_step, away), 0);
    int& theirs = state.play.movers[slot].coast;
    if (gap < coming * theirs) theirs = 0;
    if (gap < coming * theirs + going * mover.coast) mover.coast = 0;
  }
}

std::optional<Position> coast(State& state, Mover& mover) {
  const Crowd::Member& own = state.crowd[mover.id.slot];
  if (mover.coast == 0 || mover.uses || !mover.is_grounded || own.last_step == Flat{})
    return std::nullopt;
  --mover.coast;
  const Position next = raised(flat(own.feet) + own.last_step, 0);
  return raised(flat(next), state.world.heights.at(next));
}

}  // namespace rhomb::sim
