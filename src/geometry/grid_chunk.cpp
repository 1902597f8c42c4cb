#include "geometry/grid_chunk.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "pixel/commands.hpp"
#include "world/cliff_face.hpp"

namespace rhomb::geometry {
namespace {

constexpr int side = GridChunk::side;

CellRange squares_of(const GridChunk& chunk) {
  return {chunk.first, {chunk.first.x + side, chunk.first.y + side}};
}

/// Sorts tiles into those that stand and those that lie, and piles the latter on their squares.
class TileSorter {
 public:
  TileSorter(const WorldState& world, GridChunk& chunk)
      : world_(world),
        chunk_(chunk),
        squares_(squares_of(chunk)),
        box_{{squares_.first.x, squares_.first.y}, {squares_.end.x, squares_.end.y}},
        pixels_(world.lattice.project(box_)) {}

  void sort(ModelCache& models) {
    for (const world::TilePlane& plane : world_.planes) {
      if (plane.plane.visible && !plane.reach().empty()) add_plane(plane);
    }
    for (const world::Backdrop& backdrop : world_.backdrops) {
      if (!backdrop.plane.visible || backdrop.plane.z != 0 || backdrop.repeat_x ||
          backdrop.repeat_y)
        continue;
      spread({backdrop.order, 0}, sheet_for(backdrop.type, backdrop.plane),
             to_vec2(backdrop.corner));
    }
    add_things();
    bool has_outer_walls = false;
    for (const world::TilePlane& plane : world_.planes)
      plane.for_each_type([&](TypeId id) { has_outer_walls |= world_.types[id].is_outer_wall; });
    if (has_outer_walls) for_each_cell(squares_, [&](Cell square) { add_hidden_parts(square); });
    for (std::size_t i = 0; i < found_.size(); ++i) {
      if (found_[i].empty()) continue;
      std::ranges::stable_sort(found_[i], {}, &Found::first);
      std::vector<ModelCache::Sheet> sheets;
      for (const auto& [order, sheet] : found_[i]) sheets.push_back(sheet);
      chunk_.piles[i] = &models.pile(std::move(sheets));
    }
  }

 private:
  using Order = std::pair<int, int>;
  using Found = std::pair<Order, ModelCache::Sheet>;

  static ModelCache::Sheet sheet_for(TypeId type, const Plane& plane) {
    return {type, {}, false, factor_of(Color::white(), plane.opacity), plane.blend, 0};
  }

  void lay(Order order, ModelCache::Sheet sheet, Vec2 corner, Cell square) {
    const Vec2 sixteenths = (corner - world_.lattice.project(world::middle_of(square))) * 16;
    sheet.corner = {round_to_int(sixteenths.x), round_to_int(sixteenths.y)};
    found_[GridChunk::index_of(square)].emplace_back(order, sheet);
  }

  /// Lays a picture on all squares that it may touch.
  void spread(Order order, const ModelCache::Sheet& sheet, Vec2 corner) {
    const Extent picture =
        Extent::of(world_.types[sheet.type].form.visible).moved(corner).grown(-0.25);
    const Rect near = intersect(picture.through(world_.lattice.to_ground()).pixels(),
                                {squares_.first.x, squares_.first.y, side, side});
    for_each_cell({{near.x, near.y}, {near.right(), near.bottom()}}, [&](Cell square) {
      if (world_.lattice.project(Box::standing(world::middle_of(square), {1, 1, 0})).meets(picture))
        lay(order, sheet, corner, square);
    });
  }

  void add_plane(const world::TilePlane& plane) {
    const world::Lattice& lattice = world_.lattice;
    Extent reach = plane.reach();
    reach.add(-plane.shift);
    const Extent anchors =
        pixels_.grown(1).reached_by(reach.moved(lattice.anchor_to_centre() + plane.shift));
    lattice.geometry().for_each_run(anchors, plane.used(), [&](const CellRun& run) {
      for (int i = 0; i < run.count; ++i)
        add_tile(plane, {run.first.x + run.step.x * i, run.first.y + run.step.y * i});
    });
  }

  [[nodiscard]] unsigned covered_sides(const world::TilePlane& plane, Cell cell,
                                       const world::SpriteShape& own) const {
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    unsigned covered = 0;
    for (std::size_t way = 0; way < steps.size() && world_.heights.is_level(); ++way) {
      const world::SpriteShape& other =
          world_.types[plane[world_.lattice.neighbour(cell, steps[way])]].form;
      if (other.is_opaque && other.boxes[0].low.x == own.boxes[0].low.x &&
          other.from_centre.z <= own.from_centre.z &&
          other.from_centre.z + other.size.z >= own.from_centre.z + own.size.z)
        covered |= 1U << way;
    }
    return covered;
  }

