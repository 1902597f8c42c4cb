#pragma once

#include <cstddef>
#include <cstdint>

namespace rhomb::art {

constexpr int most_frames = 1 << 16;
constexpr int most_layers = 1024;
constexpr std::size_t most_tags = 2048;
/// In all frames of one file.
constexpr std::int64_t most_pixels = 1 << 26;

}  // namespace rhomb::art
