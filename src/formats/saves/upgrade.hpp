#pragma once

#include "formats/saves/snapshot.hpp"

namespace rhomb::saves {

/// Brings a snapshot that was made under the first rules up to today's, and leaves any other as it
/// is. It has been checked, and has the world's own types.
void upgrade(Snapshot& snapshot, const WorldState& world);

}  // namespace rhomb::saves
