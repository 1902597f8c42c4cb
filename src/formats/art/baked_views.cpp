#include "formats/art/baked_views.hpp"

#include <fmt/core.h>

#include "core/worker_pool.hpp"
#include "formats/art/limits.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/error.hpp"
#include "world/meshes.hpp"

namespace rhomb::art {
namespace {

Surface greys_of(const mesh::Baked& baked, double top) {
  const Size size = baked.colors.size();
  Surface greys(size);
  for_each_cell({{}, {size.width, size.height}}, [&, colors = baked.colors.view(),
                                                  target = greys.view()](Cell at) {
    const auto grey = static_cast<std::uint32_t>(std::clamp(
        round_to_int(baked.heights[to_size(at.y * size.width + at.x)] / top * 255), 0, 255));
    words_of(target, at.y)[at.x] =
        words_of(colors, at.y)[at.x] == 0 ? 0 : alpha_bits | 0x010101 * grey;
  });
  return greys;
}

}  // namespace

double top_of(const Mesh& mesh) {
  return std::max((mesh.animates() ? mesh.bounds() : mesh.reach()).high.z, 1.0 / 256);
}

BakedViews::BakedViews(std::span<const Subject> subjects, const world::Lattice& lattice,
                       bool has_hard_edges) {
  constexpr int longest_side = 4096;
  const mesh::BakeView view{
      {world::projection_of(lattice).axes}, mesh::sun_for(lattice.toward_viewer()), has_hard_edges};
  std::vector<mesh::Instance> instances;
  double top = 0;
  for (const auto& [mesh, pose, angle] : subjects) {
    mesh::Instance& own = instances.emplace_back();
    std::tie(own.member.mesh, own.member.pose, own.to_world) =
        std::tuple(mesh, pose, mesh::standing_at({}, angle));
    top = std::max(top, top_of(*mesh));
  }
  const Rect seen = mesh::area_for(instances, view);
  const int half = std::max({-seen.x, seen.right(), 1});
  frame = Rect::from_edges(-half, std::min(seen.y, 0), half, std::max(seen.bottom(), 1));
  const int count = count_of(subjects);
  if (std::max(frame.width, frame.height) > longest_side ||
      area_of(frame.size()) * count > most_pixels || top > World::max_height) {
    throw Error(
        fmt::format("{} views of {}x{} are past the limits of {} pixels a side, 2^26 in all and {} "
                    "cells high; make it smaller",
                    count, frame.width, frame.height, longest_side, World::max_height));
  }
  std::vector<Surface> pictures(subjects.size());
  std::vector<Surface> greys(subjects.size());
  mesh::PoseCache poses;
  WorkerPool(area_of(frame.size()) > 1 << 22 ? 1 : 0).run(count, [&](int index, int /*worker*/) {
    mesh::Baked baked = mesh::bake({&instances[to_size(index)], 1}, view, frame, poses);
    greys[to_size(index)] = greys_of(baked, top_of(*subjects[to_size(index)].mesh));
    pictures[to_size(index)] = std::move(baked.colors);
  });
  colors = SpriteAccess::from_frames(std::move(pictures));
  depths = SpriteAccess::from_frames(std::move(greys));
}

Type type_of_voxels(std::shared_ptr<const Mesh> mesh, const world::Lattice& lattice,
                    const ArtOptions& options) {
  const int frames = mesh->asset().frames;
  std::vector<BakedViews::Subject> subjects;
  for (int index = 0; index < frames * options.directions; ++index)
    subjects.push_back(
        {mesh.get(),
         {.frame = index / options.directions},
         lattice.toward_viewer() + 360.0 * (index % options.directions) / options.directions});
  const BakedViews views(subjects, lattice, false);
  // Its box does not turn, and is that which it has at an angle of 0.
  const Vec3 size = mesh->reach().size();
  Type type{
      .sprite = views.colors,
      .directions = options.directions,
      .look = Look::upright,
      .size = Offset{size.y, size.x, size.z},
      .anchor = lattice.project(Offset{size.y, size.x, 0}) * 0.5 - to_vec2(views.frame.corner()),
      .depth = views.depths,
      .mesh = std::move(mesh)};
  if (frames == 1) return type;
  Action& walk = type.actions.emplace_back(
      Action{"walk", 0, {}, std::vector(to_size(frames), options.milliseconds)});
  while (count_of(walk.poses) < frames) walk.poses.push_back(count_of(walk.poses));
  return type;
}

}  // namespace rhomb::art
