#pragma once

#include "generator/art/model.hpp"

namespace rhomb::generator {

/// Some of a model's triangles, which are lit in one way.
struct MeshPart {
  struct Vertex {
    Vec3 place;
    Vec3 normal;
    Rgb color;
  };

  std::vector<Vertex> vertices;
  /// Three to a triangle. The cross product of its first side and its second points out.
  std::vector<std::uint32_t> indices;
};

struct ModelMesh {
  MeshPart flat;  ///< This and the last have no normals.
  MeshPart smooth;
  MeshPart glowing;
};

/// The faces of all its solids that no other hides, from the middle of the base of its box.
ModelMesh mesh_of(const TileModel& model);

}  // namespace rhomb::generator
