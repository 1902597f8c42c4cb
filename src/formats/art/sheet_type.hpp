#pragma once

#include "rhomb/art.hpp"
#include "world/lattice.hpp"

namespace rhomb::art {

/// Cuts an image into frames. Throws `Error` if the options do not suit it.
Sheet sheet_of_grid(const ConstSurfaceView& image, const ArtOptions& options);

/// Throws `Error` if its frames would be too large once they are lined up by their feet.
Type type_of(const Sheet& sheet, const world::Lattice& lattice);

/// Gives a type another box. If it had one, the middle of its base keeps its pixel.
void resize(Type& type, Offset size, const world::Lattice& lattice);

}  // namespace rhomb::art
