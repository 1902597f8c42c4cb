#include "core/cell_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numbers.hpp"

namespace rhomb {

CellGeometry::CellGeometry(const GridLayout& layout, int rows)
    : layout_(layout),
      staggered_(layout.shape == GridShape::staggered || layout.shape == GridShape::hexagonal),
      cell_(layout.tile_size) {
  const Vec2 tile = to_vec2(cell_);
  if (layout.shape == GridShape::isometric) {
    origin_ = {std::floor(rows * tile.x / 2) - std::floor(tile.x / 2), tile.y};
    across_ = tile * 0.5;
    down_ = {-across_.x, across_.y};
  } else if (staggered_) {
    const int side = layout.shape == GridShape::hexagonal ? layout.hex_side : 0;
    const Point sides = layout.staggers_x ? Point{side, 0} : Point{0, side};
    const Point slope{(cell_.width - sides.x) / 2, (cell_.height - sides.y) / 2};
    const Vec2 pitch = to_vec2(slope + sides);
    cell_ = {2 * slope.x + sides.x, 2 * slope.y + sides.y};
    origin_ = {0, static_cast<double>(cell_.height)};
    across_ = {layout.staggers_x ? pitch.x : cell_.width, 0};
    down_ = {0, layout.staggers_x ? cell_.height : pitch.y};
    stagger_ = layout.staggers_x ? Vec2{0, pitch.y} : Vec2{pitch.x, 0};
  } else {
    const Vec2 skew = layout.shape == GridShape::oblique ? to_vec2(layout.skew) : Vec2{};
    across_ = {tile.x, skew.y};
    down_ = {skew.x, tile.y};
    origin_ = down_;
  }
}

Extent CellGeometry::bounds(const CellRange& cells) const {
  const Vec2 first{static_cast<double>(cells.first.x), static_cast<double>(cells.first.y)};
  const Vec2 count =
      Vec2{static_cast<double>(cells.end.x), static_cast<double>(cells.end.y)} - first;
  const Vec2 cell = to_vec2(cell_);
  if (layout_.shape == GridShape::isometric) {
    const Vec2 low{
        std::trunc((first.x - first.y - count.y) * across_.x) + from_object_space().offset.x,
        std::trunc((first.x + first.y) * across_.y)};
    const Vec2 size = across_ * (count.x + count.y);
    return {low, low + Vec2{std::floor(size.x), std::floor(size.y)}};
  }
  if (!staggered_) return Extent{first, first + count}.through({across_, down_, {}});
  Extent result;
  const Cell second{std::min(cells.first.x + 1, cells.end.x - 1),
                    std::min(cells.first.y + 1, cells.end.y - 1)};
  const Cell last{cells.end.x - 1, cells.end.y - 1};
  for (const int y : {cells.first.y, second.y, std::max(last.y - 1, cells.first.y), last.y}) {
    for (const int x : {cells.first.x, second.x, std::max(last.x - 1, cells.first.x), last.x}) {
      result.add(Extent{{0, -cell.y}, {cell.x, 0}}.moved(anchor({x, y})));
    }
  }
  return result;
}

Transform CellGeometry::from_object_space() const {
  const Vec2 tile = to_vec2(layout_.tile_size);
  if (layout_.shape == GridShape::isometric) {
    const double slant = tile.x / tile.y / 2;
    return {{slant, 0.5}, {-slant, 0.5}, {origin_.x + std::floor(tile.x / 2), 0}};
  }
  if (staggered_) return {};
  return {{1, across_.y / tile.x}, {down_.x / tile.y, 1}, {}};
}

CellRun CellGeometry::clipped(CellRun run, const Extent& anchors) const {
  const Vec2 start = anchor(run.first);
  const Vec2 stride = anchor({run.first.x + run.step.x, run.first.y + run.step.y}) - start;
  int first = 0;
  int end = run.count;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double low = anchors.low.*axis - start.*axis;
    const double high = anchors.high.*axis - start.*axis;
    const double step = stride.*axis;
    if (step == 0) {
      if (low > 0 || high < 0) return {};
      continue;
    }
    first = std::max(first, ceil_to_int((step > 0 ? low : high) / step));
    end = std::min(end, floor_to_int((step > 0 ? high : low) / step) + 1);
  }
  if (first >= end) return {};
  return {
      {run.first.x + run.step.x * first, run.first.y + run.step.y * first}, run.step, end - first};
}

std::pair<int, int> CellGeometry::rows_near(const Extent& anchors, const CellRange& cells) const {
  const std::optional<Transform> to_cells = Transform{across_, down_, origin_}.inverse();
  if (!to_cells) return {cells.first.y, cells.end.y};
  const Extent near = anchors.through(*to_cells);
  return {std::max(cells.first.y, floor_to_int(near.low.y) - 1),
          std::min(cells.end.y, floor_to_int(near.high.y) + 2)};
}

void CellGeometry::for_each_run(const Extent& anchors, const CellRange& cells,
                                const std::function<void(const CellRun&)>& visit) const {
  if (anchors.empty() || cells.empty()) return;
  const auto offer = [&](const CellRun& whole) {
    const CellRun run = clipped(whole, anchors);
    if (run.count > 0) visit(run);
  };
  const int columns = cells.end.x - cells.first.x;
  if (layout_.shape == GridShape::isometric) {
    const int first = std::max(cells.first.x + cells.first.y,
                               ceil_to_int((anchors.low.y - origin_.y) / across_.y));
    const int last = std::min(cells.end.x + cells.end.y - 2,
                              floor_to_int((anchors.high.y - origin_.y) / across_.y));
    for (int sum = first; sum <= last; ++sum) {
      const int x = std::max(cells.first.x, sum - (cells.end.y - 1));
      offer({{x, sum - x}, {1, -1}, std::min(cells.end.x, sum - cells.first.y + 1) - x});
    }
    return;
  }
  const auto [top, bottom] = rows_near(anchors, cells);
  for (int row = top; row < bottom; ++row) {
    const int y = !staggered_ && layout_.draws_upward ? top + bottom - 1 - row : row;
    if (staggered_ && layout_.staggers_x) {
      const int raised = static_cast<int>(is_offset(cells.first));
      for (const int skip : {raised, 1 - raised}) {
        offer({{cells.first.x + skip, y}, {2, 0}, (columns - skip + 1) / 2});
      }
    } else if (!staggered_ && layout_.draws_leftward) {
      offer({{cells.end.x - 1, y}, {-1, 0}, columns});
    } else {
      offer({{cells.first.x, y}, {1, 0}, columns});
    }
  }
}

}  // namespace rhomb
