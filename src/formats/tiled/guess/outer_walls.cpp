#include "formats/tiled/guess/outer_walls.hpp"

#include <algorithm>
#include <array>

namespace rhomb::tiled {
namespace {

constexpr std::array<Cell, 8> around{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Looks at the squares of the ground storey.
class Survey {
 public:
  explicit Survey(const WorldState& world) : world_(world) {}

  /// The tile that stands in a solid square and declares nothing of its shape, or none.
  [[nodiscard]] TypeId standing(Cell square) const {
    const Cell cell = world_.lattice.cell_of(square);
    bool solid = false;
    TypeId found = TypeId::none;
    for (const world::TilePlane& plane : world_.planes) {
      if (plane.plane.z != 0) continue;
      const world::TypeEntry& entry = world_.types[plane[cell]];
      solid = solid || entry.type.blocks == Blocks::everything;
      if (entry.frames > 0 && entry.form.painted && entry.form.look != Look::flat &&
          entry.form.boxes.empty() && entry.type.wall_texture.frame_count() == 0)
        found = plane[cell];
    }
    return solid ? found : TypeId::none;
  }

  [[nodiscard]] bool is_empty(Cell square) const {
    const Cell cell = world_.lattice.cell_of(square);
    return world_.cells.contains(cell) &&
           std::ranges::none_of(world_.planes, [&](const world::TilePlane& plane) {
             return world_.types[plane[cell]].frames > 0;
           });
  }

  [[nodiscard]] WallUse use_in(const std::vector<Cell>& squares) const {
    WallUse use{count_of(squares)};
    for (const auto& [x, y] : squares) {
      const auto stands = [&](Cell square) { return standing(square) != TypeId::none ? 1 : 0; };
      use.in_rows[0] += stands({x - 1, y}) * stands({x + 1, y});
      use.in_rows[1] += stands({x, y - 1}) * stands({x, y + 1});
    }
    return use;
  }

 private:
  const WorldState& world_;
};

template <typename Test>
std::ptrdiff_t count_around(Cell square, int neighbours, const Test& test) {
  return std::count_if(around.begin(), around.begin() + neighbours, [&](Cell step) {
    return test(Cell{square.x + step.x, square.y + step.y});
  });
}

}  // namespace

CellRange surveyed_cells(const WorldState& world) {
  constexpr int farthest = 256;
  const auto [first, end] = world.cells;
  const Cell middle{(first.x + end.x) / 2, (first.y + end.y) / 2};
  return {{std::max(first.x, middle.x - farthest), std::max(first.y, middle.y - farthest)},
          {std::min(end.x, middle.x + farthest), std::min(end.y, middle.y + farthest)}};
}

std::map<TypeId, WallUse> find_outer_walls(const WorldState& world) {
  if (!world.lattice.has_diamonds()) return {};
  const Survey survey(world);
  std::map<TypeId, std::vector<Cell>> places;
  for_each_cell(surveyed_cells(world), [&](Cell cell) {
    const Cell square = world.lattice.square_of(cell);
    if (const TypeId type = survey.standing(square); type != TypeId::none)
      places[type].push_back(square);
  });

  std::map<TypeId, WallUse> walls;
  const auto take = [&](const auto& is_wall) {
    for (const auto& entry : places) {
      const auto votes = std::ranges::count_if(
          entry.second, [&](Cell square) { return is_wall(entry.first, square); });
      if (2 * votes >= count_of(entry.second)) walls[entry.first] = survey.use_in(entry.second);
    }
  };
  take([&](TypeId /*type*/, Cell square) {
    return count_around(square, 8, [&](Cell at) { return survey.is_empty(at); }) > 0 &&
           count_around(square, 4, [&](Cell at) { return survey.standing(at) != TypeId::none; }) >
               1;
  });
  // A corner or a niche may be used only between two rooms.
  take([&](TypeId type, Cell square) {
    return count_around(square, 4, [&](Cell at) {
             const TypeId other = survey.standing(at);
             return walls.contains(other) && 4 * world.types[type].form.visible.height >=
                                                 3 * world.types[other].form.visible.height;
           }) > 1;
  });
  return walls;
}

}  // namespace rhomb::tiled
