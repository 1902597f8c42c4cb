#pragma once

// What a player's figure and the view of it need, in a game and on a bare map.

#include <optional>

#include "rhomb/simulation.hpp"

namespace rhomb::game {

/// Of someone who suits the world.
Body usual_body(const World& world, bool is_of_wad);

/// The storey above which the isometric view should be cut, if there is something over that head.
std::optional<int> sheltered_storey(const World& world, Simulation& simulation, Position feet,
                                    Fixed height);

/// By how much an eye is still behind the steps that its body took, after a tick in which that
/// rose.
Fixed eased_sag(Fixed sag, Fixed rise, const Body& body);
/// The feet of such an eye, which stay in their sector.
Position sagging(const World& world, Position feet, Fixed sag);

/// So far ahead and to the right of one who faces `angle`.
Offset stride(double angle, Fixed forward, Fixed sideways);

/// How an eye dips with each step, and sinks into a crouch.
struct HeadMotion {
  /// Call it after each tick, with how far the feet went over a floor.
  void keep_up(double walked, bool crouches);
  /// The eye's height, if it is `full` at rest and dips by `bob`.
  [[nodiscard]] Fixed height(Fixed full, double bob) const;
  /// Of what is held, from -1 to 1 across and from 0 to 1 downward.
  [[nodiscard]] Vec2 sway() const;

  double degrees = 0;  ///< Two steps are a whole turn.
  double vigour = 0;   ///< These two are from 0 to 1.
  double crouch = 0;
};

}  // namespace rhomb::game
