#include <set>

#include "sim/space/rays.hpp"

namespace rhomb::sim {
namespace {

/// A floor counts as seen if something this high on it would be.
constexpr Fixed knee = 0.25;
/// A thing that is no wider hides no whole cell.
constexpr Fixed widest_post = 0.5;

class Viewing {
 public:
  Viewing(Space& space, Position eye) : space_(space), world_(space.world()), eye_(eye) {}

  void look_at(Cell square) {
    const Position middle = world_.lattice.centre(world_.lattice.cell_of(square));
    const Fixed ground = world_.heights.at(middle);
    Gauge gauge(world_);
    std::set<Fixed> floors;
    if (space_.has_country() && space_.floor_around(raised(flat(middle), ground), gauge) == nullptr)
      floors.insert(ground);
    space_.for_each_at(square, [&](const Solid& solid) {
      using enum Solid::Kind;
      const bool is_of_sector = solid.kind == floor || solid.kind == ceiling;
      if ((is_of_sector || !solid.rim.empty()) && !is_over(solid, flat(middle))) return;
      const Fixed top = gauge.box_of(solid, flat(middle), 0).high.z;
      // A bridge or a roof counts if it is seen from above.
      if (solid.kind == slab || solid.kind == ramp || solid.kind == floor ||
          ((solid.kind == platform || solid.kind == ceiling) && top < eye_.z && top >= ground))
        floors.insert(top);
      if (solid.kind == wall) floors.insert(std::max(solid.box.low.z, ground));
    });
    for (const Fixed floor : floors) {
      const Position foot = raised(flat(middle), floor);
      const int storey = world_.storey_at(foot);
      const Meeting meeting = cast(space_, eye_, foot + Offset{0, 0, knee}, no_slot, widest_post);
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
    const Cell own = square_at(flat(eye_));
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
    return cast(space_, low, low).solid != nullptr;
  }

  Space& space_;
  const WorldState& world_;
  Position eye_;
  std::set<Key> open_;
  std::set<Key> walls_;
};

}  // namespace

std::vector<StoreyCell> field_of_view(Space& space, Position eye, Fixed radius) {
  Viewing viewing(space, eye);
  for_each_cell(squares_around(flat(eye), radius), [&](Cell square) {
    if (length_of(flat(world::middle_of(square)) - flat(eye)) <= radius &&
        space.world().cells.contains(space.world().lattice.cell_of(square)))
      viewing.look_at(square);
  });
  return viewing.seen();
}

}  // namespace rhomb::sim
