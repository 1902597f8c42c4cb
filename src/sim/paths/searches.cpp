#include "sim/paths/searches.hpp"

#include "sim/paths/open_list.hpp"

namespace rhomb::sim {
namespace {

using Link = NavChunk::Link;

NavChunk::Region& region_of(NavPoint node) {
  return node.chunk->regions[node_of(node).region];
}

/// A search from one end, over regions. Their numbers stand in a `NavPoint` for those of nodes.
class RegionSearch {
 public:
  RegionSearch(NavGraph& graph, Budget* budget, std::size_t side, std::uint32_t stamp,
               NavPoint from, NavPoint to)
      : graph_(&graph), budget_(budget), side_(side), stamp_(stamp), aim_(node_of(to).point) {
    reach({from.chunk, node_of(from).region}, node_of(from).point);
  }

  [[nodiscard]] bool has_met() const { return has_met_; }

  /// False once it can go no further.
  bool step() {
    if (open_.empty()) return false;
    const Waiting next = open_.pop().item;
    if (budget_ != nullptr) budget_->spend(1);
    if (next.gate == nullptr) return side_ == 0 ? go_on(next.place) : go_back(next.place);
    if (!admits(graph_->slot_beyond(*next.place.chunk, next.gate->link))) return false;
    const NavPoint to = graph_->follow(*next.place.chunk, next.gate->link);
    if (to.chunk == nullptr) return true;
    if (next.gate->link.leads_back)
      graph_->join(next.place.chunk->regions[next.place.index], region_of(to));
    reach({to.chunk, node_of(to).region}, next.gate->landing);
    return true;
  }

 private:
  /// A region, or a gate of one, so that no chunk is made before it is needed.
  struct Waiting {
    NavPoint place;
    const NavChunk::Gate* gate = nullptr;
  };

  bool admits(NavChunk& chunk) { return budget_ == nullptr || budget_->admits(*graph_, chunk); }

  void reach(NavPoint region, Cell point) {
    std::array<std::uint32_t, 2>& stamps = region.chunk->regions[region.index].stamps;
    has_met_ = has_met_ || stamps[1 - side_] == stamp_;
    if (std::exchange(stamps[side_], stamp_) != stamp_)
      open_.push(octile<8>(point, aim_), {region});
  }

  static Cell middle_of(const NavChunk& chunk) {
    constexpr int side = NavChunk::side * points_a_cell;
    return {chunk.place.x * side + side / 2, chunk.place.y * side + side / 2};
  }

  bool go_on(NavPoint region) {
    const NavChunk& chunk = *region.chunk;
    for (const auto& [from, to] : chunk.drops) {
      if (from == region.index) reach({region.chunk, to}, middle_of(chunk));
    }
    for (const NavChunk::Gate& gate : chunk.gates) {
      if (chunk.nodes[gate.from].region == region.index)
        open_.push(octile<8>(gate.landing, aim_), {region, &gate});
    }
    return true;
  }

  bool go_back(NavPoint region) {
    NavChunk& chunk = *region.chunk;
    for (const auto& [from, to] : chunk.drops) {
      if (to == region.index) reach({&chunk, from}, middle_of(chunk));
    }
    for (NavChunk* source : graph_->sources_of(chunk.place)) {
      if (!admits(*source)) return false;
      for (const NavChunk::Gate& gate : graph_->made(*source).gates) {
        if (NavChunk::around(gate.landing) != chunk.place) continue;
        const NavPoint to = graph_->follow(*source, gate.link);
        if (to.chunk == nullptr || node_of(to).region != region.index) continue;
        const NavChunk::Node& from = source->nodes[gate.from];
        if (gate.link.leads_back) graph_->join(source->regions[from.region], region_of(to));
        reach({source, from.region}, from.point);
      }
    }
    return true;
  }

