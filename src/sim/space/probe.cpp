#include "sim/space/probe.hpp"

namespace rhomb::sim {
namespace {

using Kind = Solid::Kind;

/// How deep a body is in a barrier, and the way out.
struct Overlap {
  Fixed depth;
  Flat away;
};

Overlap overlap_of(const Barrier& barrier, Flat place, Fixed radius) {
  const Fixed reach = radius + barrier.radius;
  const std::optional<Flat> away =
      away_within(barrier.box, barrier.solid != nullptr ? barrier.solid->rim : Rim(), place, reach);
  return away ? Overlap{reach - length_of(*away), *away} : Overlap{};
}

bool is_part_of(const Solid& solid, int room) {
  return solid.room == room &&
         (solid.kind == Kind::floor || solid.kind == Kind::ceiling || solid.kind == Kind::heaven);
}

}  // namespace

bool Probe::heeds(const Solid& solid) const {
  if (solid.kind == Kind::water) return body_.gait == Gait::walking;
  if (solid.kind == Kind::hurdle) return body_.gait != Gait::flying;
  return !solid.is_only_touched();
}

int Probe::room_at(Position feet) {
  const Solid* floor = is_by_sectors_ ? space_->floor_around(feet, gauge_) : nullptr;
  return floor != nullptr ? floor->room : -1;
}

bool Probe::bars(const Solid& solid, const Box& box, Position feet) {
  const Fixed z = feet.z;
  if (box.high.z > z + body_.step) return box.low.z < z + body_.height;
  // Nobody walks into a shaft whose lift is further down.
  if (solid.kind == Kind::lift) {
    return body_.gait != Gait::flying && z > box.high.z + body_.step + 0.25 &&
           z <= solid.box.high.z + body_.step;
  }
  // Nor up a step that has no room over it.
  return solid.kind == Kind::floor && box.high.z > z &&
         !world_->sectors.rooms[to_size(solid.room)].has_sky() &&
         gauge_.height_of({solid.room, true}, flat(feet), -body_.radius) <
             box.high.z + body_.height;
}

bool Probe::is_water(Cell cell) const {
  return std::ranges::any_of(world_->planes, [&](const world::TilePlane& plane) {
    return *plane.plane.z == 0 && kind_of_tile(*world_, world_->types[plane[cell]]) == Kind::water;
  });
}

// A hexagon counts as the disc that fits in it.
void Probe::bar_shores(Flat centre, Fixed reach) {
  const bool has_hexagons = world_->lattice.shape() == GridShape::hexagonal;
  for_each_cell(squares_around(centre, reach + (has_hexagons ? 0.25 : 0)), [&](Cell square) {
    const Cell cell = world_->lattice.cell_of(square);
    if (is_water(cell)) return;
    const Offset size = has_hexagons ? Offset{} : Offset{1, 1, 0};
    barriers_.push_back(
        {Box::standing(world_->lattice.centre(cell), size), has_hexagons ? 0.5 : 0});
  });
}

void Probe::look(Position feet, Fixed step) {
  near_.clear();
  barriers_.clear();
  is_open_ = true;
  is_by_sectors_ = false;
  const Flat centre = flat(feet);
  const Fixed reach = body_.radius + step + 2 * slack;
  space_->for_each_in(squares_around(centre, reach), [&](const Solid& solid) {
    if (!overlaps(solid, centre, reach)) return;
    near_.push_back(&solid);
    is_by_sectors_ = is_by_sectors_ || solid.kind == Kind::floor;
  });
  room_ = room_at(feet);
  for (const Solid* solid : near_) {
    if (!heeds(*solid)) continue;
    // Its own sector is never in its way, wherever that has been moved.
    if (is_part_of(*solid, room_)) {
      is_open_ = is_open_ && !world_->sectors.rooms[to_size(room_)].is_sloped();
      continue;
    }
    is_open_ = false;
    const Box box = box_of(*solid, centre);
    if (bars(*solid, box, feet)) barriers_.push_back({box, 0, solid});
  }
  if (body_.gait == Gait::swimming && room_ < 0) bar_shores(centre, reach);
  is_open_ = is_open_ && barriers_.empty();
}

bool Probe::is_clear(Flat place) const {
  return std::ranges::all_of(barriers_, [&](const Barrier& barrier) {
    return overlap_of(barrier, place, body_.radius).depth <= slack;
  });
}

Flat Probe::along_barriers(Flat from, Flat step) const {
  for (const Barrier& barrier : barriers_) {
    const Flat away = overlap_of(barrier, from, body_.radius + 4 * slack).away;
    if (dot(step, away) < 0)
      step = step -
             scaled(away, in_cells(dot(step, scaled(away, 1, length_of(away)))), length_of(away));
  }
  return step;
}

// The deepest goes first, or the corners in a row of boxes would catch a body that slides along it.
std::optional<Flat> Probe::slide(Flat from, Flat step) {
  constexpr int most_pushes = 6;
  for (Barrier& barrier : barriers_)
    barrier.allowed = std::max(slack, overlap_of(barrier, from, body_.radius).depth);
  Flat place = from + step;
  for (int push = 0; push <= most_pushes; ++push) {
    Barrier* deepest = nullptr;
    Fixed most = 0;
    Flat out;
    for (Barrier& barrier : barriers_) {
      const auto [depth, away] = overlap_of(barrier, place, body_.radius);
      if (depth - barrier.allowed > most)
        std::tie(deepest, most, out) = std::tuple(&barrier, depth - barrier.allowed, away);
    }
    if (deepest == nullptr)
      return length_of(place - from) <= length_of(step) + slack ? std::optional(place)
                                                                : std::nullopt;
    deepest->is_met = true;
    if (length_of(out) == 0) break;
    place = place + scaled(out, most + slack, length_of(out));
  }
  return std::nullopt;
}

Footing Probe::footing(Position feet, Flat place, Fixed climb) {
  const Fixed z = feet.z;
  const Fixed radius = body_.radius - 2 * slack;
  Footing found{.floor = -sky, .room = room_at(raised(place, z))};
  if (found.room < 0) {
    found.floor = world_->heights.at(raised(place, 0));
    found.is_at_home =
        body_.gait != Gait::swimming || is_water(world_->lattice.cell_at(raised(place, 0)));
  }
  for (const Solid* solid : near_) {
    if (!solid->bears()) continue;
    const Box box = box_of(*solid, place);
    if (!away_within(box, solid->rim, place, radius)) continue;
    const bool is_own = is_part_of(*solid, found.room);
    const bool is_over_it =
        is_own ? solid->kind != Kind::floor
               : box.high.z > z + climb &&
                     (solid->is_fixed() || box_of(*solid, flat(feet)).high.z > z + climb);
    if (is_over_it) {
      if (is_own || box.low.z > z + climb || box.low.z >= z + body_.height)
        found.ceiling = std::min(found.ceiling, box.low.z);
    } else if (box.high.z > found.floor || (box.high.z == found.floor && found.support != nullptr &&
                                            (found.support->kind == Kind::wall || is_own))) {
      found.floor = box.high.z;
      found.support = solid;
    }
  }
  return found;
}

std::optional<Footing> Probe::fit(Position feet) {
  look(feet, 0);
  if (!is_clear(flat(feet))) return std::nullopt;
  const Footing under = footing(feet, flat(feet), body_.step);
  const bool fits =
      under.is_at_home && under.ceiling >= std::max(under.floor, feet.z) + body_.height;
  return fits ? std::optional(under) : std::nullopt;
}

std::optional<Position> Probe::sweep(Position from, Flat to, Fixed* fall) {
  const Flat start = flat(from);
  const int steps = (length_of(to - start) / longest_step()).floor() + 1;
  for (int i = 1; i <= steps; ++i) {
    const Flat place = start + scaled(to - start, Fixed::from_raw(i), Fixed::from_raw(steps));
    look(from, length_of(place - flat(from)));
    if (!is_clear(place)) return std::nullopt;
    const Footing under = footing(from, place, body_.step);
    const Fixed z = body_.gait == Gait::flying ? std::max(under.floor, from.z) : under.floor;
    const bool is_on_wall =
        under.support != nullptr && under.support->kind == Kind::wall && z == under.floor;
    if (!under.is_at_home || under.ceiling < z + body_.height || is_on_wall) return std::nullopt;
    if (fall != nullptr && !is_open_) *fall = std::max(*fall, from.z - z);
    from = raised(place, z);
  }
  return from;
}

bool Probe::is_in(const Solid& solid, Position feet) const {
  // One is in an area when its middle is, unless that is a point or a line.
  const Box& box = solid.box;
  const bool is_area = solid.kind == Kind::area;
  const bool has_room_inside = is_area && box.low.x < box.high.x && box.low.y < box.high.y &&
                               (solid.rim.empty() || solid.rim[1].length > 0);
  return overlaps(solid, flat(feet), has_room_inside ? slack : body_.radius) &&
         box.low.z <= feet.z + (is_area ? 0 : body_.height) &&
         feet.z < std::max(box.high.z - 0.5, box.low.z + 0.75);
}

}  // namespace rhomb::sim
