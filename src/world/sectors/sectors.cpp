#include "world/sectors/sectors.hpp"

#include <array>
#include <cmath>
#include <tuple>

namespace rhomb::world {
namespace {

void widen(Box& box, Position to) {
  box.low = {std::min(box.low.x, to.x), std::min(box.low.y, to.y), box.low.z};
  box.high = {std::max(box.high.x, to.x), std::max(box.high.y, to.y), box.high.z};
}

}  // namespace

Fixed Side::top_of(Part part, const Room& own, const Room& beyond) const {
  // Between two skies, Doom takes the ceiling beyond for this one.
  const bool skies =
      own.ceiling_material == sky_material && beyond.ceiling_material == sky_material;
  const std::array pegs{skies ? beyond.ceiling : own.ceiling, own.floor, beyond.ceiling,
                        beyond.floor};
  return pegs[index_of(part.peg)] + offset_down + part.offset_down;
}

double Side::along(Spot spot) const {
  const Vec2 run{static_cast<double>(spot.x - start.x), static_cast<double>(spot.y - start.y)};
  return std::sqrt(run.x * run.x + run.y * run.y) / Fixed::one + offset_along.to_double();
}

Box Sectors::box_of(int convex) const {
  const Spot first = edges_of(convex).front().from;
  Box box{position_of(first, room_of(convex).floor), position_of(first, room_of(convex).ceiling)};
  for (const Convex::Edge& edge : edges_of(convex)) widen(box, position_of(edge.from, 0));
  return box;
}

Position Sectors::middle_of(int convex) const {
  const std::span<const Convex::Edge> rim = edges_of(convex);
  Spot sum;
  for (const Convex::Edge& edge : rim) sum = {sum.x + edge.from.x, sum.y + edge.from.y};
  Position middle = position_of({sum.x / count_of(rim), sum.y / count_of(rim)}, 0);
  middle.z = room_of(convex).floor_at(middle);
  return middle;
}

bool Sectors::holds(int convex, Position place) const {
  Vec2 from = from_eye(edges_of(convex).back().from, place);
  for (const Convex::Edge& edge : edges_of(convex)) {
    const Vec2 to = from_eye(edge.from, place);
    if (from.x * to.y < from.y * to.x) return false;
    from = to;
  }
  return true;
}

std::optional<int> Sectors::find(Position place) const {
  std::optional<int> best;
  if (empty()) return best;
  const auto rank = [&](int convex) {
    const Fixed floor = room_of(convex).floor_at(place);
    return floor <= place.z ? std::tuple(1, floor, convex) : std::tuple(0, -floor, convex);
  };
  index.for_each_near({place, place}, [&](std::uint32_t number) {
    const auto convex = static_cast<int>(number);
    if (holds(convex, place) && (!best || rank(convex) > rank(*best))) best = convex;
  });
  return best;
}

std::pair<Fixed, Fixed> Sectors::see_through_heights(const Optics& optics, const Side& side,
                                                     const Room& own, const Room& beyond) {
  const Fixed height = optics.texture_of(side.middle.material, 0).size().height *
                       side.middle.scale /
                       optics.materials[to_size(side.middle.material)].texels_per_cell.y;
  const Fixed top =
      side.offset_down + side.middle.offset_down +
      (side.middle.peg == Side::Peg::floor ? std::max(own.floor, beyond.floor) + height
                                           : std::min(own.ceiling, beyond.ceiling));
  return {top, top - height};
}

void Sectors::build_index() {
  as_made.insert(as_made.end(), rooms.begin() + count_of(as_made), rooms.end());
  between.clear();
  index = {};
  bounds.assign(rooms.size(), {});
  for (int convex = 0; convex < count_of(convexes); ++convex) {
    const Box box = box_of(convex);
    index.add(static_cast<std::uint32_t>(convex), box);
    Box& around = bounds[index_of(sector_of(convex))];
    if (around == Box{}) around = box;
    widen(around, box.low);
    widen(around, box.high);
    for (const Fixed z :
         {box.low.z, box.high.z, room_of(convex).lowest(), room_of(convex).highest()})
      heights.add(z);
  }
}

}  // namespace rhomb::world
