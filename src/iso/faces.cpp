#include "iso/faces.hpp"

#include <algorithm>
#include <cmath>

#include "iso/depth_scale.hpp"

namespace rhomb::iso {
namespace {

Face::Corner projected(TurnableFrame::Side::Corner corner, const world::Lattice& lattice,
                       double scale) {
  corner.place = corner.place * scale;
  corner.z *= scale;
  const Transform& to_pixels = lattice.to_pixels();
  return {to_pixels.x_axis * corner.place.x + to_pixels.y_axis * corner.place.y -
              Vec2{0, corner.z * lattice.z_unit()},
          corner.texel, corner.z * (depth_per_cell / 2.0)};
}

/// `moved` gives a corner's place, and `held` the nearest that is not cut off.
template <typename Moved, typename Held>
Faces faces_from(const std::vector<TurnableFrame::Side>& sides, const world::Lattice& lattice,
                 int level, double scale, const Moved& moved, const Held& held) {
  const double least_area = 1.0 / (64 << 2 * level);
  Faces found;
  for (const TurnableFrame::Side& side : sides) {
    std::array<Face::Corner, Face::most_corners> whole{};
    std::array<Face::Corner, Face::most_corners> left{};
    const std::size_t count = side.corners.size();
    for (std::size_t i = 0; i < count; ++i) {
      whole[i] = projected(moved(side.corners[i]), lattice, scale);
      left[i] = projected(held(moved(side.corners[i])), lattice, scale);
    }
    if (Face::area_of(std::span(left).first(count)) < least_area) continue;
    // A side that was pushed back into the box keeps its picture.
    const Vec2 strain = whole[0].pixel - left[0].pixel - (whole[2].pixel - left[2].pixel);
    if (std::abs(strain.x) + std::abs(strain.y) < 1e-6) whole = left;
    const Face& face = found.faces.emplace_back(side.texels, std::span(whole).first(count),
                                                std::span(left).first(count));
    found.bounds.add(face.bounds.moved(face.origin));
    found.opaque = (found.opaque || found.faces.size() == 1) && side.texels.is_opaque;
  }
  return found;
}

}  // namespace

Faces floor_faces(const TurnableFrame& solid, const world::Lattice& turned, double scale) {
  Faces found =
      faces_from(solid.floor, turned, solid.level, scale, std::identity(), std::identity());
  found.translucent = !solid.block.empty();
  return found;
}

Faces block_faces(const TurnableFrame& solid, const world::Lattice& turned, Offset slide,
                  double scale) {
  const looks::BlockShape& shape = solid.model.shape;
  Faces found = faces_from(
      solid.block, turned, solid.level, scale,
      [&](TurnableFrame::Side::Corner corner) {
        corner.place = corner.place + Vec2{slide.x.to_double(), slide.y.to_double()};
        corner.z += slide.z.to_double();
        return corner;
      },
      [&](TurnableFrame::Side::Corner corner) {
        if (slide == Offset{}) return corner;
        corner.place = {std::max(corner.place.x, -shape.half.x),
                        std::max(corner.place.y, -shape.half.y)};
        corner.z = std::min(corner.z, shape.height);
        return corner;
      });
  found.translucent = solid.model.translucent;
  // Like a sprite's box, it is one step inside its top and its base.
  for (Face& face : found.faces) {
    // And a side is below the top of the block beside it.
    const int inset = face.ramps[2].down == 0 ? 1 : 2;
    face.lowest = 1;
    face.highest = std::max(round_to_int(shape.height * scale * depth_per_cell / 2) - inset, 1);
  }
  return found;
}

}  // namespace rhomb::iso
