#pragma once

#include <vector>

#include "rhomb/simulation.hpp"
#include "sim/space/space.hpp"

namespace rhomb::sim {

/// What is under and over a body.
struct Footing {
  Fixed floor;
  Fixed ceiling = sky;
  int room = -1;                   ///< The sector that has its centre.
  const Solid* support = nullptr;  ///< Null for the ground.
  bool is_at_home = true;          ///< False for a swimmer on dry land.
};

/// Something that a body cannot enter where it is now: a base, made wider by `radius`.
struct Barrier {
  Box box;
  Fixed radius = 0;
  const Solid* solid = nullptr;
  std::uint32_t mover = no_slot;
  Fixed allowed = 0;  ///< How deep the body may be in it.
  bool is_met = false;
};

/// Feels the space around one body at a time.
///
/// A body moves by short steps, is pushed out of what it then overlaps, and stays where it was if
/// that fails. Both ends of a step are clear and less than a diameter apart, so nothing is passed.
/// On a slope it rests on the highest point that is under it.
class Probe {
 public:
  /// A body may overlap a barrier by this much.
  static constexpr Fixed slack = 1.0 / 512;

  explicit Probe(Space& space) : world_(&space.world()), space_(&space), gauge_(space.world()) {}

  /// With no outlook, machines count as they are now.
  void take(const Body& body, const Outlook* outlook = nullptr, bool lifts_up = false) {
    body_ = body;
    gauge_ = Gauge(*world_, outlook, lifts_up);
  }

  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] Fixed longest_step() const { return body_.radius * 0.75; }

  /// Finds the solids and the barriers within a step of that length. The rest go by what it found.
  void look(Position feet, Fixed step);
  [[nodiscard]] const std::vector<const Solid*>& near() const { return near_; }
  std::vector<Barrier>& barriers() { return barriers_; }
  /// Whether there is nothing at all within reach, and no other floor.
  [[nodiscard]] bool is_in_the_open() const { return is_open_; }
  /// The sector that the body is in, or -1.
  [[nodiscard]] int room() const { return room_; }
  /// Whether anything that was looked at since `take` depends on where lifts are.
  [[nodiscard]] bool met_lift() const { return gauge_.met_lift(); }
  [[nodiscard]] bool heeds(const Solid& solid) const;
  Box box_of(const Solid& solid, Flat centre) { return gauge_.box_of(solid, centre, body_.radius); }

  [[nodiscard]] bool is_clear(Flat place) const;
  /// A step, less what of it goes into the barriers that the body is up against.
  [[nodiscard]] Flat along_barriers(Flat from, Flat step) const;
  /// Where a step ends when it slides along the barriers, unless it cannot.
  std::optional<Flat> slide(Flat from, Flat step);
  /// At a place within the step. It bears on what is no more than `climb` above its feet.
  Footing footing(Position feet, Flat place, Fixed climb);
  /// What is under it, if it fits just so, resting or not.
  std::optional<Footing> fit(Position feet);
  /// Goes straight to a place over the floors, and drops off their edges. `fall` is the deepest
  /// drop.
  std::optional<Position> sweep(Position from, Flat to, Fixed* fall = nullptr);
  /// Whether it is in an area, or touches an item.
  [[nodiscard]] bool is_in(const Solid& solid, Position feet) const;

 private:
  bool bars(const Solid& solid, const Box& box, Position feet);
  int room_at(Position feet);
  [[nodiscard]] bool is_water(Cell cell) const;
  void bar_shores(Flat centre, Fixed reach);

  const WorldState* world_;
  Space* space_;
  Body body_;
  Gauge gauge_;
  std::vector<const Solid*> near_;
  std::vector<Barrier> barriers_;
  bool is_open_ = true;
  bool is_by_sectors_ = false;
  int room_ = -1;
};

}  // namespace rhomb::sim
