#pragma once

#include <cstdint>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// How a frame is enlarged to its window.
enum class Scaling : std::uint8_t {
  stretch,
  fit,    ///< It keeps its shape, between black bars.
  whole,  ///< The same by a whole number, so that all its pixels have one size.
};

/// Where in a window a frame is shown. One that is too large for `whole` is made to fit.
Rect place_frame(Size frame, Size window, Scaling scaling);

}  // namespace rhomb
