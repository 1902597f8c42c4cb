#pragma once

#include <string>

#include "race.hpp"

namespace rhomb::bench {

/// Has all run one lap side by side, in which each prepares its art, and returns Rhomb's last
/// frame. Each is then ready for the first step of the next lap.
///
/// Throws `Error` if a peer's frame is not Rhomb's, if a contender's own check fails, if nothing
/// checks Rhomb's frames, or if a frame repeats the one before it, which a cache would get for
/// free.
ConstSurfaceView run_checked_lap(const std::string& name, const Race& race);

}  // namespace rhomb::bench
