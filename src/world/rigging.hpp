#pragma once

#include <vector>

#include "mesh/mesh.hpp"
#include "world/animation_set.hpp"

namespace rhomb::world {

/// The last change of what a mesh plays.
struct Fade {
  static constexpr int milliseconds = 200;

  int clip = -1;  ///< Where it was then. It fades from that pose.
  int time = 0;
  std::int64_t at = 0;
};

/// What the names in a thing mean to its mesh, and what hangs on it.
struct Rigging {
  /// The clip that it plays, and whether it is held at its start: a mover that has no idle waits
  /// in the first pose of its walk.
  [[nodiscard]] std::pair<int, bool> choice_in(const mesh::Asset& asset) const {
    if (action >= 0) return {action, false};
    if (is_walking && asset.walk >= 0) return {asset.walk, false};
    return {asset.idle, is_mover && asset.idle == asset.walk};
  }
  [[nodiscard]] mesh::Moment moment_at(const mesh::Asset& asset, std::int64_t milliseconds) const {
    const auto [clip, is_held] = choice_in(asset);
    if (clip < 0 || is_held) return {clip};
    const mesh::Clip& own = asset.clips[to_size(clip)];
    if (action < 0) {
      const std::int64_t start = fade && fade->at <= milliseconds ? fade->at : 0;
      return {clip, own.time_at(std::max(milliseconds, start) - start, own.loops)};
    }
    return {clip, own.time_at(timing.time_at(milliseconds), loops(timing.ending, own.loops))};
  }

  const Mesh* model = nullptr;  ///< That which the rest was found for.
  int action = -1;
  ActionTiming timing{};
  bool is_walking = false;
  bool is_mover = false;
  std::optional<Fade> fade{};
  std::vector<int> hidden{};
  int bone = -1;
  std::vector<std::uint32_t> children{};  ///< Their slots, in order.
};

}  // namespace rhomb::world
