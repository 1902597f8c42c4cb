#pragma once

#include "rhomb/art.hpp"
#include "world/lattice.hpp"

namespace rhomb::art {

/// Throws `Error` if its frames would be too large once they are lined up by their feet.
Type type_of(const Sheet& sheet, const world::Lattice& lattice);

}  // namespace rhomb::art
