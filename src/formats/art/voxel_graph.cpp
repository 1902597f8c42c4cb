#include "formats/art/voxel_graph.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::art {
namespace {

template <typename Value>
auto key_at(const std::map<int, Value>& keys, int frame) {
  const auto next = keys.upper_bound(frame);
  return next == keys.begin() ? next : std::prev(next);
}

template <typename Value>
int own_frame(const std::map<int, Value>& keys, int frame, bool loops) {
  const int first = keys.begin()->first;
  const int length = keys.rbegin()->first + 1 - first;
  return loops ? frame - floor_div(frame - first, length) * length : frame;
}

/// It slides from key to key, and turns at once.
Affine placement_at(const std::map<int, Affine>& keys, int frame) {
  const auto key = key_at(keys, frame);
  const auto next = std::next(key);
  Affine placement = key->second;
  if (next == keys.end() || frame <= key->first) return placement;
  const Vec3 way = (next->second.offset - placement.offset) *
                   (1.0 * (frame - key->first) / (next->first - key->first));
  placement.offset =
      placement.offset + Vec3{std::round(way.x), std::round(way.y), std::round(way.z)};
  return placement;
}

class GraphWalk {
 public:
  GraphWalk(const VoxelGraph& graph, const std::vector<VoxelScene::Model>& models)
      : graph_(graph), models_(models) {}

  void add(int id, Affine placement, int frame, int depth, std::vector<VoxelScene::Part>& parts) {
    constexpr int deepest = 200;
    constexpr int most_visits = 1 << 20;
    const auto found = graph_.nodes.find(id);
    if (found == graph_.nodes.end()) throw Error(fmt::format("its scene has no node {}", id));
    if (depth > deepest)
      throw Error("its scene holds itself, or has groups past the limit of 100 deep");
    if (++visits_ > most_visits)
      throw Error("its scene is past the limit of 2^20 nodes in all frames");
    const VoxelGraph::Node& node = found->second;
    if (node.hidden || graph_.hidden_layers.contains(node.layer)) return;
    if (!node.placements.empty())
      placement =
          placement * placement_at(node.placements, own_frame(node.placements, frame, node.loops));
    for (const int child : node.children) add(child, placement, frame, depth + 1, parts);
    if (node.models.empty()) return;
    const int model = key_at(node.models, own_frame(node.models, frame, node.loops))->second;
    if (to_size(model) >= models_.size())
      throw Error(fmt::format("node {} of its scene shows model {}, which it lacks", id, model));
    // A model turns about the corner that is nearest to its middle.
    const auto half = [&](std::size_t axis) {
      return -std::floor(models_[to_size(model)].size[axis] / 2.0);
    };
    parts.push_back({to_size(model), placement * Affine{.offset = {half(0), half(1), half(2)}}});
  }

 private:
  const VoxelGraph& graph_;
  const std::vector<VoxelScene::Model>& models_;
  int visits_ = 0;
};

}  // namespace

std::vector<std::vector<VoxelScene::Part>> VoxelGraph::frames(
    const std::vector<VoxelScene::Model>& models) const {
  int last = 0;
  for (const auto& [id, node] : nodes) {
    if (!node.placements.empty()) last = std::max(last, node.placements.rbegin()->first);
    if (!node.models.empty()) last = std::max(last, node.models.rbegin()->first);
  }
  GraphWalk walk(*this, models);
  std::vector<std::vector<VoxelScene::Part>> all(to_size(last + 1));
  for (int frame = 0; frame <= last; ++frame)
    walk.add(nodes.begin()->first, {}, frame, 0, all[to_size(frame)]);
  return all;
}

}  // namespace rhomb::art
