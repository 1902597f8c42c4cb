#include "support/pictures.hpp"

#include <cstdlib>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace rhomb {

void PrintTo(Color color, std::ostream* out) {
  *out << fmt::format("rgba({}, {}, {}, {})", color.r, color.g, color.b, color.a);
}

void PrintTo(Point point, std::ostream* out) {
  *out << point.x << ',' << point.y;
}

void PrintTo(Cell cell, std::ostream* out) {
  *out << cell.x << ',' << cell.y;
}

void PrintTo(Size size, std::ostream* out) {
  *out << size.width << 'x' << size.height;
}

void PrintTo(const Rect& rect, std::ostream* out) {
  *out << fmt::format("{}x{} at {},{}", rect.width, rect.height, rect.x, rect.y);
}

namespace test {

std::uint32_t pixel_at(const ConstSurfaceView& picture, Point point) {
  if (picture.format() != PixelFormat::argb8888) return pack_argb(picture.at(point));
  std::uint32_t pixel = 0;
  std::memcpy(&pixel, picture.row(point.y) + 4 * to_size(point.x), 4);
  return pixel;
}

Surface plain(Size size, Color color) {
  return drawn(Rect::at({}, size), [&](const Rect& /*area*/, DrawList& list) { list.clear(color); },
               {.threads = 1});
}

Color random_color(Random& random) {
  const auto byte = [&] { return static_cast<std::uint8_t>(random.bits()); };
  return {byte(), byte(), byte(), byte()};
}

Surface random_art(Random& random, Size size) {
  Surface art(size);
  const double change = random.chance(0.5) ? 0.3 : 0.02;
  int kind = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (random.chance(change)) kind = random.between(0, 2);
      Color color = random_color(random);
      if (kind < 2) color.a = kind == 0 ? 255 : 0;
      art.view().set({x, y}, color);
    }
  }
  return art;
}

Surface drawn(const Rect& area, const Painter& painter, const RendererOptions& options) {
  Surface picture(area.size());
  DrawList list;
  painter(area, list);
  Renderer(options).draw(list, picture, {.origin = area.corner()});
  return picture;
}

testing::AssertionResult alike(const ConstSurfaceView& actual, const ConstSurfaceView& expected,
                               int levels, double share) {
  const auto [width, height] = actual.size();
  if (actual.size() != expected.size()) {
    return testing::AssertionFailure()
           << fmt::format("the size is {}x{}, not {}x{}", width, height, expected.size().width,
                          expected.size().height);
  }
  const bool same_layout = actual.format() == expected.format();
  std::int64_t wrong = 0;
  std::string first;
  for (int y = 0; y < height; ++y) {
    const std::size_t bytes = row_bytes(actual.format(), width);
    if (same_layout && std::memcmp(actual.row(y), expected.row(y), bytes) == 0) continue;
    for (int x = 0; x < width; ++x) {
      const std::uint32_t a = pixel_at(actual, {x, y});
      const std::uint32_t b = pixel_at(expected, {x, y});
      bool near = true;
      for (int shift = 0; shift < 32; shift += 8) {
        near &= std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)) <=
                levels;
      }
      if (!near && wrong++ == 0) first = fmt::format("{},{} is {:08x}, not {:08x}", x, y, a, b);
    }
  }
  const auto all = static_cast<double>(area_of(actual.size()));
  const bool enough = static_cast<double>(wrong) <= (1 - share) * all;
  return testing::AssertionResult(enough)
         << fmt::format("{} pixels ({:.3f}%) differ; {}", wrong,
                        100 * static_cast<double>(wrong) / all, first);
}

}  // namespace test
}  // namespace rhomb
