#include "first_person/projection.hpp"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb::first_person {
namespace {

double tangent(double degrees) {
  const Vec2 direction = Transform::rotation(degrees).x_axis;
  return direction.y / direction.x;
}

}  // namespace

Projection::Projection(const WorldState& seen, Size frame, const Eye& seer)
    : world(&seen),
      size(frame),
      eye(seer.feet),
      has_country(seen.has_country()),
      angle(seer.angle),
      wall_fade(40 * seen.optics.stretch),
      milliseconds(seer.milliseconds) {
  if (frame.empty() || std::max(frame.width, frame.height) > Sprite::max_side) {
    throw Error(fmt::format("a frame cannot be {}x{}: the limit is {} a side", frame.width,
                            frame.height, Sprite::max_side));
  }
  const double field = seer.field_of_view.value_or(90);
  if (!(std::abs(angle) < 1e9 && std::abs(seer.pitch) <= 60 && field >= 1 && field <= 170)) {
    throw Error(
        "an eye needs a finite angle, a pitch within 60 degrees and a field of view from 1 to 170");
  }
  if (std::max({eye.x, -eye.x, eye.y, -eye.y}) > 1 << 23 || std::max(eye.z, -eye.z) > 1024)
    throw Error("an eye must be within 2^23 cells of 0,0, and within 1024 of the ground");
  if (has_country) {
    reach = seen.options.fog_end;
    fog_start = std::clamp(seen.options.fog_start, 1.0 / 16, reach * 0.99);
  }
  is_upright = seer.pitch == 0 || seer.shears.value_or(!has_country);
  const Vec2 tilt = is_upright ? Vec2{1, 0} : Transform::rotation(seer.pitch).x_axis;
  ahead = Transform::rotation(angle).x_axis;
  forward = {ahead.x * tilt.x, ahead.y * tilt.x, tilt.y};
  right = {-ahead.y, ahead.x, 0};
  upward = {-ahead.x * tilt.y, -ahead.y * tilt.y, tilt.x};
  focal.x = seer.field_of_view ? frame.width / 2.0 / tangent(field / 2)
                               : seen.optics.focal_length * frame.height;
  focal.y = focal.x * seen.optics.stretch;
  centre = {frame.width / 2.0 + seen.optics.sample_shift(),
            frame.height / 2.0 + (is_upright ? focal.y * tangent(seer.pitch) : 0)};
  convex = seen.piece_at(eye);
  if (seer.height && (*seer.height < 0 || *seer.height > World::max_height))
    throw Error(fmt::format("an eye's height is from 0 to {}", World::max_height));
  eye.z += seer.height.value_or(*seen.options.eye_height);
  if (convex) {
    const world::Room& room = seen.sectors.shown_room_of(*convex);
    if (!has_country || !room.has_sky()) eye.z = std::min(eye.z, room.ceiling_at(eye) - 1.0 / 16);
    eye.z = std::max(eye.z, room.floor_at(eye) + 1.0 / 64);
  } else {
    eye.z = std::max(eye.z, seen.heights.at(eye) + 1.0 / 8);
  }
  wedge = Wedge::of(*this);
}

Wedge Wedge::of(const Projection& projection) {
  const Vec2 eye{projection.eye.x.to_double(), projection.eye.y.to_double()};
  const Vec2 ahead = projection.ahead;
  const Size size = projection.size;
  Wedge wedge{ahead, {eye, eye}};
  double least = Extent::endless;
  for (const Point corner :
       {Point{-1, -1}, {size.width, -1}, {-1, size.height}, {size.width, size.height}}) {
    const Vec3 far = projection.ray(corner) * projection.reach;
    wedge.ground.add(eye + Vec2{far.x, far.y});
    least = std::min(least, far.x * ahead.x + far.y * ahead.y);
    wedge.farthest = std::max(wedge.farthest, far.x * ahead.x + far.y * ahead.y);
    wedge.width = std::max(wedge.width, std::abs(dot(far, projection.right)));
  }
  wedge.nearest = std::min(least, 0.0);
  if (least > 0) wedge.spread = std::exchange(wedge.width, 0) / least;
  // A very wide view would have no end at its sides.
  wedge.ground = wedge.ground.within(Extent{eye, eye}.grown(2 * projection.reach));
  return wedge;
}

Wedge Wedge::of(const Projection& projection, Point pixel) {
  constexpr double margin = 1;
  const Vec2 eye{projection.eye.x.to_double(), projection.eye.y.to_double()};
  const Vec3 far = projection.ray(pixel) * projection.reach;
  const double length = length_of({far.x, far.y, 0});
  Extent ground{eye, eye};
  ground.add(eye + Vec2{far.x, far.y});
  return {length > 1e-6 ? Vec2{far.x, far.y} * (1 / length) : projection.ahead,
          ground.grown(margin).within(projection.wedge.ground), -margin, length + margin, margin};
}

}  // namespace rhomb::first_person
