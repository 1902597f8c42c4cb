#include "world/sectors/sectors.hpp"

namespace rhomb::world {

std::optional<int> Sectors::find(Position place) const {
  std::optional<int> best;
  const auto rank = [&](int sector) {
    const Fixed floor = room_of(sector).floor;
    return floor <= place.z ? std::pair(1, floor) : std::pair(0, -floor);
  };
  for (int index = 0; index < count_of(sectors); ++index) {
    const std::span<const Sector::Edge> rim = edges_of(sectors[to_size(index)]);
    Vec2 from = from_eye(rim.back().from, place);
    bool inside = true;
    for (std::size_t i = 0; inside && i < rim.size(); ++i) {
      const Vec2 to = from_eye(rim[i].from, place);
      inside = from.x * to.y >= from.y * to.x;
      from = to;
    }
    if (inside && (!best || rank(index) > rank(*best))) best = index;
  }
  return best;
}

}  // namespace rhomb::world
