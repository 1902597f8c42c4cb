#include "world/wiring.hpp"

#include <algorithm>

namespace rhomb::world {

Fixed Wiring::height_for(const Action& action, const Sectors& sectors, int room) const {
  const world::Room& own = sectors.rooms[to_size(room)];
  const Goal goal = action.goal;
  if (goal >= Goal::own_floor)
    return (goal == Goal::own_floor ? own.floor : own.ceiling) + action.extra;
  const bool wants_highest = goal == Goal::highest_floor || goal == Goal::highest_ceiling;
  std::optional<Fixed> best;
  if (goal == Goal::lowest_floor) best = own.floor;
  if (goal == Goal::lowest_ceiling && action.effect == Effect::floor) best = own.ceiling;
  for (const int neighbour : rooms[to_size(room)].neighbours) {
    const world::Room& other = sectors.rooms[to_size(neighbour)];
    const Fixed height = goal <= Goal::next_floor ? other.floor : other.ceiling;
    if (goal == Goal::next_floor && height <= own.floor) continue;
    if (!best || (height > *best) == wants_highest) best = height;
  }
  if (!best) return action.effect == Effect::ceiling ? own.ceiling : own.floor;
  return *best + action.extra;
}

std::vector<std::pair<int, Fixed>> Wiring::moves_for(const Action& action, const Sectors& sectors,
                                                     int room) const {
  if (action.effect > Effect::stairs) return {};
  std::vector<std::pair<int, Fixed>> moves{{room, height_for(action, sectors, room)}};
  const int material = sectors.rooms[to_size(room)].floor_material;
  while (action.effect == Effect::stairs) {
    const std::vector<int>& onward = rooms[to_size(moves.back().first)].onward;
    const auto next = std::ranges::find_if(onward, [&](int other) {
      return sectors.rooms[to_size(other)].floor_material == material &&
             std::ranges::find(moves, other, &std::pair<int, Fixed>::first) == moves.end();
    });
    if (next == onward.end() || moves.size() == 256) break;
    moves.emplace_back(*next, moves.back().second + action.extra);
  }
  return moves;
}

unsigned Wiring::bit_of(const std::string& key) const {
  const auto found = std::ranges::find(needed_keys, key);
  return found == needed_keys.end() ? 0 : 1U << (found - needed_keys.begin());
}

void Wiring::plan_travel(const Sectors& sectors) {
  for (const Switch& own : switches) {
    if (!own.key.empty() && bit_of(own.key) == 0) needed_keys.push_back(own.key);
    const bool is_lift = own.action.effect == Effect::floor && own.action.back != Return::never;
    for (const int first : own.rooms) {
      for (const auto& move : moves_for(own.action, sectors, first)) {
        const Fixed floor = sectors.rooms[to_size(move.first)].floor;
        const auto widen = [&](Travel& travel) {
          if (own.action.effect == Effect::ceiling) {
            travel.ceiling = std::max(move.second, travel.ceiling.value_or(move.second));
          } else {
            travel.floors = travel.floors.value_or(HeightRange{floor, floor});
            travel.floors->add(move.second);
          }
        };
        widen(rooms[to_size(move.first)].by_any_means);
        if (own.is_on_door) rooms[to_size(move.first)].key |= bit_of(own.key);
        if (is_lift || (own.is_on_door && own.key.empty()))
          widen(rooms[to_size(move.first)].unaided);
      }
    }
  }
}

}  // namespace rhomb::world
