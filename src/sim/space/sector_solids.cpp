// The members of `SolidMaker` that concern sectors.
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {
namespace {

/// An opening that is drawn against a wall may miss it by this much.
constexpr double wall_tolerance = 1.0 / 32;

Box from_to(Fixed low, Fixed high) {
  return {{0, 0, low}, {0, 0, high}};
}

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

void SolidMaker::add_sectors() {
  std::vector<std::uint32_t> pieces;
  world_->sectors.index.for_each_near(
      {{around_.first.x, around_.first.y}, {around_.end.x, around_.end.y}},
      [&](std::uint32_t piece) { pieces.push_back(piece); });
  std::ranges::sort(pieces);
  for (const std::uint32_t piece : pieces) add_piece(static_cast<int>(piece));
}

void SolidMaker::add_piece(int piece) {
  const world::Sectors& sectors = world_->sectors;
  const world::Convex& own = sectors.convexes[to_size(piece)];
  const world::Room& made = sectors.as_made[to_size(own.room)];
  const auto room_of = [&](int other) { return sectors.convexes[to_size(other)].room; };
  const std::span<const world::Convex::Edge> edges = sectors.edges_of(piece);
  Polygon base;
  for (const world::Convex::Edge& edge : edges)
    base.push_back(flat(world::position_of(edge.from, 0)));

  const std::size_t first = solids_.all.size();
  add({.box = from_to(-sky, sky),
       .kind = Solid::Kind::floor,
       .is_fine = true,
       .bottom = own.has_one_below ? Level{room_of(piece - 1), true} : Level{},
       .top = {own.room, false},
       .room = own.room},
      base);
  if (solids_.all.size() == first) return;
  if (!own.has_one_above) stacks_.emplace_back(first, piece);

  Solid ceiling = solids_.all[first];
  const bool is_open_above = made.has_sky() && !made.is_shut() && !own.has_one_above;
  ceiling.kind = is_open_above ? Solid::Kind::heaven : Solid::Kind::ceiling;
  ceiling.bottom = {own.room, true};
  ceiling.top = own.has_one_above ? Level{room_of(piece + 1), false} : Level{};
  if (has_country_ && !own.has_one_above) ceiling.box.high.z = own.roof;
  if (!has_country_ || !is_open_above) add(ceiling);

  for (std::size_t i = 0; i < edges.size(); ++i)
    add_edge(piece, edges[i], base[i], base[(i + 1) % base.size()]);
}

void SolidMaker::add_edge(int piece, const world::Convex::Edge& edge, Flat from, Flat to) {
  const world::Sectors& sectors = world_->sectors;
  const world::Convex& own = sectors.convexes[to_size(piece)];
  const world::Side& side = sectors.side_of(edge);
  Solid wall{
      .box = from_to(-sky, sky), .kind = Solid::Kind::line, .room = own.room, .side = edge.side};
  if (side.switch_number >= 0) add(wall, {from, to});
  wall.kind = Solid::Kind::fence;
  if (side.bars) add(wall, {from, to});

  wall.kind = Solid::Kind::partition;
  if (own.has_one_below) wall.bottom = {own.room, false};
  if (own.has_one_above || has_country_) wall.top = {own.room, true};
  if (edge.opening_count == 0)
    return has_country_ ? add_outer_wall(wall, from, to, true) : add(wall, {from, to});
  if (!has_country_ || edge.side < 0) return;
  // It stands over its neighbour's roof.
  int beyond = sectors.openings_of(edge).back();
  while (sectors.convexes[to_size(beyond)].has_one_above) ++beyond;
  if (sectors.room_of(piece).has_sky() && sectors.room_of(beyond).has_sky()) return;
  wall.bottom = {sectors.convexes[to_size(beyond)].room, true};
  add_outer_wall(wall, from, to, false);
}

// It is cut off near these squares, since farther openings are not known here.
void SolidMaker::add_outer_wall(const Solid& wall, Flat from, Flat to, bool meets_earth) {
  const Stretch here = stretch_in(
      rim_of(corners_of({{squares_.first.x, squares_.first.y}, {squares_.end.x, squares_.end.y}})),
      from, to, 0.25);
  if (here.empty()) return;
  std::vector<std::pair<Stretch, const Cutter*>> cuts;
  std::vector<double> ends{here.in, here.out};
  for (const Cutter& cutter : cutters_) {
    const Stretch cut = cut_by(cutter.rim, cutter.is_door, from, to);
    if (cut.empty()) continue;
    cuts.emplace_back(cut, &cutter);
    for (const double end : {cut.in, cut.out}) ends.push_back(std::clamp(end, here.in, here.out));
  }
  std::ranges::sort(ends);
  std::ranges::stable_sort(cuts, {}, [](const auto& cut) { return cut.second->low; });

  for (std::size_t i = 1; i < ends.size(); ++i) {
    const Polygon part{between(from, to, ends[i - 1]), between(from, to, ends[i])};
    if (part[0] == part[1]) continue;
    Solid rest = wall;
    for (const auto& [cut, cutter] : cuts) {
      if (cut.in > ends[i - 1] || cut.out < ends[i]) continue;
      Solid below = rest;
      below.box.high.z = cutter->low;
      if (below.box.low.z < below.box.high.z) add(below, part);
      rest.box.low.z = std::max(rest.box.low.z, cutter->high);
    }
    if (rest.box.low.z < sky) add(rest, part);
    const bool has_sky = world_->sectors.rooms[to_size(wall.room)].has_sky();
    if (has_sky) rest.top = {};
    if (meets_earth && (has_sky || rest.box.low.z != wall.box.low.z))
      add_earth(rest, part[0], part[1]);
  }
}

// The ground stands in an opening, and over the walls of a pit. Terraces are solids already.
void SolidMaker::add_earth(Solid wall, Flat from, Flat to) {
  const world::HeightField& heights = world_->heights;
  if (heights.smoothing() == Smoothing::steps && !heights.is_level()) return;
  const int parts = heights.is_level() ? 1 : (length_of(to - from) * 2).floor() + 1;
  for (int i = 0; i < parts; ++i) {
    const Polygon part{between(from, to, 1.0 * i / parts), between(from, to, (i + 1.0) / parts)};
    wall.box =
        from_to(-sky, std::min(heights.at(raised(part[0], 0)), heights.at(raised(part[1], 0))));
    add(wall, part);
  }
}

}  // namespace rhomb::sim
