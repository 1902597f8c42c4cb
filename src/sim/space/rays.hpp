#pragma once

#include "sim/movers/crowd.hpp"
#include "sim/space/space.hpp"

namespace rhomb::sim {

/// Where a line ends.
struct Meeting {
  enum class Face : std::uint8_t { none, side, floor, ceiling };

  Face face = Face::none;
  double share = 1;  ///< Of the line's length.
  const Solid* solid = nullptr;
  std::uint32_t mover = no_slot;
};

/// Away from what a line from `from` met at `end`.
Vec3 normal_at(const WorldState& world, const Meeting& meeting, Position from, Position end);

/// What a line meets first, movers aside. Water and what blocks only walking do not stop it, nor
/// does a tile or an upright thing whose base is within `post` each way.
Meeting cast(Space& space, Position from, Position to, std::uint32_t ignored = no_slot,
             Fixed post = -1);

/// Shortens a meeting to the first mover before it.
void meet_movers(Crowd& crowd, Position from, Position to, std::uint32_t ignored, Meeting& meeting);

/// See `Simulation::field_of_view`.
std::vector<StoreyCell> field_of_view(Space& space, Position eye, Fixed radius);

}  // namespace rhomb::sim
