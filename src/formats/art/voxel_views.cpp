#include "formats/art/voxel_views.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "core/trigonometry.hpp"
#include "core/worker_pool.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/voxel_skin.hpp"
#include "pixel/rows.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb::art {
namespace {

using Placement = VoxelScene::Placement;
using Skins = std::map<std::size_t, VoxelSkin>;

/// Samples along each side of a pixel.
constexpr int fine = 2;

struct Bounds {
  void add(Vec3 p) {
    base.add(Vec2{p.x, p.y});
    low = std::min(low, p.z);
    high = std::max(high, p.z);
  }

  Extent base;
  double low = Extent::endless;
  double high = -Extent::endless;
};

template <typename Visit>
void for_each_corner(const VoxelScene& scene, const Skins& skins, const Visit& visit) {
  for (const std::vector<VoxelScene::Part>& parts : scene.frames) {
    for (const VoxelScene::Part& part : parts) {
      if (scene.models[part.model].voxels.empty()) continue;
      const VoxelSkin& skin = skins.at(part.model);
      for (int corner = 0; corner < 8; ++corner) {
        const auto end = [&](int bit) { return (corner & bit) == 0 ? skin.low : skin.high; };
        visit(part.placement({end(1).x, end(2).y, end(4).z}));
      }
    }
  }
}

/// One view on its way. Places are in samples from its corner, and in cells upward.
class ViewDrawer {
 public:
  ViewDrawer(Size size, Vec3 toward_sun, Vec3 toward_viewer)
      : size_{fine * size.width, fine * size.height},
        sun_(toward_sun),
        viewer_(toward_viewer),
        samples_(to_size(area_of(size_))) {}

  /// `to_world` and `to_view` are from the model's voxels.
  void add(const VoxelSkin& skin, const std::array<Color, 256>& palette, const Placement& to_world,
           const Placement& to_view) {
    for (std::size_t side = 0; side < skin.faces.size(); ++side) {
      const std::size_t axis = side / 2;
      const Vec3 normal = unit(to_world.axes[axis]) * (side % 2 == 0 ? -1 : 1);
      const Vec3 u = to_view.axes[(axis + 1) % 3];
      const Vec3 v = to_view.axes[(axis + 2) % 3];
      if (dot(normal, viewer_) < 1e-6 || std::abs(u.x * v.y - u.y * v.x) < 1e-9) continue;
      const double light = 0.62 + 0.5 * std::max(dot(normal, sun_), -0.1);
      const Vec3 shift = to_view.axes[axis] * static_cast<double>(side % 2);
      for (const VoxelSkin::Face& face : skin.faces[side])
        add_face(face,
                 to_view({1.0 * face.voxel[0], 1.0 * face.voxel[1], 1.0 * face.voxel[2]}) + shift,
                 u, v, palette[face.color], light);
    }
  }

  void finish(double height, const SurfaceView& colors, const SurfaceView& depths) const {
    for_each_cell({{}, {colors.size().width, colors.size().height}}, [&](Cell pixel) {
      std::array<std::uint32_t, 2> sums{};
      float top = -1;
      for_each_cell({{}, {fine, fine}}, [&](Cell step) {
        const Sample& sample =
            samples_[to_size((fine * pixel.y + step.y) * size_.width + fine * pixel.x + step.x)];
        sums = {sums[0] + (sample.color & 0xFF00FF), sums[1] + (sample.color >> 8 & 0xFF00FF)};
        top = std::max(top, sample.z);
      });
      static_assert(fine * fine == 4);
      words_of(colors, pixel.y)[pixel.x] = (sums[0] >> 2 & 0xFF00FF) | (sums[1] >> 2 & 0xFF00FF)
                                                                           << 8;
      const auto grey =
          static_cast<std::uint32_t>(std::clamp(round_to_int(top / height * 255), 0, 255));
      words_of(depths, pixel.y)[pixel.x] = sums[1] == 0 ? 0 : alpha_bits | 0x010101 * grey;
    });
  }

 private:
  struct Sample {
    float z = -1;
    std::uint32_t color = 0;
  };

  void add_face(const VoxelSkin::Face& face, Vec3 corner, Vec3 u, Vec3 v, Color color,
                double light) {
    constexpr double hair = 1e-6;
    Extent extent;
    for (const Vec3 end : {corner, corner + u, corner + v, corner + u + v})
      extent.add(Vec2{end.x, end.y});
    const Rect near = intersect(extent.pixels(), Rect::at({}, size_));
    const double inverse = 1 / (u.x * v.y - u.y * v.x);
    for_each_cell({{near.x, near.y}, {near.right(), near.bottom()}}, [&](Cell at) {
      const Vec2 away{at.x + 0.5 - corner.x, at.y + 0.5 - corner.y};
      const double s = (away.x * v.y - away.y * v.x) * inverse;
      const double t = (away.y * u.x - away.x * u.y) * inverse;
      Sample& sample = samples_[to_size(at.y * size_.width + at.x)];
      const auto z = static_cast<float>(corner.z + s * u.z + t * v.z);
      if (std::min(s, t) < -hair || std::max(s, t) > 1 + hair || z <= sample.z) return;
      const auto& [first, second] = face.crowding;
      const double crowding =
          (first[0] * (1 - t) + first[1] * t) * (1 - s) + (second[0] * (1 - t) + second[1] * t) * s;
      const auto lit = [&](int channel) {
        return static_cast<std::uint32_t>(
            std::min(channel * light * (1 - 0.1 * crowding) + 0.5, 255.0));
      };
      sample = {z, alpha_bits | lit(color.r) << 16 | lit(color.g) << 8 | lit(color.b)};
    });
  }

