#include "sim/paths/pathfinder.hpp"

#include "sim/paths/smoothing.hpp"

namespace rhomb::sim {

Plain* Pathfinder::plain_for(const Body& body) {
  plain_.catch_up();
  return plain_.suits(body) ? &plain_ : nullptr;
}

const std::vector<NavGraph::Shortcut>& Pathfinder::shortcuts() {
  const std::uint64_t revision = space_->world().collisions.revision();
  if (std::exchange(shortcuts_revision_, revision) != revision)
    shortcuts_ = shortcuts_in(space_->world());
  return shortcuts_;
}

bool Pathfinder::should_take_warps(Position goal) {
  const auto is_at_goal = [&](const NavGraph::Shortcut& own) {
    return overlaps(own.box, flat(goal), 0.75);
  };
  return !shortcuts().empty() && std::ranges::none_of(shortcuts(), is_at_goal);
}

Pathfinder::Ways& Pathfinder::ways_for(const Wanted& wanted, bool takes_warps) {
  NavKind kind{wanted.body,
               wanted.all_doors_open,
               {wanted.keys.begin(), wanted.keys.end()},
               takes_warps,
               space_->has_country() || !space_->world().sectors.find(wanted.from)};
  kind.body.speed = 0;
  std::ranges::sort(kind.keys);
  Ways& ways = recall(
      ways_, [&](const Ways& own) { return own.graph.kind() == kind; },
      [&] {
        return Ways{{*space_, prospects_, kind}};
      });
  ways.graph.catch_up();
  return ways;
}

std::optional<Pathfinder::Ends> Pathfinder::ends_of(const Wanted& wanted) {
  const auto find_in = [&](Ways& ways, Fixed within) -> std::optional<Ends> {
    const NavPoint start = ways.graph.start_of(wanted.from);
    if (start.chunk == nullptr) return std::nullopt;
    std::vector<std::pair<NavChunk*, std::uint32_t>> cut_off;
    for (const NavPoint end : ways.graph.ends_at(wanted.to, within, wanted.from)) {
      const std::pair region(end.chunk, node_of(end).region);
      if (std::ranges::count(cut_off, region) > 0) continue;
      if (is_reachable(ways.graph, start, end)) return Ends{&ways, start, end};
      cut_off.push_back(region);
    }
    return std::nullopt;
  };
  const bool takes_warps = should_take_warps(wanted.to);
  const std::optional<Ends> ends = find_in(ways_for(wanted, takes_warps), wanted.within);
  if (ends || takes_warps || shortcuts().empty()) return ends;
  // No step leads into a warp then, so the path ends beside it.
  return find_in(ways_for(wanted, true), std::max<Fixed>(wanted.within, 1.5));
}

void Pathfinder::join_ends(const Body& body, Position from, std::optional<Position> to,
                           std::vector<Position>& points) {
  Probe probe(*space_);
  probe.take(body);
  const Position last = points.back();
  const std::optional<Position> end =
      to && flat(*to) != flat(last) ? probe.sweep(last, flat(*to)) : std::nullopt;
  if (end && abs(end->z - last.z) <= body.step) points.push_back(*end);
  if (from != points.front()) points.insert(points.begin(), from);
}

std::optional<Path> Pathfinder::find(const Wanted& wanted, bool is_smooth) {
  std::int64_t steps = 0;
  if (Plain* plain = plain_for(wanted.body)) {
    const std::optional<Position> end = plain->end_of(wanted.from, wanted.to, wanted.within);
    if (!end) return std::nullopt;
    Path path = plain->find(wanted.from, *end, steps);
    if (!is_smooth) return path;
    join_ends(wanted.body, wanted.from, wanted.to, path.points);
    plain->smooth(wanted.body.radius, path.points);
    return path;
  }
  const std::optional<Ends> ends = ends_of(wanted);
  if (!ends) return std::nullopt;
  NavGraph& graph = ends->ways->graph;
  steps = INT64_MAX;
  Trip trip =
      cheapest_way(graph, ends->from, ends->to, estimate_to(graph, ends->to), steps).value();
  if (!is_smooth) return trip.path;

  Path path{{}, trip.path.cost};
  trip.landings.push_back(trip.path.points.size());
  auto first = trip.path.points.begin();
  for (const std::size_t landing : trip.landings) {
    const auto end = trip.path.points.begin() + static_cast<std::ptrdiff_t>(landing);
    std::vector<Position> part(std::exchange(first, end), end);
    join_ends(wanted.body, path.points.empty() ? wanted.from : part.front(),
              end == trip.path.points.end() ? std::optional(wanted.to) : std::nullopt, part);
    smooth(graph, part);
    path.points.insert(path.points.end(), part.begin(), part.end());
  }
  return path;
}

}  // namespace rhomb::sim
