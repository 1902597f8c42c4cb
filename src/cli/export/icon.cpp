#include "cli/export/icon.hpp"

#include <array>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::cli {
namespace {

Surface cube(int side) {
  DrawList list;
  list.clear(Color::clear());
  const auto face = [&](Contour corners, Color color) {
    for (Vec2& corner : corners) corner = corner * (side / 16.0);
    list.fill(std::array{corners}, color);
  };
  face({{1, 4}, {8, 0.5}, {15, 4}, {15, 12}, {8, 15.5}, {1, 12}}, {150, 104, 66, 255});
  face({{8, 7.5}, {15, 4}, {15, 12}, {8, 15.5}}, {108, 72, 48, 255});
  face({{1, 4}, {8, 0.5}, {15, 4}, {8, 7.5}}, {116, 186, 84, 255});
  Surface picture({side, side});
  Renderer({.threads = 1}).draw(list, picture);
  return picture;
}

}  // namespace

Surface icon_picture(const Sprite& icon, int side) {
  if (icon.frame_count() == 0) return cube(side);
  const ConstSurfaceView source = icon.pixels();
  const int longest = std::max(source.size().width, source.size().height);
  const Point margin{(longest - source.size().width) / 2, (longest - source.size().height) / 2};
  Surface picture({side, side});
  // Each pixel is the mean of those that it covers, so pixel art stays sharp as it grows.
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Rect under{x * longest / side, y * longest / side, ceil_div(longest, side),
                       ceil_div(longest, side)};
      const Rect part = intersect(under.moved(-margin), source.bounds());
      std::array<std::int64_t, 4> sums{};
      for (int row = part.y; row < part.bottom(); ++row) {
        for (int column = part.x; column < part.right(); ++column) {
          for (std::size_t channel = 0; channel < 4; ++channel)
            sums[channel] += words_of(source, row)[column] >> 8 * channel & 255;
        }
      }
      std::uint32_t mean = 0;
      for (std::size_t channel = 0; channel < 4; ++channel)
        mean |= static_cast<std::uint32_t>(sums[channel] / area_of(under.size())) << 8 * channel;
      words_of(picture.view(), y)[x] = mean;
    }
  }
  return picture;
}

}  // namespace rhomb::cli
