#include "first_person/projection.hpp"

#include <cmath>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb::first_person {
namespace {

double tangent(double degrees) {
  const Vec2 direction = Transform::rotation(degrees).x_axis;
  return direction.y / direction.x;
}

}  // namespace

Projection::Projection(const world::Sectors& sectors, Size frame, const Eye& seer)
    : size(frame),
      eye(seer.feet),
      sector(sectors.find(seer.feet)),
      angle(seer.angle),
      wall_fade(40 * sectors.optics.stretch),
      palette(sectors.optics.palette.empty() ? nullptr : sectors.optics.palette.data()),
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
  ahead = Transform::rotation(angle).x_axis;
  focal.x = seer.field_of_view ? frame.width / 2.0 / tangent(field / 2)
                               : sectors.optics.focal_length * frame.height;
  focal.y = focal.x * sectors.optics.stretch;
  centre = {frame.width / 2.0, frame.height / 2.0 + focal.y * tangent(seer.pitch)};
  eye.z += sectors.optics.eye_height;
  if (!sector) return;
  const world::Room& room = sectors.room_of(*sector);
  eye.z = std::max(std::min(eye.z, room.ceiling - 1.0 / 16), room.floor + 1.0 / 64);
}

}  // namespace rhomb::first_person
