#pragma once

#include <vector>

#include "rhomb/simulation.hpp"
#include "sim/solids.hpp"

namespace rhomb::sim {

/// Where a body is. `convex` is the piece of a sector that has its centre, or -1 on the grid.
struct Stance {
  Position feet;
  int convex = -1;
};

/// How doors and lifts count. For a plan, doors are open and each lift is at one end.
struct DoorPolicy {
  enum class Lifts : std::uint8_t { now, down, up };

  Lifts lifts = Lifts::now;
  bool all_doors_open = false;
  unsigned keys = 0;  ///< By `Wiring::bit_of`.
};

/// What is under and over a body.
struct Footing {
  Fixed floor;
  Fixed ceiling = sky;
  int convex = -1;
  bool is_inside = true;  ///< Its centre is in a sector, or it needs none.
  bool on_wall = false;
};

/// Something that a body cannot enter where it is now.
struct Barrier {
  enum class Shape : std::uint8_t { box, line, disc };

  Shape shape;
  Flat from;
  Flat to;
  Fixed radius = 0;  ///< A disc's.
  std::uint32_t slot = no_slot;
  const world::Convex::Edge* edge = nullptr;
  Fixed allowed = 0;  ///< How deep the body may be in it.
  bool is_met = false;
};

/// Feels the world around one body at a time.
///
/// A body moves by short steps, is pushed out of what it then overlaps, and stays where it was if
/// that fails. Both ends of a step are clear and less than a diameter apart, so nothing is passed.
class Probe {
 public:
  /// A body may overlap a barrier by this much.
  static constexpr Fixed slack = 1.0 / 512;

  Probe(const WorldState& world, Solids& solids) : world_(&world), solids_(&solids) {}

  void take(const Body& body, DoorPolicy outlook = {}) {
    body_ = body;
    outlook_ = outlook;
    met_lift_ = false;
  }
  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] Fixed longest_step() const { return body_.radius * 0.75; }

  /// Finds the solids and the barriers within a step of that length. The rest go by what it found.
  void look(const Stance& stance, Fixed step);
  [[nodiscard]] const std::vector<const Solid*>& near() const { return near_; }
  std::vector<Barrier>& barriers() { return barriers_; }
  /// The edges with a switch that are near.
  [[nodiscard]] const std::vector<std::pair<const world::Convex::Edge*, Flat>>& wired() const {
    return wired_;
  }
  /// Whether there is nothing at all within reach, and no other floor.
  [[nodiscard]] bool is_in_the_open() const { return is_open_; }
  /// Whether anything that was looked at since `take` depends on where lifts are.
  [[nodiscard]] bool met_lift() const { return met_lift_; }

  [[nodiscard]] bool is_clear(Flat place) const;
  /// Where a step ends when it slides along the barriers, unless it cannot.
  std::optional<Flat> slide(Flat from, Flat step);
  /// At a place within the step. It bears on what is no more than `climb` above the stance.
  Footing footing(const Stance& stance, Flat place, Fixed climb);
  /// Whether the body fits just so, resting or not.
  bool has_room(const Stance& stance);
  /// Goes straight to a place over the floors, and drops off their edges. `fall` is the deepest
  /// drop.
  std::optional<Stance> sweep(Stance from, Flat to, Fixed* fall = nullptr);

  /// These are by the outlook.
  SectorState state_of(int convex);
  /// An empty box is at the height of the sky. A ramp's top is the highest under the body.
  Box box_of(const Solid& solid, Flat centre);

 private:
  void look_at_grid(const Stance& stance, Fixed reach);
  /// Calls `meet(edge, end, piece)` for the edges within reach, and goes on into the piece it
  /// names.
  template <typename Meet>
  void flood(int convex, Flat centre, Fixed reach, const Meet& meet);
  int opening_for(const world::Convex::Edge& edge, int convex, Fixed z, Fixed climb);
  [[nodiscard]] bool heeds(const Solid& solid) const;

  const WorldState* world_;
  Solids* solids_;
  Body body_;
  DoorPolicy outlook_;
  std::vector<const Solid*> near_;
  std::vector<Barrier> barriers_;
  std::vector<std::pair<const world::Convex::Edge*, Flat>> wired_;
  std::vector<int> pieces_;
  bool is_open_ = true;
  bool met_lift_ = false;
};

inline Flat flat(world::Spot spot) {
  return {Fixed::from_raw(spot.x), Fixed::from_raw(spot.y)};
}

/// On the grid unless it is in a sector.
inline Stance stance_at(const WorldState& world, Position feet) {
  return {feet, world.sectors.find(feet).value_or(-1)};
}

}  // namespace rhomb::sim
