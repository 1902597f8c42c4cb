#pragma once

#include "core/large_array.hpp"
#include "pixel/columns.hpp"
#include "pixel/primitive.hpp"

namespace rhomb::first_person {

inline Layer within(const Layer& layer, const Rect& area) {
  const int at = layer.offset(area.corner());
  return {layer.colors + at, layer.inverse_depth + at, layer.stride, area};
}

class LayerMemory {
 public:
  /// A layer of so many columns stays in the cache, and fills whole lines of each row of the frame.
  static constexpr int columns = 64;

  /// What the last one held is lost. It has room for the whole blocks around it.
  Layer layer(const Rect& wanted) {
    const Rect area = BlockCanvas::around(wanted);
    // An odd number of cache lines a column spreads a row over all of the cache's sets.
    const int stride = ((ceil_div(area.height, BandBuffer::line) + 2) | 1) * BandBuffer::line;
    const std::size_t count = to_size(stride) * to_size(area.width + BandBuffer::line);
    colors_.reserve(count);
    inverse_depth_.reserve(count);
    return within({colors_.data(), inverse_depth_.data(), stride, area}, wanted);
  }

 private:
  LargeArray<std::uint32_t> colors_;
  LargeArray<float> inverse_depth_;
};

/// Calls `visit` with each part of an area that is as wide as a layer.
template <typename Visit>
void for_each_slice(const Rect& area, const Visit& visit) {
  for (int x = area.x; x < area.right(); x += LayerMemory::columns)
    visit(intersect(area, {x, area.y, LayerMemory::columns, area.height}));
}

inline BandBuffer part_of(const BandBuffer& canvas, const Rect& area) {
  return {canvas.at(area.corner()), canvas.stride, area, canvas.opaque};
}

}  // namespace rhomb::first_person
