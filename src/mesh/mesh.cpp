#include "mesh/mesh.hpp"

#include <fmt/core.h>

#include "mesh/hull.hpp"
#include "mesh/shadow_core.hpp"
#include "mesh/simplify.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

Mesh::Mesh(std::shared_ptr<const mesh::Asset> asset, const Affine& placement,
           std::vector<int> hidden)
    : asset_(std::move(asset)),
      placement_(placement),
      usual_pose_{.moment = {asset_->idle}, .hidden = std::move(hidden)} {
  find_reach();
  if (!(radius_ < mesh::farthest && std::max(-reach_.low.z, reach_.high.z) < mesh::farthest))
    throw Error(
        fmt::format("it is {:.0f} cells across, which is past the limits; give it a smaller scale",
                    length_of(reach_.size())));
  const TriangleMesh& usual = triangles(0);
  std::size_t i = 0;
  nodes(usual_pose_)
      .for_each_part([&](std::size_t part, std::span<const Affine> /*matrices*/, bool is_bound) {
        for (std::size_t done = 0; done < asset_->parts[part].triangles.size();
             done += TrianglePacket::size, ++i) {
          const Vec3 middle{usual.middles[0][i], usual.middles[1][i], usual.middles[2][i]};
          const Bounds3 own = Bounds3{middle, middle}.grown(
              {usual.halves[0][i], usual.halves[1][i], usual.halves[2][i]});
          bounds_.add(own);
          if (is_bound) body_.add(own);
        }
      });
  if (bounds_.empty()) bounds_ = reach_;
  if (body_.empty()) body_ = bounds_;
  has_blends_ = std::ranges::any_of(asset_->parts, [](const mesh::Part& part) {
    return part.finish->alpha == Finish::Alpha::blend;
  });
}

void Mesh::find_reach() {
  // A file of very many nodes and clips is sampled more thinly.
  constexpr std::size_t most_work = std::size_t{1} << 21;
  const mesh::Asset& asset = *asset_;
  reach_ = nodes({}).bounds();
  for (int frame = 1; frame < asset.frames; ++frame) reach_.add(nodes({.frame = frame}).bounds());
  std::size_t work = 0;
  for (const mesh::Node& node : asset.nodes) work += 1 + node.parts.size();
  for (const mesh::Skeleton& skeleton : asset.skeletons) work += skeleton.joints.size();
  for (int clip = 0; clip < count_of(asset.clips); ++clip) {
    const std::int64_t length = asset.clips[to_size(clip)].milliseconds;
    const std::int64_t samples = std::clamp<std::int64_t>(
        std::min(length / 100, static_cast<std::int64_t>(most_work / work / asset.clips.size())), 1,
        256);
    for (std::int64_t i = 0; i <= samples; ++i)
      reach_.add(nodes({{clip, static_cast<int>(length * i / samples)}}).bounds());
  }
  // For what it does between the samples, and as it fades.
  const double margin = animates() ? length_of(reach_.size()) / 16 : 0;
  reach_ = reach_.grown({margin, margin, margin});
  for (const Vec3 corner : reach_.corners())
    radius_ = std::max(radius_, length_of({corner.x, corner.y, 0}));
}

Bounds3 Mesh::bounds(const mesh::Pose& pose) const {
  if (pose == usual_pose_) return bounds_;
  return animates() || !pose.hidden.empty() ? nodes(pose).bounds() : reach_;
}

int Mesh::level_for(double pixels_per_cell) const {
  constexpr std::size_t few = 256;
  int level = 0;
  while (asset_->triangles > few && level + 1 < levels &&
         error_at(level + 1) * pixels_per_cell <= 2)
    ++level;
  return level;
}

std::vector<mesh::Part> Mesh::simplified_parts(int level) const {
  std::vector<double> scales(asset_->parts.size(), 1e-30);
  for (int frame = 0; frame < asset_->frames; ++frame) {
    nodes({.frame = frame})
        .for_each_part([&](std::size_t part, std::span<const Affine> matrices, bool /*is_bound*/) {
          scales[part] = std::max(scales[part], matrices.front().stretch());
        });
  }
  std::vector<mesh::Part> simple;
  for (const mesh::Part& part : asset_->parts) {
    // A part may grow in play from nothing, so it keeps some of its shape.
    const double side =
        std::min(error_at(level) / scales[simple.size()], length_of(part.bounds.size()) / 4);
    simple.push_back(mesh::simplified(part, side + 1e-30));
  }
  return simple;
}

TriangleMesh Mesh::triangles(const mesh::Pose& pose, int level) const {
  if (level == 0) return mesh::triangles_of(nodes(pose), asset_->parts);
  return mesh::triangles_of(nodes(pose), parts_.get(to_size(level), [&] {
    return std::make_unique<std::vector<mesh::Part>>(simplified_parts(level));
  }));
}

const TriangleMesh& Mesh::triangles(int level) const {
  return usual_.get(to_size(level),
                    [&] { return std::make_unique<TriangleMesh>(triangles(usual_pose_, level)); });
}

std::shared_ptr<const Mesh::Boxes> Mesh::boxes(const std::vector<int>& hidden) const {
  return boxes_.get(hidden, [&] {
    mesh::Pose pose = usual_pose_;
    pose.hidden.insert(pose.hidden.end(), hidden.begin(), hidden.end());
    const std::vector<Bounds3> hull = mesh::hull_of(triangles(pose, 0));
    return std::make_shared<Boxes>(Boxes{hull, mesh::core_of(hull)});
  });
}

std::shared_ptr<const TriangleMesh> mesh::PoseCache::triangles(const Mesh& mesh, const Pose& pose,
                                                               int level) {
  if (pose == mesh.usual_pose()) return {std::shared_ptr<void>(), &mesh.triangles(level)};
  return posed_.get({&mesh, level, pose},
                    [&] { return std::make_shared<TriangleMesh>(mesh.triangles(pose, level)); });
}

}  // namespace rhomb
