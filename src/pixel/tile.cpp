#include "pixel/tile.hpp"

namespace rhomb {

BlockCanvas& Tile::start(const Rect& area, const Kernels& kernels) {
  const Rect whole = BlockCanvas::around(area);
  colors_.reserve(to_size(area_of(whole.size())));
  inverse_depth_.reserve(to_size(area_of(whole.size())));
  kernels_ = &kernels;
  canvas_ = {colors_.data(), inverse_depth_.data(), whole};
  const Cell end = cells_in(whole).end;
  rows_ = end.y;
  coarse_.assign(to_size(end.x * end.y), {});
  return canvas_;
}

void Tile::clear(std::uint32_t color) {
  const int count = canvas_.area.width * canvas_.area.height;
  kernels_->fill(canvas_.colors, count, color);
  std::fill_n(canvas_.inverse_depth, count, 0.0F);
}

CellRange Tile::cells_in(const Rect& bounds) const {
  const Rect& area = canvas_.area;
  const Rect part = intersect(bounds, area);
  if (part.empty()) return {};
  return {{(part.x - area.x) >> cell_bits, (part.y - area.y) >> cell_bits},
          {((part.right() - area.x - 1) >> cell_bits) + 1,
           ((part.bottom() - area.y - 1) >> cell_bits) + 1}};
}

bool Tile::hides(const Rect& bounds, float inverse_depth) {
  const CellRange cells = cells_in(bounds);
  const Rect& area = canvas_.area;
  for (int y = cells.first.y; y < cells.end.y; ++y) {
    for (int x = cells.first.x; x < cells.end.x; ++x) {
      Coarse& own = coarse_at({x, y});
      if (own.farthest < inverse_depth && own.is_stale) {
        const Rect pixels{area.x + (x << cell_bits), area.y + (y << cell_bits), 1 << cell_bits,
                          1 << cell_bits};
        own = {kernels_->farthest_in(canvas_, intersect(pixels, area))};
      }
      if (own.farthest < inverse_depth) return false;
    }
  }
  return true;
}

void Tile::draw(const PrimitiveList& list, std::size_t first, std::size_t end, const Rect& bounds) {
  if (first == end) return;
  kernels_->draw_primitives(canvas_, &list.primitives[first],
                            std::span(list.bounds).subspan(first, end - first));
  mark_stale(bounds);
}

void Tile::draw(const MeshDraw& mesh) {
  kernels_->draw_mesh(canvas_, mesh);
  mark_stale(mesh.bounds);
}

void Tile::mark_stale(const Rect& bounds) {
  for_each_cell(cells_in(bounds), [&](Cell cell) { coarse_at(cell).is_stale = true; });
}

}  // namespace rhomb
