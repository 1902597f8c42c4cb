#include "world/sectors/triangulation.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/numbers.hpp"

namespace rhomb::world {
namespace {

/// Whether `d` is well inside the circle through the others. Only the triangles' shapes depend on
/// it.
bool is_in_circle(Spot a, Spot b, Spot c, Spot d) {
  const auto term = [&](Spot p, Spot q, Spot r) {
    const auto x = static_cast<double>(p.x - d.x);
    const auto y = static_cast<double>(p.y - d.y);
    return (x * x + y * y) * static_cast<double>(turn(d, q, r));
  };
  const std::array terms{term(a, b, c), term(b, c, a), term(c, a, b)};
  return terms[0] + terms[1] + terms[2] >
         1e-12 * (std::abs(terms[0]) + std::abs(terms[1]) + std::abs(terms[2]));
}

bool lies_ahead(Spot from, Spot goal, Spot point) {
  return turn(from, goal, point) == 0 &&
         (goal.x - from.x) * (point.x - from.x) + (goal.y - from.y) * (point.y - from.y) > 0;
}

bool lie_apart(Spot from, Spot to, Spot a, Spot b) {
  return (turn(from, to, a) > 0 && turn(from, to, b) < 0) ||
         (turn(from, to, a) < 0 && turn(from, to, b) > 0);
}

/// Points that are near in this order are mostly near in the plane.
std::uint64_t interleaved(Spot point) {
  std::uint64_t key = 0;
  for (int bit = 0; bit < 30; ++bit) {
    key |= static_cast<std::uint64_t>((point.x + (1 << 29)) >> bit & 1) << 2 * bit;
    key |= static_cast<std::uint64_t>((point.y + (1 << 29)) >> bit & 1) << (2 * bit + 1);
  }
  return key;
}

}  // namespace

Triangulation::Triangulation(std::span<const Spot> points) : leaving_(4), given_(points.size()) {
  constexpr std::int64_t far = 1 << 29;
  points_ = {{-far, -far}, {far, -far}, {far, far}, {-far, far}};
  halves_.resize(6);
  set(0, {0});
  set(1, {1});
  set(4, {2});
  set(5, {3});
  join(2, 3, 2, 0);

  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  for (const Spot point : points) order.emplace_back(interleaved(point), order.size());
  std::ranges::sort(order);
  int near = 0;
  for (const auto& [key, index] : order) given_[index] = insert(points[index], near);
}

int Triangulation::add_triangle() {
  halves_.resize(halves_.size() + 3);
  return count_of(halves_) - 3;
}

void Triangulation::set(int index, Half value) {
  half(index) = value;
  if (value.twin >= 0) half(value.twin).twin = index;
  leaving_[to_size(value.from)] = index;
}

void Triangulation::join(int first, int second, int from, int to) {
  set(first, {from, second});
  set(second, {to, first});
}

int Triangulation::insert(Spot point, int& near) {
  int edge = near;
  for (int passed = 0; passed < 3;) {
    const bool beyond = turn(start_of(edge), start_of(next(edge)), point) < 0;
    edge = next(beyond ? half(edge).twin : edge);
    passed = beyond ? 0 : passed + 1;
  }
  near = edge;
  const std::array sides{edge, next(edge), previous(edge)};
  for (const int side : sides) {
    if (start_of(side) == point) return half(side).from;
  }
  for (const int side : sides) {
    if (turn(start_of(side), start_of(next(side)), point) == 0) return split_edge(side, point);
  }
  const int middle = count_of(points_);
  points_.push_back(point);
  leaving_.push_back(0);
  const std::array old{half(sides[0]), half(sides[1]), half(sides[2])};
  const std::array outer{edge, add_triangle(), add_triangle()};
  for (std::size_t i = 0; i < 3; ++i) {
    set(outer[i], old[i]);
    join(next(outer[i]), previous(outer[(i + 1) % 3]), old[(i + 1) % 3].from, middle);
  }
  restore_delaunay({outer.begin(), outer.end()});
  return middle;
}

int Triangulation::split_edge(int edge, Spot point) {
  const int twin = half(edge).twin;
  const int middle = count_of(points_);
  points_.push_back(point);
  leaving_.push_back(0);
  const std::array labels{half(edge).label, half(twin).label};
  // Around the new point: the four outer sides, each in a triangle of its own.
  const std::array old{half(next(edge)), half(previous(edge)), half(next(twin)),
                       half(previous(twin))};
  const std::array outer{next(edge), add_triangle(), next(twin), add_triangle()};
  for (std::size_t i = 0; i < 4; ++i) {
    set(outer[i], old[i]);
    join(next(outer[i]), previous(outer[(i + 1) % 4]), old[(i + 1) % 4].from, middle);
  }
  half(previous(outer[0])).label = half(next(outer[1])).label = labels[0];
  half(previous(outer[2])).label = half(next(outer[3])).label = labels[1];
  restore_delaunay({outer.begin(), outer.end()});
  return middle;
}

bool Triangulation::can_flip(int edge) const {
  const int twin = halves_[to_size(edge)].twin;
  return twin >= 0 && halves_[to_size(edge)].label < 0 &&
         lie_apart(start_of(previous(edge)), start_of(previous(twin)), start_of(edge),
                   start_of(twin));
}

// The edge and its twin keep their indices, and the four around them move on by one.
void Triangulation::flip(int edge) {
  const int twin = half(edge).twin;
  const std::array ring{next(edge), previous(edge), next(twin), previous(twin)};
  const std::array old{half(ring[0]), half(ring[1]), half(ring[2]), half(ring[3])};
  for (std::size_t i = 0; i < 4; ++i) set(ring[i], old[(i + 1) % 4]);
  join(edge, twin, old[3].from, old[1].from);
}

void Triangulation::restore_delaunay(std::vector<int> edges) {
  while (!edges.empty()) {
    const int edge = edges.back();
    edges.pop_back();
    const int twin = half(edge).twin;
    if (twin < 0 ||
        !is_in_circle(start_of(edge), start_of(twin), start_of(previous(edge)),
                      start_of(previous(twin))) ||
        !can_flip(edge)) {
      continue;
    }
    flip(edge);
    edges.insert(edges.end(), {next(edge), previous(edge), next(twin), previous(twin)});
  }
}

int Triangulation::find_half(int from, int to) const {
  // Only a corner has no triangles all around it.
  if (from < 4) return halves_[to_size(find_half(to, from))].twin;
  int edge = leaving_[to_size(from)];
  while (halves_[to_size(next(edge))].from != to) edge = halves_[to_size(previous(edge))].twin;
  return edge;
}

/// The half from a point that runs straight toward the goal, or whose triangle the way goes
/// through.
int Triangulation::leave_toward(int from, Spot goal) const {
  const Spot start = points_[to_size(from)];
  int edge = leaving_[to_size(from)];
  while (!lies_ahead(start, goal, start_of(next(edge))) &&
         !(turn(start, goal, start_of(next(edge))) < 0 &&
           turn(start, goal, start_of(previous(edge))) > 0)) {
    edge = halves_[to_size(previous(edge))].twin;
  }
  return edge;
}

/// Makes an edge from `from` to the first point on the way to `to`, and returns that point. If a
/// line is in the way, it returns a point on that instead, negated and with no edge made; or 0.
int Triangulation::reach_toward(int from, int to) {
  const Spot start = points_[to_size(from)];
  const Spot goal = points_[to_size(to)];
  int edge = next(leave_toward(from, goal));
  if (lies_ahead(start, goal, start_of(edge))) return half(edge).from;

  std::deque<std::pair<int, int>> crossed;
  int end = -1;
  while (end < 0) {
    const int twin = half(edge).twin;
    if (half(edge).label >= 0) {
      const Spot a = start_of(edge);
      const Spot b = start_of(twin);
      const auto before = static_cast<double>(turn(start, goal, a));
      const double share = before / (before - static_cast<double>(turn(start, goal, b)));
      const Spot point{a.x + std::llround(static_cast<double>(b.x - a.x) * share),
                       a.y + std::llround(static_cast<double>(b.y - a.y) * share)};
      const bool fits = std::ranges::all_of(
          std::array{next(edge), previous(edge), next(twin), previous(twin)},
          [&](int side) { return turn(start_of(side), start_of(next(side)), point) > 0; });
      return fits ? -split_edge(edge, point) : 0;
    }
    crossed.emplace_back(half(edge).from, half(twin).from);
    const std::int64_t side = turn(start, goal, start_of(previous(twin)));
    if (side == 0) end = half(previous(twin)).from;
    edge = side > 0 ? next(twin) : previous(twin);
  }
  for (; !crossed.empty(); crossed.pop_front()) {
    const int found = find_half(crossed.front().first, crossed.front().second);
    if (can_flip(found)) flip(found);
    const int twin = half(found).twin;
    if (lie_apart(start, goal, start_of(found), start_of(twin)))
      crossed.emplace_back(half(found).from, half(twin).from);
  }
  return end;
}

bool Triangulation::add_line(int from, int to, std::array<int, 2> labels) {
  constexpr std::size_t most_detours = 8;
  int here = given_[to_size(from)];
  std::vector<int> goals{given_[to_size(to)]};
  while (!goals.empty()) {
    if (here == goals.back()) {
      goals.pop_back();
      continue;
    }
    const int reached = reach_toward(here, goals.back());
    if (reached == 0 || goals.size() > most_detours) return false;
    if (reached < 0) {
      goals.push_back(-reached);
      continue;
    }
    Half& forward = half(find_half(here, reached));
    forward.label = std::max(forward.label, labels[0]);
    half(forward.twin).label = std::max(half(forward.twin).label, labels[1]);
    here = reached;
  }
  return true;
}

}  // namespace rhomb::world
