#pragma once

#include "mesh/baker.hpp"
#include "rhomb/art.hpp"
#include "world/lattice.hpp"

namespace rhomb::art {

/// Pictures of meshes as a grid's view from above shows them, all of one size.
struct BakedViews {
  /// A mesh at the origin.
  struct Subject {
    const Mesh* mesh;
    mesh::Pose pose;
    double angle;
  };

  /// Throws `Error` if they would be too large.
  BakedViews(std::span<const Subject> subjects, const world::Lattice& lattice, bool has_hard_edges);

  Rect frame;  ///< From the origin's pixel.
  Sprite colors;
  Sprite depths;  ///< White is the top of each one's mesh, in any of its frames.
};

/// A voxel model, with a view of each of its frames from each direction.
Type type_of_voxels(std::shared_ptr<const Mesh> mesh, const world::Lattice& lattice,
                    const ArtOptions& options);

/// The height of a mesh's box in its pictures.
double top_of(const Mesh& mesh);

}  // namespace rhomb::art
