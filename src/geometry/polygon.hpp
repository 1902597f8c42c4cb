#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/vec3.hpp"
#include "pixel/skin.hpp"
#include "rhomb/world_types.hpp"

// The world as textured polygons. They are made when they are asked for, so no edit leaves any
// stale.
namespace rhomb::geometry {

struct Vertex {
  Vec3 place;
  Vec2 uv{};           ///< A texture is 1 by 1.
  double shade = 128;  ///< That changes nothing.
};

/// It is convex and flat.
struct Polygon {
  enum class Kind : std::uint8_t {
    face,
    step,     ///< From a sector's floor up to the next.
    outside,  ///< A sector's roof, or a wall that faces the country.
    sky,      ///< It has no skin, and hides what is behind it.
    hill,     ///< Part of one smooth surface.
    water,    ///< It is translucent, and cannot be picked.
    gap,      ///< It stands for ground that has no picture, and cannot be picked.
  };

  /// Toward its front. Its length is 1.
  [[nodiscard]] Vec3 normal() const {
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i)
      sum =
          sum + cross(corners[i - 1].place - corners[0].place, corners[i].place - corners[0].place);
    return unit(sum);
  }

  std::span<const Vertex> corners{};  ///< Clockwise, seen from its front.
  const Skin* skin = nullptr;
  int darkness = 0;               ///< In levels of light.
  std::array<bool, 2> repeats{};  ///< Across and down.
  Kind kind = Kind::face;
  bool is_two_sided = false;
  bool is_solid = false;  ///< It has no holes, whatever its texture has.
  std::optional<SectorId> sector{};
  std::optional<int> light{};         ///< A sector's. Default: that of its owner's place.
  int contrast = 0;                   ///< Added to that, to tell walls apart.
  std::uint32_t factor = UINT32_MAX;  ///< It multiplies each texel.
};

using Visit = std::function<void(const Polygon&)>;
using Corners = std::vector<Vertex>;

inline bool is_upright(Vec3 normal) {
  return std::abs(normal.z) < 1.0 / 64;
}

inline Vertex mixed(const Vertex& from, const Vertex& to, double share) {
  return {from.place + (to.place - from.place) * share, from.uv + (to.uv - from.uv) * share,
          from.shade + (to.shade - from.shade) * share};
}

/// The part in which `side(vertex)`, which changes evenly, is not negative. It may be empty.
template <typename Whole = Corners, typename Side>
Corners clipped(Whole&& whole, const Side& side) {
  if (std::ranges::none_of(whole, [&](const Vertex& corner) { return side(corner) > 0; }))
    return {};
  if (std::ranges::none_of(whole, [&](const Vertex& corner) { return side(corner) < 0; }))
    return std::forward<Whole>(whole);
  Corners part;
  part.reserve(whole.size() + 1);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const Vertex& next = whole[(i + 1) % whole.size()];
    const double here = side(whole[i]);
    const double there = side(next);
    if (here >= 0) part.push_back(whole[i]);
    if (here * there < 0) part.push_back(mixed(whole[i], next, here / (here - there)));
  }
  return part;
}

/// An upright face from its left end to its right, whose heights play no part. Its texture keeps to
/// the world's axes, hangs from `hung`, and repeats after `size` cells.
inline std::array<Vertex, 4> upright(Vec3 left, Vec3 right, double low, double high, double hung,
                                     Vec2 size) {
  left.z = right.z = 0;
  const Vec3 way = unit(right - left);
  const auto corner = [&](Vec3 end, double z) {
    return Vertex{end + up(z), {dot(end, way) / size.x, (hung - z) / size.y}};
  };
  return {corner(left, high), corner(right, high), corner(right, low), corner(left, low)};
}

inline Bounds3 bounds_of(const Polygon& polygon) {
  Bounds3 bounds{polygon.corners[0].place, polygon.corners[0].place};
  for (const Vertex& corner : polygon.corners) bounds.add(corner.place);
  return bounds;
}

}  // namespace rhomb::geometry
