#include "sim/paths/pathfinder.hpp"

#include <utility>

#include "sim/paths/smoothing.hpp"

namespace rhomb::sim {
namespace {

constexpr std::size_t most_kept = 16;

/// The entry that passes a test, or else a new one, at the front of a list that stays short.
template <typename Entry, typename Test, typename Make>
Entry& recall(std::list<Entry>& entries, const Test& test, const Make& make) {
  const auto found = std::ranges::find_if(entries, test);
  if (found != entries.end()) {
    entries.splice(entries.begin(), entries, found);
  } else {
    entries.push_front(make());
    if (entries.size() > most_kept) entries.pop_back();
  }
  return entries.front();
}

/// Of places that are as near to a goal, the one on the side that one comes from is best.
Fixed bias_of(Flat place, Position from) {
  return length_of(place - flat(from)) / 256;
}

/// The nodes at its own point and within a distance of a place, the nearest first. Those on another
/// floor are left out.
std::vector<NavPoint> places_near(WayGraph& graph, Position centre, Fixed within, Fixed rise,
                                  Position from) {
  std::vector<std::pair<Fixed, NavPoint>> found;
  const Cell own = graph.point_near(flat(centre));
  const int reach = (within / graph.pitch()).floor() + (within > 0 ? 1 : 0);
  for_each_cell({stepped(own, {-1, -1}, reach), stepped(own, {1, 1}, reach + 1)}, [&](Cell point) {
    const Fixed across = length_of(graph.place_of(point) - flat(centre));
    for (int layer = 0;
         (across <= within || point == own) && layer < count_of(graph.nodes_at(point)); ++layer) {
      const Fixed up = abs(graph.position_of({point, layer}).z - centre.z);
      if (up <= rise)
        found.emplace_back(across + 2 * up + bias_of(graph.place_of(point), from),
                           NavPoint{point, layer});
    }
  });
  std::ranges::stable_sort(found, {}, &std::pair<Fixed, NavPoint>::first);
  std::vector<NavPoint> places;
  for (const auto& entry : found) places.push_back(entry.second);
  return places;
}

/// One that is in a lift between its stops, or against a wall, gets to no node as it is.
std::optional<NavPoint> start_of(WayGraph& graph, const Stance& from) {
  const std::vector<NavPoint> places =
      places_near(graph, from.feet, graph.pitch() * 1.5, sky, from.feet);
  for (const NavPoint place : places) {
    if (graph.leads_to(from, place)) return place;
  }
  const auto own = std::ranges::find(places, graph.point_near(flat(from.feet)), &NavPoint::point);
  return own != places.end() ? std::optional(*own) : std::nullopt;
}

std::vector<NavPoint> goals_of(WayGraph& graph, const WorldState& world, Position goal,
                               Fixed within, Position from) {
  const Fixed least = graph.kind().in_sectors ? graph.kind().body.radius + graph.pitch() : 0;
  return places_near(graph, goal, std::max(within, least),
                     within + world.options.storey_height * 0.5, from);
}

}  // namespace

bool Pathfinder::is_free(Cell square) const {
  const Cell cell = world_->lattice.cell_of(square);
  return world_->cells.contains(cell) &&
         std::ranges::all_of(world_->planes, [&](const world::TilePlane& plane) {
           return world_->types[plane[cell]].type.blocks == Blocks::nothing;
         });
}

void Pathfinder::catch_up() {
  if (revision_ == world_->collisions.revision()) return;
  using Cause = world::CollisionChange::Cause;
  const bool known =
      world_->collisions.replay(revision_, [&](const world::CollisionChange& change) {
        if (change.cause == Cause::solid_thing) has_solid_things_.reset();
        if (change.cause == Cause::solid_thing || change.cause == Cause::grid) summary_.reset();
        if (change.cause != Cause::grid || !plain_) return;
        for_each_cell(common(squares_under(change.box), squares_), [&](Cell square) {
          plain_->set(stepped(square, squares_.first, -1), is_free(square));
        });
      });
  revision_ = world_->collisions.revision();
  if (known) return;
  summary_.reset();
  has_solid_things_.reset();
  plain_.reset();
}

Pathfinder::Summary Pathfinder::summarise() {
  const WorldState& world = *world_;
  if (!has_solid_things_) {
    has_solid_things_ =
        std::ranges::any_of(world.things.slots(), [&](const world::ThingStore::Slot& slot) {
          return !slot.has_body &&
                 world::bears_on_paths(slot.thing, world.types[slot.thing.type].type);
        });
  }
  squares_ = squares_of(world);
  Summary summary{!*has_solid_things_ && world.sectors.empty() && count_in(squares_) <= 1 << 26 &&
                  (world.heights.is_level() || world.heights.smoothing() != Smoothing::steps)};
  for (const world::TilePlane& plane : world.planes) {
    plane.for_each_type([&](TypeId id) {
      const world::TypeEntry& type = world.types[id];
      summary.least_cost = std::min(summary.least_cost, type.type.cost);
      summary.is_plain = summary.is_plain && *plane.plane.z == 0 && type.type.cost == 1 &&
                         kind_of_tile(world, type) != Solid::Kind::platform;
    });
  }
  return summary;
}

Pathfinder::Ways& Pathfinder::ways_for(Body body, bool all_doors_open, unsigned keys,
                                       bool in_sectors) {
  body.speed = 0;
  const WayGraph::Kind kind{body, all_doors_open, keys, in_sectors};
  Ways& ways = recall(
      ways_, [&](const Ways& own) { return own.graph.kind() == kind; },
      [&] {
        return Ways{{*world_, *solids_, kind}};
      });
  ways.graph.catch_up();
  return ways;
}

std::optional<Path> Pathfinder::find_on_plain(Position from, Position to, Fixed within) {
  const Cell first = squares_.first;
  if (!plain_) {
    plain_.emplace(Size{squares_.end.x - first.x, squares_.end.y - first.y},
                   [&](Cell square) { return is_free(stepped(square, first)); });
  }
  const auto middle_of = [](Cell square) { return flat(world::middle_of(square)); };
  const Cell start = stepped(square_at(flat(from)), first, -1);
  if (!squares_.contains(square_at(flat(from))) || !plain_->is_free(start)) return std::nullopt;
  std::optional<std::pair<Fixed, Cell>> goal;
  for_each_cell(common(squares_around(flat(to), within), squares_), [&](Cell square) {
    const Fixed gap = length_of(middle_of(square) - flat(to));
    const Fixed rank = gap + bias_of(middle_of(square), from);
    const Cell own = stepped(square, first, -1);
    if ((gap <= within || square == square_at(flat(to))) && (!goal || rank < goal->first) &&
        plain_->is_free(own) && plain_->are_joined(start, own))
      goal = {rank, own};
  });
  if (!goal || abs(to.z - world_->heights.at(to)) > within + world_->options.storey_height * 0.5)
    return std::nullopt;
  const JumpSearch::Found found = jumps_.find(*plain_, start, goal->second);
  Path path{std::vector<Position>(found.squares.size()),
            Fixed::from_raw(found.length >> (JumpSearch::fraction_bits - Fixed::fraction_bits))};
  std::ranges::transform(found.squares, path.points.begin(), [&](Cell own) {
    const Cell square = stepped(own, first);
    return raised(middle_of(square),
                  world_->heights.is_level() ? 0 : world_->heights.of_square(square));
  });
  return path;
}

std::optional<Path> Pathfinder::find_in_graph(Position from, Position to,
                                              const PathOptions& options, unsigned keys) {
  const Stance stance = stance_at(*world_, from);
  WayGraph& graph = ways_for(options.body, options.all_doors_open, keys, stance.convex >= 0).graph;
  const std::optional<NavPoint> start = start_of(graph, stance);
  if (!start) return std::nullopt;
  std::vector<WayGraph::Region> cut_off;
  for (const NavPoint goal : goals_of(graph, *world_, to, options.within, from)) {
    if (std::ranges::find(cut_off, graph.region_of(goal)) != cut_off.end()) continue;
    if (is_reachable(graph, *start, goal))
      return cheapest_way(graph, *start, goal, summary_->least_cost);
    cut_off.push_back(graph.region_of(goal));
  }
  return std::nullopt;
}

std::optional<Path> Pathfinder::find(Position from, Position to, const PathOptions& options,
                                     unsigned keys) {
  catch_up();
  if (!summary_) summary_ = summarise();
  const bool is_plain =
      summary_->is_plain && options.body.gait == Gait::walking && options.body.radius <= 0.5;
  std::optional<Path> path =
      is_plain ? find_on_plain(from, to, options.within) : find_in_graph(from, to, options, keys);
  if (!path || !options.smooth) return path;

  // A smooth path runs between the very places, as far as the body gets to them.
  std::vector<Position>& points = path->points;
  Probe probe(*world_, *solids_);
  probe.take(options.body);
  const Position last = points.back();
  const std::optional<Stance> end = probe.sweep(stance_at(*world_, last), flat(to));
  if (end && flat(last) != flat(to) && abs(end->feet.z - last.z) <= options.body.step)
    points.push_back(end->feet);
  if (from != points.front()) points.insert(points.begin(), from);
  is_plain ? smooth(*plain_, squares_.first, options.body.radius, points)
           : smooth(*world_, *solids_, options, keys, points);
  return path;
}

std::optional<Pathfinder::Heading> Pathfinder::flow(const Body& body, const Stance& from,
                                                    Position goal) {
  Ways& ways = ways_for(body, false, 0, from.convex >= 0);
  WayGraph& graph = ways.graph;
  Flow& flow = recall(
      ways.flows, [&](const Flow& own) { return own.goal == goal; },
      [&] {
        return Flow{goal, graph.version() - 1, std::nullopt};
      });
  if (std::exchange(flow.version, graph.version()) != graph.version()) {
    const std::vector<NavPoint> goals = goals_of(graph, *world_, goal, 2, goal);
    flow.field.reset();
    if (!goals.empty()) flow.field.emplace(graph, goals.front());
  }
  if (!flow.field) return std::nullopt;
  const Cell point = graph.point_near(flat(from.feet));
  std::optional<NavPoint> place;
  if (const std::span<const WayGraph::Node> own = graph.nodes_at(point);
      own.size() == 1 &&
      own[0].links[0] * own[0].links[1] * own[0].links[2] * own[0].links[3] != 0) {
    place = {point, 0};
  } else {
    place = start_of(graph, from);
  }
  const std::optional<NavPoint> next = place ? flow.field->next(*place) : std::nullopt;
  if (!next) return std::nullopt;
  return Heading{graph.position_of(*next), next == place};
}

}  // namespace rhomb::sim
