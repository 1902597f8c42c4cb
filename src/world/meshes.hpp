#pragma once

#include "mesh/assembly.hpp"
#include "world/world_state.hpp"

// The meshes of things and tiles, as they are posed and placed for views, light and movers alike.
namespace rhomb::world {

/// When a mesh is seen. Its poses are `step` milliseconds apart.
struct Shutter {
  std::int64_t milliseconds;
  int step = 1;
};

/// A thing that has a mesh, with what it carries. Its own tint and opacity are left out.
mesh::Assembly assembly_of(const WorldState& world, std::uint32_t slot, Shutter shutter);
/// The same for a tile or a weapon.
mesh::Assembly assembly_of(const TypeEntry& type, Shutter shutter, int frame = 0);
/// Multiplies the colours of all members.
mesh::Assembly tinted(mesh::Assembly assembly, Color tint, std::uint8_t opacity, BlendMode blend);

/// From the space of a thing's mesh to the world's, where views show it.
Affine placement_of(const WorldState& world, std::uint32_t slot);
/// From the world to the pixels and the heights of a view from above.
Affine projection_of(const Lattice& lattice);

/// Throws `Error` unless it has them all.
void check_nodes(const Mesh& mesh, std::span<const std::string> names);
/// Throws `Error` unless its sprite or its mesh has it.
void check_action(const TypeEntry& type, const std::string& name);
/// Throws `Error` unless a thing's mesh has its action and its hidden nodes, and its parent's has
/// its bone. A world takes any names, since art may change under a save.
void check_names(const WorldState& world, const Thing& thing);

}  // namespace rhomb::world
