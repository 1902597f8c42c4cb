#pragma once

#include "rhomb/art.hpp"

namespace rhomb::art {

/// Whether it is named as Aseprite's own files are.
bool is_aseprite(const std::filesystem::path& file);
/// The same, or as its exports are.
bool may_have_layers(const std::filesystem::path& file);

/// With its layers merged: those that are named, or else those that show.
Sheet read_aseprite(const std::filesystem::path& file, const std::vector<std::string>& layers);
Surface first_frame_of(const std::filesystem::path& file);

}  // namespace rhomb::art
