#include "looks/floor_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "pixel/rows.hpp"
#include "world/sprite_shape.hpp"

namespace rhomb::looks {
namespace {

std::uint32_t pixel_in(const ConstSurfaceView& art, Point pixel) {
  return art.bounds().contains(pixel) ? words_of(art, pixel.y)[pixel.x] : 0;
}

/// Not the soft edge of something dark.
bool is_clear_shadow(const ConstSurfaceView& art, Point pixel) {
  bool found = pixel_in(art, pixel) != 0;
  for_each_cell({{-1, -1}, {2, 2}}, [&](Cell step) {
    found = found && world::is_shadow(pixel_in(art, pixel + Point{step.x, step.y}));
  });
  return found;
}

/// Makes the right ends of some rows those of the convex outline around them.
void make_convex(std::vector<double>& ends) {
  std::vector<std::size_t> hull;
  const auto between = [&](std::size_t a, std::size_t b, std::size_t y) {
    return ends[a] + (ends[b] - ends[a]) * static_cast<double>(y - a) / static_cast<double>(b - a);
  };
  for (std::size_t y = 0; y < ends.size(); ++y) {
    if (ends[y] == -Extent::endless) continue;
    while (hull.size() > 1 && ends[hull.back()] <= between(hull[hull.size() - 2], y, hull.back()))
      hull.pop_back();
    hull.push_back(y);
  }
  for (std::size_t i = 1; i < hull.size(); ++i) {
    for (std::size_t y = hull[i - 1] + 1; y < hull[i]; ++y)
      ends[y] = between(hull[i - 1], hull[i], y);
  }
}

}  // namespace

BasePicture base_picture(const ConstSurfaceView& art, Vec2 foot, Vec2 half,
                         const world::Lattice& lattice) {
  const Transform to_ground = lattice.step_to_ground();
  const Transform to_pixels = lattice.step_to_pixels();
  const Rect area = Extent{-half, half}.through(to_pixels).moved(foot).grown(1).pixels();
  const Vec2 reach = Extent{{-0.5, -0.5}, {0.5, 0.5}}.through(to_ground).high;
  Surface picture(area.size());
  const SurfaceView target = picture;
  bool is_opaque = true;
  for_each_cell({{}, {area.width, area.height}}, [&](Cell at) {
    const Point own = area.corner() + Point{at.x, at.y};
    const Vec2 place = to_ground(to_vec2(own) + Vec2{0.5, 0.5} - foot);
    const double outside =
        std::max((std::abs(place.x) - half.x) / reach.x, (std::abs(place.y) - half.y) / reach.y);
    if (outside > 2) return;
    std::uint32_t pixel = outside < 0 ? pixel_in(art, own) : 0;
    // A rim that is soft or ragged counts on its neighbour's, and takes what is further in.
    for (double margin = 1.01; margin < 4 && outside > -2 && pixel < alpha_bits; margin += 1) {
      const Vec2 inner{std::max(half.x - margin * reach.x, 0.0),
                       std::max(half.y - margin * reach.y, 0.0)};
      const Vec2 near = foot + to_pixels({std::clamp(place.x, -inner.x, inner.x),
                                          std::clamp(place.y, -inner.y, inner.y)});
      const std::uint32_t other = pixel_in(art, {floor_to_int(near.x), floor_to_int(near.y)});
      if (other >> 24 > pixel >> 24) pixel = other;
    }
    words_of(target, at.y)[at.x] = pixel;
    is_opaque = is_opaque && pixel >= alpha_bits;
  });
  return {std::move(picture), foot - to_vec2(area.corner()), is_opaque};
}

Surface shadow_picture(const ConstSurfaceView& art, Vec2 foot, Vec2 half,
                       const world::Lattice& lattice) {
  const int width = art.size().width;
  const int height = art.size().height;
  Surface picture(art.size());
  // By rows: the right ends, and the left ones with their signs changed.
  std::array<std::vector<double>, 2> ends;
  ends.fill(std::vector(to_size(height), -Extent::endless));
  const auto include = [&](Vec2 pixel) {
    const std::size_t y = to_size(std::clamp(floor_to_int(pixel.y), 0, height - 1));
    ends[0][y] = std::max(ends[0][y], pixel.x);
    ends[1][y] = std::max(ends[1][y], -pixel.x);
  };
  std::vector<std::uint32_t> shades;
  for_each_cell({{}, {width, height}}, [&](Cell at) {
    if (!is_clear_shadow(art, {at.x, at.y})) return;
    shades.push_back(words_of(picture.view(), at.y)[at.x] = words_of(art, at.y)[at.x]);
  });
  if (shades.empty()) return picture;
  std::ranges::sort(shades);
  const std::uint32_t usual = shades[shades.size() * 2 / 3];
  for_each_cell({{}, {width, height}}, [&](Cell at) {
    if (words_of(picture.view(), at.y)[at.x] >= usual) include(to_vec2(Point{at.x, at.y}));
  });
  for (const Vec2 side : std::array<Vec2, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}})
    include(foot + lattice.step_to_pixels()({side.x * half.x, side.y * half.y}));
  std::ranges::for_each(ends, make_convex);
  for_each_cell({{}, {width, height}}, [&](Cell at) {
    const bool is_hidden = words_of(art, at.y)[at.x] != 0 && !is_clear_shadow(art, {at.x, at.y});
    if (is_hidden && -ends[1][to_size(at.y)] <= at.x && at.x <= ends[0][to_size(at.y)])
      words_of(picture.view(), at.y)[at.x] = usual;
  });
  return picture;
}

}  // namespace rhomb::looks
