#pragma once

#include "first_person/scene.hpp"

namespace rhomb::first_person {

/// A thing that has a mesh, with what it carries.
void add_mesh(Scene& scene, std::uint32_t slot, std::uint8_t opacity);
/// A tile that has one.
void add_mesh(Scene& scene, const world::TypeEntry& type, const Plane& plane, const Hit& source);
void add_held_mesh(Scene& scene, const world::TypeEntry& type, const Weapon& weapon);

/// A batch of a mesh, posed. It keeps the triangles alive.
struct PosedBatch {
  PosedBatch() = default;
  PosedBatch(const Scene& scene, const Batch& batch);

  std::shared_ptr<const TriangleMesh> triangles;
  MeshDraw draw;
};

}  // namespace rhomb::first_person
