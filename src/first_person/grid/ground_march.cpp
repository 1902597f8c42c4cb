#include "first_person/grid/ground_march.hpp"

#include <cmath>

namespace rhomb::first_person {
namespace {

/// A ray's way across the lines of one axis, which are `GridChunk::fine` to a square.
class Crossings {
 public:
  /// `start` is within the eye's square.
  Crossings(double start, double way)
      : sign_(way >= 0 ? 1 : -1),
        start_(way >= 0 ? start : 1 - start),
        rate_(1 / std::max(std::abs(way), 1e-12)),
        line_(static_cast<int>(start_ * fine) + 1) {}

  /// The distance of the next line.
  [[nodiscard]] double next() const { return (line_ * (1.0 / fine) - start_) * rate_; }
  /// From the eye's to the one that the ray is in.
  [[nodiscard]] int squares() const { return sign_ * ((line_ - 1) / fine); }
  void pass() { ++line_; }
  void skip_to_square() { line_ = (line_ + fine - 1) / fine * fine; }

 private:
  static constexpr int fine = GridChunk::fine;

  int sign_;
  double start_;
  double rate_;
  int line_;
};

/// Goes along each column's ray from square to square, near to far, and draws what rises over all
/// that came before. The heights are taken on the grid's own lines, so hills keep still as the eye
/// moves.
class GroundMarch {
 public:
  GroundMarch(const Scene& scene, Marker& marker, ColumnPainter& painter)
      : scene_(scene),
        projection_(scene.projection),
        marker_(marker),
        painter_(painter),
        square_{projection_.eye.x.floor(), projection_.eye.y.floor()},
        within_(
            -world::from_eye({square_.x * Fixed::one, square_.y * Fixed::one}, projection_.eye) *
            (1.0 / Fixed::one)),
        eye_z_(projection_.eye.z.to_double()),
        plain_{.mark = marker.mark(Mark::plane, 4, {})} {}

  void draw(int x) {
    /// Nearer than this, hills are followed within each square.
    constexpr double close = 6;
    const world::HeightField& heights = projection_.world->heights;
    const bool smooth = !heights.is_level() && heights.smoothing() != Smoothing::steps;
    const Vec2 ray = projection_.ray(x);
    const ColumnPainter::Cover cover = painter_.cover(x);
    const double highest = scene_.highest_ground - eye_z_;
    const Extent& bounds = scene_.ground_bounds;
    const auto way_out = [](double low, double high, double way) {
      return (way >= 0 ? high : -low) / std::max(std::abs(way), 1e-12);
    };
    const double end = std::min({Projection::reach, way_out(bounds.low.x, bounds.high.x, ray.x),
                                 way_out(bounds.low.y, bounds.high.y, ray.y)});
    Crossings across(within_.x, ray.x);
    Crossings down(within_.y, ray.y);
    Station near{1e-3, 0};
    bool continues = false;
    for (int limit = painter_.layer().area.bottom(); near.distance < end;) {
      const int first =
          painter_.row_at(projection_.row_of(highest, 1 / (highest > 0 ? near.distance : end)));
      if (first >= limit ||
          (near.distance > cover.distance && first >= cover.top && limit <= cover.bottom))
        return;
      if (!smooth || near.distance > close) {
        across.skip_to_square();
        down.skip_to_square();
      }
      const Cell square{square_.x + across.squares(), square_.y + down.squares()};
      const Vec2 start = within_ - Vec2{1.0 * across.squares(), 1.0 * down.squares()};
      const bool by_x = across.next() < down.next();
      Station far{std::max(by_x ? across.next() : down.next(), near.distance), 0};
      const Scene::Ground* ground = scene_.ground_at(square);
      const Skin* skin = ground != nullptr ? ground->skins[GridChunk::index_of(square)] : nullptr;
      if (skin != nullptr) {
        Finish finish = plain_;
        if (smooth) {
          if (!continues) near = on_hills(*ground->chunk, square, start, ray, near.distance);
          far = on_hills(*ground->chunk, square, start, ray, far.distance);
        } else if (heights.is_level()) {
          near.rise = far.rise = -eye_z_;
        } else {
          const GridChunk::Terrace& terrace = ground->chunk->terraces[GridChunk::index_of(square)];
          const double below =
              continues ? near.rise
                        : std::min(terrace.height, heights.range().low).to_double() - eye_z_;
          near.rise = far.rise = terrace.height.to_double() - eye_z_;
          if (near.rise > below && near.distance > 1e-3)
            limit = draw_cliff(x, near, below, limit, *terrace.cliff, square,
                               start + ray * near.distance, ray);
          finish.mark = marker_.mark(Mark::plane, 8 * (terrace.height.raw() >> 10) + 4, {});
        }
        const int row = painter_.row_at(projection_.row_of(far.rise, 1 / far.distance));
        if (row < limit && far.distance > near.distance) {
          painter_.slant(x, near, far, limit, *skin, start, ray, finish);
          limit = row;
        }
      }
      continues = skin != nullptr;
      near = far;
      came_by_x_ = by_x;
      (by_x ? across : down).pass();
    }
  }

