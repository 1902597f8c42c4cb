#include "world/wiring.hpp"

#include <algorithm>

#include "rhomb/error.hpp"

namespace rhomb::world {
namespace {

using Effect = Operation::Effect;
using Height = Operation::Height;

/// A door stops this far under the ceiling beside it.
constexpr Fixed lintel = 1.0 / 16;
constexpr Fixed usual_wait = 3;

/// None if it is among the neighbours, and none of them fits.
std::optional<Fixed> height_of(Height height, bool for_floor, const Room& own,
                               const std::vector<int>& neighbours, const std::vector<Room>& now) {
  if (height == Height::zero) return 0;
  if (height <= Height::own_ceiling) return height == Height::own_floor ? own.floor : own.ceiling;
  const bool is_above = height == Height::next_floor || height == Height::next_ceiling;
  const bool is_below = height == Height::next_lower_floor || height == Height::next_lower_ceiling;
  const bool wants_highest =
      height == Height::highest_floor || height == Height::highest_ceiling || is_below;
  const auto height_in = [&](const Room& room) {
    return height <= Height::next_floor || height == Height::next_lower_floor ? room.floor
                                                                              : room.ceiling;
  };
  std::optional<Fixed> best;
  if (height == Height::lowest_floor) best = own.floor;
  if (height == Height::lowest_ceiling && for_floor) best = own.ceiling;
  for (const int neighbour : neighbours) {
    const Fixed its = height_in(now[to_size(neighbour)]);
    if ((is_above && its <= height_in(own)) || (is_below && its >= height_in(own))) continue;
    if (!best || (its > *best) == wants_highest) best = its;
  }
  return best;
}

}  // namespace

std::vector<Wiring::Move> Wiring::moves_for(const Operation& operation, int room,
                                            const Sectors& sectors,
                                            const std::vector<world::Room>& now) const {
  const world::Room& own = now[to_size(room)];
  const auto goal_of = [&](bool of_ceiling, Height height, Fixed by) {
    const std::optional<Fixed> found =
        height_of(height, !of_ceiling, own, rooms[to_size(room)].neighbours, now);
    return found ? std::clamp(*found + by, -max_roof, max_roof)
                 : (of_ceiling ? own.ceiling : own.floor);
  };
  Effect effect = operation.effect;
  const Fixed wait = operation.wait.value_or(effect == Effect::toggle ? usual_wait : 0);
  const auto move = [&](bool of_ceiling, Fixed goal, Fixed back) {
    return Move{room, of_ceiling, goal, wait > 0 ? std::optional(back) : std::nullopt, wait};
  };

  const world::Room& made = sectors.as_made[to_size(room)];
  if (effect == Effect::toggle && !made.is_shut()) {
    const Fixed lowest = goal_of(false, Height::lowest_floor, 0);
    return {move(false,
                 own.floor != made.floor ? made.floor
                 : lowest < own.floor    ? lowest
                                         : goal_of(false, Height::next_floor, 0),
                 own.floor)};
  }
  if (effect == Effect::toggle) effect = own.is_shut() || wait > 0 ? Effect::open : Effect::close;
  if (effect == Effect::light) return {};
  if (effect == Effect::close) return {move(true, own.floor, own.ceiling)};
  if (effect == Effect::open)
    return {move(true, goal_of(true, Height::lowest_ceiling, -lintel), own.floor)};

  const bool of_ceiling = effect == Effect::ceiling;
  const Height here = of_ceiling ? Height::own_ceiling : Height::own_floor;
  std::vector moves{move(of_ceiling, goal_of(of_ceiling, operation.to.value_or(here), operation.by),
                         of_ceiling ? own.ceiling : own.floor)};
  while (effect == Effect::stairs && moves.size() < 256) {
    const std::vector<int>& onward = rooms[to_size(moves.back().room)].onward;
    const auto next = std::ranges::find_if(onward, [&](int other) {
      return now[to_size(other)].floor_material == own.floor_material &&
             std::ranges::find(moves, other, &Move::room) == moves.end();
    });
    if (next == onward.end()) break;
    moves.push_back(move(false, std::clamp(moves.back().goal + operation.by, -max_roof, max_roof),
                         now[to_size(*next)].floor));
    moves.back().room = *next;
  }
  return moves;
}

bool has_key(std::span<const std::string> keys, const std::string& needs) {
  const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
  return needs.empty() || has(needs) ||
         (needs == Wiring::any_key && std::ranges::any_of(Wiring::key_colors, has)) ||
         (needs == Wiring::all_keys && std::ranges::all_of(Wiring::key_colors, has));
}

void Wiring::add_lamp(int room, Flicker flicker, const Sectors& sectors) {
  if (flicker == Flicker::none) return;
  const int bright = sectors.as_made[to_size(room)].light;
  int dark = bright;
  for (const int other : rooms[to_size(room)].neighbours)
    dark = std::min(dark, sectors.as_made[to_size(other)].light);
  const bool strobes = flicker == Flicker::fast || flicker == Flicker::slow;
  lamps.push_back({room, flicker, strobes && dark == bright ? 0 : dark, bright});
}

void check(const Operation& operation) {
  const Fixed speed = operation.speed.value_or(1);
  const Fixed wait = operation.wait.value_or(0);
  const bool is_light = operation.effect == Effect::light;
  if (operation.effect > Effect::light || operation.to > Height::next_lower_ceiling)
    throw Error("there is no such operation");
  if (speed < 0.01 || speed > 60 || wait < 0 || wait > 1e6)
    throw Error("an operation's speed is from 0.01 to 60, and its wait from 0 to a million");
  if (operation.by < (is_light ? 0 : -255) || operation.by > (is_light ? 1 : 255))
    throw Error("an operation moves by 255 cells at most, and sets a light from 0 to 1");
}

}  // namespace rhomb::world
