#pragma once

#include "rhomb/art.hpp"

namespace rhomb::art {

/// A frame that has no duration lasts `milliseconds`.
Sheet read_aseprite(const std::filesystem::path& file, int milliseconds);

}  // namespace rhomb::art