 private:
  [[nodiscard]] Station on_hills(const GridChunk& chunk, Cell square, Vec2 start, Vec2 ray,
                                 double distance) const {
    constexpr int count = GridChunk::samples;
    const Vec2 place = (start + ray * distance +
                        Vec2{1.0 * (square.x - chunk.first.x), 1.0 * (square.y - chunk.first.y)}) *
                       GridChunk::fine;
    const int x = std::clamp(static_cast<int>(place.x), 0, count - 2);
    const int y = std::clamp(static_cast<int>(place.y), 0, count - 2);
    const GridChunk::Sample* at = &chunk.hills[to_size(y * count + x)];
    const auto mixed = [&](float GridChunk::Sample::*field) {
      const double back = at[0].*field + (at[1].*field - at[0].*field) * (place.x - x);
      return back +
             (at[count].*field + (at[count + 1].*field - at[count].*field) * (place.x - x) - back) *
                 (place.y - y);
    };
    return {distance, mixed(&GridChunk::Sample::height) - eye_z_, mixed(&GridChunk::Sample::light)};
  }

  /// Returns the new limit.
  int draw_cliff(int x, Station lip, double below, int limit, const Model::Face& face, Cell square,
                 Vec2 within, Vec2 ray) {
    const int top = painter_.row_at(projection_.row_of(lip.rise, 1 / lip.distance));
    const int bottom =
        std::min(painter_.row_at(projection_.row_of(below, 1 / lip.distance)), limit);
    if (top >= bottom) return limit;
    const double along = came_by_x_ ? std::copysign(1.0, ray.x) * (square.y + within.y)
                                    : -std::copysign(1.0, ray.y) * (square.x + within.x);
    const auto light = static_cast<int>(std::min(2 * projection_.world->options.hill_shading, 1.0) *
                                        (came_by_x_ ? 13 : 5));
    const std::uint32_t mark = marker_.mark(
        Mark::wall, came_by_x_ ? 512 * std::int64_t{square.x} : 512 * std::int64_t{square.y} + 2,
        {});
    painter_.wall(x, top, bottom, lip.distance, {face.skin.get(), face.size, light}, along,
                  lip.rise, {.mark = mark});
    return top;
  }

  const Scene& scene_;
  const Projection& projection_;
  Marker& marker_;
  ColumnPainter& painter_;
  Cell square_;  // The eye's.
  Vec2 within_;
  double eye_z_;
  Finish plain_;
  bool came_by_x_ = false;
};

}  // namespace

void draw_ground(const Scene& scene, Marker& marker, ColumnPainter& painter) {
  if (scene.highest_ground == -Extent::endless) return;
  GroundMarch march(scene, marker, painter);
  const Rect area = painter.layer().area;
  for (int x = area.x; x < area.right(); ++x) {
    march.draw(x);
    painter.flush();
  }
}

}  // namespace rhomb::first_person
