#include "formats/gltf/read.hpp"

#include <utility>

#include "core/strings.hpp"
#include "formats/gltf/primitives.hpp"

namespace rhomb::gltf {
namespace {

/// Its numbers go by columns.
Affine affine_of(std::span<const double> matrix) {
  const auto column = [&](std::size_t i) {
    return Vec3{matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]};
  };
  return {{column(0), column(1), column(2)}, column(3)};
}

class SceneReader {
 public:
  SceneReader(Document& document, mesh::Asset& asset)
      : document_(document), model_(document.model), asset_(asset), materials_(document, asset) {}

  void read() {
    if (std::max(model_.nodes.size(), model_.animations.size() * 16) > mesh::most_nodes)
      throw Error("it is past the limits of 65,536 nodes and 4,096 animations");
    order_nodes();
    const std::vector<bool> shows = nodes_in_scene();
    for (std::size_t own = 0; own < order_.size(); ++own) {
      Document::within("node", order_[own], [&] {
        read_node(model_.nodes[order_[own]], shows[own], asset_.nodes[own]);
      });
    }
    for (const tinygltf::Animation& animation : model_.animations) {
      asset_.clips.push_back(
          Document::within("animation", asset_.clips.size(), [&] { return read_clip(animation); }));
    }
  }

 private:
  [[nodiscard]] std::size_t number_of(int node) const {
    Document::item(model_.nodes, node, "node");
    return numbers_[to_size(node)];
  }

  /// Parents first. A joint need not be in the scene, so all are kept.
  void order_nodes() {
    std::vector<int> parents(model_.nodes.size(), -1);
    for (std::size_t index = 0; index < parents.size(); ++index) {
      for (const int child : model_.nodes[index].children) {
        Document::within("node", index, [&] { Document::item(model_.nodes, child, "node"); });
        if (std::exchange(parents[to_size(child)], static_cast<int>(index)) >= 0)
          throw Error(fmt::format("node {} has two parents", child));
      }
    }
    for (std::size_t index = 0; index < parents.size(); ++index) {
      if (parents[index] < 0) order_.push_back(index);
    }
    numbers_.resize(parents.size());
    for (std::size_t own = 0; own < order_.size(); ++own) {
      const std::size_t index = order_[own];
      numbers_[index] = own;
      asset_.nodes.emplace_back().parent =
          parents[index] < 0 ? -1 : static_cast<int>(numbers_[to_size(parents[index])]);
      for (const int child : model_.nodes[index].children) order_.push_back(to_size(child));
    }
    if (order_.size() < parents.size()) throw Error("its nodes hold each other in a ring");
  }

  std::vector<bool> nodes_in_scene() {
    std::vector<bool> shows(order_.size(), model_.scenes.empty());
    if (model_.scenes.empty()) return shows;
    const int scene = std::max(model_.defaultScene, 0);
    if (model_.scenes.size() > 1)
      document_.warn(
          fmt::format("of its {} scenes, only scene {} is shown", model_.scenes.size(), scene));
    for (const int root : Document::item(model_.scenes, scene, "scene").nodes)
      shows[number_of(root)] = true;
    for (std::size_t own = 0; own < shows.size(); ++own) {
      if (const int parent = asset_.nodes[own].parent; parent >= 0 && shows[to_size(parent)])
        shows[own] = true;
    }
    return shows;
  }

  void read_node(const tinygltf::Node& given, bool shows, mesh::Node& node) {
    node.name = given.name;
    std::ranges::copy(numbers_or(given.translation, {0, 0, 0}, "translation"),
                      node.rest[0].begin());
    std::ranges::copy(numbers_or(given.rotation, {0, 0, 0, 1}, "rotation"), node.rest[1].begin());
    std::ranges::copy(numbers_or(given.scale, {1, 1, 1}, "scale"), node.rest[2].begin());
    if (!given.matrix.empty())
      node.matrix = affine_of(numbers_or(given.matrix, std::vector<double>(16), "matrix"));
    if (!shows || given.mesh < 0) return;
    node.parts = parts_of(given.mesh);
    if ((parts_shown_ += node.parts.size()) > mesh::most_triangles / TrianglePacket::size)
      throw Error("the file is past the limit of 2^18 parts");
    if (given.skin < 0) return;
    node.skeleton = skeleton_of(given.skin);
    const std::size_t joints = asset_.skeletons[to_size(node.skeleton)].joints.size();
    for (const std::size_t part : node.parts) {
      if (joints_needed_[part] > joints)
        throw Error(fmt::format("its mesh uses joint {}, and its skin has {}",
                                joints_needed_[part] - 1, joints));
    }
  }

