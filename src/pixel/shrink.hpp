#pragma once

#include "pixel/face.hpp"

namespace rhomb {

/// How opaque a shrunk pixel is, where its square of the picture is covered only in part.
enum class Rim : std::uint8_t {
  soft,   ///< As that part is large.
  firm,   ///< Twice as much, so that no seam shows between two pictures that meet there.
  whole,  ///< As the most opaque pixel in it.
  wide,   ///< And it spreads a pixel right and down, to meet a neighbour that is rounded away.
};

/// With one pixel for each square of 2^`level` pixels a side.
Surface shrunk_picture(const Face::Texels& picture, int level, Rim rim);

}  // namespace rhomb
