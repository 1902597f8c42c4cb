#include "sim/probe.hpp"

#include <algorithm>

namespace rhomb::sim {
namespace {

using Edge = world::Convex::Edge;
using Shape = Barrier::Shape;

Flat nearest_on_line(Flat from, Flat to, Flat place) {
  constexpr int bits = 30;
  const Flat run = to - from;
  const std::int64_t length = std::max<std::int64_t>(length_of(run).raw(), 1);
  const std::int64_t x = run.x.raw() * (std::int64_t{1} << bits) / length;
  const std::int64_t y = run.y.raw() * (std::int64_t{1} << bits) / length;
  const std::int64_t along = ((place.x - from.x).raw() * x + (place.y - from.y).raw() * y) >> bits;
  if (along <= 0 || along >= length) return along <= 0 ? from : to;
  return from + Flat{Fixed::from_raw(x * along >> bits), Fixed::from_raw(y * along >> bits)};
}

bool line_is_within(Flat from, Flat to, Flat centre, Fixed reach) {
  if (std::min(from.x, to.x) >= centre.x + reach || std::max(from.x, to.x) <= centre.x - reach ||
      std::min(from.y, to.y) >= centre.y + reach || std::max(from.y, to.y) <= centre.y - reach)
    return false;
  return length_of(centre - nearest_on_line(from, to, centre)) < reach;
}

/// From the nearest point of a barrier, or from a disc's centre.
Flat away_from(const Barrier& barrier, Flat place) {
  if (barrier.shape == Shape::disc) return place - barrier.from;
  if (barrier.shape == Shape::line) return place - nearest_on_line(barrier.from, barrier.to, place);
  return place - nearest_in({raised(barrier.from, 0), raised(barrier.to, 0)}, place);
}

/// How deep a body is in a barrier, or 0.
Fixed depth_in(const Barrier& barrier, Flat away, Fixed radius) {
  const Fixed reach = radius + barrier.radius;
  return dot(away, away) >= reach.raw() * reach.raw() ? 0 : reach - length_of(away);
}

}  // namespace

SectorState Probe::state_of(int convex) {
  const world::Sectors& sectors = world_->sectors;
  SectorState state = sectors.room_of(convex);
  const std::size_t room = index_of(sectors.sector_of(convex));
  if (outlook_.lifts == DoorPolicy::Lifts::now || room >= world_->wiring.rooms.size()) return state;
  const world::Wiring::Room& wired = world_->wiring.rooms[room];
  const world::Wiring::Travel& travel = outlook_.all_doors_open || (outlook_.keys & wired.key) != 0
                                            ? wired.by_any_means
                                            : wired.unaided;
  state.ceiling = std::max(state.ceiling, travel.ceiling.value_or(state.ceiling));
  if (!travel.floors) return state;
  met_lift_ = true;
  state.floor =
      outlook_.lifts == DoorPolicy::Lifts::down ? travel.floors->low : travel.floors->high;
  return state;
}

Box Probe::box_of(const Solid& solid, Flat centre) {
  Box box = solid.box;
  if (solid.kind < Solid::Kind::ramp) return box;
  const world::ThingStore::Slot& slot = world_->things[solid.slot];
  if (solid.kind == Solid::Kind::ramp) {
    box.high.z = ramp_height(box, *slot.thing.ramp, centre, body_.radius);
  } else if (outlook_.lifts == DoorPolicy::Lifts::now) {
    box = present_part(*world_, solid);
  } else if (solid.kind == Solid::Kind::lift) {
    met_lift_ = true;
    if (outlook_.lifts == DoorPolicy::Lifts::down) box.high.z -= abs(slot.thing.lift->rise);
  } else if (!slot.thing.door->locked || outlook_.all_doors_open) {
    box.low.z = box.high.z = sky;
  }
  return box;
}

bool Probe::heeds(const Solid& solid) const {
  if (solid.kind == Solid::Kind::water) return body_.gait == Gait::walking;
  // The world's edge is a hurdle that belongs to no thing.
  if (solid.kind == Solid::Kind::hurdle) return body_.gait != Gait::flying || solid.slot == no_slot;
  return solid.kind < Solid::Kind::item;
}

template <typename Meet>
void Probe::flood(int convex, Flat centre, Fixed reach, const Meet& meet) {
  pieces_.assign(1, convex);
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t next = 0; next < pieces_.size(); ++next) {
    const int piece = pieces_[next];
    const std::span<const Edge> rim = world_->sectors.edges_of(piece);
    const Edge* edge = &rim.back();
    for (const Edge& after : rim) {
      if (line_is_within(flat(edge->from), flat(after.from), centre, reach)) {
        const int beyond = meet(*edge, flat(after.from), piece);
        if (beyond >= 0 && std::ranges::find(pieces_, beyond) == pieces_.end())
          pieces_.push_back(beyond);
      }
      edge = &after;
    }
  }
}

