#include "pixel/image_files/palette.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

constexpr std::size_t most_colors = 255;

struct ColorSample {
  std::array<int, 3> channels;
  std::int64_t count;
};

int key_of(Color color) {
  return color.r << 16 | color.g << 8 | color.b;
}

/// Some shades that will share one entry of the palette.
struct ColorBox {
  explicit ColorBox(std::span<ColorSample> members) : shades(members) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      double count = 0;
      double sum = 0;
      double squares = 0;
      for (const ColorSample& shade : shades) {
        const auto weight = static_cast<double>(shade.count);
        count += weight;
        sum += weight * shade.channels[axis];
        squares += weight * shade.channels[axis] * shade.channels[axis];
      }
      mean[axis] = sum / count;
      const double spread = squares - sum * mean[axis];
      if (shades.size() > 1 && spread > error) {
        error = spread;
        widest = axis;
      }
    }
  }

  std::span<ColorSample> shades;
  std::array<double, 3> mean{};
  double error = 0;  ///< The summed squared error along `widest`.
  std::size_t widest = 0;
};

std::vector<ColorBox> cut_into_boxes(std::span<ColorSample> shades) {
  std::vector<ColorBox> boxes;
  if (!shades.empty()) boxes.emplace_back(shades);
  while (boxes.size() < std::min(most_colors, shades.size())) {
    ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
    const std::span<ColorSample> all = worst.shades;
    const auto middle = std::partition(all.begin(), all.end(), [&](const ColorSample& shade) {
      return shade.channels[worst.widest] <= worst.mean[worst.widest];
    });
    const std::span<ColorSample> upper(middle, all.end());
    if (upper.empty() || upper.size() == all.size()) break;
    worst = ColorBox(all.first(all.size() - upper.size()));
    boxes.emplace_back(all.last(upper.size()));
  }
  return boxes;
}

}  // namespace

IndexedPixels reduce_to_palette(std::span<const Color> pixels) {
  std::unordered_map<int, std::int64_t> by_color;  // First a count, later an index.
  for (const Color color : pixels) {
    if (color.a >= 128) ++by_color[key_of(color)];
  }
  std::vector<ColorSample> shades;
  shades.reserve(by_color.size());
  for (const auto& [key, count] : by_color) {
    shades.push_back({{key >> 16, key >> 8 & 255, key & 255}, count});
  }

  IndexedPixels result{{Color::clear()}, {}};
  const auto byte = [](double value) { return static_cast<std::uint8_t>(round_to_int(value)); };
  for (const ColorBox& box : cut_into_boxes(shades)) {
    for (const ColorSample& shade : box.shades) {
      const auto [r, g, b] = shade.channels;
      by_color[r << 16 | g << 8 | b] = count_of(result.palette);
    }
    result.palette.push_back({byte(box.mean[0]), byte(box.mean[1]), byte(box.mean[2]), 255});
  }
  result.indices.reserve(pixels.size());
  for (const Color color : pixels) {
    result.indices.push_back(color.a < 128 ? 0
                                           : static_cast<std::uint8_t>(by_color[key_of(color)]));
  }
  return result;
}

}  // namespace rhomb