  const std::vector<std::size_t>& parts_of(int index) {
    const tinygltf::Mesh& given = Document::item(model_.meshes, index, "mesh");
    const auto [entry, is_new] = parts_.try_emplace(index);
    for (std::size_t i = 0; is_new && i < given.primitives.size(); ++i) {
      mesh::Part part = Document::within("mesh", to_size(index), [&] {
        return read_primitive(given.primitives[i], materials_[given.primitives[i].material],
                              document_);
      });
      if (part.triangles.empty()) continue;
      if ((triangles_ += part.triangles.size()) > mesh::most_triangles)
        throw Error("the file is past the limit of 2^22 triangles");
      std::size_t& needed = joints_needed_.emplace_back();
      for (const mesh::Binding& binding : part.bindings)
        needed = std::max<std::size_t>(needed, std::ranges::max(binding.joints) + 1U);
      entry->second.push_back(asset_.parts.size());
      asset_.parts.push_back(std::move(part));
    }
    return entry->second;
  }

  int skeleton_of(int index) {
    const tinygltf::Skin& given = Document::item(model_.skins, index, "skin");
    const auto [entry, is_new] = skeletons_.try_emplace(index, count_of(asset_.skeletons));
    if (!is_new) return entry->second;
    mesh::Skeleton& skeleton = asset_.skeletons.emplace_back();
    Document::within("skin", to_size(index), [&] {
      for (const int joint : given.joints) skeleton.joints.push_back(number_of(joint));
      skeleton.inverse_binds.resize(given.joints.size());
      if (given.inverseBindMatrices < 0) return;
      const std::vector<double> numbers = document_.numbers(given.inverseBindMatrices, 16);
      if (numbers.size() < 16 * given.joints.size())
        throw Error("it has fewer inverse bind matrices than joints");
      for (std::size_t i = 0; i < given.joints.size(); ++i)
        skeleton.inverse_binds[i] = affine_of(std::span(numbers).subspan(16 * i));
    });
    return entry->second;
  }

  std::vector<float> floats(int accessor, std::size_t width) {
    std::vector<float> all;
    for (const double number : document_.numbers(accessor, static_cast<int>(width)))
      all.push_back(static_cast<float>(number));
    return all;
  }

  mesh::Clip read_clip(const tinygltf::Animation& given) {
    using Interpolation = mesh::Track::Interpolation;
    constexpr std::array<std::string_view, 3> paths{"translation", "rotation", "scale"};
    constexpr std::array<std::string_view, 3> kinds{"STEP", "LINEAR", "CUBICSPLINE"};
    constexpr float longest = 86400;
    mesh::Clip clip{given.name, {}};
    for (const tinygltf::AnimationChannel& channel : given.channels) {
      const auto target = to_size(std::ranges::find(paths, channel.target_path) - paths.begin());
      // Morph targets and extensions are warned of where they are declared.
      if (target == paths.size() || channel.target_node < 0) continue;
      const tinygltf::AnimationSampler& sampler =
          Document::item(given.samplers, channel.sampler, "sampler");
      const auto kind = to_size(std::ranges::find(kinds, sampler.interpolation) - kinds.begin());
      if (kind == kinds.size())
        throw Error(fmt::format("{} is no interpolation", in_quotes(sampler.interpolation)));
      mesh::Track track{number_of(channel.target_node),
                        target,
                        static_cast<Interpolation>(kind),
                        floats(sampler.input, 1),
                        {}};
      track.values = floats(sampler.output, track.width());
      if (track.seconds.empty() || !std::ranges::is_sorted(track.seconds) ||
          track.seconds.back() > longest)
        throw Error(fmt::format("the times of sampler {} must rise, and end within a day",
                                channel.sampler));
      if (track.values.size() != track.seconds.size() * track.width() *
                                     (track.interpolation == Interpolation::cubic ? 3 : 1))
        throw Error(fmt::format("sampler {} has {} times and {} values", channel.sampler,
                                track.seconds.size(), track.values.size() / track.width()));
      if (asset_.nodes[track.node].matrix)
        document_.warn("a node that has a matrix is not animated");
      clip.tracks.push_back(std::move(track));
    }
    return clip;
  }

  Document& document_;
  const tinygltf::Model& model_;
  mesh::Asset& asset_;
  Materials materials_;
  std::vector<std::size_t> order_;    // The file's index of each of the asset's nodes.
  std::vector<std::size_t> numbers_;  // And the other way.
  std::map<int, std::vector<std::size_t>> parts_;
  std::map<int, int> skeletons_;
  std::vector<std::size_t> joints_needed_;  // By part.
  std::size_t triangles_ = 0;
  std::size_t parts_shown_ = 0;
};

}  // namespace

std::shared_ptr<const mesh::Asset> read(const std::filesystem::path& file) {
  Document document(file);
  auto asset = std::make_shared<mesh::Asset>();
  try {
    SceneReader(document, *asset).read();
    asset->complete();
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
  asset->warnings = std::move(document.warnings);
  return asset;
}

}  // namespace rhomb::gltf
