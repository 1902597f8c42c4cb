#include "first_person/solid_drawer.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>

#include "core/trigonometry.hpp"
#include "first_person/columns.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {

void SolidDrawer::draw(const world::Sectors& sectors, const Projection& projection,
                       const Sighting& seen, const Canvas& canvas, const Kernels& kernels) {
  const Job job{sectors, projection, seen, canvas, kernels};
  draw_walls(job);
  draw_planes(job);
}

void SolidDrawer::add_column(const Job& job, int x, int top, WallColumn column) {
  const Point at = Point{x, top} - job.canvas.area.corner();
  auto& [first, end] = rows_used_[to_size(at.x / Canvas::line)];
  first = std::min(first, at.y);
  end = std::max(end, at.y + column.count);
  column.target = memory_.data() + at.x * stride_ + at.y;
  columns_.push_back(column);
}

void SolidDrawer::add_plain(const Job& job, const Strip& strip, std::uint32_t pixel) {
  static const std::vector<std::uint32_t> white(1 + Canvas::line, white_pixel);
  for (int x = strip.left; x < strip.right; ++x) {
    const int top = job.seen.top(strip, x);
    const int count = job.seen.bottom(strip, x) - top;
    if (count > 0)
      add_column(job, x, top, {white.data(), 1, 0, 0, {nullptr, pixel}, nullptr, count});
  }
}

// As in Doom: 1,024 texels a turn, and 200 up the usual frame with the horizon at the 100th.
void SolidDrawer::add_sky(const Job& job, const Strip& strip) {
  const world::Optics& optics = job.sectors.optics;
  if (optics.sky == world::no_material) return add_plain(job, strip, alpha_bits);
  const Projection& projection = job.projection;
  const Texture& texture = job.sectors.textures[to_size(
      job.sectors.materials[to_size(optics.sky)].texture_at(projection.milliseconds))];
  const double step = 200 * optics.focal_length / projection.focal.x;
  for (int x = strip.left; x < strip.right; ++x) {
    const int top = job.seen.top(strip, x);
    const int bottom = job.seen.bottom(strip, x);
    if (top >= bottom) continue;
    const double degrees = projection.angle + degrees_of({1, projection.sideways().at(x)});
    add_column(
        job, x, top,
        column_of(texture, wrapped(degrees * (-1024.0 / 360), texture.size().width),
                  projection.centre.y - 100 / step, step, projection.shade(255, 0), top, bottom));
  }
}

void SolidDrawer::draw_walls(const Job& job) {
  const Rect& area = job.canvas.area;
  const int groups = ceil_div(area.width, Canvas::line);
  stride_ = std::ptrdiff_t{(ceil_div(area.height, Canvas::line) + 1) | 1} * Canvas::line;
  memory_.resize(std::max(memory_.size(), to_size(stride_ * groups * Canvas::line)));
  rows_used_.assign(to_size(groups), {INT_MAX, 0});
  columns_.clear();
  for (const WallPiece& piece : job.seen.walls) {
    if (piece.material == world::no_material) {
      add_plain(job, piece.strip, alpha_bits);
      continue;
    }
    for_each_column(job.sectors, job.projection, job.seen, piece,
                    [&](int x, int top, double /*nearness*/, const WallColumn& column) {
                      add_column(job, x, top, column);
                    });
  }
  for (const Strip& strip : job.seen.sky) add_sky(job, strip);
  for (const PlanePiece& piece : job.seen.planes) {
    if (piece.material == world::no_material) add_plain(job, piece.strip, alpha_bits);
  }
  job.kernels.draw_columns(columns_);

  // Between the walls this brings along what was left in the memory, and the planes then cover it.
  for (int group = 0; group < groups; ++group) {
    const auto [first, end] = rows_used_[to_size(group)];
    if (first >= end) continue;
    const Rect part =
        intersect(area, {area.x + group * Canvas::line, area.y + first, Canvas::line, end - first});
    job.kernels.columns_to_rows(memory_.data() + group * Canvas::line * stride_ + first, stride_,
                                {job.canvas.at(part.corner()), job.canvas.stride, part});
  }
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
    if (first->material != world::no_material) draw_plane(job, {first, end});
    first = end;
  }
}

// Going from column to column, a span starts where a row comes in and ends where it goes out.
void SolidDrawer::draw_plane(const Job& job, std::span<const PlanePiece> pieces) {
  const Projection& projection = job.projection;
  const PlanePiece& plane = pieces.front();
  const world::Material& material = job.sectors.materials[to_size(plane.material)];
  const double scale = material.texels_per_cell * 0x1p16;
  const double drop = projection.focal.y * std::abs((plane.height - projection.eye.z).to_double());
  const Ramp sideways = projection.sideways();
  const Vec2 right{-projection.ahead.y, projection.ahead.x};
  const Vec2 eye = Vec2{projection.eye.x.to_double(), projection.eye.y.to_double()} * scale;
  const Vec2 first_ray = (projection.ahead + right * sideways.start) * scale;
  const Vec2 ray_step = right * (sideways.step * scale);
  const int first_row = job.canvas.area.y;
  spans_.clear();
  const auto end_span = [&](int y, int end) {
    const int x = starts_[to_size(y - first_row)];
    const double distance =
        std::min(drop / std::max(std::abs(y + 0.5 - projection.centre.y), 0.25), 1e4);
    const auto low_bits = [](double value) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    };
    const auto step = [&](double value) {
      return static_cast<std::int32_t>(std::clamp(value * distance, -0x1p29, 0x1p29));
    };
    spans_.push_back({low_bits(eye.x + first_ray.x * distance),
                      low_bits(eye.y + first_ray.y * distance), step(ray_step.x), step(ray_step.y),
                      projection.floor_shade(plane.light, distance), job.canvas.at({x, y}), x,
                      end - x});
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
  job.kernels.draw_spans(
      job.sectors.textures[to_size(material.texture_at(projection.milliseconds))], spans_);
}

}  // namespace rhomb::first_person
