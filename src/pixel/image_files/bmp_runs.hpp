#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rhomb {

/// Whether these are the bytes of a BMP file that is packed in runs, which stb_image does not read.
bool is_bmp_of_runs(std::string_view bytes);
/// The same file with a byte for each pixel. Throws `Error`.
std::string without_runs(std::string_view bytes, const std::filesystem::path& file);

}  // namespace rhomb
