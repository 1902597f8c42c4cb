#include <set>

#include "sim/rays.hpp"

namespace rhomb::sim {
namespace {

/// A floor counts as seen if something this high on it would be.
constexpr Fixed knee = 0.25;
/// A thing that is no wider hides no whole cell.
constexpr Fixed widest_post = 0.5;

class Viewing {
 public:
  Viewing(State& state, Position eye)
      : state_(state), world_(state.world), eye_(stance_at(world_, eye)) {}

  void look_at(Cell square) {
    const Position middle = world::middle_of(square);
    const Fixed ground = world_.heights.at(middle);
    std::set<Fixed> floors;
    if (eye_.convex < 0) floors.insert(ground);
    for (const Fixed z : {-sky, eye_.feet.z}) {
      const std::optional<int> convex = world_.sectors.find(raised(flat(middle), z));
      if (convex && eye_.convex >= 0) floors.insert(world_.sectors.room_of(*convex).floor);
    }
    state_.solids.for_each_in({square, stepped(square, {1, 1})}, [&](const Solid& solid) {
      if (solid.kind == Solid::Kind::slab) floors.insert(solid.box.high.z);
      if (solid.kind == Solid::Kind::ramp)
        floors.insert(
            ramp_height(solid.box, *world_.things[solid.slot].thing.ramp, flat(middle), 0));
      // What can be stood on, such as a bridge.
      if (solid.kind == Solid::Kind::platform && solid.box.high.z < eye_.feet.z)
        floors.insert(solid.box.high.z);
      if (solid.kind == Solid::Kind::wall) floors.insert(std::max(solid.box.low.z, ground));
    });
    for (const Fixed floor : floors) {
      const Position foot = raised(flat(middle), floor);
      const int storey = world_.storey_at(foot);
      const Meeting meeting = cast(state_, eye_, foot + Offset{0, 0, knee}, no_slot, widest_post);
      if (meeting.face == Meeting::Face::none) {
        open_.insert({square.y, square.x, storey});
      } else if (is_filled(foot)) {
        walls_.insert({square.y, square.x, storey});
      }
    }
  }

  /// A wall is seen where a floor beside it, on the eye's side, is. A line to its middle would be
  /// stopped by the next wall in the row.
  [[nodiscard]] std::vector<StoreyCell> seen() const {
    const Cell own = square_at(flat(eye_.feet));
    std::set<Key> all = open_;
    for (const auto& [y, x, storey] : walls_) {
      const int nearer_x = x + std::clamp(own.x - x, -1, 1);
      const int nearer_y = y + std::clamp(own.y - y, -1, 1);
      if (open_.contains({y, nearer_x, storey}) || open_.contains({nearer_y, x, storey}) ||
          open_.contains({nearer_y, nearer_x, storey}))
        all.insert({y, x, storey});
    }
    std::vector<StoreyCell> cells;
    for (const auto& [y, x, storey] : all)
      cells.push_back({world_.lattice.cell_of({x, y}), storey});
    return cells;
  }

 private:
  using Key = std::tuple<int, int, int>;

  /// Whether something that stops sight stands on a place.
  bool is_filled(Position foot) {
    const Position low = foot + Offset{0, 0, knee};
    return cast(state_, {low, eye_.convex < 0 ? -1 : stance_at(world_, low).convex}, low).solid !=
           nullptr;
  }

  State& state_;
  const WorldState& world_;
  Stance eye_;
  std::set<Key> open_;
  std::set<Key> walls_;
};

}  // namespace

std::vector<StoreyCell> field_of_view(State& state, Position eye, Fixed radius) {
  Viewing viewing(state, eye);
  for_each_cell(squares_around(flat(eye), radius), [&](Cell square) {
    if (length_of(flat(world::middle_of(square)) - flat(eye)) <= radius &&
        state.world.cells.contains(state.world.lattice.cell_of(square)))
      viewing.look_at(square);
  });
  return viewing.seen();
}

}  // namespace rhomb::sim
