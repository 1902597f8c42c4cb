#pragma once

#include "core/large_array.hpp"
#include "pixel/depth.hpp"
#include "pixel/slide.hpp"

namespace rhomb::iso {

/// The memory of depth canvases.
class DepthBuffer {
 public:
  /// Makes room for rows of that width. What it held is lost.
  void resize(int width, int rows) {
    stride_ = std::ptrdiff_t{ceil_div(width + DepthCanvas::padding, BandBuffer::line) | 1} *
              BandBuffer::line;
    const std::size_t pixels = to_size(stride_ * rows + 2 * DepthCanvas::padding);
    color_.reserve(pixels);
    front_.reserve(pixels);
    solid_.reserve(pixels);
    veil_.reserve(pixels);
    lit_.reserve(pixels);
  }

  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  /// One that starts `start` pixels in.
  [[nodiscard]] DepthCanvas canvas(const Rect& area, std::ptrdiff_t start = 0) {
    const std::ptrdiff_t at = DepthCanvas::padding + start;
    return {color_.data() + at,
            front_.data() + at,
            solid_.data() + at,
            veil_.data() + at,
            lit_.data() + at,
            stride_,
            area};
  }

  void apply(const Slide& slide) {
    const DepthCanvas all = canvas({});
    for (std::uint32_t* pixels : {all.color, all.veil}) slide.apply(pixels, sizeof *pixels);
    for (Depth* depths : {all.front, all.solid, all.lit}) slide.apply(depths, sizeof *depths);
  }

 private:
  std::ptrdiff_t stride_ = 0;
  LargeArray<std::uint32_t> color_;
  LargeArray<Depth> front_;
  LargeArray<Depth> solid_;
  LargeArray<std::uint32_t> veil_;
  LargeArray<Depth> lit_;
};

}  // namespace rhomb::iso
