#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// Red, green, blue and alpha for each pixel, from 0 to `most`.
struct DeepImage {
  Size size;
  int most = 0;
  std::vector<std::uint16_t> samples;
};

/// Whether these are the bytes of a PGM or a PPM file, packed or in text.
bool is_pnm(std::string_view bytes);
/// stb_image takes their samples for 8 bits whatever the file says, or swaps their bytes.
DeepImage decode_pnm(std::string_view bytes, const std::filesystem::path& file);

}  // namespace rhomb
