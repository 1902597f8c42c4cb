#pragma once

// How a game's save writes what the engine's own saves do not hold. Enumerators are their numbers.

#include "formats/saves/fields.hpp"
#include "rhomb/camera.hpp"

namespace rhomb {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec2, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CameraOptions, mode, offset, margin, lead, headings,
                                                seconds, stays_on_map)

}  // namespace rhomb
