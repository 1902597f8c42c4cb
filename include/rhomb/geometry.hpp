#pragma once

#include <algorithm>
#include <optional>

namespace rhomb {

/// A whole pixel. x grows to the right and y downward.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
  friend constexpr bool operator==(Point, Point) = default;
};

/// A cell of a map's grid, as Tiled counts them. It does not convert to a `Point`.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

/// The cells from `first` up to, but not including, the row and the column of `end`.
struct CellRange {
  Cell first;
  Cell end;

  [[nodiscard]] constexpr bool empty() const { return first.x >= end.x || first.y >= end.y; }
  [[nodiscard]] constexpr bool contains(Cell c) const {
    return c.x >= first.x && c.x < end.x && c.y >= first.y && c.y < end.y;
  }
  friend constexpr bool operator==(const CellRange&, const CellRange&) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  friend constexpr bool operator==(Size, Size) = default;
};

/// A rectangle of pixels. `right()` and `bottom()` lie just outside it.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect at(Point corner, Size size) {
    return {corner.x, corner.y, size.width, size.height};
  }
  static constexpr Rect from_edges(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
  }

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr Point corner() const { return {x, y}; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  [[nodiscard]] constexpr bool empty() const { return size().empty(); }
  [[nodiscard]] constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// The pixels in both, or `Rect{}` if there are none.
constexpr Rect intersect(const Rect& a, const Rect& b) {
  const int left = std::max(a.x, b.x);
  const int top = std::max(a.y, b.y);
  const int right = std::min(a.right(), b.right());
  const int bottom = std::min(a.bottom(), b.bottom());
  return left < right && top < bottom ? Rect::from_edges(left, top, right, bottom) : Rect{};
}

/// The smallest rectangle around both. An empty one adds nothing.
constexpr Rect unite(const Rect& a, const Rect& b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  return Rect::from_edges(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                          std::max(a.bottom(), b.bottom()));
}

/// A place or a step in pixels, with fractions. The centre of pixel (0, 0) is (0.5, 0.5).
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// An affine map of the plane: p goes to `x_axis * p.x + y_axis * p.y + offset`.
///
/// Its arithmetic is not inline, so that the caller's compiler flags cannot change a frame.
struct Transform {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 offset;

  static constexpr Transform translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
  static constexpr Transform scaling(double x, double y) { return {{x, 0}, {0, y}, {}}; }
  /// Clockwise on the screen, about (0, 0). Exact at multiples of 90 degrees.
  static Transform rotation(double degrees);

  [[nodiscard]] Vec2 operator()(Vec2 p) const;
  /// Applies `first`, then this.
  [[nodiscard]] Transform operator*(const Transform& first) const;
  /// Nothing if the map flattens the plane.
  [[nodiscard]] std::optional<Transform> inverse() const;
};

}  // namespace rhomb
