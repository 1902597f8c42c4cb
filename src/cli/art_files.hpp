#pragma once

#include <filesystem>

#include "cli/arguments.hpp"
#include "rhomb/art.hpp"

namespace rhomb::cli {

/// Whether it is a voxel model or Aseprite's export, and so no map.
bool is_art(const std::filesystem::path& file);
/// A world whose picture is just that art, in the middle of an empty grid.
World showcase(const std::filesystem::path& file, const ArtOptions& options);

void declare_voxels(Arguments& arguments, ArtOptions& options);

}  // namespace rhomb::cli
