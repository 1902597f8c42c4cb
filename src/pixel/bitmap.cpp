#include "pixel/bitmap.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"

namespace rhomb {

Bitmap::Bitmap(const ConstSurfaceView& picture)
    : row_starts(to_size(picture.size().height) + 1),
      visible(visible_part(picture)),
      pixels(picture) {
  for (const bool soft : {false, true}) {
    for (int y = 0; y < count_of(row_starts); ++y) {
      row_starts[to_size(y)][soft ? 1 : 0] = static_cast<std::uint32_t>(chunks.size());
      if (y < visible.y || y >= visible.bottom()) continue;
      const std::uint32_t* row = words_of(picture, y);
      for (int x = visible.x; x < visible.right();) {
        if (row[x] == 0) {
          ++x;
          continue;
        }
        Chunk chunk{};
        std::copy_n(row + x, std::min(Chunk::width, visible.right() - x), chunk.pixels.begin());
        if ((std::ranges::min(chunk.pixels) < alpha_bits) == soft) {
          chunks.push_back(chunk);
          places.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)});
        }
        x += Chunk::width;
        reach = std::max(reach, x);
      }
    }
  }
  chunks.shrink_to_fit();
}

Rect visible_part(const ConstSurfaceView& picture) {
  Rect visible;
  for (int y = 0; y < picture.size().height; ++y) {
    const std::uint32_t* row = words_of(picture, y);
    int left = 0;
    int right = picture.size().width;
    while (left < right && row[left] == 0) ++left;
    while (left < right && row[right - 1] == 0) --right;
    if (left < right) visible = unite(visible, Rect::from_edges(left, y, right, y + 1));
  }
  return visible;
}

}  // namespace rhomb
