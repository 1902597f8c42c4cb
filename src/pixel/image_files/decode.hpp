#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// The picture in the bytes of an image file, as `argb8888`. Opaque pixels of the colour `key`
/// become clear. Throws `Error`, which names `file`.
Surface decode_image(std::string_view bytes, const std::filesystem::path& file,
                     std::optional<Color> key = std::nullopt);

/// Throws `Error` if it is past the limit for an image.
Size checked_image_size(std::int64_t width, std::int64_t height, const std::filesystem::path& file);

/// How bright each pixel of an image is, with all the bits that its file has.
struct Greys {
  [[nodiscard]] int at(Point pixel) const {
    return levels[static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size.width) +
                  static_cast<std::size_t>(pixel.x)];
  }

  Size size;
  int white = 1;
  std::vector<int> levels;
};

Greys load_greys(const std::filesystem::path& file);

}  // namespace rhomb
