#include "pixel/coverage.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

constexpr std::int64_t whole = 1 << 16;  // The area of a pixel.

/// The part of an edge between two heights.
struct EdgeSlice {
  double top;
  double bottom;
  double left;
  double right;
};

EdgeSlice slice_of(const Edge& edge, double top, double bottom) {
  const auto [low, high] = std::minmax(edge.from.y, edge.to.y);
  EdgeSlice slice{std::max(top, low), std::min(bottom, high), edge.from.x, edge.to.x};
  if (high - low > 1e-9) {
    const double slope = (edge.to.x - edge.from.x) / (edge.to.y - edge.from.y);
    slice.left = edge.from.x + (slice.top - edge.from.y) * slope;
    slice.right = edge.from.x + (slice.bottom - edge.from.y) * slope;
  }
  if (slice.left > slice.right) std::swap(slice.left, slice.right);
  return slice;
}

/// How far `x` lies to the right of a slice, on average over its height.
double mean_reach(const EdgeSlice& slice, double x) {
  if (x <= slice.left) return 0;
  if (x >= slice.right) return x - (slice.left + slice.right) / 2;
  return (x - slice.left) * (x - slice.left) / (2 * (slice.right - slice.left));
}

std::uint8_t share_of(std::int64_t winding, FillRule rule) {
  std::int64_t area = std::abs(winding);
  if (rule == FillRule::even_odd) area = whole - std::abs(area % (2 * whole) - whole);
  return static_cast<std::uint8_t>((std::min(area, whole) * 255 + whole / 2) / whole);
}

double distance(const Edge& edge, Vec2 p) {
  const Vec2 along = edge.to - edge.from;
  const Vec2 to_p = p - edge.from;
  const double length = along.x * along.x + along.y * along.y;
  const double t = length > 0 ? (to_p.x * along.x + to_p.y * along.y) / length : 0;
  const Vec2 gap = to_p - along * std::clamp(t, 0.0, 1.0);
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

}  // namespace

void Coverage::begin(std::span<const Edge> edges, double margin, const Rect& area) {
  edges_.clear();
  for (const Edge& edge : edges) {
    const auto [top, bottom] = std::minmax(edge.from.y, edge.to.y);
    if (bottom + margin > area.y && top - margin < area.bottom()) edges_.push_back(edge);
  }
  std::ranges::sort(edges_, std::greater(),
                    [](const Edge& edge) { return std::min(edge.from.y, edge.to.y); });
  active_.clear();
  shares_.assign(to_size(area.width), 0);
}

const std::vector<Edge>& Coverage::edges_near(int y, double margin) {
  for (; !edges_.empty() && std::min(edges_.back().from.y, edges_.back().to.y) - margin < y + 1;
       edges_.pop_back())
    active_.push_back(edges_.back());
  std::erase_if(active_,
                [&](const Edge& edge) { return std::max(edge.from.y, edge.to.y) + margin < y; });
  return active_;
}

/// Adds to `steps_` how the signed area right of the edge changes from column to column. Returns
/// the columns between which it does, counted from the area's left.
std::pair<int, int> Coverage::add_area(const Edge& edge, int y, const Rect& area) {
  const EdgeSlice slice = slice_of(edge, y, y + 1);
  if (slice.top >= slice.bottom) return {area.width, 0};
  // Rounded ends make the heights of a closed contour cancel exactly.
  const double height =
      (std::floor((slice.bottom - y) * whole) - std::floor((slice.top - y) * whole)) *
      (edge.to.y > edge.from.y ? 1 : -1);
  const int first = std::clamp(floor_to_int(slice.left), area.x, area.right());
  const int last = std::clamp(ceil_to_int(slice.right), area.x, area.right());
  std::int64_t before = 0;
  for (int x = first; x <= last; ++x) {
    const double share = x >= slice.right ? 1 : mean_reach(slice, x + 1) - mean_reach(slice, x);
    const auto covered = static_cast<std::int64_t>(height * share);
    steps_[to_size(x - area.x)] += covered - before;
    before = covered;
  }
  return {first - area.x, last - area.x};
}

void Coverage::fill(std::span<const Edge> edges, FillRule rule, const Rect& area,
                    const Sink& sink) {
  begin(edges, 0, area);
  steps_.assign(to_size(area.width) + 1, 0);
  for (int y = area.y; y < area.bottom(); ++y) {
    int left = area.width;
    int right = 0;
    for (const Edge& edge : edges_near(y, 0)) {
      const auto [first, last] = add_area(edge, y, area);
      left = std::min(left, first);
      right = std::max(right, last);
    }
    std::int64_t winding = 0;
    std::uint8_t share = 0;
    for (std::size_t x = to_size(left); x < to_size(right); ++x) {
      if (steps_[x] != 0) share = share_of(winding += std::exchange(steps_[x], 0), rule);
      shares_[x] = share;
    }
    steps_[to_size(right)] = 0;
    if (left < right) sink({area.x + left, y}, {&shares_[to_size(left)], to_size(right - left)});
  }
}

/// Raises `shares_` near the edge, and returns the columns that it looked at.
std::pair<int, int> Coverage::add_nearness(const Edge& edge, double radius, int y,
                                           const Rect& area) {
  const double reach = radius + 0.5;
  const EdgeSlice slice = slice_of(edge, y + 0.5 - reach, y + 0.5 + reach);
  if (slice.top > slice.bottom) return {0, 0};
  const int first = std::max(floor_to_int(slice.left - reach), area.x);
  const int end = std::min(ceil_to_int(slice.right + reach), area.right());
  const double densest = std::min(1.0, 2 * radius);
  for (int x = first; x < end; ++x) {
    const double share = std::clamp(reach - distance(edge, {x + 0.5, y + 0.5}), 0.0, densest);
    std::uint8_t& most = shares_[to_size(x - area.x)];
    most = std::max(most, static_cast<std::uint8_t>(round_to_int(share * 255)));
  }
  return {first - area.x, end - area.x};
}

void Coverage::stroke(std::span<const Edge> edges, double radius, const Rect& area,
                      const Sink& sink) {
  begin(edges, radius + 0.5, area);
  for (int y = area.y; y < area.bottom(); ++y) {
    stretches_.clear();
    for (const Edge& edge : edges_near(y, radius + 0.5)) {
      const auto stretch = add_nearness(edge, radius, y, area);
      if (stretch.first < stretch.second) stretches_.push_back(stretch);
    }
    for (const auto& [first, end] : stretches_) {
      const std::span shares(&shares_[to_size(first)], to_size(end - first));
      sink({area.x + first, y}, shares);
      std::ranges::fill(shares, 0);  // Where stretches overlap, only the first draws.
    }
  }
}

}  // namespace rhomb
