#include "mesh/hull.hpp"

#include "core/convex_polygon.hpp"

namespace rhomb::mesh {
namespace {

using Triangle = std::array<Vec3, 3>;

/// What lies in one column between two heights.
struct Span {
  Bounds3 bounds;
  /// Of its lowest surface that is not upright, and of its highest: 1 if that faces up, -1 if
  /// down, and 0 if there is none.
  int bottom = 0;
  int top = 0;
  bool is_taken = false;
};

Rect squares_under(const Bounds3& bounds, double step) {
  return Rect::from_edges(floor_to_int(bounds.low.x / step), floor_to_int(bounds.low.y / step),
                          floor_to_int(bounds.high.x / step) + 1,
                          floor_to_int(bounds.high.y / step) + 1);
}

Bounds3 bounds_of(std::span<const Vec3> places) {
  Bounds3 bounds = Bounds3::none();
  for (const Vec3 place : places) bounds.add(place);
  return bounds;
}

/// A mesh as spans over a grid.
class Columns {
 public:
  Columns(std::span<const Triangle> triangles, const Bounds3& bounds, double step)
      : step_(step),
        squares_(squares_under(bounds, step)),
        columns_(to_size(area_of(squares_.size()))) {
    for (const Triangle& triangle : triangles) add(triangle);
    for (std::vector<Span>& column : columns_) join(column);
  }

  /// Neighbours whose heights are alike become one box.
  std::vector<Bounds3> boxes() {
    std::vector<Bounds3> found;
    for_each_cell({{squares_.x, squares_.y}, {squares_.right(), squares_.bottom()}}, [&](Cell at) {
      for (const Span& seed : column({at.x, at.y})) {
        if (seed.is_taken) continue;
        Bounds3 box = Bounds3::none();
        Rect row{at.x, at.y, 0, 1};
        while (take({row.right(), at.y, 1, 1}, seed, box)) ++row.width;
        for (++row.y; take(row, seed, box);) ++row.y;
        found.push_back(box);
      }
    });
    return found;
  }

 private:
  std::vector<Span>& column(Point square) {
    return columns_[to_size((square.y - squares_.y) * squares_.width + square.x - squares_.x)];
  }

  void add(const Triangle& triangle) {
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const int facing = std::abs(normal.z) < 0.1 * length_of(normal) ? 0 : normal.z > 0 ? 1 : -1;
    // An edge that only touches a column does not count.
    const double least = std::min(length_of(normal) / 200, step_ * step_ / 1000);
    const Bounds3 bounds = bounds_of(triangle);
    const Rect squares = squares_under(bounds, step_);
    if (squares.size() == Size{1, 1})
      return column(squares.corner()).push_back({bounds, facing, facing});
    // Each column is cut off what is left of its strip, and so is each strip.
    std::vector<Vec3> rest(triangle.begin(), triangle.end());
    for (int y = squares.y; y < squares.bottom(); ++y) {
      cut_off(rest, &Vec3::y, (y + 1) * step_, strip_);
      if (strip_.empty()) continue;
      const Rect own = intersect(squares_under(bounds_of(strip_), step_), squares);
      for (int x = own.x; x < own.right() && !strip_.empty(); ++x) {
        cut_off(strip_, &Vec3::x, (x + 1) * step_, piece_);
        if (length_of(area_vector(piece_)) >= least)
          column({x, y}).push_back({bounds_of(piece_), facing, facing});
      }
    }
  }

  /// Takes what is below a limit from a polygon.
  void cut_off(std::vector<Vec3>& polygon, double Vec3::*axis, double limit,
               std::vector<Vec3>& part) {
    clip(
        polygon, [&](Vec3 place) { return limit - place.*axis; }, part);
    clip(
        polygon, [&](Vec3 place) { return place.*axis - limit; }, spare_);
    polygon.swap(spare_);
  }

  /// Makes one of those that nearly meet, and of a solid's bottom and its top.
  void join(std::vector<Span>& spans) const {
    std::ranges::stable_sort(
        spans, {}, [](const Span& span) { return std::pair(span.bounds.low.z, -span.top); });
    std::vector<Span> joined;
    for (const Span& span : spans) {
      if (joined.empty() || (span.bounds.low.z > joined.back().bounds.high.z + 2 * step_ &&
                             !(joined.back().top < 0 && span.bottom > 0))) {
        joined.push_back(span);
        continue;
      }
      Span& last = joined.back();
      last.bounds.add(span.bounds);
      last.top = span.top != 0 ? span.top : last.top;
    }
    spans = std::move(joined);
  }

  /// Adds to a box a span like the seed from each square of a row, if each has one.
  bool take(const Rect& row, const Span& seed, Bounds3& box) {
    std::vector<Span*> alike;
    for (Point at = row.corner(); at.x < row.right(); ++at.x) {
      if (!squares_.contains(at)) return false;
      const auto found = std::ranges::find_if(column(at), [&](const Span& span) {
        return !span.is_taken && std::abs(span.bounds.high.z - seed.bounds.high.z) <= step_ &&
               std::abs(span.bounds.low.z - seed.bounds.low.z) <= 2 * step_;
      });
      if (found == column(at).end()) return false;
      alike.push_back(&*found);
    }
    for (Span* span : alike) {
      span->is_taken = true;
      box.add(span->bounds);
    }
    return true;
  }

  double step_;
  Rect squares_;
  std::vector<std::vector<Span>> columns_;
  std::vector<Vec3> strip_;
  std::vector<Vec3> piece_;
  std::vector<Vec3> spare_;
};

}  // namespace

std::vector<Bounds3> hull_of(const TriangleMesh& mesh) {
  constexpr std::int64_t most_work = 1 << 23;
  std::vector<Triangle> triangles;
  Bounds3 bounds = Bounds3::none();
  for (const TrianglePacket& packet : mesh.packets) {
    for (std::size_t lane = 0; lane < TrianglePacket::size; ++lane) {
      Triangle own{packet.place(lane, 0), packet.place(lane, 1), packet.place(lane, 2)};
      const Vec3 normal = cross(own[1] - own[0], own[2] - own[0]);
      if (length_of(normal) < 1e-14) continue;
      // A wall on the line between two columns belongs to the one behind it.
      for (Vec3& corner : own)
        corner = corner - Vec3{normal.x, normal.y, 0} * (1e-5 / length_of(normal));
      bounds.add(bounds_of(triangles.emplace_back(own)));
    }
  }
  if (triangles.empty()) return {};
  const auto most_boxes =
      to_size(round_to_int(std::min(48 + 16 * bounds.size().x * bounds.size().y, 65536.0)));
  double step = 1.0 / 16;
  const auto work = [&] {
    std::int64_t squares = 8 * area_of(squares_under(bounds, step).size());
    for (const Triangle& own : triangles)
      squares += area_of(squares_under(bounds_of(own), step).size());
    return squares - 4 * std::ssize(triangles);
  };
  while (work() > most_work) step *= 2;
  std::vector<Bounds3> boxes = Columns(triangles, bounds, step).boxes();
  while (boxes.size() > most_boxes) boxes = Columns(triangles, bounds, step *= 2).boxes();
  return boxes;
}

}  // namespace rhomb::mesh
