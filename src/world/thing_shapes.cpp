#include "world/thing_shapes.hpp"

namespace rhomb::world {
namespace {

/// An opening that is drawn against a wall may miss it by this much.
constexpr double wall_tolerance = 1.0 / 32;

/// The part of a wall that a shape cuts. One that only touches it must lie along it, and a door
/// leaves the walls at its ends alone.
Stretch cut_by(Rim shape, bool is_door, Flat from, Flat to) {
  const RimEdge& longest = *std::ranges::max_element(shape, {}, &RimEdge::length);
  Fixed width = 0;
  for (const RimEdge& edge : shape) width = std::max(width, -longest.outside(edge.from));
  const bool is_long = longest.length > width * 1.125;
  const bool lies_along = abs(longest.along(to) - longest.along(from)) >
                          abs(longest.outside(to) - longest.outside(from));
  if (!stretch_in(shape, from, to, -wall_tolerance / 2).empty() &&
      (!is_door || !is_long || lies_along))
    return stretch_in(shape, from, to, 0);
  return is_long && lies_along ? stretch_in(shape, from, to, wall_tolerance) : Stretch{1, 0};
}

}  // namespace

std::vector<FlatPolygon> parts_of(const TypeEntry& type, Flat place) {
  std::vector<FlatPolygon> parts;
  for (const std::vector<Spot>& spots : type.parts) {
    parts.emplace_back();
    for (const Spot spot : spots) parts.back().push_back(place + flat(position_of(spot, 0)));
  }
  return parts;
}

std::vector<FlatPolygon> base_of(const WorldState& world, const ThingStore::Slot& slot) {
  std::vector<FlatPolygon> parts =
      parts_of(world.types[slot.thing.type], flat(slot.thing.position));
  if (parts.empty()) parts.push_back(corners_of(slot.box));
  return parts;
}

RampShape ramp_of(const WorldState& world, const ThingStore::Slot& slot) {
  constexpr std::array angles{0, 180, 90, 270};
  const Thing& thing = slot.thing;
  RampShape ramp{Slope(thing.ramp->angle.value_or(angles[index_of(thing.ramp->toward)])),
                 slot.box.low.z};
  for (const FlatPolygon& part : base_of(world, slot)) {
    for (const Flat corner : part) ramp.slope.stretch_over(raised(corner, 0));
  }
  // On a hill it starts on the ground at its low end, wherever its middle is.
  const HeightField& heights = world.heights;
  if (heights.smoothing() != Smoothing::steps && !world.piece_at(thing.position))
    ramp.low += heights.at(ramp.slope.foot_of(thing.position)) - heights.at(thing.position);
  return ramp;
}

void add_cutters(const WorldState& world, const ThingStore::Slot& slot,
                 std::vector<Cutter>& cutters) {
  const Thing& thing = slot.thing;
  const Box& box = slot.box;
  if (slot.has_body || !(thing.opening || thing.door)) return;
  const Opening opening = thing.opening.value_or(Opening{box.low.z, box.high.z});
  for (FlatPolygon& part : base_of(world, slot)) {
    if (box.low.x == box.high.x || box.low.y == box.high.y) part = {flat(box.low), flat(box.high)};
    cutters.push_back({rim_of(part), opening.floor, opening.ceiling, !thing.opening});
    if (cutters.back().rim.empty()) cutters.pop_back();
  }
}

std::vector<WallBay> bays_of(Flat from, Flat to, Stretch stretch, std::span<const Cutter> cutters) {
  std::vector<std::pair<Stretch, const Cutter*>> cuts;
  std::vector<double> ends{stretch.in, stretch.out};
  for (const Cutter& cutter : cutters) {
    const Stretch cut = cut_by(cutter.rim, cutter.is_door, from, to);
    if (cut.empty()) continue;
    cuts.emplace_back(cut, &cutter);
    for (const double end : {cut.in, cut.out})
      ends.push_back(std::clamp(end, stretch.in, stretch.out));
  }
  std::ranges::sort(ends);
  std::ranges::stable_sort(cuts, {}, [](const auto& cut) { return cut.second->low; });
  std::vector<WallBay> bays;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    WallBay bay{between(from, to, ends[i - 1]), between(from, to, ends[i])};
    for (const auto& [cut, cutter] : cuts) {
      if (cut.in <= ends[i - 1] && cut.out >= ends[i]) bay.cutters.push_back(cutter);
    }
    if (bay.from != bay.to) bays.push_back(std::move(bay));
  }
  return bays;
}

}  // namespace rhomb::world
