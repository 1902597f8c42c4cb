#include "mesh/assembly.hpp"

#include <utility>

namespace rhomb::mesh {
namespace {

/// A bone turns what it holds and carries it, but leaves it its own size.
Affine grip_of(const Affine& bone) {
  Affine grip = bone;
  for (Vec3& axis : grip.axes) axis = axis * (1 / (length_of(axis) + 1e-300));
  for (double* value : {&grip.offset.x, &grip.offset.y, &grip.offset.z})
    *value = std::clamp(*value, -farthest, farthest);
  return grip * Mesh::upright;
}

}  // namespace

MeshDraw Instance::draw(const Affine& to_clip, Vec3 sun) const {
  const auto& [x, y, z] = to_world.axes;
  return {.to_clip = to_clip * to_world,
          .sun = unit({dot(x, sun), dot(y, sun), dot(z, sun)}),
          .factor = member.factor,
          .is_mirrored = to_world.determinant() < 0};
}

std::vector<Instance> placed(Assembly assembly, const Affine& to_world) {
  std::vector<Instance> all;
  all.reserve(assembly.size());
  std::optional<PosedNodes> nodes;
  int posed = -1;
  for (Member& member : assembly) {
    Affine own = member.parent < 0 ? to_world : all[to_size(member.parent)].to_world;
    if (member.bone >= 0) {
      const Member& parent = all[to_size(member.parent)].member;
      if (std::exchange(posed, member.parent) != member.parent)
        nodes = parent.mesh->nodes(parent.pose);
      own = own * grip_of((*nodes)[to_size(member.bone)]);
    }
    if (member.scale != Fixed::one)
      own = own * Affine::scaling(Fixed::from_raw(member.scale).to_double());
    all.push_back({std::move(member), own});
  }
  return all;
}

}  // namespace rhomb::mesh
