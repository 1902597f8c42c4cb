#pragma once

#include <cmath>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "rhomb/space.hpp"

namespace rhomb {

/// A place or a step over the ground.
struct Flat {
  Fixed x;
  Fixed y;

  friend Flat operator+(Flat a, Flat b) { return {a.x + b.x, a.y + b.y}; }
  friend Flat operator-(Flat a, Flat b) { return {a.x - b.x, a.y - b.y}; }
  friend bool operator==(Flat, Flat) = default;
};

inline Flat flat(Position place) {
  return {place.x, place.y};
}

inline Position raised(Flat place, Fixed z) {
  return {place.x, place.y, z};
}

inline Fixed abs(Fixed value) {
  return std::max(value, -value);
}

/// These two have 32 bits of fraction, and take steps of up to 2^14 cells.
inline std::int64_t dot(Flat a, Flat b) {
  return a.x.raw() * b.x.raw() + a.y.raw() * b.y.raw();
}

/// Positive if `b` is to the right of `a`.
inline std::int64_t cross(Flat a, Flat b) {
  return a.x.raw() * b.y.raw() - a.y.raw() * b.x.raw();
}

/// A square root is one of the operations that IEEE 754 defines exactly.
inline Fixed length_of(Flat step) {
  const auto x = static_cast<double>(step.x.raw());
  const auto y = static_cast<double>(step.y.raw());
  return Fixed::from_raw(static_cast<std::int64_t>(std::sqrt(x * x + y * y)));
}

inline Fixed distance_of(Offset step) {
  return length_of({length_of({step.x, step.y}), step.z});
}

/// A product of two lengths, as `dot` and `cross` give it.
inline Fixed in_cells(std::int64_t product) {
  return Fixed::from_raw(product >> Fixed::fraction_bits);
}

/// Times `above` over `below`, which is not 0.
inline Flat scaled(Flat step, Fixed above, Fixed below) {
  return {Fixed::from_raw(step.x.raw() * above.raw() / below.raw()),
          Fixed::from_raw(step.y.raw() * above.raw() / below.raw())};
}

inline Flat between(Flat from, Flat to, double share) {
  return from + Flat{(to.x - from.x).to_double() * share, (to.y - from.y).to_double() * share};
}

inline Flat middle_of(const Box& box) {
  return {(box.low.x + box.high.x) * 0.5, (box.low.y + box.high.y) * 0.5};
}

inline Flat way_of(Fixed degrees) {
  const Vec2 way = direction_of(degrees.to_double());
  return {way.x, way.y};
}

inline Flat nearest_in(const Box& box, Flat place) {
  return {std::clamp(place.x, box.low.x, box.high.x), std::clamp(place.y, box.low.y, box.high.y)};
}

/// Whether a disc reaches into the base of a box.
inline bool overlaps(const Box& box, Flat centre, Fixed radius) {
  const Flat gap = centre - nearest_in(box, centre);
  return abs(gap.x) < radius && abs(gap.y) < radius && dot(gap, gap) < radius.raw() * radius.raw();
}

inline Cell square_at(Flat place) {
  return {place.x.floor(), place.y.floor()};
}

inline CellRange squares_under(const Box& box, Fixed margin = 0) {
  return {{(box.low.x - margin).floor(), (box.low.y - margin).floor()},
          {(box.high.x + margin).floor() + 1, (box.high.y + margin).floor() + 1}};
}

inline CellRange squares_around(Flat centre, Fixed radius) {
  return squares_under({raised(centre, 0), raised(centre, 0)}, radius);
}

inline CellRange common(const CellRange& a, const CellRange& b) {
  return {{std::max(a.first.x, b.first.x), std::max(a.first.y, b.first.y)},
          {std::min(a.end.x, b.end.x), std::min(a.end.y, b.end.y)}};
}

/// The blocks of 2^`bits` squares a side that a range has a part in.
inline CellRange blocks_of(const CellRange& squares, int bits) {
  return {{squares.first.x >> bits, squares.first.y >> bits},
          {((squares.end.x - 1) >> bits) + 1, ((squares.end.y - 1) >> bits) + 1}};
}

}  // namespace rhomb