  void add_tile(const world::TilePlane& plane, Cell cell) {
    const TypeId id = world_.shown_for(plane[cell], cell);
    const world::TypeEntry& type = world_.types[id];
    if (type.frames == 0 && !type.type.mesh) return;
    const Position centre = world_.lattice.centre(cell);
    const Cell square{centre.x.floor(), centre.y.floor()};
    const bool is_here = squares_.contains(square);
    const bool on_ground = plane.plane.z == 0;
    const bool lies = on_ground && type.form.look == Look::flat && !type.type.mesh;
    if (is_here && (!lies || type.type.ceiling_texture.frame_count() > 0)) {
      const Offset lift{0, 0, lies ? world_.options.storey_height : 0};
      chunk_.standing.push_back({id, world_.foot_of(plane, cell, id) + lift, &plane, cell,
                                 type.form.is_cube ? covered_sides(plane, cell, type.form) : 0});
    }
    if (!lies && !(on_ground && type.form.has_floor)) return;
    ModelCache::Sheet sheet = sheet_for(id, plane.plane);
    const Vec2 corner = world_.lattice.project(centre) + plane.shift - type.form.cell_centre;
    sheet.is_own = type.form.size.x <= 1 && !type.form.hangs && plane.shift == Vec2{} &&
                   world_.lattice.shape() != GridShape::hexagonal;
    if (!sheet.is_own && lies) spread({plane.order, 0}, sheet, corner);
    if (sheet.is_own && is_here) lay({plane.order, 0}, sheet, corner, square);
  }

  /// The first tile on the ground of a square that passes a test.
  template <typename Test>
  [[nodiscard]] std::optional<GridChunk::Standing> find_tile(Cell square, const Test& test) const {
    const Cell cell = world_.lattice.cell_of(square);
    for (const world::TilePlane& plane : world_.planes) {
      if (plane.plane.z == 0 && test(plane[cell]))
        return GridChunk::Standing{plane[cell], {}, &plane, cell};
    }
    return std::nullopt;
  }

  /// Authors leave out the floor, and even the wall, that a nearer wall hides. They go on as they
  /// were last seen.
  void add_hidden_parts(Cell square) {
    constexpr std::array<Cell, 8> steps{
        {{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}, {2, 0}, {0, 2}}};
    const auto beside = [&](Cell step, int way) {
      return Cell{square.x + way * step.x, square.y + way * step.y};
    };
    const auto is_wall = [&](TypeId id) { return world_.types[id].is_outer_wall; };
    const auto has_wall = [&](Cell step) {
      return find_tile(beside(step, 1), is_wall).has_value();
    };
    if (!found_[GridChunk::index_of(square)].empty() || has_wall({}) ||
        std::ranges::none_of(steps, has_wall))
      return;
    const auto solid = find_tile(
        square, [&](TypeId id) { return world_.types[id].type.blocks != Blocks::nothing; });
    for (const Cell step : std::span(steps).first(solid ? 2 : steps.size())) {
      const auto seen = find_tile(beside(step, -1), [&](TypeId id) {
        const world::SpriteShape& form = world_.types[id].form;
        return solid ? is_wall(id) && has_wall(step) : form.look == Look::flat && form.covers_floor;
      });
      if (!seen || !seen->plane->plane.visible) continue;
      if (solid)
        return chunk_.standing.push_back({seen->type,
                                          world_.foot_of(*seen->plane, solid->cell, seen->type),
                                          seen->plane, solid->cell});
      ModelCache::Sheet sheet = sheet_for(seen->type, seen->plane->plane);
      sheet.is_own = true;
      return lay({}, sheet,
                 world_.lattice.project(world::middle_of(square)) -
                     world_.types[seen->type].form.cell_centre,
                 square);
    }
  }

  void add_things() {
    const Extent near =
        pixels_.reached_by(world_.things.overhang()).through(world_.lattice.to_ground());
    world_.things.scenery().for_each_near(
        {{near.low.x, near.low.y}, {near.high.x, near.high.y}}, [&](std::uint32_t number) {
          const auto& slot = world_.things[number];
          const Thing& thing = slot.thing;
          if (!slot.look.is_shown || !lies_on_ground(world_, thing)) return;
          spread(slot.painting_order.value_or(Order(INT_MAX, static_cast<int>(number))),
                 {thing.type,
                  {},
                  false,
                  factor_of(thing.tint, thing.opacity),
                  thing.blend,
                  thing.frame},
                 world_.lattice.project(Position{thing.position.x, thing.position.y}) -
                     world_.types[thing.type].form.foot);
        });
  }

