#pragma once

#include <cstdint>

namespace rhomb::art {

constexpr int most_frames = 1 << 16;
/// In all frames of one file.
constexpr std::int64_t most_pixels = 1 << 26;

}  // namespace rhomb::art
