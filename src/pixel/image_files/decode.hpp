#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "rhomb/color.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// The picture in the bytes of an image file, as `argb8888`. Opaque pixels of the colour `key`
/// become clear. Throws `Error`, which names `file`.
Surface decode_image(std::string_view bytes, const std::filesystem::path& file,
                     std::optional<Color> key = std::nullopt);

}  // namespace rhomb
