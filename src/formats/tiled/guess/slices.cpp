#include "formats/tiled/guess/slices.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/tiled/guess/outer_walls.hpp"
#include "pixel/rows.hpp"

namespace rhomb::tiled {
namespace {

/// Around the outermost opaque column on one side, from the middle of the tile's cell.
Extent edge_of(const world::TypeEntry& type, bool right) {
  const ConstSurfaceView art = type.type.sprite.pixels();
  const Rect& visible = type.form.visible;
  Extent edge;
  for (int i = 0; i < std::min(visible.width, 2) && edge.empty(); ++i) {
    const int x = right ? visible.right() - 1 - i : visible.x + i;
    for (int y = 0; y < art.size().height && x < art.size().width; ++y) {
      if (words_of(art, y)[x] >> 31 != 0) edge.add(to_vec2(Point{x, y}) - type.form.cell_centre);
    }
  }
  return edge;
}

struct BuildingSlice {
  std::array<Extent, 2> edges;
  int uses = 0;
  /// How often each tile goes on from it to the right, and by which step.
  std::map<std::tuple<TypeId, int, int>, int> followers{};
};

using Slices = std::map<TypeId, BuildingSlice>;

Slices slices_in(const WorldState& world) {
  const double least = world.lattice.geometry().cell_size().height / 3.0;
  Slices slices;
  for (const world::TilePlane& plane : world.planes) {
    plane.for_each_type([&](TypeId id) {
      const world::TypeEntry& type = world.types[id];
      if (type.frames == 0 || !type.form.painted || type.form.look == Look::flat ||
          type.is_outer_wall || !type.form.boxes.empty())
        return;
      const BuildingSlice slice{{edge_of(type, false), edge_of(type, true)}};
      if (std::ranges::any_of(slice.edges,
                              [&](const Extent& edge) { return edge.high.y - edge.low.y > least; }))
        slices.emplace(id, slice);
    });
  }
  return slices;
}

void count_followers(const WorldState& world, const world::TilePlane& plane, Cell cell,
                     Slices& slices) {
  const auto own = plane[cell] == TypeId::none ? slices.end() : slices.find(plane[cell]);
  if (own == slices.end()) return;
  ++own->second.uses;
  const Extent& left = own->second.edges[1];
  for (const Cell step : {Cell{1, 0}, Cell{0, -1}, Cell{1, -1}}) {
    const auto next = slices.find(plane[world.lattice.neighbour(cell, step)]);
    if (next == slices.end() || next == own) continue;
    const Extent right =
        next->second.edges[0].moved(world.lattice.project(Offset{step.x, step.y, 0}));
    const double shared = std::min(left.high.y, right.high.y) - std::max(left.low.y, right.low.y);
    if (std::abs(right.low.x - left.low.x - 1) <= 2 &&
        2 * shared > std::max(left.high.y - left.low.y, right.high.y - right.low.y))
      ++own->second.followers[{next->first, step.x, step.y}];
  }
}

}  // namespace

void join_slices(WorldState& world) {
  constexpr std::size_t most_slices = 12;
  Slices slices = world.lattice.has_diamonds() ? slices_in(world) : Slices();
  if (slices.empty()) return;
  for (const world::TilePlane& plane : world.planes)
    for_each_cell(surveyed_cells(world),
                  [&](Cell cell) { count_followers(world, plane, cell, slices); });

  // Tiles of walls and fences follow each other in many ways, and those of a building in one.
  std::map<TypeId, std::pair<TypeId, Offset>> links;
  std::set<TypeId> followers;
  for (const auto& [id, slice] : slices) {
    for (const auto& [key, count] : slice.followers) {
      const auto [next, x, y] = key;
      if (4 * count < 3 * std::max(slice.uses, slices[next].uses) || !followers.insert(next).second)
        continue;
      links[id] = {next, {x, y, 0}};
    }
  }
  for (const auto& [first, link] : links) {
    if (followers.contains(first)) continue;
    std::vector<std::pair<TypeId, Offset>> row{{first, {}}};
    for (auto next = links.find(first); next != links.end(); next = links.find(next->second.first))
      row.emplace_back(next->second.first, row.back().second + next->second.second);
    for (const auto& [id, place] : row) {
      if (row.size() <= most_slices) world.types.set_pivot(id, row.back().second * 0.5 + -place);
    }
  }
  for (world::TilePlane& plane : world.planes) plane.measure(world.types);
}

}  // namespace rhomb::tiled
