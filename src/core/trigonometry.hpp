#pragma once

#include "rhomb/geometry.hpp"

namespace rhomb {

/// (cos, sin) of an angle in degrees. Unlike the C library's, it has the same bits on every
/// platform, and is exact at multiples of 90.
Vec2 direction_of(double degrees);

}  // namespace rhomb
