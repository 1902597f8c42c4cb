#include "mesh/baker.hpp"

#include "core/extent.hpp"
#include "pixel/tile.hpp"

namespace rhomb::mesh {
namespace {

/// Samples along each side of a pixel.
constexpr int fine = 2;

Bounds3 seen_bounds(std::span<const Instance> instances, const BakeView& view) {
  Bounds3 all = Bounds3::none();
  for (const auto& [member, to_world] : instances)
    all.add((view.to_pixels * to_world).around(member.mesh->bounds(member.pose)));
  return all;
}

std::uint32_t with_hard_edge(std::uint32_t pixel, std::uint32_t covered) {
  if (covered == 0) return 0;
  std::uint32_t whole = 0;
  for (int shift = 0; shift < 32; shift += 8)
    whole |= std::min(((pixel >> shift & 255) * fine * fine + covered - 1) / covered, 255U)
             << shift;
  return whole;
}

/// `colors` are in blocks, as the canvas's depths are.
void resolve(const BlockCanvas& canvas, std::span<const std::uint32_t> colors, double lowest,
             bool has_hard_edges, Baked& baked) {
  static_assert(fine == 2);
  const SurfaceView target = baked.colors.view();
  const auto [x, y, width, height] = canvas.area;
  const Rect part = intersect({x / fine, y / fine, width / fine, height / fine}, target.bounds());
  for_each_cell({{part.x, part.y}, {part.right(), part.bottom()}}, [&](Cell pixel) {
    const int first = canvas.offset({fine * pixel.x, fine * pixel.y});
    std::array<std::uint32_t, 4> samples{};
    std::uint32_t covered = 0;
    float top = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::size_t at = to_size(first) + i / fine * BlockCanvas::side + i % fine;
      samples[i] = colors[at];
      covered += samples[i] != 0 ? 1U : 0U;
      top = std::max(top, canvas.inverse_depth[at]);
    }
    const std::uint32_t mean = mean_of(samples);
    words_of(target, pixel.y)[pixel.x] = has_hard_edges ? with_hard_edge(mean, covered) : mean;
    baked.heights[to_size(pixel.y * target.size().width + pixel.x)] =
        static_cast<float>(top + lowest);
  });
}

}  // namespace

Rect area_for(std::span<const Instance> instances, const BakeView& view) {
  const auto [low, high] = seen_bounds(instances, view);
  return Extent{{low.x, low.y}, {high.x, high.y}}.pixels();
}

Baked bake(std::span<const Instance> instances, const BakeView& view, const Rect& area,
           PoseCache& poses) {
  using Pass = MeshDraw::Pass;
  Baked baked{Surface(area.size()), std::vector<float>(to_size(area_of(area.size())))};
  const Bounds3 seen = seen_bounds(instances, view);
  if (seen.empty()) return baked;
  const double lowest = seen.low.z - 1;
  const Affine to_samples = Affine::scaling({fine, fine, 1}) *
                            Affine{.offset = {-1.0 * area.x, -1.0 * area.y, -lowest}} *
                            view.to_pixels;
  const Rect all{0, 0, fine * area.width, fine * area.height};
  std::vector<std::shared_ptr<const TriangleMesh>> meshes;
  std::vector<MeshDraw> draws;
  for (const Instance& instance : instances) {
    const Member& member = instance.member;
    MeshDraw& draw = draws.emplace_back(instance.draw(to_samples, view.sun));
    const int level = member.mesh->level_for(2 * to_samples.stretch());
    draw.mesh = meshes.emplace_back(poses.triangles(*member.mesh, member.pose, level)).get();
    draw.bounds = all;
    draw.is_seen_from_outside = true;
  }
  Tile tile;
  const auto draw_all = [&](Pass pass) {
    for (MeshDraw& draw : draws) {
      draw.pass = pass;
      tile.draw(draw);
    }
  };
  for_each_cell(
      {{}, {ceil_div(all.width, Tile::side), ceil_div(all.height, Tile::side)}}, [&](Cell at) {
        BlockCanvas& canvas = tile.start(
            intersect(all, {at.x * Tile::side, at.y * Tile::side, Tile::side, Tile::side}),
            kernels_for(Simd::best));
        canvas.is_parallel = true;
        tile.clear(0);
        draw_all(Pass::solid);
        draw_all(Pass::blends);
        const std::vector colors(canvas.colors, canvas.colors + area_of(canvas.area.size()));
        // For the heights of what is translucent.
        draw_all(Pass::nearest);
        resolve(canvas, colors, lowest, view.has_hard_edges, baked);
      });
  return baked;
}

}  // namespace rhomb::mesh
