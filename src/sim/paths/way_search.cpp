#include "sim/paths/way_search.hpp"

#include <utility>

namespace rhomb::sim {

bool is_reachable(WayGraph& graph, NavPoint from, NavPoint to) {
  const std::array ends{graph.region_of(from), graph.region_of(to)};
  if (ends[0] == ends[1]) return true;
  const std::uint32_t stamp = graph.new_stamp();
  std::array<OpenList<WayGraph::Region>, 2> open;
  for (const std::size_t side : {0U, 1U}) open[side].push(0, ends[side]);
  for (std::size_t side = 0; !open[side].empty(); side = 1 - side) {
    const WayGraph::Region region = open[side].pop().item;
    WayGraph::Borders& borders = graph.borders_of(region);
    if (region == ends[1 - side] || borders.stamps[1 - side] == stamp) return true;
    if (std::exchange(borders.stamps[side], stamp) == stamp) continue;
    for (const WayGraph::Region next : borders.regions[side])
      open[side].push(octile<8>(next.chunk, ends[1 - side].chunk), next);
  }
  return false;
}

Path cheapest_way(WayGraph& graph, NavPoint from, NavPoint to, Fixed least_cost) {
  const std::int64_t rate = 2 * std::clamp((least_cost * 256).floor(), 1, 256);
  const auto rest = [&](NavPoint place) {
    return (octile<WayGraph::length_bits>(place.point, to.point) >>
            (graph.kind().in_sectors ? 2 : 0)) *
           rate;
  };
  const std::uint32_t seen = graph.new_stamp();
  const std::uint32_t done = graph.new_stamp();
  OpenList<NavPoint> open;
  graph.node(from).stamp = seen;
  graph.node(from).spent = 0;
  for (NavPoint place = from; place != to; place = open.pop().item) {
    if (std::exchange(graph.node(place).stamp, done) == done) continue;
    const std::int64_t spent = graph.node(place).spent;
    graph.for_each_step(place, [&](NavPoint next, std::int64_t cost) {
      WayGraph::Node& node = graph.node(next);
      if (node.stamp == done || (node.stamp == seen && node.spent <= spent + cost)) return;
      node.stamp = seen;
      node.spent = spent + cost;
      node.parent = place;
      open.push(node.spent + rest(next), next);
    });
  }
  Path path{
      {graph.position_of(to)},
      Fixed::from_raw(graph.node(to).spent >> (WayGraph::fraction_bits - Fixed::fraction_bits))};
  for (NavPoint place = to; place != from;) {
    place = graph.node(place).parent;
    path.points.push_back(graph.position_of(place));
  }
  std::ranges::reverse(path.points);
  return path;
}

FlowField::FlowField(WayGraph& graph, NavPoint goal) : graph_(&graph), goal_(goal) {
  entry(goal) = {0, goal};
  open_.push(0, goal);
}

FlowField::Entry& FlowField::entry(NavPoint place) {
  constexpr int last = (1 << side_bits) - 1;
  if (place.layer >= count_of(layers_)) layers_.resize(to_size(place.layer + 1));
  const auto [x, y] = place.point;
  return layers_[to_size(place.layer)][{x >> side_bits, y >> side_bits}]
                [to_size((y & last) << side_bits | (x & last))];
}

std::optional<NavPoint> FlowField::next(NavPoint from) {
  if (const Entry& known = entry(from); known.is_done) return known.next;
  if (entry(from).is_cut_off || !is_reachable(*graph_, from, goal_)) {
    entry(from).is_cut_off = true;
    return std::nullopt;
  }
  while (!entry(from).is_done) {
    const OpenList<NavPoint>::Entry nearest = open_.pop();
    if (std::exchange(entry(nearest.item).is_done, true)) continue;
    graph_->for_each_arrival(nearest.item, [&](NavPoint before, std::int64_t cost) {
      Entry& own = entry(before);
      if (own.spent <= nearest.rank + cost) return;
      own = {nearest.rank + cost, nearest.item};
      open_.push(own.spent, before);
    });
  }
  return entry(from).next;
}

}  // namespace rhomb::sim
