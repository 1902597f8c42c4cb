#include "sim/movers/orders.hpp"

#include "sim/movers/room_finder.hpp"
#include "sim/paths/smoothing.hpp"

namespace rhomb::sim {
namespace {

using Order = Mover::Order;

constexpr Fixed never_near = sky * sky;
/// A leg is the first half of the best way to a place on the route that is at least so far off.
constexpr Fixed leg_reach = 24;
/// Up to this far an order first tries for the very best way.
constexpr Fixed near_order = 40;
/// These are steps of a search.
constexpr std::int64_t steps_for_near_order = 4000;
constexpr std::int64_t steps_for_leg = 40000;
constexpr std::int64_t steps_in_a_tick = 20000;
/// What an order costs beside its searches, and what smoothing does for each cell.
constexpr std::int64_t steps_for_order = 40;
constexpr std::int64_t steps_for_cell = 4;

Position feet_of(const State& state, const Mover& mover) {
  return state.world.things[mover.id.slot].thing.position;
}

Pathfinder::Wanted wanted_by(const State& state, const Mover& mover) {
  return {mover.body, feet_of(state, mover), mover.goal, mover.within, false, mover.keys};
}

Fixed length_along(std::span<const Position> points) {
  Fixed length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) length += distance_of(points[i] - points[i - 1]);
  return length;
}

void wait_for_plan(State& state, Mover& mover) {
  if (!std::exchange(mover.is_waiting, true)) state.play.waiting.push_back(mover.id);
}

/// The first point is where it is, and `rest` is what follows the last.
void set_way(Mover& mover, const std::vector<Position>& points, std::optional<Fixed> rest) {
  const std::size_t skipped = points.size() > 1 ? 1 : 0;
  mover.way.assign(points.rbegin(), points.rend() - static_cast<std::ptrdiff_t>(skipped));
  mover.has_more = rest.has_value();
  mover.beyond = length_along(mover.way) + rest.value_or(0);
  mover.coast = 0;
  // A new plan is no progress. Nor does one who is jostled to and fro gain by a slightly longer
  // one.
  const Fixed left = mover.beyond + distance_of(mover.way.back() - points.front());
  const bool is_jostled = mover.stalled > 3 && left > mover.left && left < mover.left + 2;
  if (mover.nearest < never_near && !is_jostled) mover.nearest += left - mover.left;
  mover.left = left;
}

class Planner {
 public:
  Planner(State& state, Mover& mover, Budget& budget)
      : paths_(state.paths), mover_(mover), budget_(budget), wanted_(wanted_by(state, mover)) {}

  /// False if there is no way, or if the budget was short.
  bool plan() {
    budget_.spend(steps_for_order);
    if (mover_.order == Order::flock) return plan_flock();
    if (Plain* plain = paths_.plain_for(mover_.body)) return plan_on(*plain);
    const std::optional<Pathfinder::Ends> ends = paths_.ends_of(wanted_);
    if (!ends) return false;
    NavGraph& graph = ends->ways->graph;
    mover_.takes_warps = graph.kind().takes_warps;
    mover_.route = {position_of(ends->to)};
    if (distance_of(mover_.route.front() - wanted_.from) < near_order &&
        plan_to(graph, ends->from, ends->to, steps_for_near_order))
      return true;
    const std::optional<std::vector<Position>> route =
        find_route(graph, ends->from, ends->to, paths_.estimate_to(graph, ends->to), budget_);
    if (!route) return false;
    mover_.route.insert(mover_.route.end(), route->begin(), route->end());
    return follow_route(graph, ends->from);
  }

  bool plan_leg() {
    if (mover_.order == Order::walk && mover_.route.empty()) return false;
    Pathfinder::Ways& ways = paths_.ways_for(wanted_, mover_.takes_warps);
    const NavPoint start = ways.graph.start_of(wanted_.from);
    if (start.chunk == nullptr) return false;
    if (mover_.order == Order::flock && follow_field(ways, start, goal_in(ways.graph))) return true;
    return !mover_.route.empty() && follow_route(ways.graph, start);
  }

  void plan_detour(const std::vector<Bystander>& bystanders) {
    constexpr Fixed far_enough = 4;
    NavGraph& graph = paths_.ways_for(wanted_, mover_.takes_warps).graph;
    // It joins its way again some cells on.
    std::vector<Position> rest = mover_.way;
    Position from = wanted_.from;
    Fixed spare = far_enough;
    for (; rest.size() > 1 && distance_of(rest.back() - from) < spare; rest.pop_back()) {
      spare -= distance_of(rest.back() - from);
      from = rest.back();
    }
    const Fixed length = distance_of(rest.back() - from);
    const Position aim =
        length <= spare ? rest.back() : from + (rest.back() - from) * (spare / length);
    const NavPoint start = graph.start_of(wanted_.from);
    const std::vector<NavPoint> ends = graph.ends_at(aim, 1.5, wanted_.from);
    const auto end = std::ranges::find_if(ends, [&](NavPoint node) {
      return std::ranges::none_of(
          bystanders, [&](const Bystander& other) { return other.is_at(position_of(node)); });
    });
    if (start.chunk == nullptr || end == ends.end()) return;
    std::int64_t steps = steps_for_near_order;
    std::optional<Trip> trip =
        cheapest_way(graph, start, *end, paths_.estimate_to(graph, *end), steps, bystanders);
    if (!trip || !trip->landings.empty()) return;
    std::vector<Position>& points = trip->path.points;
    if (points.size() > 1 && std::ranges::any_of(bystanders, [&](const Bystander& other) {
          return other.is_at(points.front());
        }))
      points.erase(points.begin());
    points.insert(points.begin(), wanted_.from);
    smooth(graph, points, bystanders);
    points.insert(points.end(), rest.rbegin(), rest.rend());
    set_way(
        mover_, points,
        mover_.has_more ? std::optional(mover_.beyond - length_along(mover_.way)) : std::nullopt);
  }

