#pragma once

#include "mesh/asset.hpp"

namespace rhomb::mesh {

/// A time in a clip.
struct Moment {
  int clip = -1;  ///< With none, the nodes are as the file has them.
  int milliseconds = 0;

  friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// All that decides where a model's triangles are.
struct Pose {
  static constexpr int whole = 256;

  Moment moment{};
  Moment before{};       ///< What it is fading from.
  int share_before = 0;  ///< Of a `whole`.
  int frame = 0;
  std::vector<int> hidden{};  ///< Nodes, which take those under them along.

  friend auto operator<=>(const Pose&, const Pose&) = default;
};

std::array<double, 4> value_at(const Track& track, double seconds);

/// A model's nodes in a pose.
class PosedNodes {
 public:
  /// The asset outlives it. `placement` is from the file's space.
  PosedNodes(const Asset& asset, const Affine& placement, const Pose& pose);

  /// From a node's space.
  [[nodiscard]] const Affine& operator[](std::size_t node) const { return matrices_[node]; }
  /// Calls `visit(part, matrices, is_bound)` with the number of each part that shows. One that is
  /// bound has a matrix for each joint, and any other has one.
  template <typename Visit>
  void for_each_part(const Visit& visit) const {
    for (std::size_t index = 0; index < shows_.size(); ++index) {
      const Node& node = asset_->nodes[index];
      if (!shows_[index]) continue;
      for (const std::size_t part : node.parts) {
        const bool is_bound = node.skeleton >= 0 && !asset_->parts[part].bindings.empty();
        visit(
            part,
            is_bound ? std::span(joints_[to_size(node.skeleton)]) : std::span(&matrices_[index], 1),
            is_bound);
      }
    }
  }
  /// Around all that shows. It is a little loose where joints bend it.
  [[nodiscard]] Bounds3 bounds() const;

 private:
  const Asset* asset_;
  std::vector<Affine> matrices_;
  std::vector<std::vector<Affine>> joints_;
  std::vector<bool> shows_;
};

/// The triangles of some parts, which are the asset's own or simpler ones, in their places.
TriangleMesh triangles_of(const PosedNodes& nodes, std::span<const Part> parts);

}  // namespace rhomb::mesh
