#pragma once

#include <filesystem>

#include "cli/arguments.hpp"
#include "rhomb/art.hpp"

namespace rhomb::cli {

/// Whether it is a model or Aseprite's export, and so no map.
bool is_art(const std::filesystem::path& file);
/// A world whose picture is just that art, in the middle of an empty grid.
World showcase(const std::filesystem::path& file, const ArtOptions& options,
               const std::string& action);

void declare_models(Arguments& arguments, ArtOptions& options, const char* scale_flag);

}  // namespace rhomb::cli
