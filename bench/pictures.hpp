#pragma once

#include <cstddef>

#include "rhomb/iso_view.hpp"

namespace rhomb::bench {

/// The most by which red, green or blue differs.
int difference_of(Color a, Color b);

/// Throws `Error` if more than `share` of the pixels differ by more than `tolerance`.
void check_alike(const ConstSurfaceView& a, const ConstSurfaceView& b, int tolerance, double share);

/// The same for equal frames, and almost never for others.
std::size_t digest_of(const ConstSurfaceView& frame);

/// Drawn with nothing kept, by the scalar kernels.
Surface fresh_picture(const IsoView& view, const Rect& area, const Lens& lens, Color background);

}  // namespace rhomb::bench
