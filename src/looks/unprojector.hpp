#pragma once

#include "core/vec3.hpp"
#include "pixel/texture.hpp"
#include "world/lattice.hpp"

namespace rhomb::looks {

/// Takes the faces that an isometric picture shows out of it, as textures.
class Unprojector {
 public:
  /// `foot` is the pixel that offsets count from.
  Unprojector(const ConstSurfaceView& art, Vec2 foot, const world::Lattice& lattice,
              bool keeps_shadows);

  /// With a clear border of one pixel.
  [[nodiscard]] ConstSurfaceView picture() const { return picture_; }
  /// Into `picture`.
  [[nodiscard]] Vec2 pixel_of(Offset place) const { return foot_ + lattice_->project(place); }
  /// A step that keeps its pixel, and rises by one cell.
  [[nodiscard]] Vec3 toward_viewer() const {
    const Vec2 ground = lattice_->step_to_ground()({0, lattice_->z_unit()});
    return {std::max(ground.x, 1e-6), std::max(ground.y, 1e-6), 1};
  }
  /// Whether most of what shows is translucent.
  [[nodiscard]] bool is_translucent() const { return translucent_; }

  /// The parallelogram with these sides, in as many texels as its pixels call for. If it is
  /// `alone`, no colour comes in from beside it.
  [[nodiscard]] Texture face(Offset corner, Offset across, Offset down, bool alone = true) const;

 private:
  Surface picture_;
  Vec2 foot_;
  const world::Lattice* lattice_;
  bool translucent_ = false;
};

}  // namespace rhomb::looks
