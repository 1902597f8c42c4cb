#include "core/rim.hpp"

namespace rhomb {
namespace {

bool is_sliver(const FlatPolygon& corners) {
  constexpr std::int64_t least = Fixed::one * Fixed::one >> 11;
  std::int64_t twice_its_area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    twice_its_area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return twice_its_area < least;
}

}  // namespace

std::vector<RimEdge> rim_of(const FlatPolygon& corners) {
  constexpr double unit = 1 << RimEdge::bits;
  std::vector<RimEdge> rim;
  rim.reserve(std::max<std::size_t>(corners.size(), 4));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Flat run = corners[(i + 1) % corners.size()] - corners[i];
    const Vec2 way{run.x.to_double(), run.y.to_double()};
    const double length = std::sqrt(way.x * way.x + way.y * way.y);
    if (length == 0) continue;
    const RimEdge edge{corners[i], length, static_cast<std::int64_t>(way.x / length * unit),
                       static_cast<std::int64_t>(way.y / length * unit)};
    rim.push_back(edge);
    if (corners.size() == 2) rim.push_back({corners[1 - i], 0, -edge.y, edge.x});
  }
  return rim;
}

FlatPolygon corners_of(const Box& box) {
  return {flat(box.low), {box.high.x, box.low.y}, flat(box.high), {box.low.x, box.high.y}};
}

std::optional<Flat> away_within(Rim rim, Flat place, Fixed reach) {
  std::optional<Flat> nearest;
  for (const RimEdge& edge : rim) {
    const Fixed outside = edge.outside(place);
    if (outside >= reach) return std::nullopt;
    if (outside <= 0) continue;
    const Flat away = place - edge.at(std::clamp<Fixed>(edge.along(place), 0, edge.length));
    if (!nearest || dot(away, away) < dot(*nearest, *nearest)) nearest = away;
  }
  const Flat away = nearest.value_or(Flat{});
  return dot(away, away) < reach.raw() * reach.raw() ? std::optional(away) : std::nullopt;
}

bool touches(Rim rim, Cell square) {
  return std::ranges::all_of(rim, [&](const RimEdge& edge) {
    const Flat innermost{square.x + (edge.y < 0 ? 1 : 0), square.y + (edge.x > 0 ? 1 : 0)};
    return edge.outside(innermost) <= Fixed::from_raw(2);
  });
}

Stretch stretch_in(Rim rim, Flat from, Flat to, double margin) {
  Stretch stretch;
  for (const RimEdge& edge : rim) {
    const double first = edge.outside(from).to_double() - margin;
    const double last = edge.outside(to).to_double() - margin;
    if (first >= 0 && last >= 0) return {1, 0};
    if (first > 0) stretch.in = std::max(stretch.in, first / (first - last));
    if (last > 0) stretch.out = std::min(stretch.out, first / (first - last));
  }
  return stretch;
}

FlatPolygon split(FlatPolygon whole, Rim rim, std::vector<FlatPolygon>& rest) {
  const FlatPolygon given = whole;
  const std::size_t count = rest.size();
  for (const RimEdge& edge : rim) {
    std::array<FlatPolygon, 2> sides;
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const Flat next = whole[(i + 1) % whole.size()];
      const double here = edge.outside(whole[i]).to_double();
      const double there = edge.outside(next).to_double();
      if (here <= 0) sides[0].push_back(whole[i]);
      if (here >= 0) sides[1].push_back(whole[i]);
      if (here * there >= 0) continue;
      for (FlatPolygon& side : sides)
        side.push_back(between(whole[i], next, here / (here - there)));
    }
    if (!is_sliver(sides[1])) rest.push_back(std::move(sides[1]));
    whole = std::move(sides[0]);
  }
  if (!is_sliver(whole)) return whole;
  rest.resize(count);
  rest.push_back(given);
  return {};
}

}  // namespace rhomb