 private:
  bool plan_on(Plain& plain) {
    const std::optional<Position> end = plain.end_of(wanted_.from, wanted_.to, wanted_.within);
    if (!end) return false;
    std::int64_t steps = 0;
    std::vector<Position> points = plain.find(wanted_.from, *end, steps).points;
    budget_.spend(2 * steps + count_of(points) * steps_for_cell / 2);
    paths_.join_ends(mover_.body, wanted_.from, wanted_.to, points);
    plain.smooth(mover_.body.radius, points);
    mover_.route.clear();
    set_way(mover_, points, std::nullopt);
    return true;
  }

  void take(NavGraph& graph, std::vector<Position> points, std::optional<Fixed> rest,
            bool crosses_line = false) {
    budget_.spend(count_of(points) * steps_for_cell);
    const Position last = points.back();
    if (crosses_line) points.pop_back();
    const bool is_to_goal = !rest && mover_.order == Order::walk;
    paths_.join_ends(mover_.body, wanted_.from,
                     is_to_goal ? std::optional(wanted_.to) : std::nullopt, points);
    smooth(graph, points);
    if (crosses_line) {
      // Either end of its step over a teleport's line may be so near that it would turn too soon.
      const Flat step = flat(last) - flat(points.back());
      const Offset more = Offset{step.x, step.y, 0} * 0.3125;
      points.insert(points.end(), {points.back() - more, last + more});
    }
    set_way(mover_, points, rest);
  }

  /// To the next point of its route.
  bool plan_to(NavGraph& graph, NavPoint start, NavPoint aim, std::int64_t most) {
    std::int64_t steps = most;
    std::optional<Trip> trip =
        cheapest_way(graph, start, aim, paths_.estimate_to(graph, aim), steps);
    budget_.spend(most - steps);
    if (!trip) return false;
    std::vector<Position>& points = trip->path.points;
    const bool is_last = mover_.route.size() == 1;
    const std::size_t kept =
        std::min(is_last ? points.size() : points.size() / 2 + 1,
                 trip->landings.empty() ? points.size() : trip->landings.front());
    const bool has_more = kept < points.size() || !is_last || mover_.order == Order::flock;
    const Fixed rest =
        length_along(std::span(points).subspan(kept - 1)) + length_along(mover_.route);
    if (is_last && kept == points.size() && mover_.order == Order::flock) mover_.route.clear();
    points.resize(kept);
    const bool ends_in_warp = !trip->landings.empty() && kept == trip->landings.front();
    take(graph, std::move(points), has_more ? std::optional(rest) : std::nullopt,
         ends_in_warp && kept > 1 && !graph.space().world().wiring.lines.empty());
    return true;
  }

  bool follow_route(NavGraph& graph, NavPoint start) {
    std::vector<Position>& route = mover_.route;
    Fixed distance = distance_of(route.back() - wanted_.from);
    for (; route.size() > 1 && distance < leg_reach; route.pop_back())
      distance += distance_of(route[route.size() - 2] - route.back());
    const std::vector<NavPoint> aims = graph.ends_at(route.back(), 0, route.back());
    return !aims.empty() && plan_to(graph, start, aims.front(), steps_for_leg);
  }

  NavPoint goal_in(NavGraph& graph) const {
    const std::vector<NavPoint> goals = graph.ends_at(mover_.goal, 2, mover_.goal);
    return goals.empty() ? NavPoint{} : goals.front();
  }

  bool follow_field(Pathfinder::Ways& ways, NavPoint start, NavPoint goal) {
    if (goal.chunk == nullptr || !NearField::covers(goal, start)) return false;
    ways.near_fields.remove_if([](NearField& own) { return !own.is_current(); });
    std::optional<Path> path =
        recall(
            ways.near_fields, [&](const NearField& own) { return own.goal() == position_of(goal); },
            [&] { return NearField(ways.graph, goal); })
            .follow(start, leg_reach / 2);
    if (!path) return false;
    mover_.route.clear();
    take(ways.graph, std::move(path->points),
         path->cost > 0 ? std::optional(path->cost) : std::nullopt);
    return true;
  }

