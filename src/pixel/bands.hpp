#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numbers.hpp"
#include "pixel/band_buffer.hpp"
#include "platform/os/os.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

/// An area cut into bands that fit the cache. A very wide area has several in each row, and they
/// part at multiples of 8 pixels, so that no two share a byte of a one-bit surface.
class Bands {
 public:
  /// Half of the level 2 cache. The art that passes through takes the rest.
  static int pixels_in_band() {
    static const int pixels = os::level2_cache_bytes() >= 1 << 20 ? 1 << 17 : 1 << 16;
    return pixels;
  }

  /// `area` is not empty, and lies at no negative x.
  explicit Bands(const Rect& area, int pixels = pixels_in_band(),
                 int widest = BandBuffer::max_width)
      : area_(area) {
    const int left = area.x & ~7;
    const int columns = ceil_div(area.right() - left, widest);
    const int width = std::min(
        ceil_div(ceil_div(area.right() - left, columns), BandBuffer::line) * BandBuffer::line,
        widest);
    for (int x = left; x < area.right() + width; x += width) edges_.push_back(x);
    while (width << (height_bits_ + 1) <= pixels) ++height_bits_;
  }

  /// Tall bands, for what is drawn by columns. Wide ones are quicker, so they narrow only toward
  /// the end, where the threads are to finish together.
  static Bands upright(const Rect& area, int threads) {
    constexpr int narrowest = 64;
    Bands bands(area);
    bands.height_bits_ = 12;
    bands.edges_.resize(1);
    for (int x = bands.edges_.front(); x < area.right(); bands.edges_.push_back(x)) {
      const int share = threads == 1 ? area.width : 2 * (area.right() - x) / (3 * threads);
      x += narrowest * std::clamp(share / narrowest, 1, 15);
    }
    return bands;
  }

  [[nodiscard]] int rows() const { return row_of(area_.bottom() - 1) + 1; }
  [[nodiscard]] int count() const { return rows() * columns(); }
  [[nodiscard]] int row_of(int y) const { return (y - area_.y) >> height_bits_; }
  [[nodiscard]] Rect operator[](int index) const {
    const int* edge = &edges_[to_size(index % columns())];
    return intersect(area_, {edge[0], area_.y + (index / columns() << height_bits_),
                             edge[1] - edge[0], 1 << height_bits_});
  }

 private:
  [[nodiscard]] int columns() const { return count_of(edges_) - 1; }

  Rect area_;
  std::vector<int> edges_;
  int height_bits_ = 0;
};

/// For each row of bands, the items that reach into it, in their order.
class BandBins {
 public:
  /// `bounds_of(item)` lies within the bands' area, or is empty.
  template <typename Item, typename BoundsOf>
  void sort(const Bands& bands, const std::vector<Item>& items, const BoundsOf& bounds_of) {
    if (count_of(bins_) < bands.rows()) bins_.resize(to_size(bands.rows()));
    for (std::vector<std::uint32_t>& bin : bins_) bin.clear();
    for (std::uint32_t index = 0; index < items.size(); ++index) {
      const Rect bounds = bounds_of(items[index]);
      if (bounds.empty()) continue;
      const int last = bands.row_of(bounds.bottom() - 1);
      for (int row = bands.row_of(bounds.y); row <= last; ++row) {
        bins_[to_size(row)].push_back(index);
      }
    }
  }

  [[nodiscard]] std::span<const std::uint32_t> operator[](int row) const {
    return bins_[to_size(row)];
  }

 private:
  std::vector<std::vector<std::uint32_t>> bins_;
};

}  // namespace rhomb
