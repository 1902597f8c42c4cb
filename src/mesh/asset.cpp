#include "mesh/asset.hpp"

#include <map>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "mesh/packing.hpp"
#include "mesh/pose.hpp"
#include "rhomb/error.hpp"

namespace rhomb::mesh {
namespace {

template <typename Named>
int index_named(const std::vector<Named>& all, std::string_view name) {
  const auto found = std::ranges::find_if(
      all, [&](const Named& own) { return equal_ignoring_case(own.name, name); });
  return found == all.end() || name.empty() ? -1 : static_cast<int>(found - all.begin());
}

/// Blender writes "Armature|Walk", and kits "Walking_A".
bool is_called(const Clip& clip, std::string_view word) {
  return equal_ignoring_case(
      std::string_view(clip.name).substr(clip.name.rfind('|') + 1, word.size()), word);
}

/// The first word that names any clip decides; and of its clips, the first with the shortest name.
int clip_called(const std::vector<Clip>& clips, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    const auto best = std::ranges::min_element(clips, {}, [&](const Clip& clip) {
      return is_called(clip, word) ? clip.name.size() : SIZE_MAX;
    });
    if (best != clips.end() && is_called(*best, word))
      return static_cast<int>(best - clips.begin());
  }
  return -1;
}

bool ends_as_it_starts(const Track& track) {
  const std::array first = value_at(track, track.seconds.front());
  const std::array last = value_at(track, track.seconds.back());
  double gap = 0;
  double alike = 0;
  for (std::size_t i = 0; i < track.width(); ++i) {
    gap = std::max(gap, std::abs(first[i] - last[i]) / (1 + std::abs(first[i])));
    alike += first[i] * last[i];
  }
  return track.target == Track::rotation ? std::abs(alike) > 0.998 : gap < 0.02;
}

void choose_clips(Asset& asset) {
  for (Clip& clip : asset.clips) {
    for (const Track& track : clip.tracks)
      clip.milliseconds = std::max(clip.milliseconds, round_to_int(1000.0 * track.seconds.back()));
    clip.loops = clip.name.empty() || std::ranges::all_of(clip.tracks, ends_as_it_starts) ||
                 std::ranges::any_of(std::array{"idle", "walk", "run"},
                                     [&](const char* word) { return is_called(clip, word); });
    if (clip.name.empty()) clip.name = fmt::format("animation {}", &clip - asset.clips.data() + 1);
  }
  asset.walk = clip_called(asset.clips, {"walk", "run"});
  asset.idle = clip_called(asset.clips, {"idle", "stand"});
  if (asset.idle < 0) asset.idle = asset.walk;
  if (asset.idle < 0 && !asset.clips.empty() && asset.clips.front().loops) asset.idle = 0;
}

void measure(Part& part) {
  std::map<std::size_t, Bounds3> by_joint;
  for (const auto& corners : part.triangles) {
    for (const std::uint32_t index : corners) {
      const Vertex& vertex = part.vertices[index];
      part.bounds.add(from_floats(vertex.place));
      part.is_even = part.is_even && vertex.color == part.vertices[corners[0]].color;
      part.is_white = part.is_white && vertex.color == white_pixel;
      for (std::size_t i = 0;
           i < 4 && !part.bindings.empty() && part.bindings[index].weights[i] > 0; ++i)
        by_joint.try_emplace(part.bindings[index].joints[i], Bounds3::none())
            .first->second.add(from_floats(vertex.place));
    }
  }
  part.joint_bounds.assign(by_joint.begin(), by_joint.end());
}

}  // namespace

void Asset::complete() {
  std::vector<std::size_t> shown(to_size(frames));
  std::size_t lanes = 0;
  for (const Node& node : nodes) {
    for (const std::size_t part : node.parts) {
      shown[to_size(std::max(node.frame, 0))] += parts[part].triangles.size();
      lanes += TrianglePacket::size;
    }
  }
  triangles = std::ranges::max(shown);
  if (triangles == 0) throw Error("it shows no triangles; points and lines are not drawn");
  if (std::max(triangles, lanes) > most_triangles)
    throw Error("it is past the limits of 2^22 triangles and 2^18 parts");
  for (Part& part : parts) {
    measure(part);
    sort_triangles(part);
  }
  choose_clips(*this);
}

int Asset::find_clip(std::string_view name) const {
  return index_named(clips, name);
}

std::vector<int> Asset::find_nodes(std::span<const std::string> names) const {
  std::vector<int> found;
  for (int node = 0; node < count_of(nodes) && !names.empty(); ++node) {
    if (std::ranges::any_of(names, [&](const std::string& name) {
          return equal_ignoring_case(name, nodes[to_size(node)].name);
        }))
      found.push_back(node);
  }
  return found;
}

int Asset::find_node(std::string_view name) const {
  return index_named(nodes, name);
}

}  // namespace rhomb::mesh
