#pragma once

#include <cmath>
#include <functional>

#include "world/world_state.hpp"

namespace rhomb::geometry {

/// A piece of a mark or of a thing's shadow, over which the ground is nearly a plane. A view asks
/// it about the place that each pixel shows, so it needs no polygons and meets any kind of ground.
struct GroundPatch {
  enum class Shape : std::uint8_t { box, disc, blob };

  /// Draws over a pixel whose place is so far from the middle of the bounds.
  void paint(float x, float y, float z, std::uint32_t& target) const {
    const bool is_on_ground = std::abs(z - ground[0] - ground[1] * x - ground[2] * y) < thickness ||
                              std::abs(z - level) < 1.0F / 16;
    if (!is_on_ground || x < -reach[0] || x >= reach[0] || y < -reach[1] || y >= reach[1]) return;
    const float cover = cover_at(x - middle[0], y - middle[1]);
    if (!(cover > 0)) return;
    const auto times = [](std::uint32_t color, std::uint32_t share) {
      return ((color & 0xFF00FF) * share >> 8 & 0xFF00FF) |
             ((color >> 8 & 0xFF00FF) * share & 0xFF00FF00);
    };
    const std::uint32_t own = times(pixel, static_cast<std::uint32_t>(256 * std::min(cover, 1.0F)));
    target = own + times(target, 256 - (own >> 24));
  }

  Bounds3 bounds;
  std::array<float, 2> reach;  ///< Half of those, in x and y.
  Float3 ground;               ///< Its height at their middle, and its rise along x and y.
  float thickness;             ///< How far from that a surface may be.
  float level;                 ///< The height of another floor that it lies on, such as a bridge.
  Shape shape;
  std::array<float, 2> middle;  ///< Of the whole shape.
  std::array<float, 2> axis;
  std::array<float, 2> half;  ///< Along that and across it.
  float rim;                  ///< The width that is drawn, from its edge inward.
  float sharpness;            ///< Pixels for each cell.
  std::uint32_t pixel;

 private:
  [[nodiscard]] float cover_at(float x, float y) const {
    if (shape == Shape::blob) {
      const float rest = std::max(1 - (x * x + y * y) / (half[0] * half[0]), 0.0F);
      return rest * rest * (3 - 2 * rest);
    }
    const float inside = shape == Shape::disc
                             ? half[0] - std::sqrt(x * x + y * y)
                             : std::min(half[0] - std::abs(x * axis[0] + y * axis[1]),
                                        half[1] - std::abs(y * axis[0] - x * axis[1]));
    return std::min(inside, rim - inside) * sharpness + 0.5F;
  }
};

/// What a view needs of the marks.
struct PatchFinder {
  /// False only if nothing in the bounds shows.
  std::function<bool(const Bounds3&)> may_show;
  /// The cells that a pixel spans at a place.
  std::function<double(Vec3)> blur_at;
  /// How much of a thing shows, from 0 to 255.
  std::function<int(std::uint32_t slot)> presence_of;
  std::function<void(const GroundPatch&)> visit;
};

/// Goes through the patches of all shadows, and then through those of all marks.
void find_patches(const WorldState& world, const PatchFinder& finder);

}  // namespace rhomb::geometry
