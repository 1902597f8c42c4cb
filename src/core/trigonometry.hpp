#pragma once

#include "rhomb/geometry.hpp"

namespace rhomb {

/// (cos, sin) of an angle in degrees. Unlike the C library's, it has the same bits on every
/// platform, and is exact at multiples of 90.
Vec2 direction_of(double degrees);

/// The angle from +x toward +y, within 180 degrees and right to a thousandth of one.
double degrees_of(Vec2 direction);

}  // namespace rhomb