  const WorldState& world_;
  GridChunk& chunk_;
  CellRange squares_;
  Box box_;
  Extent pixels_;
  std::array<std::vector<Found>, std::size_t{side} * side> found_;
};

/// Lit as in the isometric view, from its upper left.
std::vector<GridChunk::Sample> sample_hills(const WorldState& world, Cell first) {
  constexpr int count = GridChunk::samples;
  constexpr int fine = GridChunk::fine;
  std::vector<double> heights;
  for_each_cell({{-1, -1}, {count + 1, count + 1}}, [&](Cell at) {
    heights.push_back(
        world.heights.at({Fixed(first.x) + 1.0 * at.x / fine, Fixed(first.y) + 1.0 * at.y / fine})
            .to_double());
  });
  const auto height = [&](int x, int y) { return heights[to_size((y + 1) * (count + 2) + x + 1)]; };
  const Vec2 sun = world.lattice.away_from_sun();
  std::vector<GridChunk::Sample> samples;
  for_each_cell({{}, {count, count}}, [&](Cell at) {
    const auto [x, y] = at;
    const double slope = (sun.x * (height(x + 1, y) - height(x - 1, y)) +
                          sun.y * (height(x, y + 1) - height(x, y - 1))) *
                         fine / 2;
    samples.push_back({static_cast<float>(height(x, y)),
                       static_cast<float>(128 + 128 * world.options.hill_shading *
                                                    std::clamp(slope, -0.7, 0.45))});
  });
  return samples;
}

/// The triangles meet between a square's first corner and its last.
float error_of(const GridChunk::Sample* first) {
  constexpr int fine = GridChunk::fine;
  const auto at = [&](int x, int y) { return first[y * GridChunk::samples + x]; };
  float error = 0;
  for_each_cell({{}, {fine + 1, fine + 1}}, [&](Cell own) {
    const auto [least, most] = std::minmax(own.x, own.y);
    const GridChunk::Sample corner = own.x > own.y ? at(fine, 0) : at(0, fine);
    const GridChunk::Sample end = most == 0 ? corner : corner.toward(at(fine, fine), least, most);
    error = std::max(error, at(own.x, own.y).off(at(0, 0).toward(end, most, fine)));
  });
  return error;
}

GridChunk::Terrace terrace_of(const WorldState& world, Cell square, ModelCache& models) {
  const auto height = [&](int x, int y) {
    const Cell own{square.x + x, square.y + y};
    const bool is_there = world.cells.contains(world.lattice.cell_of(own)) || (x == 0 && y == 0);
    return is_there ? static_cast<float>(world.heights.of_square(own).to_double())
                    : -1.0F * World::max_height;
  };
  return {height(0, 0),
          {height(0, -1), height(-1, 0), height(0, 1), height(1, 0)},
          &models.cliff(world::cliff_tile(world, world.lattice.cell_of(square)))};
}

}  // namespace

bool lies_on_ground(const WorldState& world, const Thing& thing) {
  const world::TypeEntry& type = world.types[thing.type];
  if (type.form.look != Look::flat || type.frames == 0 || thing.mover || type.type.mesh ||
      thing.scale != 1 || thing.outline || thing.flash)
    return false;
  const Fixed clearance = thing.position.z - world.heights.at(thing.position);
  return std::max(clearance, -clearance) < 1.0 / 128 && !world.piece_at(thing.position);
}

GridChunk::GridChunk(const WorldState& world, Cell place, ModelCache& models)
    : first{place.x * side, place.y * side} {
  TileSorter(world, *this).sort(models);
  if (world.heights.is_level()) return;
  const bool is_smooth = world.heights.smoothing() != Smoothing::steps;
  if (is_smooth) hills = sample_hills(world, first);
  patch_heights.fill({1e9, -1e9});
  for_each_cell(squares_of(*this), [&](Cell square) {
    const auto reach = [&own = patch_heights[patch_of(square)]](float low, float high) {
      own = {std::min(own[0], low), std::max(own[1], high)};
    };
    if (!is_smooth) {
      const Terrace& own = terraces.emplace_back(terrace_of(world, square, models));
      return reach(std::min(own.height, std::ranges::min(own.beside)), own.height);
    }
    errors.push_back(error_of(samples_of(square)));
    for_each_cell({{}, {fine + 1, fine + 1}}, [&](Cell at) {
      const float height = samples_of(square)[at.y * samples + at.x].height;
      reach(height, height);
    });
  });
}

}  // namespace rhomb::geometry
