#include "sim/play.hpp"

#include "rhomb/error.hpp"

namespace rhomb::sim {
namespace {

bool are_within(std::initializer_list<Fixed> values, Fixed low, Fixed high) {
  return std::min(values) >= low && std::max(values) <= high;
}

}  // namespace

void check(const Body& body) {
  if (!are_within({body.radius}, 1.0 / 64, 8) || !are_within({body.height}, 1.0 / 64, 16) ||
      !are_within({body.step}, 0, 16) || !are_within({body.speed}, 0, 1024) ||
      body.gait > Gait::flying) {
    throw Error(
        "a body's radius is from 1/64 to 8, its height from 1/64 to 16, its step from 0 to 16 and "
        "its speed from 0 to 1024");
  }
}

void check(const Spray& spray) {
  const auto [velocity, scatter] = std::pair(spray.velocity, spray.scatter);
  if (spray.colors.empty() || spray.colors.size() > 256)
    throw Error("a spray has from 1 to 256 colours");
  if (spray.size < 1 || spray.size > 64 || spray.energy < 1 || spray.energy > 32767)
    throw Error("a spray's size is from 1 to 64, and its energy from 1 to 32767");
  if (!are_within({velocity.x, velocity.y, velocity.z, spray.gravity}, -60, 60) ||
      !are_within({scatter.x, scatter.y, scatter.z}, 0, 60))
    throw Error("a spray's velocity and gravity are within 60, and its scatter is from 0 to 60");
  if (!are_within({spray.side_bounce, spray.floor_bounce, spray.ceiling_bounce}, 0, 1))
    throw Error("a spray's bounces are from 0 to 1");
}

}  // namespace rhomb::sim