  Size size_;
  Vec3 sun_;
  Vec3 viewer_;
  std::vector<Sample> samples_;
};

Skins skins_of(const VoxelScene& scene, int directions) {
  constexpr std::size_t most_models = 4096;
  constexpr std::size_t most_faces = std::size_t{1} << 28;
  Skins skins;
  std::size_t faces = 0;
  for (const std::vector<VoxelScene::Part>& parts : scene.frames) {
    for (const VoxelScene::Part& part : parts) {
      for (const auto& side :
           skins.try_emplace(part.model, scene.models[part.model]).first->second.faces)
        faces += side.size() * to_size(directions);
      if (skins.size() > most_models)
        throw Error(fmt::format("it shows more than the limit of {} models", most_models));
      if (faces > most_faces) throw Error("its views are past the limit of 2^28 faces of voxels");
    }
  }
  return skins;
}

}  // namespace

Type bake_views(const VoxelScene& scene, const world::Lattice& lattice, const ArtOptions& options) {
  constexpr int longest_side = 4096;
  const Skins skins = skins_of(scene, options.directions);
  Bounds bounds;
  for_each_corner(scene, skins, [&](Vec3 corner) { bounds.add(corner); });
  if (bounds.base.empty()) throw Error("it shows no voxels");
  const double scale = 1 / options.voxels_per_cell;
  const Vec2 middle = (bounds.base.low + bounds.base.high) * 0.5;
  const Vec3 size = Vec3{bounds.base.high.y - bounds.base.low.y,
                         bounds.base.high.x - bounds.base.low.x, bounds.high - bounds.low} *
                    scale;

  const double toward_viewer = lattice.toward_viewer();
  const auto on_ground = [](double degrees) {
    return Vec3{direction_of(degrees).x, direction_of(degrees).y, 0};
  };
  const auto to_world = [&](int view) {
    const double facing = toward_viewer + 360.0 * view / options.directions;
    return Placement{{on_ground(facing - 90) * scale, on_ground(facing) * -scale, up(scale)}} *
           Placement{.offset = {-middle.x, -middle.y, -bounds.low}};
  };
  const Transform steps = lattice.step_to_pixels();
  const Placement to_pixels{{{{steps.x_axis.x, steps.x_axis.y, 0},
                              {steps.y_axis.x, steps.y_axis.y, 0},
                              {0, -lattice.z_unit(), 1}}}};
  Extent seen{{}, {}};
  for (int view = 0; view < options.directions; ++view) {
    for_each_corner(scene, skins, [&, placement = to_pixels * to_world(view)](Vec3 corner) {
      const Vec3 pixel = placement(corner);
      seen.add({{-std::abs(pixel.x), pixel.y}, {std::abs(pixel.x), pixel.y}});
    });
  }
  const Rect frame = seen.pixels();
  const int count = count_of(scene.frames) * options.directions;
  if (std::max(frame.width, frame.height) > longest_side ||
      area_of(frame.size()) * count > most_pixels || size.z > World::max_height ||
      std::max(size.x, size.y) > longest_side) {
    throw Error(fmt::format(
        "{} views of {}x{} are past the limits of {} pixels a side, 2^26 in all and {} cells high; "
        "put more voxels in a cell",
        count, frame.width, frame.height, longest_side, World::max_height));
  }

  const Placement to_samples = Placement{{{{fine, 0, 0}, {0, fine, 0}, {0, 0, 1}}},
                                         {-1.0 * fine * frame.x, -1.0 * fine * frame.y, 0}} *
                               to_pixels;
  const Vec2 nearer = lattice.step_to_ground()({0, lattice.z_unit()});
  std::vector<Surface> colors(to_size(count));
  std::vector<Surface> depths(to_size(count));
  WorkerPool(area_of(frame.size()) > 1 << 22 ? 1 : 0).run(count, [&](int index, int /*worker*/) {
    ViewDrawer drawer(frame.size(), unit(on_ground(toward_viewer + 55) * 0.65 + up(0.76)),
                      {nearer.x, nearer.y, 1});
    for (const VoxelScene::Part& part : scene.frames[to_size(index / options.directions)]) {
      const Placement placement = to_world(index % options.directions) * part.placement;
      drawer.add(skins.at(part.model), scene.palette, placement, to_samples * placement);
    }
    drawer.finish(size.z, colors[to_size(index)] = Surface(frame.size()),
                  depths[to_size(index)] = Surface(frame.size()));
  });

  Type type{.sprite = SpriteAccess::from_frames(std::move(colors)),
            .directions = options.directions,
            .look = Look::upright,
            .size = Offset{size.x, size.y, size.z},
            .depth = SpriteAccess::from_frames(std::move(depths))};
  type.anchor = lattice.project(Offset{size.x, size.y, 0}) * 0.5 - to_vec2(frame.corner());
  if (scene.frames.size() == 1) return type;
  Action& walk = type.actions.emplace_back(
      Action{"walk", 0, {}, std::vector(scene.frames.size(), options.milliseconds)});
  while (walk.poses.size() < scene.frames.size()) walk.poses.push_back(count_of(walk.poses));
  return type;
}

}  // namespace rhomb::art
