#pragma once

#include <algorithm>
#include <cstdint>

#include "core/vec3.hpp"
#include "pixel/columns.hpp"
#include "rhomb/first_person_view.hpp"
#include "world/world_state.hpp"

namespace rhomb::first_person {

/// Something that changes evenly from column to column.
struct Gradient {
  [[nodiscard]] double at(int x) const { return start + step * x; }

  double start = 0;
  double step = 0;
};

struct Projection;

/// Around all that may show, as seen from above.
struct Wedge {
  static Wedge of(const Projection& projection);
  /// Around what may show at one pixel.
  static Wedge of(const Projection& projection, Point pixel);

  /// Whether some of an upright cylinder of any height may be in the frame and within its reach.
  [[nodiscard]] bool may_show(Vec3 away, double radius) const {
    const double along = away.x * ahead.x + away.y * ahead.y;
    const double aside = std::abs(away.y * ahead.x - away.x * ahead.y);
    return along + radius > nearest && along - radius < farthest &&
           aside - radius < width + (along + radius) * spread;
  }

  Vec2 ahead;
  Extent ground;
  double nearest = 0;  ///< These two are ahead of the eye.
  double farthest = 0;
  double width = 0;  ///< To each side, at the eye and for each cell ahead.
  double spread = 0;
};

/// From the world to the frame. Distances are in cells, and straight ahead.
struct Projection {
  /// Throws `Error` for an eye that cannot be.
  Projection(const WorldState& seen, Size frame, const Eye& seer);

  /// Of a step from the eye: its pixel times its distance, and that distance.
  [[nodiscard]] Vec3 clip(Vec3 away) const {
    const double distance = dot(away, forward);
    return {centre.x * distance + focal.x * dot(away, right),
            centre.y * distance - focal.y * dot(away, upward), distance};
  }
  /// Where the ray of a pixel goes for each cell of distance.
  [[nodiscard]] Vec3 ray(Point pixel) const {
    return forward + right * sideways().at(pixel.x) +
           upward * ((centre.y - pixel.y - 0.5) / focal.y);
  }

  // The rest are for walls that are upright in the frame.

  /// To the right of the eye, and ahead of it. `away` is from `world::from_eye`.
  [[nodiscard]] Vec2 turned(Vec2 away) const {
    return Vec2{away.y * ahead.x - away.x * ahead.y, away.x * ahead.x + away.y * ahead.y} *
           (1.0 / Fixed::one);
  }
  /// The first column whose centre is not left of a point that is ahead.
  [[nodiscard]] int column_of(Vec2 point) const {
    const double x = std::clamp(centre.x + focal.x * point.x / point.y - 0.5, 0.0,
                                static_cast<double>(size.width));
    return size.width - static_cast<int>(size.width - x);
  }
  /// How far right the ray of each column goes for each cell ahead.
  [[nodiscard]] Gradient sideways() const { return {(0.5 - centre.x) / focal.x, 1 / focal.x}; }

  /// `rise` is above the eye.
  [[nodiscard]] double row_of(double rise, double inverse_depth) const {
    return centre.y - focal.y * rise * inverse_depth;
  }
  [[nodiscard]] double rise_to(Fixed z) const { return (z - eye.z).to_double(); }

  /// These give a level of light. `light` is a room's.
  [[nodiscard]] int wall_level(int light, double inverse_depth) const {
    return world::Optics::light_level(
        light, static_cast<int>(std::clamp(wall_fade * inverse_depth, 0.0, 47.0)));
  }
  static int floor_level(int light, double distance) {
    return world::Optics::light_level(light,
                                      160 / (static_cast<int>(std::min(4 * distance, 127.0)) + 1));
  }
  [[nodiscard]] Shade shade(const Texture& texture, int level) const {
    if (texture.is_indexed())
      return {world->optics.palette.data() + std::ptrdiff_t{256} * level, 0};
    return {nullptr, 0xFF000000 | 0x010101 * world::Optics::brightness(level)};
  }

  const WorldState* world;
  Size size;
  Position eye;
  std::optional<int> convex;  ///< The one that the eye is in.
  bool has_country;
  bool is_upright;  ///< Walls are, in the frame.
  /// Things start to fade into the sky at the first distance, and are gone at the second.
  double fog_start = 1 << 14;
  double reach = 1 << 15;
  double angle;
  Vec2 ahead;  ///< Over the ground.
  Vec3 forward;
  Vec3 right;
  Vec3 upward;
  Vec2 centre;
  Vec2 focal;  ///< In pixels.
  double wall_fade;
  std::int64_t milliseconds;
  Wedge wedge;
};

}  // namespace rhomb::first_person
