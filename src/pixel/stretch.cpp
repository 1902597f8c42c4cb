#include "pixel/stretch.hpp"

#include <algorithm>

namespace rhomb {

Stretch::Axis::Axis(int start, int count, double scale, Filter filter) {
  for (int pixel = start; pixel < start + count; ++pixel) {
    const double place =
        (pixel + 0.5) / scale + (filter == Filter::nearest ? -0x1p-16 : 0x1p-9 - 0.5);
    const int texel = floor_to_int(place);
    if (pixel == start) first = texel;
    texels.push_back(texel - first);
    weights.push_back(filter == Filter::nearest
                          ? 0
                          : 0x10001 * static_cast<std::uint32_t>(256 * (place - texel)));
  }
}

Stretch::Stretch(const Rect& area, Point origin, Vec2 scale, Filter filter)
    : across_(area.x, area.width, scale.x, filter),
      down_(area.y, area.height, scale.y, filter),
      source_{origin.x + across_.first, origin.y + down_.first, across_.texels.back() + 2,
              down_.texels.back() + 2} {
  const auto padded = to_size(ceil_div(area.width, BandBuffer::line) * BandBuffer::line);
  across_.texels.resize(padded, source_.width - 2);
  across_.weights.resize(padded);
}

void Stretch::draw(const BandBuffer& band, std::uint32_t* result,
                   std::vector<std::uint32_t>& scratch, const Kernels& kernels) const {
  const int top = band.area.y - source_.y;
  scratch.resize(2 * to_size(stride()));
  std::array<int, 2> held{-1, -1};
  const auto stretched = [&](int row) {
    const auto slot = to_size(row & 1);
    std::uint32_t* own = &scratch[slot * to_size(stride())];
    if (std::exchange(held[slot], row) != row)
      kernels.stretch_row(band.pixels + (row - top) * band.stride, across_.texels.data(),
                          across_.weights.data(), stride(), own);
    return own;
  };
  const std::vector<std::int32_t>& rows = down_.texels;
  for (auto y = to_size(std::ranges::lower_bound(rows, top) - rows.begin());
       y < rows.size() && rows[y] < top + band.area.height - 1; ++y) {
    const auto weight = static_cast<int>(down_.weights[y] & 255);
    kernels.mix_rows(stretched(rows[y]), stretched(rows[y] + (weight > 0 ? 1 : 0)), weight,
                     stride(), result + y * to_size(stride()));
  }
}

}  // namespace rhomb