int Probe::opening_for(const Edge& edge, int convex, Fixed z, Fixed climb) {
  const world::Sectors& sectors = world_->sectors;
  int found = -1;
  if (sectors.side_of(edge).bars) return found;
  for (const int beyond : sectors.openings_of(edge)) {
    if (sectors.sector_of(beyond) == sectors.sector_of(convex)) return beyond;
    is_open_ = false;
    const SectorState state = state_of(beyond);
    if (state.floor <= z + climb && state.ceiling >= std::max(z, state.floor) + body_.height)
      found = beyond;
  }
  return found;
}

void Probe::look_at_grid(const Stance& stance, Fixed reach) {
  const Flat centre = flat(stance.feet);
  const Fixed z = stance.feet.z;
  const CellRange squares = squares_around(centre, reach);
  const auto bar = [&](const Box& box, std::uint32_t slot) {
    barriers_.push_back({Shape::box, flat(box.low), flat(box.high), 0, slot});
  };
  solids_->for_each_in(squares, [&](const Solid& solid) {
    if (!overlaps(solid.box, centre, reach)) return;
    near_.push_back(&solid);
    if (!heeds(solid)) return;
    is_open_ = false;
    const Box box = box_of(solid, centre);
    // Nobody walks into a shaft whose lift is further down.
    const bool is_shaft = solid.kind == Solid::Kind::lift && body_.gait != Gait::flying &&
                          z > box.high.z + body_.step + 0.25 && z <= solid.box.high.z + body_.step;
    if (is_shaft || (box.high.z > z + body_.step && box.low.z < z + body_.height))
      bar(box, solid.slot);
  });
  if (stance.convex >= 0 || (body_.gait != Gait::swimming && world_->sectors.empty())) return;
  for_each_cell(squares, [&](Cell square) {
    if (body_.gait == Gait::swimming ? !solids_->is_water(square)
                                     : !world_->cells.contains(world_->lattice.cell_of(square)))
      bar({{square.x, square.y}, {square.x + 1, square.y + 1}}, no_slot);
  });
}

void Probe::look(const Stance& stance, Fixed step) {
  near_.clear();
  barriers_.clear();
  wired_.clear();
  is_open_ = true;
  const Fixed reach = body_.radius + step + 2 * slack;
  look_at_grid(stance, reach);
  if (stance.convex >= 0) {
    flood(stance.convex, flat(stance.feet), reach, [&](const Edge& edge, Flat end, int piece) {
      if (world_->sectors.side_of(edge).switch_number >= 0) wired_.emplace_back(&edge, end);
      const int beyond = opening_for(edge, piece, stance.feet.z, body_.step);
      if (beyond < 0) barriers_.push_back({Shape::line, flat(edge.from), end, 0, no_slot, &edge});
      return beyond;
    });
  }
  is_open_ = is_open_ && barriers_.empty();
}

bool Probe::is_clear(Flat place) const {
  return std::ranges::all_of(barriers_, [&](const Barrier& barrier) {
    return depth_in(barrier, away_from(barrier, place), body_.radius) <= slack;
  });
}

