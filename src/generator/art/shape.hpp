#pragma once

#include <array>
#include <vector>

#include "core/affine.hpp"
#include "core/random.hpp"
#include "generator/vec3.hpp"

namespace rhomb::generator {

struct Paint {
  Rgb color{};
  double mottle = 0;  ///< How much the colour wanders over the surface.
  double glow = 0;    ///< 1: shade has no effect.
  Vec3 facing{};      ///< Added to the normal, so that many leaves are lit as one mass.
};

/// The points p with `dot(normal, p) <= distance`.
struct HalfSpace {
  Vec3 normal{};
  double distance = 1;
};

/// A convex body inside the cube from -1 to 1, which `axes` and `centre` put in the world.
struct Primitive {
  Vec3 centre{};
  std::array<Vec3, 3> axes{};
  std::vector<HalfSpace> faces{};  ///< None: a ball.
  Paint paint{};
};

/// A union of solids. Every stone, plank and leaf is one, so that each takes its own light.
class CompoundShape {
 public:
  [[nodiscard]] const std::vector<Primitive>& solids() const { return solids_; }
  /// Those on the sides that its picture does not show. Only its mesh has them.
  [[nodiscard]] const std::vector<Primitive>& far_solids() const { return far_solids_; }

  void block(const Bounds3& box, const Paint& paint);
  /// A block at any angle. `axes` lead from its centre to three of its faces.
  void slab(Vec3 centre, const std::array<Vec3, 3>& axes, const Paint& paint);
  void beam(Vec3 from, Vec3 to, double width, const Paint& paint);
  /// Fills the bottom of the box and narrows to a ridge along x.
  void wedge(const Bounds3& box, const Paint& paint);
  /// A thin sheet, such as a sail.
  void triangle(Vec3 a, Vec3 b, Vec3 c, const Paint& paint);
  void cone(Vec3 from, Vec3 to, double from_radius, double to_radius, const Paint& paint);
  void ball(Vec3 centre, Vec3 radii, const Paint& paint);
  void ball(Vec3 centre, double radius, const Paint& paint);
  /// A ball drawn out between two points.
  void spindle(Vec3 from, Vec3 to, double radius, const Paint& paint);
  /// A ball chipped to random facets.
  void rock(Vec3 centre, Vec3 radii, Random& random, const Paint& paint);

  void add(const CompoundShape& other, Vec3 offset = {});
  void add_far(const CompoundShape& other, const Affine& placement = {});
  [[nodiscard]] CompoundShape changed(const Affine& change) const;
  /// With x and y exchanged: a wall that faced +y faces +x.
  [[nodiscard]] CompoundShape swapped() const;

 private:
  std::vector<Primitive> solids_;
  std::vector<Primitive> far_solids_;
};

constexpr Vec3 swapped(Vec3 p) {
  return {p.y, p.x, p.z};
}

}  // namespace rhomb::generator
