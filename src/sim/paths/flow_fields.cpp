#include "sim/paths/flow_fields.hpp"

namespace rhomb::sim {
namespace {

constexpr std::int64_t unreached = INT64_MAX / 4;

std::int64_t from_table(std::uint32_t distance) {
  return distance == NavChunk::unreached ? unreached
                                         : std::int64_t{distance} << NavChunk::table_shift;
}

}  // namespace

NearField::NearField(NavGraph& graph, NavPoint goal)
    : graph_(&graph),
      goal_(position_of(goal)),
      middle_(goal.chunk->place),
      revision_(graph.undone().revision()) {
  *cost_at(goal) = 0;
  open_.push(0, goal);
}

bool NearField::is_current() {
  bool is_undone = false;
  const bool is_known = graph_->undone().replay(revision_, [&](Cell place) {
    is_undone =
        is_undone || std::max(std::abs(place.x - middle_.x), std::abs(place.y - middle_.y)) <= 1;
  });
  revision_ = graph_->undone().revision();
  return is_known && !is_undone;
}

std::int64_t* NearField::cost_at(NavPoint place) {
  if (place.chunk == nullptr) return nullptr;
  const Cell own = stepped(place.chunk->place, middle_, -1);
  if (std::max(std::abs(own.x), std::abs(own.y)) > 1) return nullptr;
  std::vector<std::int64_t>& costs = costs_[to_size(own.y * 3 + own.x + 4)];
  if (costs.empty()) costs.assign(place.chunk->nodes.size(), unreached);
  return &costs[place.index];
}

NavPoint NearField::next_to(NavChunk& chunk, NavChunk::Link link) {
  if (link.way == NavChunk::Link::own) return {&chunk, link.to};
  const Cell other = stepped(graph_->slot_beyond(chunk, link).place, middle_, -1);
  const bool is_outside =
      link.way == NavChunk::Link::warp || std::max(std::abs(other.x), std::abs(other.y)) > 1;
  return is_outside ? NavPoint{} : graph_->follow(chunk, link);
}

std::optional<Path> NearField::follow(NavPoint from, Fixed length) {
  const std::int64_t* own = cost_at(from);
  if (own == nullptr) return std::nullopt;
  while (!open_.empty() && open_.least() <= *own) {
    const auto [cost, place] = open_.pop();
    if (cost != *cost_at(place)) continue;
    for (const NavChunk::Link link : place.chunk->links_of(place.index)) {
      const NavPoint before = link.leads_back ? next_to(*place.chunk, link) : NavPoint{};
      std::int64_t* known = cost_at(before);
      if (known != nullptr && cost + link.cost < *known)
        open_.push(*known = cost + link.cost, before);
    }
  }
  if (*own == unreached) return std::nullopt;

  Path path{{position_of(from)}, 0};
  for (; *own > 0 && length > 0; own = cost_at(from)) {
    // Of the steps that are as good, the one that heads for the goal keeps the way straight.
    std::optional<std::pair<Fixed, NavPoint>> best;
    for (const NavChunk::Link link : from.chunk->links_of(from.index)) {
      const NavPoint next = link.leads_there ? next_to(*from.chunk, link) : NavPoint{};
      if (next.chunk == nullptr || *cost_at(next) + link.cost != *own) continue;
      const Fixed rest = distance_of(goal_ - position_of(next));
      if (!best || rest < best->first) best = {rest, next};
    }
    from = best.value().second;
    length -= distance_of(position_of(from) - path.points.back());
    path.points.push_back(position_of(from));
  }
  path.cost = Fixed::from_raw(*own >> (cost_bits - Fixed::fraction_bits));
  return path;
}

Position FarField::anchor_of(NavPoint goal) {
  const std::vector<NavChunk::Node>& nodes = goal.chunk->nodes;
  const auto first = std::ranges::find(nodes, node_of(goal).region, &NavChunk::Node::region);
  return position_of({goal.chunk, static_cast<std::uint32_t>(first - nodes.begin())});
}

FarField::FarField(NavGraph& graph, NavPoint goal)
    : graph_(&graph),
      anchor_(anchor_of(goal)),
      goal_chunk_(goal.chunk->place),
      revision_(graph.undone().revision()) {
  find_distances(*goal.chunk, goal.index, false, to_goal_);
  catch_up();
}

std::pair<std::int64_t, std::uint32_t> FarField::best_from(NavPoint place) {
  std::pair<std::int64_t, std::uint32_t> best{unreached, 0};
  if (place.chunk != nullptr && is_goal(place)) return {0, 0};
  const auto entries = place.chunk != nullptr ? entries_.find(place.chunk->place) : entries_.end();
  if (entries == entries_.end()) return best;
  const std::span<const std::uint32_t> distances = graph_->to_exits(place);
  for (std::uint32_t exit = 0; exit < distances.size(); ++exit) {
    const Entry& entry = entries->second[exit];
    if (entry.is_done) best = std::min(best, {entry.cost + from_table(distances[exit]), exit});
  }
  return best;
}

void FarField::offer(NavChunk& chunk, std::uint32_t exit, std::int64_t cost) {
  if (cost >= unreached) return;
  Entry& entry = entries_.try_emplace(chunk.place, chunk.exits.size()).first->second[exit];
  if (cost >= entry.cost) return;
  entry = {cost};
  open_.emplace(cost, chunk.place.y, chunk.place.x, exit);
}

// With no exit, from the goal.
bool FarField::spread_from(NavChunk& chunk, std::optional<std::uint32_t> exit, Budget& budget) {
  if (!std::ranges::all_of(graph_->sources_of(chunk.place), [&](NavChunk* source) {
        return budget.admits_around(*graph_, *source);
      }))
    return false;
  const std::int64_t cost = exit ? entries_[chunk.place][*exit].cost : 0;
  graph_->for_each_entry(chunk, [&](NavChunk& source, std::uint32_t number, NavPoint to) {
    if (!exit && !is_goal(to)) return;
    offer(source, number,
          cost + source.exits[number].link.cost +
              (exit ? from_table(graph_->to_exits(to)[*exit]) : 0));
  });
  return true;
}

bool FarField::catch_up() {
  std::vector<Cell> places;
  const bool is_known = graph_->undone().replay(revision_, [&](Cell place) {
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  });
  // The goal's chunk may have new exits, but not new nodes.
  const NavChunk& goal = graph_->slot_at(goal_chunk_);
  if (!is_known || !goal.is_made || goal.made_at > revision_) return false;
  revision_ = graph_->undone().revision();
  // A new warp may lead from anywhere.
  std::vector<Position> ends;
  for (const NavGraph::Shortcut& shortcut : graph_->shortcuts())
    ends.insert(ends.end(), {shortcut.box.low, shortcut.box.high, shortcut.to});
  if (std::exchange(warp_ends_, ends) != ends && has_begun_) return false;
  if (!places.empty() && has_begun_) mend(places);
  return true;
}

// All that led through the chunks is forgotten, and offered again what its neighbours still know.
void FarField::mend(const std::vector<Cell>& places) {
  struct Lost {
    NavChunk* chunk;
    std::uint32_t exit;
    std::int64_t cost;
  };
  std::vector<Lost> lost;
  const auto forget = [&](NavChunk& chunk, std::uint32_t exit, std::int64_t least) {
    const auto entries = entries_.find(chunk.place);
    if (entries == entries_.end()) return;
    Entry& entry = entries->second[exit];
    if (entry.cost < unreached && entry.cost >= least)
      lost.push_back({&chunk, exit, std::exchange(entry, {}).cost});
  };
  for (const Cell place : places) entries_.erase(place);
  for (const Cell place : places) {
    for (NavChunk* source : graph_->sources_of(place)) {
      for (std::uint32_t exit = 0; exit < source->exits.size(); ++exit) {
        if (NavChunk::around(source->exits[exit].landing) == place) forget(*source, exit, 0);
      }
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t next = 0; next < lost.size(); ++next) {
    const Lost own = lost[next];
    graph_->for_each_entry(*own.chunk, [&](NavChunk& source, std::uint32_t exit, NavPoint to) {
      if (const std::uint32_t distance = graph_->to_exits(to)[own.exit];
          distance != NavChunk::unreached)
        forget(source, exit, own.cost + source.exits[exit].link.cost + from_table(distance));
    });
  }
  for (const Cell place : places) {
    NavChunk& chunk = graph_->with_exits(graph_->slot_at(place));
    for (std::uint32_t exit = 0; exit < chunk.exits.size(); ++exit)
      lost.push_back({&chunk, exit, 0});
  }
  for (const Lost& own : lost) {
    const NavChunk::Exit& exit = own.chunk->exits[own.exit];
    const Cell beyond = NavChunk::around(exit.landing);
    if (beyond == goal_chunk_ || entries_.contains(beyond))
      offer(*own.chunk, own.exit,
            best_from(graph_->follow(*own.chunk, exit.link)).first + exit.link.cost);
  }
}

std::optional<std::vector<Position>> FarField::route_from(NavPoint from, Budget& budget) {
  has_begun_ = has_begun_ || spread_from(graph_->chunk_at(goal_chunk_), std::nullopt, budget);
  if (!has_begun_) return std::nullopt;
  std::int64_t best = best_from(from).first;
  while (!open_.empty() && std::get<0>(open_.top()) <= best) {
    const Waiting next = open_.top();
    const auto [cost, y, x, exit] = next;
    const auto entries = entries_.find({x, y});
    const bool is_current = entries != entries_.end() && exit < entries->second.size() &&
                            entries->second[exit].cost == cost && !entries->second[exit].is_done;
    open_.pop();
    if (!is_current) continue;
    if (!spread_from(graph_->chunk_at({x, y}), exit, budget)) {
      open_.push(next);
      return std::nullopt;
    }
    entries_[{x, y}][exit].is_done = true;
    if (from.chunk->place == Cell{x, y}) best = best_from(from).first;
  }
  if (best >= unreached) return std::nullopt;
  std::vector<Position> route;
  while (!is_goal(from)) {
    from = graph_->follow(*from.chunk, from.chunk->exits[best_from(from).second].link);
    route.push_back(position_of(from));
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace rhomb::sim
