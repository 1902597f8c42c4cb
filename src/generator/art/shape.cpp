#include "generator/art/shape.hpp"

#include <utility>

#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

std::vector<HalfSpace> cube_faces() {
  return {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 1, 0}}, {{0, -1, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
}

std::array<Vec3, 3> upright_axes(Vec3 radii) {
  return {Vec3{radii.x, 0, 0}, Vec3{0, radii.y, 0}, up(radii.z)};
}

/// The third axis runs along the line, and the first is level.
std::array<Vec3, 3> axes_along(Vec3 from, Vec3 to, double radius) {
  const Vec3 along = (to - from) * 0.5;
  const bool vertical = along.x == 0 && along.y == 0;
  const Vec3 side = vertical ? Vec3{1, 0, 0} : unit(cross(along, up(1)));
  return {side * radius, unit(cross(along, side)) * radius, along};
}

}  // namespace

void CompoundShape::block(const Bounds3& box, const Paint& paint) {
  slab(mix(box.low, box.high, 0.5), upright_axes((box.high - box.low) * 0.5), paint);
}

void CompoundShape::slab(Vec3 centre, const std::array<Vec3, 3>& axes, const Paint& paint) {
  solids_.push_back({centre, axes, cube_faces(), paint});
}

void CompoundShape::beam(Vec3 from, Vec3 to, double width, const Paint& paint) {
  slab(mix(from, to, 0.5), axes_along(from, to, width / 2), paint);
}

void CompoundShape::wedge(const Bounds3& box, const Paint& paint) {
  block(box, paint);
  solids_.back().faces.push_back({{0, 2, 1}});
  solids_.back().faces.push_back({{0, -2, 1}});
}

void CompoundShape::triangle(Vec3 a, Vec3 b, Vec3 c, const Paint& paint) {
  slab(mix(b, c, 0.5), {(b - a) * 0.5, (c - a) * 0.5, unit(cross(b - a, c - a)) * 0.01}, paint);
  solids_.back().faces.push_back({{1, 1, 0}, 0});
}

void CompoundShape::cone(Vec3 from, Vec3 to, double from_radius, double to_radius,
                         const Paint& paint) {
  const double radius = std::max(from_radius, to_radius) * 1.05;
  const int sides = radius < 0.15 ? 10 : 24;
  std::vector<HalfSpace> faces{{up(1)}, {up(-1)}};
  for (int side = 0; side < sides; ++side) {
    faces.push_back({heading(360.0 * side / sides) + up((from_radius - to_radius) / (2 * radius)),
                     (from_radius + to_radius) / (2 * radius)});
  }
  solids_.push_back({mix(from, to, 0.5), axes_along(from, to, radius), std::move(faces), paint});
}

void CompoundShape::ball(Vec3 centre, Vec3 radii, const Paint& paint) {
  solids_.push_back({centre, upright_axes(radii), {}, paint});
}

void CompoundShape::ball(Vec3 centre, double radius, const Paint& paint) {
  ball(centre, {radius, radius, radius}, paint);
}

void CompoundShape::spindle(Vec3 from, Vec3 to, double radius, const Paint& paint) {
  solids_.push_back({mix(from, to, 0.5), axes_along(from, to, radius), {}, paint});
}

void CompoundShape::rock(Vec3 centre, Vec3 radii, Random& random, const Paint& paint) {
  constexpr int facets = 22;
  slab(centre, upright_axes(radii), paint);
  for (int facet = 0; facet < facets; ++facet) {
    const Vec3 normal = unit(spread_direction(facet, facets) + scatter(random, 0.3));
    solids_.back().faces.push_back({normal, random.real(0.76, 0.95)});
  }
}

void CompoundShape::add(const CompoundShape& other, Vec3 offset) {
  const CompoundShape moved = other.changed({.offset = offset});
  solids_.insert(solids_.end(), moved.solids_.begin(), moved.solids_.end());
  far_solids_.insert(far_solids_.end(), moved.far_solids_.begin(), moved.far_solids_.end());
}

void CompoundShape::add_far(const CompoundShape& other, const Affine& placement) {
  const CompoundShape moved = other.changed(placement);
  far_solids_.insert(far_solids_.end(), moved.solids_.begin(), moved.solids_.end());
}

CompoundShape CompoundShape::changed(const Affine& change) const {
  CompoundShape result = *this;
  for (std::vector<Primitive>* list : {&result.solids_, &result.far_solids_}) {
    for (Primitive& solid : *list) {
      solid.centre = change(solid.centre);
      solid.paint.facing = change.turned(solid.paint.facing);
      for (Vec3& axis : solid.axes) axis = change.turned(axis);
    }
  }
  return result;
}

CompoundShape CompoundShape::swapped() const {
  return changed({{{{0, 1, 0}, {1, 0, 0}, up(1)}}});
}

}  // namespace rhomb::generator
