#include "sim/footprint.hpp"

namespace rhomb::sim {
namespace {

/// To touch is not to meet.
constexpr Fixed inset = 1.0 / 256;

bool meets_base(const Box& box, const Box& other, Rim rim) {
  if (other.low.x >= box.high.x || other.high.x <= box.low.x || other.low.y >= box.high.y ||
      other.high.y <= box.low.y)
    return false;
  const FlatPolygon corners = corners_of(box);
  return std::ranges::none_of(rim, [&](const RimEdge& edge) {
    return std::ranges::all_of(corners, [&](Flat corner) { return edge.outside(corner) > 0; });
  });
}

bool is_on_map(const State& state, const Box& box) {
  const WorldState& world = state.world;
  return std::ranges::all_of(corners_of(box), [&](Flat corner) {
    const Position place = raised(corner, box.low.z);
    return world.piece_at(place) ||
           (state.space.has_country() && world.cells.contains(world.lattice.cell_at(place)));
  });
}

}  // namespace

bool is_free(State& state, Position place, Offset size, std::uint32_t ignored) {
  const WorldState& world = state.world;
  const Box box = Box::standing(
      place, {std::max(size.x - 2 * inset, inset), std::max(size.y - 2 * inset, inset), size.z});
  if (!is_on_map(state, box)) return false;
  const bool is_on_hills = world.heights.smoothing() != Smoothing::steps && !world.piece_at(place);
  const auto shares_heights = [&](Fixed low, Fixed high, Flat there) {
    // It stands on the slope, wherever it meets the other.
    const Fixed z =
        place.z + (is_on_hills ? world.heights.at(raised(there, 0)) - world.heights.at(place) : 0);
    return high > z + 1.0 / 16 && low < z + std::max<Fixed>(size.z, 0.125);
  };
  bool is_clear = true;
  Gauge gauge(world);
  state.space.for_each_in(squares_under(box), [&](const Solid& solid) {
    if (solid.is_only_touched() || (solid.slot != no_slot && solid.slot == ignored) ||
        !meets_base(box, solid.box, solid.rim))
      return;
    const Flat there = nearest_in(box, nearest_in(solid.box, flat(place)));
    const Box now =
        solid.kind == Solid::Kind::door ? solid.box : gauge.box_of(solid, flat(place), 0);
    is_clear = is_clear && !shares_heights(now.low.z, now.high.z, there);
  });
  state.crowd.for_each_near(box, 0, [&](std::uint32_t slot) {
    const Crowd::Member& other = state.crowd[slot];
    is_clear =
        is_clear && (slot == ignored || !overlaps(box, flat(other.feet), other.radius) ||
                     !shares_heights(other.feet.z, other.feet.z + other.height, flat(other.feet)));
  });
  return is_clear;
}

}  // namespace rhomb::sim
