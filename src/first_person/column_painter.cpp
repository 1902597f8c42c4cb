#include "first_person/column_painter.hpp"

#include <cmath>

namespace rhomb::first_person {

void ColumnPainter::start(const Projection& projection, const Layer& layer,
                          const Kernels& kernels) {
  projection_ = &projection;
  layer_ = layer;
  kernels_ = &kernels;
  blends_ = false;
  covers_.assign(to_size(layer.area.width), {});
}

bool ColumnPainter::uncovered(int x, int& top, int& bottom, double distance) const {
  if (const Cover& own = cover(x); distance > own.distance) {
    if (top >= own.top) top = std::max(top, own.bottom);
    if (bottom <= own.bottom) bottom = std::min(bottom, own.top);
  }
  return top < bottom;
}

std::uint32_t ColumnPainter::factor_at(const Finish& finish, int level) {
  if (level == 0 || finish.mark != 0) return finish.factor;
  return dimmed(finish.factor,
                world::Optics::brightness(std::min(level, world::Optics::light_levels - 1)));
}

void ColumnPainter::wall(int x, int top, int bottom, double distance, const Hanging& face,
                         double along, double hung, const Finish& finish, double bias) {
  if (!uncovered(x, top, bottom, distance - bias)) return;
  const Projection& projection = *projection_;
  const double inverse_depth = 1 / distance;
  const double per_row = distance / (projection.focal.y * face.size.y);
  const Texture& texture = face.skin->level_for(per_row * face.skin->size().height);
  const int level = finish.mark != 0 ? 0 : projection.wall_level(finish.light, inverse_depth);
  const Shade shade = texture.is_indexed() ? projection.shade(texture, level)
                                           : Shade{nullptr, factor_at(finish, level + face.light)};
  WallColumn& column = walls_.emplace_back();
  column = column_of(
      texture, wrapped(along / face.size.x * texture.size().width, texture.size().width),
      projection.row_of(hung, inverse_depth), per_row * texture.size().height, shade, top, bottom);
  column.offset = layer_.offset({x, top});
  column.inverse_depth = static_cast<float>(bias == 0 ? inverse_depth : 1 / (distance - bias));
  column.mark = finish.mark;
  if (blends_ || !face.skin->is_opaque()) return;
  Cover& own = covers_[to_size(x - layer_.area.x)];
  if (own.top < own.bottom && top <= own.bottom && bottom >= own.top) {
    own = {std::min(own.top, top), std::max(own.bottom, bottom),
           std::max(own.distance, distance * 1.0001)};
  } else if (bottom - top > own.bottom - own.top) {
    own = {top, bottom, distance * 1.0001};
  }
}

void ColumnPainter::slant(int x, Station near, Station far, int limit, const Skin& skin, Vec2 start,
                          Vec2 ray, const Finish& finish, int level) {
  const Projection& projection = *projection_;
  const double near_row = projection.row_of(near.rise, 1 / near.distance);
  const double far_row = projection.row_of(far.rise, 1 / far.distance);
  int top = row_at(std::min(near_row, far_row));
  int bottom = std::min(row_at(std::max(near_row, far_row)), limit);
  if (!uncovered(x, top, bottom, near.distance * 0.999)) return;
  const double length = far.distance - near.distance;
  const double rows = far_row - near_row;
  // Between the texels that a pixel covers across and those that it covers down, to keep some
  // detail.
  const double cells = std::max(near.distance / projection.focal.x, 0.4 * length / std::abs(rows));
  const Vec2 rate{ray.x * skin.size().width, ray.y * skin.size().height};
  const auto line = [](double first, double step) {
    return std::array{static_cast<float>(first), static_cast<float>(step)};
  };
  const double light_step = (far.light - near.light) / length;
  level += projection.wall_level(finish.light, 2 / (near.distance + far.distance));
  slants_.push_back({&skin.level_for(0.7 * cells * std::max(std::abs(rate.x), std::abs(rate.y))),
                     {x, top},
                     bottom - top,
                     {static_cast<float>(far_row - 0.5), static_cast<float>(1 / far.distance),
                      static_cast<float>((1 / far.distance - 1 / near.distance) / rows)},
                     line(start.x, ray.x),
                     line(start.y, ray.y),
                     line(near.light + 0.5 - light_step * near.distance, light_step),
                     factor_at(finish, level),
                     finish.mark});
}

void ColumnPainter::flush() {
  if (!walls_.empty()) kernels_->test_walls(layer_, walls_, blends_);
  if (!slants_.empty()) kernels_->test_slants(layer_, slants_, blends_);
  walls_.clear();
  slants_.clear();
}

}  // namespace rhomb::first_person
