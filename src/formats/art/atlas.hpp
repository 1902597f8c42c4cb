#pragma once

#include "rhomb/art.hpp"

namespace rhomb::art {

/// Reads the JSON that Aseprite and TexturePacker export, and the images that it names.
Sheet read_atlas(const std::filesystem::path& file, const ArtOptions& options);

}  // namespace rhomb::art
