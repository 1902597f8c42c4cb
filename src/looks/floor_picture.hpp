#pragma once

#include "rhomb/surface.hpp"
#include "world/lattice.hpp"

// What of an isometric picture lies on the ground. `foot` is the pixel at the middle of a base that
// reaches `half` to each side.

namespace rhomb::looks {

struct BasePicture {
  Surface picture;
  Vec2 foot;
  bool is_opaque;
};

/// The base alone. Its pixels go on a little past its rim, so that one can sample right up to that.
BasePicture base_picture(const ConstSurfaceView& art, Vec2 foot, Vec2 half,
                         const world::Lattice& lattice);

/// The shadow alone, made whole where the block that casts it hides it. It has the art's size.
Surface shadow_picture(const ConstSurfaceView& art, Vec2 foot, Vec2 half,
                       const world::Lattice& lattice);

}  // namespace rhomb::looks
