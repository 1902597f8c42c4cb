#pragma once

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
