#pragma once

// How a game's save writes what the engine's own saves do not hold. Enumerators are their numbers,
// and the names of fields are part of the format.

#include "formats/saves/fields.hpp"
#include "rhomb/camera.hpp"

namespace rhomb {

RHOMB_JSON(Point, x, y)
RHOMB_JSON(Size, width, height)
RHOMB_JSON_WITH_DEFAULTS(CameraOptions, mode, offset, margin, lead, headings, seconds, stays_on_map)
RHOMB_JSON_WITH_DEFAULTS(GridLayout, shape, tile_size, draws_leftward, draws_upward, staggers_x,
                         staggers_even, hex_side, skew)
RHOMB_JSON_WITH_DEFAULTS(WorldOptions, size, grid, z_unit, storey_height, smoothing, hill_shading,
                         background, eye_height, sky_color, properties, ambient, fog_start, fog_end,
                         bilinear)
RHOMB_JSON_WITH_DEFAULTS(Plane, name, storey, z, visible, opacity, blend)

}  // namespace rhomb
