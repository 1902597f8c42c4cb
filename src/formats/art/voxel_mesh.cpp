#include "formats/art/voxel_mesh.hpp"

#include <map>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb::art {
namespace {

using Kind = VoxelScene::Material::Kind;
using Place = std::array<int, 3>;

/// The colours of a model's voxels, by place.
class VoxelGrid {
 public:
  explicit VoxelGrid(const VoxelScene::Model& model) {
    for (const VoxelScene::Voxel& voxel : model.voxels) {
      for (std::size_t axis = 0; axis < 3; ++axis)
        size_[axis] = std::max(size_[axis], voxel.place[axis] + 1);
    }
    colors_.assign(to_size((size_[0] + 2) * (size_[1] + 2) * (size_[2] + 2)), none);
    for (const auto& [place, color] : model.voxels)
      colors_[index_of({place[0], place[1], place[2]})] = color;
  }

  static constexpr std::int16_t none = -1;

  /// It may be one past the model.
  [[nodiscard]] int operator[](Place place) const { return colors_[index_of(place)]; }

 private:
  [[nodiscard]] std::size_t index_of(Place place) const {
    return to_size(((place[2] + 1) * (size_[1] + 2) + place[1] + 1) * (size_[0] + 2) + place[0] +
                   1);
  }

  Place size_{};
  std::vector<std::int16_t> colors_;
};

/// The side of one voxel, or of a rectangle of them.
struct VoxelFace {
  int color;
  /// From 0 to 3: how many voxels crowd each corner, against the clock from the first.
  std::array<int, 4> crowding;

  friend bool operator==(const VoxelFace&, const VoxelFace&) = default;
};

/// Makes the parts of one model: one for each kind of material.
class Mesher {
 public:
  Mesher(const VoxelScene& scene, const VoxelScene::Model& model) : scene_(scene), grid_(model) {
    for (axis_ = 0; axis_ < 3; ++axis_) {
      for (const int sign : {-1, 1}) {
        sign_ = sign;
        for (const auto& [place, color] : model.voxels) find_face({place[0], place[1], place[2]});
        while (!faces_.empty()) add_rectangle();
      }
    }
  }

  std::array<mesh::Part, 3> parts;

 private:
  /// These count along the axis, and then along the next two.
  [[nodiscard]] Place to_model(Place own) const {
    return {own[(3 - axis_) % 3], own[(4 - axis_) % 3], own[(5 - axis_) % 3]};
  }
  [[nodiscard]] Kind kind_of(int color) const { return scene_.materials[to_size(color)].kind; }
  [[nodiscard]] int hides(Place own) const {
    const int color = grid_[to_model(own)];
    return color != VoxelGrid::none && kind_of(color) != Kind::glass ? 1 : 0;
  }

  void find_face(Place place) {
    const Place own{place[axis_], place[(axis_ + 1) % 3], place[(axis_ + 2) % 3]};
    const Place outside{own[0] + sign_, own[1], own[2]};
    VoxelFace face{grid_[place], {}};
    if (hides(outside) != 0 ||
        (kind_of(face.color) == Kind::glass && grid_[to_model(outside)] != VoxelGrid::none))
      return;
    for (std::size_t corner = 0; corner < 4 && kind_of(face.color) == Kind::plain; ++corner) {
      const int u = own[1] + (corner == 1 || corner == 2 ? 1 : -1);
      const int v = own[2] + (corner >= 2 ? 1 : -1);
      const int edges = hides({outside[0], u, own[2]}) + hides({outside[0], own[1], v});
      face.crowding[corner] = edges == 2 ? 3 : edges + hides({outside[0], u, v});
    }
    faces_.emplace(own, face);
  }