  bool plan_flock() {
    mover_.takes_warps = paths_.should_take_warps(mover_.goal);
    Pathfinder::Ways& ways = paths_.ways_for(wanted_, mover_.takes_warps);
    NavGraph& graph = ways.graph;
    const NavPoint start = graph.start_of(wanted_.from);
    const NavPoint goal = goal_in(graph);
    if (start.chunk == nullptr || goal.chunk == nullptr ||
        !is_reachable(graph, start, goal, &budget_))
      return false;
    if (follow_field(ways, start, goal)) return true;
    ways.far_fields.remove_if([](FarField& own) { return !own.catch_up(); });
    const Position anchor = FarField::anchor_of(goal);
    std::optional<std::vector<Position>> route =
        recall(
            ways.far_fields, [&](const FarField& own) { return own.anchor() == anchor; },
            [&] { return FarField(graph, goal); })
            .route_from(start, budget_);
    if (!route) return false;
    mover_.route = std::move(*route);
    return follow_route(graph, start);
  }

  Pathfinder& paths_;
  Mover& mover_;
  Budget& budget_;
  Pathfinder::Wanted wanted_;
};

/// One who is sent to much the same place again is as held up as before.
void begin_order(State& state, Mover& mover, Order order, Position goal) {
  const bool goes_on =
      mover.order == order && distance_of(goal - mover.goal) < (order == Order::flock ? 4 : 1);
  if (!goes_on) {
    cancel_order(mover, order);
    mover.nearest = never_near;
  }
  if (goes_on && mover.nearest < never_near) mover.nearest += distance_of(goal - mover.goal);
  mover.goal = goal;
  wait_for_plan(state, mover);
}

}  // namespace

void cancel_order(Mover& mover, Order next) {
  mover.order = next;
  mover.velocity = {};
  mover.facing = mover.heading = {};
  mover.way.clear();
  mover.route.clear();
  mover.has_more = false;
  mover.coast = mover.stalled = mover.jammed = mover.ranked = 0;
}

void end_order(State& state, Mover& mover, Event::Kind why) {
  cancel_order(mover, why == Event::Kind::arrived ? Order::rest : Order::steer);
  state.events.push_back({why, mover.id});
}

bool order_walk(State& state, Mover& mover, Position goal, Fixed within) {
  dig_out(state, mover);
  const Pathfinder::Wanted wanted{mover.body, feet_of(state, mover), goal, within, false,
                                  mover.keys};
  Plain* plain = state.paths.plain_for(mover.body);
  if (plain != nullptr ? !plain->end_of(wanted.from, goal, within) : !state.paths.ends_of(wanted))
    return false;
  mover.within = within;
  begin_order(state, mover, Order::walk, goal);
  return true;
}

void order_flock(State& state, Mover& mover, Position goal) {
  // A route stays good from afar while the goal is near its end.
  const bool is_still_good =
      mover.order == Order::flock && !mover.way.empty() &&
      (goal == mover.goal ||
       (mover.route.size() > 3 && distance_of(mover.route.front() - goal) < leg_reach));
  if (is_still_good) {
    mover.goal = goal;
  } else {
    begin_order(state, mover, Order::flock, goal);
  }
}

void plan_orders(State& state) {
  std::deque<ThingId>& waiting = state.play.waiting;
  Budget budget(state.play.surveyed, steps_in_a_tick + count_of(state.world.things.slots()) / 2);
  for (std::size_t turns = waiting.size(); turns > 0 && !budget.is_spent(); --turns) {
    Mover* mover = state.mover(waiting.front());
    waiting.pop_front();
    if (mover == nullptr || !std::exchange(mover->is_waiting, false) || !mover->is_led()) continue;
    // One that is in the air is planned for where it lands.
    const bool is_falling = !mover->is_grounded && mover->rising != 0;
    if (!is_falling) dig_out(state, *mover);
    if (!is_falling && Planner(state, *mover, budget).plan()) continue;
    is_falling || budget.was_short() ? wait_for_plan(state, *mover)
                                     : end_order(state, *mover, Event::Kind::gave_up);
  }
}

void plan_leg(State& state, Mover& mover) {
  Budget none(state.play.surveyed, 0);
  if (!mover.is_waiting && !Planner(state, mover, none).plan_leg()) wait_for_plan(state, mover);
}

void plan_detour(State& state, Mover& mover) {
  constexpr Fixed sight = 12;
  const Position feet = feet_of(state, mover);
  std::vector<Bystander> bystanders;
  state.crowd.for_each_near({feet, feet}, sight, [&](std::uint32_t slot) {
    const Mover& other = state.play.movers[slot];
    if (other.order == Order::steer && state.crowd[slot].last_step == Flat{})
      bystanders.push_back(
          {state.crowd[slot].feet, other.body.radius + mover.body.radius - 1.0 / 32});
  });
  Budget none(state.play.surveyed, 0);
  Planner(state, mover, none).plan_detour(bystanders);
}

void go_on_after_warp(State& state, Mover& mover) {
  if (mover.order == Order::steer) return;
  if (!mover.is_led() || !mover.takes_warps || distance_of(mover.goal - feet_of(state, mover)) < 2)
    return cancel_order(mover, Order::rest);
  mover.way.clear();
  mover.route.clear();
  wait_for_plan(state, mover);
}

}  // namespace rhomb::sim
