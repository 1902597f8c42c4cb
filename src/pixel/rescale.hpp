#pragma once

#include <functional>

#include "pixel/band_buffer.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/draw_list.hpp"

namespace rhomb {

/// Draws a rectangle of an unscaled picture, over nothing. The result lasts until the next call.
using PictureSource = std::function<BandBuffer(const Rect& area)>;

/// Draws a picture, scaled about (0, 0), over a canvas. It asks for the picture in pieces of
/// bounded size. Where it shrinks much, `bilinear` averages all the pixels under each one.
void draw_rescaled(const PictureSource& source, Vec2 scale, Filter filter, const BandBuffer& canvas,
                   const Kernels& kernels);

}  // namespace rhomb
