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

}  // namespace rhomb::game
