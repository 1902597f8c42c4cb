#include "sim/paths/way_graph.hpp"

#include <algorithm>

#include "rhomb/error.hpp"

namespace rhomb::sim {
namespace {

constexpr std::size_t most_chunks = 1 << 16;

}  // namespace

WayGraph::WayGraph(const WorldState& world, Solids& solids, const Kind& kind)
    : world_(&world), kind_(kind), probe_(world, solids), revision_(world.collisions.revision()) {}

Cell WayGraph::point_near(Flat place) const {
  return kind_.in_sectors ? square_at({place.x * 4 + 0.5, place.y * 4 + 0.5}) : square_at(place);
}

Flat WayGraph::place_of(Cell point) const {
  if (kind_.in_sectors) return {pitch() * point.x, pitch() * point.y};
  return flat(world::middle_of(point));
}

void WayGraph::catch_up() {
  const bool is_full = chunks_.size() > most_chunks / 2 || stamp_ > UINT32_MAX / 2;
  if (revision_ == world_->collisions.revision() && !is_full) return;
  const bool known =
      world_->collisions.replay(revision_, [&](const world::CollisionChange& change) {
        if (change.cause == world::CollisionChange::Cause::other_thing) return;
        ++version_;
        // Tiles reach past their squares, and steps from one point past the next.
        const Fixed margin = kind_.body.radius + 2 * pitch() +
                             (change.cause == world::CollisionChange::Cause::grid ? 3 : 0);
        const Cell last = point_near(flat(change.box.high) + Flat{margin, margin});
        CellRange stale = blocks_of(
            {point_near(flat(change.box.low) - Flat{margin, margin}), {last.x + 1, last.y + 1}},
            side_bits);
        for (const Stage stage : {Stage::nothing, Stage::nodes, Stage::links}) {
          const auto set_back = [&](Chunk& chunk) { chunk.stage = std::min(chunk.stage, stage); };
          if (count_in(stale) > count_of(chunks_)) {
            for (auto& [place, chunk] : chunks_) {
              if (stale.contains(place)) set_back(chunk);
            }
          } else {
            for_each_cell(stale, [&](Cell place) {
              if (const auto found = chunks_.find(place); found != chunks_.end())
                set_back(found->second);
            });
          }
          stale = {stepped(stale.first, {-1, -1}), stepped(stale.end, {1, 1})};
        }
      });
  revision_ = world_->collisions.revision();
  if (known && !is_full) return;
  ++version_;
  chunks_.clear();
  recent_ = {};
  stamp_ = 0;
}

void WayGraph::advance(Chunk& chunk, Cell place, Stage stage) {
  chunk.place = place;
  if (chunks_.size() > most_chunks)
    throw Error("the search for a path is past the limit of 2^24 places");
  if (chunk.stage == Stage::nothing) {
    find_nodes(chunk);
    chunk.stage = Stage::nodes;
  }
  if (chunk.stage == Stage::nodes && stage > Stage::nodes) {
    for_each_cell(points_of(place), [&](Cell point) {
      for (Node& node : chunk.at(point)) link(point, node);
      link_upright(point, chunk.at(point));
    });
    chunk.stage = Stage::links;
    find_regions(chunk);
  }
  if (stage == Stage::borders) {
    find_borders(chunk);
    chunk.stage = Stage::borders;
  }
}

std::optional<NavPoint> WayGraph::step(NavPoint from, int way) {
  const Node& own = node(from);
  const bool is_upright = way >= 8;
  if (way < 4 || is_upright) {
    const int link = own.links[to_size(is_upright ? way - 4 : way)];
    if (link == 0) return std::nullopt;
    return NavPoint{is_upright ? from.point : stepped(from.point, directions[to_size(way)]),
                    link - 1};
  }
  const std::size_t first = to_size(way - 4);
  const std::size_t second = (first + 1) % 4;
  if ((own.diagonals >> first & 1) == 0 || own.links[first] == 0 || own.links[second] == 0)
    return std::nullopt;
  const auto by = [&](std::size_t one, std::size_t other) {
    return node({stepped(from.point, directions[one]), own.links[one] - 1}).links[other];
  };
  const int link = by(first, second);
  if (link == 0 || link != by(second, first)) return std::nullopt;
  return NavPoint{stepped(from.point, directions[to_size(way)]), link - 1};
}

std::int64_t WayGraph::cost_of(NavPoint from, NavPoint to) {
  const Node& a = node(from);
  const Node& b = node(to);
  const std::int64_t length =
      from.point == to.point
          ? std::int64_t{std::abs(a.z - b.z)} << (length_bits - Fixed::fraction_bits)
          : octile<length_bits>(from.point, to.point) >> (kind_.in_sectors ? 2 : 0);
  return length * (a.cost + b.cost);
}

void WayGraph::find_regions(Chunk& chunk) {
  const CellRange points = points_of(chunk.place);
  for (Node& own : chunk.nodes) own.region = UINT16_MAX;
  std::uint16_t count = 0;
  std::vector<NavPoint> waiting;
  for_each_cell(points, [&](Cell point) {
    for (int layer = 0; layer < count_of(chunk.at(point)); ++layer) {
      if (node({point, layer}).region != UINT16_MAX) continue;
      node({point, layer}).region = count;
      for (waiting.push_back({point, layer}); !waiting.empty();) {
        const NavPoint from = waiting.back();
        waiting.pop_back();
        for (const auto& [way, back] : {std::pair(0, 2), {1, 3}, {2, 0}, {3, 1}, {8, 9}, {9, 8}}) {
          const std::optional<NavPoint> to = step(from, way);
          if (!to || !points.contains(to->point) || node(*to).region == count ||
              step(*to, back) != from)
            continue;
          node(*to).region = count;
          waiting.push_back(*to);
        }
      }
      ++count;
    }
  });
  chunk.borders.assign(count, {});
}

void WayGraph::find_borders(Chunk& chunk) {
  std::ranges::fill(chunk.borders, Borders{});
  const auto note = [&](Region own, Region other, std::size_t side_of_it) {
    if (own.chunk != chunk.place) return;
    std::vector<Region>& known = chunk.borders[to_size(own.number)].regions[side_of_it];
    if (std::ranges::find(known, other) == known.end()) known.push_back(other);
  };
  const CellRange own = points_of(chunk.place);
  for_each_cell({stepped(own.first, {-1, -1}), stepped(own.end, {1, 1})}, [&](Cell point) {
    for (int layer = 0; layer < count_of(nodes_at(point)); ++layer) {
      for (const int way : {0, 1, 2, 3, 8, 9}) {
        const std::optional<NavPoint> to = step({point, layer}, way);
        if (!to || region_of(*to) == region_of({point, layer})) continue;
        note(region_of({point, layer}), region_of(*to), 0);
        note(region_of(*to), region_of({point, layer}), 1);
      }
    }
  });
}

WayGraph::Borders& WayGraph::borders_of(Region region) {
  return chunk_at(points_of(region.chunk).first, Stage::borders).borders[to_size(region.number)];
}

}  // namespace rhomb::sim
