#pragma once

#include <cstdint>

namespace rhomb {

/// Between amounts of light, from 0 to 1, and the bytes that a screen shows them by. Unlike
/// `std::pow`, these have the same bits on every platform.
std::uint32_t to_srgb(double linear);
double from_srgb(double byte);

}  // namespace rhomb