  /// Takes the first face, and as many as are like it in the ways along which its shade is even.
  void add_rectangle() {
    const auto [first, face] = *faces_.begin();
    const auto& [a, b, c, d] = face.crowding;
    const auto take = [&, like = face, layer = first[0]](int u, int v, int count) {
      for (int i = 0; i < count; ++i) {
        const auto found = faces_.find({layer, u, v + i});
        if (found == faces_.end() || found->second != like) return false;
      }
      for (int i = 0; i < count; ++i) faces_.erase({layer, u, v + i});
      return true;
    };
    faces_.erase(faces_.begin());
    Size size{1, 1};
    while (a == d && b == c && take(first[1], first[2] + size.height, 1)) ++size.height;
    while (a == b && c == d && take(first[1] + size.width, first[2], size.height)) ++size.width;

    mesh::Part& part = parts[index_of(kind_of(face.color))];
    const auto start = static_cast<std::uint32_t>(part.vertices.size());
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const auto [x, y, z] = to_model({first[0] + (sign_ > 0 ? 1 : 0),
                                       first[1] + (corner == 1 || corner == 2 ? size.width : 0),
                                       first[2] + (corner >= 2 ? size.height : 0)});
      part.vertices.push_back({.place = to_float3({1.0 * x, 1.0 * y, 1.0 * z}),
                               .color = color_of(face.color, face.crowding[corner])});
    }
    // The cut goes through the darker corners, or their shade would show it.
    const std::uint32_t turn = a + c >= b + d ? 0 : 1;
    for (const std::uint32_t half : {turn, turn + 2}) {
      part.triangles.push_back({start + half, start + (half + 1) % 4, start + (half + 2) % 4});
      if (sign_ < 0) std::ranges::reverse(part.triangles.back());
    }
  }

  [[nodiscard]] std::uint32_t color_of(int index, int crowding) const {
    const auto [kind, share] = scene_.materials[to_size(index)];
    const double light = kind == Kind::emits ? 0.8 + 0.2 * share : 1 - 0.1 * crowding;
    // Even the clearest glass shows a little.
    const int alpha = kind == Kind::glass ? round_to_int(255 * (1 - 0.85 * share)) : 255;
    return (dimmed(pack_argb(scene_.palette[to_size(index)]),
                   static_cast<std::uint32_t>(round_to_int(255 * light))) &
            ~alpha_bits) |
           static_cast<std::uint32_t>(alpha) << 24;
  }

  const VoxelScene& scene_;
  VoxelGrid grid_;
  std::size_t axis_ = 0;
  int sign_ = 1;
  std::map<Place, VoxelFace> faces_;
};

}  // namespace

std::shared_ptr<const mesh::Asset> asset_of(const VoxelScene& scene) {
  constexpr std::size_t most_models = 4096;
  auto asset = std::make_shared<mesh::Asset>();
  asset->finishes.resize(3);
  asset->finishes[index_of(Kind::glass)].alpha = Finish::Alpha::blend;
  asset->finishes[index_of(Kind::emits)].is_unlit = true;
  asset->frames = count_of(scene.frames);
  asset->nodes.emplace_back();
  std::map<std::size_t, std::pair<std::vector<std::size_t>, Bounds3>> made;
  std::size_t triangles = 0;
  Bounds3 all = Bounds3::none();
  for (int frame = 0; frame < asset->frames; ++frame) {
    for (const auto& [model, placement] : scene.frames[to_size(frame)]) {
      const auto [entry, is_new] =
          made.try_emplace(model, std::vector<std::size_t>(), Bounds3::none());
      auto& [parts, bounds] = entry->second;
      std::array own =
          is_new ? Mesher(scene, scene.models[model]).parts : std::array<mesh::Part, 3>();
      for (std::size_t kind = 0; kind < own.size(); ++kind) {
        if (own[kind].triangles.empty()) continue;
        for (const mesh::Vertex& vertex : own[kind].vertices) bounds.add(from_floats(vertex.place));
        triangles += own[kind].triangles.size();
        own[kind].finish = &asset->finishes[kind];
        parts.push_back(asset->parts.size());
        asset->parts.push_back(std::move(own[kind]));
      }
      if (made.size() > most_models || triangles > 4 * mesh::most_triangles ||
          asset->nodes.size() > mesh::most_nodes)
        throw Error(fmt::format(
            "it is past the limits of {} models, 2^24 triangles and 65,536 placings in all frames",
            most_models));
      all.add(placement.around(bounds));
      mesh::Node& node = asset->nodes.emplace_back();
      std::tie(node.parent, node.matrix, node.parts, node.frame) =
          std::tuple(0, placement, parts, frame);
    }
  }
  if (all.empty()) throw Error("it shows no voxels");
  // Its z is up, and its front is toward -y.
  asset->nodes[0].matrix = Affine{{{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}}} *
                           Affine{.offset = Vec3{all.middle().x, all.middle().y, all.low.z} * -1};
  asset->complete();
  return asset;
}

}  // namespace rhomb::art
