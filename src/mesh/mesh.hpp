#pragma once

#include <memory>

#include "core/lazy_table.hpp"
#include "core/recent_cache.hpp"
#include "mesh/pose.hpp"

namespace rhomb {

/// A model at its size in the world. Its own space is that of a thing at the origin whose angle is
/// 90, in cells. Any number of threads may use it at once.
class Mesh {
 public:
  /// Level 0 is the file's own, and each next is twice as coarse.
  static constexpr int levels = 7;
  /// From the axes of a file to those of the world.
  static constexpr Affine upright{{{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}}};

  /// `placement` is from the file's space, and the `hidden` nodes never show. Throws `Error` if it
  /// would be too large.
  Mesh(std::shared_ptr<const mesh::Asset> asset, const Affine& placement,
       std::vector<int> hidden = {});

  /// The same, changed within its own space.
  [[nodiscard]] std::shared_ptr<const Mesh> changed(const Affine& change) const {
    return std::make_shared<Mesh>(asset_, change * placement_, usual_pose_.hidden);
  }
  [[nodiscard]] std::shared_ptr<const Mesh> without(std::vector<int> hidden) const {
    return std::make_shared<Mesh>(asset_, placement_, std::move(hidden));
  }

  [[nodiscard]] const mesh::Asset& asset() const { return *asset_; }
  [[nodiscard]] bool animates() const { return !asset_->clips.empty(); }
  /// As it starts to idle.
  [[nodiscard]] const mesh::Pose& usual_pose() const { return usual_pose_; }
  [[nodiscard]] mesh::PosedNodes nodes(const mesh::Pose& pose) const {
    return {*asset_, placement_, pose};
  }
  /// Around its triangles in the usual pose.
  [[nodiscard]] const Bounds3& bounds() const { return bounds_; }
  /// The same without what it holds, if a skeleton moves the rest.
  [[nodiscard]] const Bounds3& body() const { return body_; }
  /// Around them in any pose.
  [[nodiscard]] const Bounds3& reach() const { return reach_; }
  /// The same at any angle.
  [[nodiscard]] Bounds3 sweep() const {
    return {{-radius_, -radius_, reach_.low.z}, {radius_, radius_, reach_.high.z}};
  }
  [[nodiscard]] Bounds3 bounds(const mesh::Pose& pose) const;
  [[nodiscard]] bool has_blends() const { return has_blends_; }

  /// The coarsest that is off by no more than a pixel or two.
  [[nodiscard]] int level_for(double pixels_per_cell) const;
  [[nodiscard]] TriangleMesh triangles(const mesh::Pose& pose, int level) const;
  /// In the usual pose. They are kept.
  [[nodiscard]] const TriangleMesh& triangles(int level) const;

  struct Boxes {
    [[nodiscard]] std::size_t bytes() const {
      return (hull.size() + core.size() + 2) * sizeof(Bounds3);
    }

    std::vector<Bounds3> hull;  ///< For movers and rays.
    std::vector<Bounds3> core;  ///< For light.
  };
  /// In the usual pose, less some more nodes.
  [[nodiscard]] std::shared_ptr<const Boxes> boxes(const std::vector<int>& hidden) const;

 private:
  [[nodiscard]] double error_at(int level) const {
    return length_of(bounds_.size()) / 512 * (1 << level);
  }
  [[nodiscard]] std::vector<mesh::Part> simplified_parts(int level) const;
  void find_reach();

  std::shared_ptr<const mesh::Asset> asset_;
  Affine placement_;
  mesh::Pose usual_pose_;
  Bounds3 bounds_ = Bounds3::none();
  Bounds3 body_ = Bounds3::none();
  Bounds3 reach_;
  double radius_ = 0;
  bool has_blends_ = false;
  mutable LazyTable<std::vector<mesh::Part>> parts_{levels};
  mutable LazyTable<TriangleMesh> usual_{levels};
  mutable RecentCache<std::vector<int>, Boxes> boxes_{std::size_t{8} << 20};
};

namespace mesh {

/// The triangles of poses that were lately drawn.
class PoseCache {
 public:
  /// The mesh outlives this, and the result.
  std::shared_ptr<const TriangleMesh> triangles(const Mesh& mesh, const Pose& pose, int level);

 private:
  RecentCache<std::tuple<const Mesh*, int, Pose>, TriangleMesh> posed_{std::size_t{64} << 20};
};

}  // namespace mesh
}  // namespace rhomb
