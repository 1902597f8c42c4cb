// The members of `SolidMaker` that concern the grid.
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {
namespace {

using Kind = Solid::Kind;

Solid column_on(Cell square, Cell cell, Kind kind, Fixed low, Fixed high) {
  return {.box = {{square.x, square.y, low}, {square.x + 1, square.y + 1, high}},
          .kind = kind,
          .cell = cell};
}

bool is_floor(const world::TypeEntry& type) {
  return type.frames > 0 && !type.collides_as_mesh() &&
         (type.form.look == Look::flat || type.form.has_floor);
}

}  // namespace

void SolidMaker::add_grid() {
  Fixed farther = 0;
  for (const world::TilePlane& plane : world_->planes) {
    plane.for_each_type(
        [&](TypeId id) { farther = std::max(farther, world_->types[id].tile_reach()); });
  }
  const int reach = usual_tile_reach - (-farther).floor();
  const std::size_t first = solids_.all.size();
  for_each_cell({{squares_.first.x - reach, squares_.first.y - reach},
                 {squares_.end.x + reach, squares_.end.y + reach}},
                [&](Cell square) { add_square(square); });
  std::vector<const Solid*> spans;
  for (const Solid& solid : solids_.all) {
    const bool is_terrace = solid.kind == Kind::platform && solid.box.low.z == -sky;
    const bool is_of_sector = solid.kind == Kind::ceiling || solid.kind == Kind::partition;
    if (solid.kind > Kind::wall && solid.kind <= Kind::lift && !is_terrace && !is_of_sector)
      spans.push_back(&solid);
  }
  for (Solid& solid : std::span(solids_.all).subspan(first)) {
    if (solid.kind == Kind::water) bridge(solid, spans);
    if (solid.kind == Kind::water || solid.kind == Kind::wall) keep_out_of_sectors(solid);
  }
}

void SolidMaker::add_square(Cell square) {
  const Cell cell = world_->lattice.cell_of(square);
  const bool is_near = around_.contains(square);
  if (!world_->cells.contains(cell)) {
    if (is_near) add_outside_sectors(column_on(square, cell, Kind::fence, -sky, sky));
    return;
  }
  const Fixed ground = world_->heights.of_cell(cell);
  if (is_near && world_->heights.smoothing() == Smoothing::steps && !world_->heights.is_level())
    add_outside_sectors(column_on(square, cell, Kind::platform, -sky, ground));
  for (const world::TilePlane& plane : world_->planes) add_tile(plane, square, ground);
}

void SolidMaker::add_tile(const world::TilePlane& plane, Cell square, Fixed ground) {
  const Cell cell = world_->lattice.cell_of(square);
  const TypeId id = plane[cell];
  if (id == TypeId::none) return;
  const world::TypeEntry& type = world_->types[id];
  const std::optional<Kind> kind = kind_of_tile(*world_, type);
  const Fixed z = *plane.plane.z;
  const Fixed level = ground + z;
  if (kind == Kind::platform && type.type.bears) {
    const Offset foot = world_->foot_of(plane, cell, id) - Position{};
    for (const Box& box : type.form.boxes) {
      if (box.high.z + foot.z > ground + 1.0 / 64)
        add({.box = {box.low + foot, box.high + foot}, .kind = *kind, .cell = cell});
    }
  } else if (kind == Kind::platform && type.type.mesh) {
    add_mesh({.box = world_->box_of(plane, cell, id), .kind = *kind, .cell = cell}, type,
             world_->foot_of(plane, cell, id), type.tile_angle);
  } else if (kind == Kind::platform) {
    const Box box = world_->box_of(plane, cell, id);
    add({.box = box, .kind = *kind, .cell = cell}, type, middle_of(box));
  } else if (kind) {
    const Fixed top = kind == Kind::water && z == 0
                          ? sky
                          : std::max(level, z < 0 && plane.bears() ? ground : level) +
                                world_->options.storey_height;
    const Solid column = column_on(square, cell, *kind, z == 0 ? -sky : level, top);
    type.parts.empty() ? add_column(column, &plane)
                       : add(column, type, flat(world_->foot_of(plane, cell, id)));
  }
  if (z <= 0 || !is_floor(type)) return;
  const Solid slab = column_on(square, cell, Kind::slab, level - slab_thickness, level);
  if (!is_in_a_well(slab.box)) add_column(slab, nullptr);
}

// Where both neighbours at a corner are free, it is drawn in a little. Or a slanting passage would
// be narrower than a straight one, and too narrow for the usual body.
FlatPolygon SolidMaker::hexagon_of(Cell cell, const world::TilePlane* plane) const {
  constexpr double drawn_in = 15.0 / 16;
  const world::Lattice& lattice = world_->lattice;
  const GridLayout& layout = lattice.geometry().layout();
  const Vec2 size = to_vec2(lattice.geometry().cell_size());
  const double whole = layout.staggers_x ? size.x : size.y;
  const double side = std::clamp<double>(layout.hex_side, 0, whole);
  const double tip = whole / (whole + side);
  const Flat centre = flat(lattice.centre(cell));
  const auto at = [&](Vec2 step) {
    return centre + (layout.staggers_x ? Flat{-step.y, step.x} : Flat{step.x, step.y});
  };
  // Each corner is between two neighbours.
  const std::array<Vec2, 3> corners{{{0, -tip}, {0.5, tip - 1}, {0.5, 1 - tip}}};
  const std::array<Vec2, 4> neighbours{{{-0.5, -1}, {0.5, -1}, {1, 0}, {0.5, 1}}};
  const auto is_free = [&](Vec2 step) {
    const Cell other = lattice.cell_at(raised(at(step), 0));
    return plane != nullptr && world_->cells.contains(other) &&
           std::ranges::all_of(world_->planes, [&](const world::TilePlane& own) {
             return own.plane.z != plane->plane.z ||
                    world_->types[own[other]].type.blocks == Blocks::nothing;
           });
  };
  FlatPolygon hexagon;
  for (const double sign : {1, -1}) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const bool juts =
          side > 0 && is_free(neighbours[i] * sign) && is_free(neighbours[i + 1] * sign);
      hexagon.push_back(at(corners[i] * (juts ? sign * drawn_in : sign)));
    }
  }
  return hexagon;
}

