#include "pictures.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {

int difference_of(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

void check_alike(const ConstSurfaceView& a, const ConstSurfaceView& b, int tolerance,
                 double share) {
  if (a.size() != b.size()) throw Error("the two pictures differ in size");
  std::int64_t count = 0;
  for (int y = 0; y < a.size().height; ++y) {
    for (int x = 0; x < a.size().width; ++x)
      count += difference_of(a.at({x, y}), b.at({x, y})) > tolerance ? 1 : 0;
  }
  const double found = static_cast<double>(count) / static_cast<double>(area_of(a.size()));
  if (found > share)
    throw Error(fmt::format("{:.2f}% of the pixels of the two pictures differ", found * 100));
}

std::size_t digest_of(const ConstSurfaceView& frame) {
  const std::size_t bytes = row_bytes(frame.format(), frame.size().width);
  std::size_t digest = 0;
  for (int y = 0; y < frame.size().height; ++y) {
    const std::string_view row(reinterpret_cast<const char*>(frame.row(y)), bytes);
    digest = digest * 31 + std::hash<std::string_view>()(row);
  }
  return digest;
}

Surface fresh_picture(const IsoView& view, const Rect& area, const Lens& lens, Color background) {
  Surface picture(area.size(), PixelFormat::xrgb8888);
  DrawList list;
  list.clear(background);
  view.paint(area, lens, list);
  Renderer({.threads = 1, .simd = Simd::scalar}).draw(list, picture, {.origin = area.corner()});
  return picture;
}

}  // namespace rhomb::bench
