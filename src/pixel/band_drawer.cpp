#include "pixel/band_drawer.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"

namespace rhomb {
namespace {

static_assert(BandBuffer::max_width <= Kernels::max_walk);

/// Unsigned, so that an absurd scale wraps around instead of overflowing.
std::int64_t coordinate_at(const std::array<std::int64_t, 3>& plane, Point offset) {
  const auto wide = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
  return static_cast<std::int64_t>(wide(plane[0]) + wide(plane[1]) * wide(offset.x) +
                                   wide(plane[2]) * wide(offset.y));
}

}  // namespace

void BandDrawer::draw(const Commands& list, std::span<const std::uint32_t> chosen,
                      const BandBuffer& canvas) {
  canvas_ = canvas;
  const Command* first = chosen.empty() ? nullptr : &list.commands[chosen.front()];
  if (list.background && first != nullptr && first->kind == Command::Kind::picture &&
      intersect(first->bounds, canvas.area) == canvas.area) {
    list.pictures[first->detail]->draw(canvas, *list.background | (canvas.opaque ? alpha_bits : 0),
                                       *kernels_);
    chosen = chosen.subspan(1);
  } else if (list.background) {
    draw_rectangle({.bounds = {}, .color = *list.background, .blend = BlendMode::replace},
                   canvas.area);
  }
  for (const std::uint32_t index : chosen) {
    const Command& command = list.commands[index];
    const Rect area = intersect(command.bounds, canvas.area);
    if (area.empty()) continue;
    if (command.kind == Command::Kind::sprite && command.blend == BlendMode::normal &&
        command.clip == 0) {
      // Looking up all the runs before drawing any lets their cache misses overlap.
      runs_.emplace_back().place(*command.bitmap, command.corner, area, canvas.area, command.color);
      continue;
    }
    flush_chunks();
    if (command.clip == 0) {
      draw_command(command, list, area);
      continue;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
      const auto [left, right] = list.slanted_clips[command.clip - 1].columns(y);
      const Rect row = intersect(area, Rect::from_edges(left, y, right, y + 1));
      if (!row.empty()) draw_command(command, list, row);
    }
  }
  flush_chunks();
}

void BandDrawer::draw_command(const Command& command, const Commands& list, const Rect& area) {
  switch (command.kind) {
    case Command::Kind::sprite:
      draw_rows(command, area);
      break;
    case Command::Kind::warped_sprite:
      draw_warp(command, list.warps[command.detail], area);
      break;
    case Command::Kind::rectangle:
      draw_rectangle(command, area);
      break;
    case Command::Kind::fill:
    case Command::Kind::stroke:
      draw_shape(command, list, area);
      break;
    case Command::Kind::picture:
      list.pictures[command.detail]->draw(
          {canvas_.at(area.corner()), canvas_.stride, area, canvas_.opaque}, std::nullopt,
          *kernels_);
      break;
  }
}

void BandDrawer::flush_chunks() {
  if (runs_.empty()) return;
  kernels_->draw_chunks(canvas_.pixels, canvas_.stride, runs_);
  runs_.clear();
}

void BandDrawer::draw_rows(const Command& command, const Rect& area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* source = words_of(command.bitmap->pixels, y - command.corner.y);
    kernels_->composite(canvas_.at({area.x, y}), source + (area.x - command.corner.x), area.width,
                        command.color, command.blend, canvas_.opaque);
  }
}

void BandDrawer::draw_rectangle(const Command& command, const Rect& area) {
  if (command.blend == BlendMode::replace ||
      (command.blend == BlendMode::normal && command.color >= alpha_bits)) {
    const std::uint32_t pixel = command.color | (canvas_.opaque ? alpha_bits : 0);
    for (int y = area.y; y < area.bottom(); ++y) {
      kernels_->fill(canvas_.at({area.x, y}), area.width, pixel);
    }
    return;
  }
  kernels_->fill(span_.data(), area.width, command.color);
  for (int y = area.y; y < area.bottom(); ++y) {
    composite_span({area.x, y}, area.width, white_pixel, command.blend);
  }
}

void BandDrawer::draw_warp(const Command& command, const Warping& warp, const Rect& area) {
  if (warp.soft_edges) {
    coverage_.fill(warp.border, FillRule::non_zero, area,
                   [&](Point start, std::span<const std::uint8_t> shares) {
                     sample(command, warp, start, count_of(shares));
                     kernels_->cover(span_.data(), shares.data(), count_of(shares));
                     composite_span(start, count_of(shares), command.color, command.blend);
                   });
    return;
  }
  for (int y = area.y; y < area.bottom(); ++y) {
    auto [left, right] =
        warp.fills_bounds ? std::pair(area.x, area.right()) : columns_inside(warp.border, y);
    left = std::max(left, area.x);
    right = std::min(right, area.right());
    if (left >= right) continue;
    sample(command, warp, {left, y}, right - left);
    composite_span({left, y}, right - left, command.color, command.blend);
  }
}

void BandDrawer::draw_shape(const Command& command, const Commands& list, const Rect& area) {
  const Coverage::Sink paint = [&](Point start, std::span<const std::uint8_t> shares) {
    kernels_->fill(span_.data(), count_of(shares), command.color);
    kernels_->cover(span_.data(), shares.data(), count_of(shares));
    composite_span(start, count_of(shares), white_pixel, BlendMode::normal);
  };
  const Shape& shape = list.shapes[command.detail];
  if (command.kind == Command::Kind::fill) {
    coverage_.fill(list.edges_of(shape), shape.rule, area, paint);
  } else {
    coverage_.stroke(list.edges_of(shape), shape.radius, area, paint);
  }
}

void BandDrawer::sample(const Command& command, const Warping& warp, Point start, int count) {
  const ConstSurfaceView& texture = command.bitmap->pixels;
  const Point offset = start - command.corner;
  const TextureWalk walk{.texels = words_of(texture, warp.texels.y) + warp.texels.x,
                         .stride = static_cast<int>(texture.pitch() / 4),
                         .size = warp.texels.size(),
                         .u = coordinate_at(warp.u, offset),
                         .v = coordinate_at(warp.v, offset),
                         .du = warp.u[1],
                         .dv = warp.v[1]};
  const auto kernel =
      warp.filter == Filter::nearest ? kernels_->sample_nearest : kernels_->sample_bilinear;
  kernel(walk, count, span_.data());
}

void BandDrawer::composite_span(Point start, int count, std::uint32_t factor, BlendMode blend) {
  kernels_->composite(canvas_.at(start), span_.data(), count, factor, blend, canvas_.opaque);
}

}  // namespace rhomb