void SolidMaker::add_column(const Solid& column, const world::TilePlane* plane) {
  if (world_->lattice.shape() != GridShape::hexagonal) return add(column);
  add(column, hexagon_of(column.cell, plane));
}

void SolidMaker::add_outside_sectors(const Solid& column) {
  if (stacks_.empty()) return add_column(column, nullptr);
  std::vector<FlatPolygon> outside{world_->lattice.shape() == GridShape::hexagonal
                                       ? hexagon_of(column.cell, nullptr)
                                       : corners_of(column.box)};
  bool is_cut = false;
  for (const auto& [index, piece] : stacks_) {
    const Solid floor = solids_.all[index];
    if (!overlaps(floor, middle_of(column.box), 1.25)) continue;
    Solid over = column;
    over.bottom = {floor.room, true};
    for (FlatPolygon& part : std::exchange(outside, {})) {
      const FlatPolygon inside = split(std::move(part), floor.rim, outside);
      is_cut = is_cut || !inside.empty();
      if (!inside.empty() && column.bears() && !world_->sectors.room_of(piece).has_sky())
        add(over, inside);
    }
  }
  if (!is_cut) return add_column(column, nullptr);
  for (const FlatPolygon& part : outside) add(column, part);
}

// A floor has a hole wherever a ramp or a lift comes up through it.
bool SolidMaker::is_in_a_well(const Box& slab) const {
  return std::ranges::any_of(wells_, [&](std::size_t index) {
    const Solid& well = solids_.all[index];
    return is_over(well, middle_of(slab)) && slab.high.z > well.box.low.z + 0.5 &&
           slab.high.z <= well.box.high.z + 0.25;
  });
}

// What stands on the ground does not reach down into a tunnel.
void SolidMaker::keep_out_of_sectors(Solid& column) const {
  if (column.box.low.z != -sky) return;
  const Fixed ground = world_->heights.of_cell(column.cell);
  for (const auto& [index, piece] : stacks_) {
    const world::Room& room = world_->sectors.as_made[to_size(solids_.all[index].room)];
    const Fixed roof =
        room.ceiling + room.slope.part_of(room.ceiling_rise, raised(middle_of(column.box), 0), 1);
    if (!room.has_sky() && roof <= ground && overlaps(solids_.all[index], middle_of(column.box), 1))
      column.box.low.z = std::max(column.box.low.z, roof);
  }
}

// Water stops only those who are under whatever spans it.
void SolidMaker::bridge(Solid& water, const std::vector<const Solid*>& spans) const {
  if (water.box.high.z != sky) return;
  const Flat middle = middle_of(water.box);
  const Fixed ground = world_->heights.of_cell(water.cell);
  for (const Solid* span : spans) {
    if (!is_over(*span, middle)) continue;
    Fixed top = span->kind >= Kind::ramp ? span->box.low.z : span->box.high.z;
    if (span->kind == Kind::floor) {
      top = world_->sectors.as_made[to_size(span->room)].floor_at(raised(middle, 0));
      if (top < ground) continue;
    }
    water.box.high.z = std::min(water.box.high.z, std::max(ground, top));
  }
}

}  // namespace rhomb::sim
