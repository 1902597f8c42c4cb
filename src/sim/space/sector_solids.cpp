// The members of `SolidMaker` that concern sectors.
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {
namespace {

Box from_to(Fixed low, Fixed high) {
  return {{0, 0, low}, {0, 0, high}};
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
  FlatPolygon base;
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
  for (const world::WallBay& bay : world::bays_of(from, to, here, cutters_)) {
    const FlatPolygon part{bay.from, bay.to};
    Solid rest = wall;
    for (const world::Cutter* cutter : bay.cutters) {
      Solid below = rest;
      below.box.high.z = cutter->low.value_or(-sky);
      if (below.box.low.z < below.box.high.z) add(below, part);
      rest.box.low.z = std::max(rest.box.low.z, cutter->high.value_or(sky));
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
    const FlatPolygon part{between(from, to, 1.0 * i / parts),
                           between(from, to, (i + 1.0) / parts)};
    wall.box =
        from_to(-sky, std::min(heights.at(raised(part[0], 0)), heights.at(raised(part[1], 0))));
    add(wall, part);
  }
}

}  // namespace rhomb::sim
