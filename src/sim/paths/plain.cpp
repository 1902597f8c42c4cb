#include "sim/paths/plain.hpp"

#include "sim/paths/smoothing.hpp"

namespace rhomb::sim {

bool Plain::is_free(Cell square) const {
  const Cell cell = world_->lattice.cell_of(square);
  return world_->cells.contains(cell) &&
         std::ranges::all_of(world_->planes, [&](const world::TilePlane& plane) {
           return world_->types[plane[cell]].type.blocks == Blocks::nothing;
         });
}

Position Plain::middle_of(Cell square) const {
  return raised(flat(world::middle_of(square)),
                world_->heights.is_level() ? 0 : world_->heights.of_square(square));
}

void Plain::catch_up() {
  if (revision_ == world_->collisions.revision()) return;
  using Cause = world::CollisionChange::Cause;
  const bool known =
      world_->collisions.replay(revision_, [&](const world::CollisionChange& change) {
        if (change.cause == Cause::solid_thing) has_solid_things_.reset();
        if (change.cause == Cause::solid_thing || change.cause == Cause::grid) summary_.reset();
        if (change.cause != Cause::grid || !grid_) return;
        for_each_cell(common(squares_under(change.box), squares_), [&](Cell square) {
          grid_->set(stepped(square, squares_.first, -1), is_free(square));
        });
      });
  revision_ = world_->collisions.revision();
  if (known) return;
  summary_.reset();
  has_solid_things_.reset();
  grid_.reset();
}

const Plain::Summary& Plain::summary() {
  if (summary_) return *summary_;
  const WorldState& world = *world_;
  if (!has_solid_things_) {
    has_solid_things_ =
        std::ranges::any_of(world.things.slots(), [&](const world::ThingStore::Slot& slot) {
          return !slot.has_body &&
                 world::bears_on_paths(slot.thing, world.types[slot.thing.type].type);
        });
  }
  squares_ = squares_of(world);
  Summary summary{!*has_solid_things_ && world.sectors.empty() && count_in(squares_) <= 1 << 26 &&
                  world.lattice.shape() != GridShape::hexagonal &&
                  (world.heights.is_level() || world.heights.smoothing() != Smoothing::steps)};
  for (const world::TilePlane& plane : world.planes) {
    plane.for_each_type([&](TypeId id) {
      const world::TypeEntry& type = world.types[id];
      summary.least_cost = std::min(summary.least_cost, type.type.cost);
      summary.is_plain = summary.is_plain && *plane.plane.z == 0 && type.type.cost == 1 &&
                         kind_of_tile(world, type) != Solid::Kind::platform &&
                         (type.parts.empty() || type.type.blocks == Blocks::nothing);
    });
  }
  return summary_.emplace(summary);
}

bool Plain::suits(const Body& body) {
  return body.gait == Gait::walking && body.radius <= 0.5 && summary().is_plain;
}

std::optional<Position> Plain::end_of(Position from, Position to, Fixed within) {
  const Cell first = squares_.first;
  if (!grid_) {
    grid_.emplace(Size{squares_.end.x - first.x, squares_.end.y - first.y},
                  [&](Cell square) { return is_free(stepped(square, first)); });
  }
  const Cell start = stepped(square_at(flat(from)), first, -1);
  if (!squares_.contains(square_at(flat(from))) || !grid_->is_free(start)) return std::nullopt;
  std::optional<std::pair<Fixed, Cell>> goal;
  for_each_cell(common(squares_around(flat(to), within), squares_), [&](Cell square) {
    // Of places that are as near to the goal, the one on the side that one comes from is best.
    const Flat middle = flat(world::middle_of(square));
    const Fixed gap = length_of(middle - flat(to));
    const Fixed rank = gap + length_of(middle - flat(from)) / 256;
    const Cell own = stepped(square, first, -1);
    if ((gap <= within || square == square_at(flat(to))) && (!goal || rank < goal->first) &&
        grid_->is_free(own) && grid_->are_joined(start, own))
      goal = {rank, square};
  });
  if (!goal || abs(to.z - world_->heights.at(to)) > within + world_->options.storey_height * 0.5)
    return std::nullopt;
  return middle_of(goal->second);
}

Path Plain::find(Position from, Position end, std::int64_t& steps) {
  const Cell first = squares_.first;
  const JumpSearch::Found found = jumps_.find(*grid_, stepped(square_at(flat(from)), first, -1),
                                              stepped(square_at(flat(end)), first, -1));
  steps += found.steps;
  Path path{std::vector<Position>(found.squares.size()),
            Fixed::from_raw(found.length >> (JumpSearch::fraction_bits - Fixed::fraction_bits))};
  std::ranges::transform(found.squares, path.points.begin(),
                         [&](Cell own) { return middle_of(stepped(own, first)); });
  return path;
}

void Plain::smooth(Fixed radius, std::vector<Position>& points) const {
  sim::smooth(*grid_, squares_.first, radius, points);
}

}  // namespace rhomb::sim
