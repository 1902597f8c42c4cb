#pragma once

#include <functional>
#include <span>

#include "rhomb/surface.hpp"
#include "stage.hpp"

// The libraries that Rhomb races, each at its best: art is converted to what it likes beforehand,
// and art with no clear or translucent pixel is copied.

namespace rhomb::bench {

/// Draws a shot, over black, and returns the frame.
using Blitter = std::function<ConstSurfaceView(const Shot&)>;

/// `art` outlives the blitter.
Blitter pixman_blitter(std::span<const Sprite> art);
/// Two threads draw half of the frame each.
Blitter pixman_blitter_on_two_threads(std::span<const Sprite> art);
Blitter blend2d_blitter(std::span<const Sprite> art);
/// With run-length encoding.
Blitter sdl2_blitter(std::span<const Sprite> art, PixelFormat format);

/// Gives the frame of each of the stage's `journey_shots` in turn. It shifts the last frame, and
/// draws only the strips that scroll in.
std::function<ConstSurfaceView(int step)> pixman_scroller(const Stage& stage,
                                                          const std::vector<Shot>& shots);

/// Each call blends `source` over `target`, which are RGB565.
std::function<void()> sdl2_blender(const SurfaceView& source, const SurfaceView& target,
                                   std::uint8_t alpha);

bool is_opaque(const Sprite& sprite);

}  // namespace rhomb::bench
