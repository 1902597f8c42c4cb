#pragma once

#include <cstdint>
#include <vector>

#include "core/numbers.hpp"
#include "pixel/canvas.hpp"

namespace rhomb {

/// Texels for walls, floors and billboards, column by column. Each is premultiplied ARGB; or, for a
/// world with a palette, alpha over an index in its lowest byte.
class Texture {
 public:
  /// It is clear. `size` is not empty.
  explicit Texture(Size size) : size_(size), texels_(to_size(size.width) * to_size(stride())) {}

  [[nodiscard]] Size size() const { return size_; }
  /// A column goes on into a repeat of itself, so that a vector can be loaded at any row.
  [[nodiscard]] int stride() const { return size_.height + Canvas::line; }
  [[nodiscard]] const std::uint32_t* column(int x) const {
    return texels_.data() + to_size(x) * to_size(stride());
  }

  void set(Point at, std::uint32_t texel) {
    for (int y = at.y; y < stride(); y += size_.height)
      texels_[to_size(at.x) * to_size(stride()) + to_size(y)] = texel;
  }

 private:
  Size size_;
  std::vector<std::uint32_t> texels_;
};

/// How texels become pixels at one level of light.
struct Shade {
  const std::uint32_t* table;  ///< 256 opaque pixels, by index; or null to multiply by `factor`.
  std::uint32_t factor;
};

/// Part of a column of the screen. Texture coordinates have 16 bits of fraction.
struct WallColumn {
  const std::uint32_t* texels;
  int height;          ///< Of the texture, which repeats.
  std::uint32_t v;     ///< At the first pixel, within the texture.
  std::uint32_t step;  ///< Less than the texture's height.
  Shade shade;
  std::uint32_t* target;  ///< In memory that holds the screen by columns, with a vector to spare.
  int count;
};

/// Part of a row of the screen. The texture's sides are powers of two, and coordinates wrap.
struct FloorSpan {
  std::uint32_t
      u;  ///< At column 0 of the whole frame, so that it does not matter how rows are cut.
  std::uint32_t v;
  std::int32_t du;
  std::int32_t dv;
  Shade shade;
  std::uint32_t* target;
  int x;
  int count;
};

}  // namespace rhomb
