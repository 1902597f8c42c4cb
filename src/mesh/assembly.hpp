#pragma once

#include "mesh/mesh.hpp"
#include "rhomb/space.hpp"

namespace rhomb::mesh {

/// A mesh in a pose, which may hang on another.
struct Member {
  const Mesh* mesh = nullptr;
  Pose pose{};
  std::uint32_t factor = white_pixel;
  int parent = -1;                  ///< An earlier member.
  int bone = -1;                    ///< One of its nodes. With none, the two have one origin.
  std::int64_t scale = Fixed::one;  ///< Against its parent, as a raw `Fixed`.

  friend auto operator<=>(const Member&, const Member&) = default;
};

/// A model and all that is attached to it.
using Assembly = std::vector<Member>;

/// A member in its place.
struct Instance {
  /// All but its triangles and its bounds. `to_clip` is from the world.
  [[nodiscard]] MeshDraw draw(const Affine& to_clip, Vec3 sun) const;
  [[nodiscard]] bool has_blends() const {
    return member.mesh->has_blends() || member.factor < alpha_bits;
  }

  Member member;
  Affine to_world;
};

/// `to_world` is from the space of the first member.
std::vector<Instance> placed(Assembly assembly, const Affine& to_world);

/// From a mesh's space to the world's, for a thing that faces so.
inline Affine standing_at(Vec3 place, double degrees) {
  return {Affine::turn(degrees - 90).axes, place};
}

/// The way to the sun, which is behind the viewer's left shoulder.
inline Vec3 sun_for(double toward_viewer) {
  const Vec2 way = direction_of(toward_viewer + 55) * 0.65;
  return unit({way.x, way.y, 0.76});
}

}  // namespace rhomb::mesh
