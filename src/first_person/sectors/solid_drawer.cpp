#include "first_person/sectors/solid_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/trigonometry.hpp"
#include "first_person/sectors/wall_columns.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {

void SolidDrawer::draw(const Scene& scene, const VisibleSet& seen, const BandBuffer& canvas,
                       const Kernels& kernels, LayerMemory& memory) {
  const Job job{scene, scene.projection, seen, canvas, kernels};
  for_each_slice(canvas.area, [&](const Rect& slice) { draw_walls(job, memory.layer(slice)); });
  draw_planes(job);
}

void SolidDrawer::add_column(const Layer& layer, Point start, WallColumn column) {
  column.offset = layer.offset(start);
  if (column.count > 0) columns_.push_back(column);
}

void SolidDrawer::add_black(const Job& job, const Layer& layer, const Strip& strip) {
  static const Texture black({1, 1});
  job.seen.for_each_column(strip, layer.area, [&](int x, int top, int bottom) {
    add_column(layer, {x, top}, column_of(black, 0, 0, 0, {}, top, bottom));
  });
}

void SolidDrawer::add_sky(const Job& job, const Layer& layer, const Strip& strip) {
  const Projection& projection = job.projection;
  const world::Optics& optics = projection.world->optics;
  job.seen.for_each_column(strip, layer.area, [&](int x, int top, int bottom) {
    if (optics.sky == world::no_material)
      return add_column(layer, {x, top},
                        column_of(job.scene.sky, 0, 0, 1, {nullptr, white_pixel}, top, bottom));
    const Texture& texture = optics.texture_of(optics.sky, projection.milliseconds);
    const Shade shade = projection.shade(texture, 0);
    const world::Optics::SkyMapping mapping = optics.sky_mapping();
    const double step = mapping.a_slope / projection.focal.y;
    const double origin = projection.centre.y - mapping.horizon / step;
    const double degrees = projection.angle + degrees_of({1, projection.sideways().at(x)});
    // Over its top, the first texel goes on.
    const int start = std::clamp(round_to_int(origin), top, bottom);
    add_column(layer, {x, top}, column_of(texture, 0, 0, 0, shade, top, start));
    add_column(layer, {x, start},
               column_of(texture, wrapped(degrees * (mapping.a_turn / 360), texture.size().width),
                         origin, step, shade, start, bottom));
  });
}

void SolidDrawer::draw_walls(const Job& job, const Layer& layer) {
  columns_.clear();
  for (const WallPiece& piece : job.seen.walls) {
    piece.material == world::no_material
        ? add_black(job, layer, piece.strip)
        : add_columns(job.projection, job.seen, piece, layer, 0, columns_);
  }
  for (const Strip& strip : job.seen.sky) add_sky(job, layer, strip);
  job.kernels.draw_columns(layer, columns_);

  // Between the walls this brings along what was left in the layer, and the planes then cover it.
  int first = layer.area.height;
  int end = 0;
  for (const WallColumn& column : columns_) {
    const int top = column.offset % layer.stride;
    first = std::min(first, top - top % BandBuffer::line);
    end = std::max(end, top + column.count);
  }
  if (first < end)
    job.kernels.columns_to_rows(
        layer,
        part_of(job.canvas, {layer.area.x, layer.area.y + first, layer.area.width, end - first}),
        Landing::covers);
}

void SolidDrawer::draw_planes(const Job& job) {
  const auto surface = [](const PlanePiece& piece) {
    return std::tuple(piece.material, piece.light, piece.height);
  };
  planes_ = job.seen.planes;
  std::ranges::sort(planes_, {}, [&](const PlanePiece& piece) {
    return std::pair(surface(piece), piece.strip.left);
  });
  starts_.resize(to_size(job.canvas.area.height));
  for (auto first = planes_.begin(); first != planes_.end();) {
    const auto end = std::find_if(first, planes_.end(), [&](const PlanePiece& piece) {
      return surface(piece) != surface(*first);
    });
    draw_plane(job, {first, end});
    first = end;
  }
}

// Going from column to column, a span starts where a row comes in and ends where it goes out.
void SolidDrawer::draw_plane(const Job& job, std::span<const PlanePiece> pieces) {
  const Projection& projection = job.projection;
  const PlanePiece& plane = pieces.front();
  const world::Optics& optics = projection.world->optics;
  const Texture& texture = optics.texture_of(plane.material, projection.milliseconds);
  const Vec2 scale = optics.materials[to_size(plane.material)].texels_per_cell * 0x1p16;
  const auto in_texels = [&](Vec2 cells) { return Vec2{cells.x * scale.x, cells.y * scale.y}; };
  const double drop = projection.focal.y * std::abs((plane.height - projection.eye.z).to_double());
  const Vec2 eye = in_texels({projection.eye.x.to_double(), projection.eye.y.to_double()});
  const Vec2 ahead = in_texels(projection.ahead);
  const Vec2 ray_step =
      in_texels(Vec2{-projection.ahead.y, projection.ahead.x} * projection.sideways().step);
  const int first_row = job.canvas.area.y;
  spans_.clear();
  const auto end_span = [&](int y, int end) {
    const int x = starts_[to_size(y - first_row)];
    const auto distance_at = [&](double row) {
      return std::min(drop / std::max(std::abs(row - projection.centre.y), 0.25), 1e4);
    };
    const double distance = distance_at(y + 0.5);
    const Vec2 step = ray_step * distance_at(y + 0.5 - optics.sample_shift());
    const Vec2 first = eye + ahead * distance + step * (0.5 - projection.centre.x);
    const auto low_bits = [](double value) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    };
    const auto held = [](double value) {
      return static_cast<std::int32_t>(std::clamp(value, -0x1p29, 0x1p29));
    };
    spans_.push_back({low_bits(first.x), low_bits(first.y), held(step.x), held(step.y),
                      projection.shade(texture, Projection::floor_level(plane.light, distance)),
                      job.canvas.at({x, y}), x, end - x});
  };
  int top = 0;
  int bottom = 0;
  int next_x = 0;
  const auto move_to = [&](int x, int new_top, int new_bottom) {
    for (; top < bottom && top < new_top; ++top) end_span(top, x);
    for (; top < bottom && bottom > new_bottom; --bottom) end_span(bottom - 1, x);
    if (top >= bottom) top = bottom = new_top;
    for (int y = new_top; y < top; ++y) starts_[to_size(y - first_row)] = x;
    for (int y = bottom; y < new_bottom; ++y) starts_[to_size(y - first_row)] = x;
    top = new_top;
    bottom = new_bottom;
  };
  for (const PlanePiece& piece : pieces) {
    if (piece.strip.left != next_x) move_to(next_x, 0, 0);
    for (next_x = piece.strip.left; next_x < piece.strip.right; ++next_x) {
      move_to(next_x, job.seen.top(piece.strip, next_x), job.seen.bottom(piece.strip, next_x));
    }
  }
  move_to(next_x, 0, 0);
  job.kernels.draw_spans(texture, spans_);
}

}  // namespace rhomb::first_person