  NavGraph* graph_;
  Budget* budget_;
  std::size_t side_;
  std::uint32_t stamp_;
  Cell aim_;
  bool has_met_ = false;
  OpenList<Waiting> open_;
};

Trip trace(NavGraph& graph, NavPoint from, NavPoint to) {
  Trip trip{{{position_of(to)},
             Fixed::from_raw(node_of(to).spent >> (cost_bits - Fixed::fraction_bits))}};
  std::vector<Position>& points = trip.path.points;
  for (NavPoint place = to; place != from;) {
    const NavPoint parent = node_of(place).parent;
    for (const Link link : parent.chunk->links_of(parent.index)) {
      if (link.way != Link::warp || node_of(parent).spent + link.cost != node_of(place).spent ||
          graph.follow(*parent.chunk, link) != place)
        continue;
      trip.landings.push_back(points.size());
      points.push_back(parent.chunk->jumps[link.to].by);
      break;
    }
    points.push_back(position_of(place = parent));
  }
  std::ranges::reverse(points);
  std::ranges::reverse(trip.landings);
  for (std::size_t& landing : trip.landings) landing = points.size() - landing;
  return trip;
}

}  // namespace

Estimate::Estimate(const NavGraph& graph, NavPoint goal, Fixed least_cost)
    : goal_(node_of(goal).point),
      rate_(std::clamp((least_cost * 256).floor(), 1, 256)),
      has_hexagons_(graph.space().world().lattice.shape() == GridShape::hexagonal) {
  for (const auto& [box, to] : graph.shortcuts()) {
    // A path takes a warp from a step away, and lands on a node that is near its end.
    const Box around = world::grown(box, graph.kind().body.radius + 1.5);
    warps_ = unite(warps_, {point_near(flat(around.low)), point_near(flat(around.high))});
    const std::int64_t rest = between(point_near(flat(to)), goal_) - (2 * rate_ << (cost_bits - 8));
    beyond_warps_ = std::min(std::max<std::int64_t>(rest, 0), beyond_warps_.value_or(INT64_MAX));
  }
}

bool is_reachable(NavGraph& graph, NavPoint from, NavPoint to, Budget* budget) {
  const std::uint32_t stamp = graph.new_stamp();
  RegionSearch forth(graph, budget, 0, stamp, from, to);
  RegionSearch back(graph, budget, 1, stamp, to, from);
  for (int turn = 1; !forth.has_met() && !back.has_met(); ++turn) {
    // What earlier searches found must not change what a budget is charged.
    if (budget == nullptr && graph.are_joined(region_of(from), region_of(to))) return true;
    // A step back makes the chunks all around, so it is taken less often.
    if (!(turn % 32 == 0 ? back : forth).step()) return false;
  }
  return true;
}

std::optional<Trip> cheapest_way(NavGraph& graph, NavPoint from, NavPoint to,
                                 const Estimate& estimate, std::int64_t& steps,
                                 std::span<const Bystander> bystanders) {
  const std::uint32_t seen = graph.new_stamp();
  const std::uint32_t done = graph.new_stamp();
  OpenList<NavPoint> open;
  node_of(from).stamp = seen;
  node_of(from).spent = 0;
  for (NavPoint place = from; place != to; place = open.pop().item) {
    const bool is_new = std::exchange(node_of(place).stamp, done) != done;
    const std::int64_t spent = node_of(place).spent;
    for (const Link link : is_new ? place.chunk->links_of(place.index) : std::span<const Link>()) {
      const NavPoint next = link.leads_there ? graph.follow(*place.chunk, link) : NavPoint{};
      if (next.chunk == nullptr) continue;
      NavChunk::Node& node = node_of(next);
      if (node.stamp >= seen && node.spent <= spent + link.cost) continue;
      if (std::ranges::any_of(bystanders, [&](const Bystander& other) {
            const Position there = position_of(next);
            return other.is_at(there) ||
                   (place != from && other.is_at(there + (position_of(place) - there) * 0.5));
          }))
        continue;
      node.stamp = seen;
      node.spent = spent + link.cost;
      node.parent = place;
      open.push(node.spent + estimate(node.point), next);
    }
    if (open.empty() || --steps < 0) return std::nullopt;
  }
  return trace(graph, from, to);
}

std::optional<std::vector<Position>> find_route(NavGraph& graph, NavPoint from, NavPoint to,
                                                const Estimate& estimate, Budget& budget) {
  const std::uint32_t stamp = graph.new_stamp();
  std::vector<std::uint32_t> to_goal;
  find_distances(*to.chunk, to.index, false, to_goal);
  budget.spend(count_of(to_goal) / 4);
  const auto exit_at = [](NavPoint exit) -> NavChunk::Exit& {
    return exit.chunk->exits[exit.index];
  };

  OpenList<NavPoint> open;
  constexpr std::int64_t endless = INT64_MAX;
  std::int64_t best = endless;
  NavPoint last;
  const auto go_on = [&](NavPoint place, std::int64_t spent, NavPoint parent) {
    if (place.chunk == to.chunk && to_goal[place.index] != NavChunk::unreached) {
      const std::int64_t whole =
          spent + (std::int64_t{to_goal[place.index]} << NavChunk::table_shift);
      if (whole < best) std::tie(best, last) = std::pair(whole, parent);
    }
    const std::span<const std::uint32_t> distances = graph.to_exits(place);
    NavChunk& chunk = *place.chunk;
    if (std::exchange(chunk.stamp, stamp) != stamp) chunk.spent.assign(distances.size(), endless);
    for (std::uint32_t number = 0; number < distances.size(); ++number) {
      const std::int64_t cost =
          distances[number] == NavChunk::unreached
              ? endless
              : spent + (std::int64_t{distances[number]} << NavChunk::table_shift);
      if (cost >= chunk.spent[number]) continue;
      NavChunk::Exit& exit = chunk.exits[number];
      chunk.spent[number] = cost;
      exit.parent = parent;
      open.push(cost + exit.link.cost + estimate(exit.landing), {&chunk, number});
    }
  };
  if (!budget.admits_around(graph, *from.chunk)) return std::nullopt;
  for (go_on(from, 0, {}); !open.empty();) {
    const auto [rank, next] = open.pop();
    if (rank >= best) break;
    // No cost is less than that of an exit that is done.
    const std::int64_t spent = std::exchange(next.chunk->spent[next.index], -1);
    if (spent < 0) continue;
    budget.spend(1);
    const NavChunk::Exit& exit = exit_at(next);
    NavPoint place = exit.beyond;
    if (!budget.admits_around(graph, place.chunk != nullptr
                                         ? *place.chunk
                                         : graph.slot_beyond(*next.chunk, exit.link)))
      return std::nullopt;
    if (place.chunk == nullptr) place = graph.follow(*next.chunk, exit.link);
    if (place.chunk != nullptr) go_on(place, spent + exit.link.cost, next);
  }
  if (best == endless) return std::nullopt;
  std::vector<Position> route;
  for (NavPoint exit = last; exit.chunk != nullptr; exit = exit_at(exit).parent)
    route.push_back(position_of(graph.follow(*exit.chunk, exit_at(exit).link)));
  return route;
}

}  // namespace rhomb::sim
