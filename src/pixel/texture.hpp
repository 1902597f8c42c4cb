#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/numbers.hpp"
#include "pixel/band_buffer.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// Texels for walls, floors and billboards, column by column. Each is premultiplied ARGB; or, if it
/// is *indexed*, alpha over an index into a palette in its lowest byte.
class Texture {
 public:
  /// It is clear. `size` is not empty.
  explicit Texture(Size size, bool indexed = false)
      : size_(size), indexed_(indexed), texels_(to_size(size.width) * to_size(stride())) {}
  /// An `argb8888` picture, stretched to that size by the nearest pixel.
  Texture(const ConstSurfaceView& picture, Size size);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool is_indexed() const { return indexed_; }
  /// A column goes on into a repeat of itself, so that a vector can be loaded at any row.
  [[nodiscard]] int stride() const { return size_.height + BandBuffer::line; }
  [[nodiscard]] const std::uint32_t* column(int x) const {
    return texels_.data() + to_size(x) * to_size(stride());
  }
  [[nodiscard]] std::uint32_t at(Point texel) const { return column(texel.x)[texel.y]; }

  void set(Point at, std::uint32_t texel) {
    for (int y = at.y; y < stride(); y += size_.height)
      texels_[to_size(at.x) * to_size(stride()) + to_size(y)] = texel;
  }
  /// Sets each texel to `make(place)`, column by column from the top.
  template <typename Make>
  void fill(const Make& make) {
    for (int x = 0; x < size_.width; ++x) {
      std::uint32_t* own = texels_.data() + to_size(x) * to_size(stride());
      const int height = size_.height;
      for (int y = 0; y < height; ++y) own[y] = make(Point{x, y});
      for (int y = 0; y < BandBuffer::line; ++y) own[height + y] = own[y];
    }
  }

 private:
  Size size_;
  bool indexed_ = false;
  std::vector<std::uint32_t> texels_;
};

/// The column or the row of a repeating texture that a coordinate falls on.
inline int wrapped(double texels, int length) {
  const auto whole = static_cast<int>(std::clamp(texels, -0x1p29, 0x1p29) + 0x1p30) - (1 << 30);
  return (length & (length - 1)) == 0 ? whole & (length - 1)
                                      : whole - floor_div(whole, length) * length;
}

}  // namespace rhomb
