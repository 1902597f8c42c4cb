#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "game/stretch_cache.hpp"
#include "game/text_cache.hpp"
#include "pixel/clip_region.hpp"
#include "rhomb/canvas.hpp"

namespace rhomb::game {

/// Whether it only scales and moves.
constexpr bool is_upright(const Transform& map) {
  return map.x_axis.y == 0 && map.y_axis.x == 0;
}

constexpr bool only_moves(const Transform& map) {
  return is_upright(map) && map.x_axis.x == 1 && map.y_axis.y == 1;
}

/// Whether it scales both axes alike, and neither turns nor mirrors.
constexpr bool is_uniform(const Transform& map) {
  return is_upright(map) && map.x_axis.x == map.y_axis.y && map.x_axis.x > 0;
}

/// The most by which it stretches an axis.
inline double magnification_of(const Transform& map) {
  const auto length = [](Vec2 axis) { return std::sqrt(axis.x * axis.x + axis.y * axis.y); };
  return std::max(length(map.x_axis), length(map.y_axis));
}

struct Canvas::State {
  /// What `push` keeps.
  struct Pose {
    Transform transform{};
    ClipRegion clip{};
  };

  TextCache::Label& label(const std::string& words, const TextOptions& options);
  /// Makes a step the first of the transform. Throws `Error` if that becomes absurd.
  void apply(const Transform& step);
  /// The pixels that a rectangle would reach.
  [[nodiscard]] ClipRegion region(Vec2 corner, Vec2 extent) const;
  /// Brings `covered` up to the end of the list. Of a line, only its length counts.
  void count_cover();
  void empty_list();

  Size size;
  DrawList list;
  Pose pose;
  std::vector<Pose> pushed;
  int waiting = 0;  // Pieces in the list.
  std::size_t counted = 0;
  std::int64_t covered = 0;  // Pixels.
  std::optional<Surface> surface;
  std::optional<Sprite> sprite;
  std::vector<ClipRegion> panels;
  std::shared_ptr<TextCache> text;
  StretchCache stretches;
  std::map<std::pair<double, int>, Sprite> panel_corners;  // By radius and thickness of rim.
};

}  // namespace rhomb::game
