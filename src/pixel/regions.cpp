#include "pixel/regions.hpp"

#include <algorithm>
#include <cstdint>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

/// Setting up to draw an area costs about as much as drawing this many pixels more.
constexpr std::int64_t cost_of_an_area = 16384;

std::int64_t cost_of(const Rect& area) {
  return area_of(area.size()) + cost_of_an_area;
}

/// One rectangle for each square of a coarse grid, around all that is stale in that square.
std::vector<Rect> by_squares(const std::vector<Rect>& areas, const Rect& view) {
  constexpr int side = 128;
  const int columns = ceil_div(view.width, side);
  std::vector<Rect> squares(to_size(columns) * to_size(ceil_div(view.height, side)));
  for (const Rect& area : areas) {
    const Rect local = area.moved(-view.corner());
    for (int y = local.y / side; y * side < local.bottom(); ++y) {
      for (int x = local.x / side; x * side < local.right(); ++x) {
        Rect& square = squares[to_size(y) * to_size(columns) + to_size(x)];
        square = unite(square,
                       intersect(area, Rect{x * side, y * side, side, side}.moved(view.corner())));
      }
    }
  }
  std::erase_if(squares, [](const Rect& square) { return square.empty(); });
  return squares;
}

}  // namespace

void subtract(const Rect& whole, const Rect& hole, std::vector<Rect>& out) {
  const Rect inner = intersect(whole, hole);
  if (inner.empty()) {
    out.push_back(whole);
    return;
  }
  for (const Rect& part :
       {Rect::from_edges(whole.x, whole.y, whole.right(), inner.y),
        Rect::from_edges(whole.x, inner.bottom(), whole.right(), whole.bottom()),
        Rect::from_edges(whole.x, inner.y, inner.x, inner.bottom()),
        Rect::from_edges(inner.right(), inner.y, whole.right(), inner.bottom())}) {
    if (!part.empty()) out.push_back(part);
  }
}

void simplify(std::vector<Rect>& areas, const Rect& view) {
  for (Rect& area : areas) area = intersect(area, view);
  std::erase_if(areas, [](const Rect& area) { return area.empty(); });
  if (areas.size() > 64) areas = by_squares(areas, view);

  std::vector<Rect> merged;
  for (Rect area : areas) {
    while (true) {
      const auto partner = std::ranges::find_if(merged, [&](const Rect& other) {
        return cost_of(unite(area, other)) <= cost_of(area) + cost_of(other);
      });
      if (partner == merged.end()) break;
      area = unite(area, *partner);
      merged.erase(partner);
    }
    merged.push_back(area);
  }
  std::int64_t cost = 0;
  for (const Rect& area : merged) cost += cost_of(area);
  areas = cost < cost_of(view) ? merged : std::vector{view};
}

}  // namespace rhomb