// The deepest goes first, or the corners in a row of boxes would catch a body that slides along it.
std::optional<Flat> Probe::slide(Flat from, Flat step) {
  constexpr int most_pushes = 6;
  for (Barrier& barrier : barriers_)
    barrier.allowed = std::max(slack, depth_in(barrier, away_from(barrier, from), body_.radius));
  Flat place = from + step;
  for (int push = 0; push <= most_pushes; ++push) {
    Barrier* deepest = nullptr;
    Fixed most = 0;
    Flat out;
    for (Barrier& barrier : barriers_) {
      const Flat away = away_from(barrier, place);
      const Fixed excess = depth_in(barrier, away, body_.radius) - barrier.allowed;
      if (excess > most) std::tie(deepest, most, out) = std::tuple(&barrier, excess, away);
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

Footing Probe::footing(const Stance& stance, Flat place, Fixed climb) {
  const Fixed z = stance.feet.z;
  const Fixed radius = body_.radius - 2 * slack;
  Footing found{-sky};
  if (stance.convex < 0) {
    found.floor = world_->heights.at(raised(place, 0));
  } else {
    // It may have left its piece, so the flood is of all that the step has swept.
    const Flat from = flat(stance.feet);
    const auto enter = [&](int piece) {
      const SectorState state = state_of(piece);
      found.floor = std::max(found.floor, state.floor);
      found.ceiling = std::min(found.ceiling, state.ceiling);
    };
    flood(stance.convex, from, length_of(place - from) + slack,
          [&](const Edge& edge, Flat /*end*/, int piece) {
            return opening_for(edge, piece, z, climb);
          });
    const auto holder = std::ranges::find_if(
        pieces_, [&](int piece) { return world_->sectors.holds(piece, raised(place, 0)); });
    if (holder == pieces_.end()) return {.floor = z, .is_inside = false};
    found.convex = *holder;
    flood(found.convex, place, radius, [&](const Edge& edge, Flat /*end*/, int piece) {
      return opening_for(edge, piece, z, climb);
    });
    std::ranges::for_each(pieces_, enter);
  }
  for (const Solid* solid : near_) {
    if (solid->kind == Solid::Kind::water || solid->kind == Solid::Kind::hurdle || !heeds(*solid))
      continue;
    const Box box = box_of(*solid, place);
    if (!overlaps(box, place, radius)) continue;
    const Fixed top =
        solid->kind == Solid::Kind::ramp ? box_of(*solid, flat(stance.feet)).high.z : box.high.z;
    if (top > z + climb) {
      if (box.low.z > z + climb || box.low.z >= z + body_.height)
        found.ceiling = std::min(found.ceiling, box.low.z);
    } else if (box.high.z > found.floor || (box.high.z == found.floor && found.on_wall)) {
      found.floor = box.high.z;
      found.on_wall = solid->kind == Solid::Kind::wall;
    }
  }
  return found;
}

bool Probe::has_room(const Stance& stance) {
  look(stance, 0);
  if (!is_clear(flat(stance.feet))) return false;
  const Footing under = footing(stance, flat(stance.feet), body_.step);
  return under.is_inside && under.ceiling >= std::max(under.floor, stance.feet.z) + body_.height;
}

std::optional<Stance> Probe::sweep(Stance from, Flat to, Fixed* fall) {
  const Flat start = flat(from.feet);
  const Fixed length = length_of(to - start);
  const int steps = (length / longest_step()).floor() + 1;
  for (int i = 1; i <= steps; ++i) {
    const Flat place = start + scaled(to - start, Fixed::from_raw(i), Fixed::from_raw(steps));
    look(from, length_of(place - flat(from.feet)));
    if (!is_clear(place)) return std::nullopt;
    const Footing under = footing(from, place, body_.step);
    const Fixed z = body_.gait == Gait::flying ? std::max(under.floor, from.feet.z) : under.floor;
    if (!under.is_inside || under.ceiling < z + body_.height || (under.on_wall && z == under.floor))
      return std::nullopt;
    if (fall != nullptr && !is_open_) *fall = std::max(*fall, from.feet.z - z);
    from = {raised(place, z), under.convex};
  }
  return from;
}

}  // namespace rhomb::sim
