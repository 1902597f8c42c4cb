#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/flat.hpp"

// Convex polygons on the ground. All take places within 2^14 cells of their corners.
namespace rhomb {

struct RimEdge {
  static constexpr int bits = 30;

  /// How far a place is to its left, which is outside.
  [[nodiscard]] Fixed outside(Flat place) const {
    return Fixed::from_raw(((place.x - from.x).raw() * y - (place.y - from.y).raw() * x) >> bits);
  }

  [[nodiscard]] Fixed along(Flat place) const {
    return Fixed::from_raw(((place.x - from.x).raw() * x + (place.y - from.y).raw() * y) >> bits);
  }

  [[nodiscard]] Flat at(Fixed distance) const {
    return from + Flat{Fixed::from_raw(x * distance.raw() >> bits),
                       Fixed::from_raw(y * distance.raw() >> bits)};
  }

  Flat from;
  Fixed length;
  std::int64_t x;  ///< Its direction, with so many `bits` of fraction.
  std::int64_t y;
};

/// The edges around a polygon. A line has four, two of them of no length.
using Rim = std::span<const RimEdge>;
using FlatPolygon = std::vector<Flat>;

/// The inside is on the right, or there are two corners.
std::vector<RimEdge> rim_of(const FlatPolygon& corners);
FlatPolygon corners_of(const Box& box);

/// On its edge counts too.
inline bool holds(Rim rim, Flat place) {
  return std::ranges::all_of(
      rim, [&](const RimEdge& edge) { return edge.outside(place) <= Fixed::from_raw(1); });
}

/// The step to a place from the nearest point of a polygon, if that is shorter than `reach`.
std::optional<Flat> away_within(Rim rim, Flat place, Fixed reach);

/// Whether some of a square may be in it.
bool touches(Rim rim, Cell square);

/// Part of a line, in shares of its length.
struct Stretch {
  [[nodiscard]] bool empty() const { return in >= out; }

  double in = 0;
  double out = 1;
};

/// The part of a line that is in a polygon whose edges are moved outward by `margin`.
Stretch stretch_in(Rim rim, Flat from, Flat to, double margin);

/// The part of `whole` that is in the rim. The others are added to `rest`. Slivers are left out.
FlatPolygon split(FlatPolygon whole, Rim rim, std::vector<FlatPolygon>& rest);

}  // namespace rhomb
