#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numbers.hpp"
#include "pixel/canvas.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

/// An area cut into bands that fit the cache. A very wide area has several in each row, and they
/// part at multiples of 8 pixels, so that no two share a byte of a one-bit surface.
class Bands {
 public:
  /// With the art that passes through, this many pixels fill a level 2 cache of 1 MB.
  static constexpr int pixels_in_band = 1 << 17;

  /// `area` is not empty, and lies at no negative x.
  explicit Bands(const Rect& area, int pixels = pixels_in_band, int widest = Canvas::max_width)
      : area_(area), left_(area.x & ~7) {
    const int width = area.right() - left_;
    columns_ = ceil_div(width, widest);
    width_ = std::min(ceil_div(ceil_div(width, columns_), Canvas::line) * Canvas::line, widest);
    columns_ = ceil_div(width, width_);
    while (width_ << (height_bits_ + 1) <= pixels) ++height_bits_;
  }

  [[nodiscard]] int rows() const { return row_of(area_.bottom() - 1) + 1; }
  [[nodiscard]] int count() const { return rows() * columns_; }
  [[nodiscard]] int row_of(int y) const { return (y - area_.y) >> height_bits_; }
  [[nodiscard]] Rect operator[](int index) const {
    return intersect(
        area_, {left_ + index % columns_ * width_, area_.y + (index / columns_ << height_bits_),
                width_, 1 << height_bits_});
  }

 private:
  Rect area_;
  int left_;
  int columns_;
  int width_;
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
