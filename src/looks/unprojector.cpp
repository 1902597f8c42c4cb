#include "looks/unprojector.hpp"

#include <cmath>

#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "world/sprite_shape.hpp"

namespace rhomb::looks {

Unprojector::Unprojector(const ConstSurfaceView& art, Vec2 foot, const world::Lattice& lattice,
                         bool keeps_shadows)
    : picture_({art.size().width + 2, art.size().height + 2}),
      foot_(foot + Vec2{1, 1}),
      lattice_(&lattice) {
  std::int64_t shown = 0;
  std::int64_t opaque = 0;
  for (int y = 0; y < art.size().height; ++y) {
    std::uint32_t* target = words_of(picture_.view(), y + 1) + 1;
    for (const std::uint32_t pixel : std::span(words_of(art, y), to_size(art.size().width))) {
      *target = !keeps_shadows && world::is_shadow(pixel) ? 0 : pixel;
      shown += *target != 0 ? 1 : 0;
      opaque += *target++ >> 24 >= 224 ? 1 : 0;
    }
  }
  translucent_ = 8 * opaque < shown;
}

Texture Unprojector::face(Offset corner, Offset across, Offset down, bool alone) const {
  constexpr int most_texels = 1024;
  const Vec2 u = lattice_->project(across);
  const Vec2 v = lattice_->project(down);
  // A face that is seen square on keeps its pixels. Any other is sheared, and so is smoothed.
  const bool square_on = u.y == 0 && v.x == 0;
  const auto texels = [&](Vec2 side) {
    return std::clamp(
        round_to_int(std::max(std::abs(side.x), std::abs(side.y)) * (square_on ? 1 : 2)), 1,
        most_texels);
  };
  Texture texture({texels(u), texels(v)});
  const int width = texture.size().width;
  const int height = texture.size().height;
  const Kernels& kernels = kernels_for(Simd::best);
  const auto fixed = [](double pixels) {
    return static_cast<std::int64_t>(std::clamp(pixels, -0x1p18, 0x1p18) * 0x1p32);
  };
  // The texels of a rim that the filter would reach across repeat the first that it does not.
  const double area = std::max(std::abs(u.x * v.y - u.y * v.x), 1e-9);
  const auto rim = [&](Vec2 other_side, int count) {
    const double share = (std::abs(other_side.x) + std::abs(other_side.y)) / area;
    return square_on || !alone ? 0 : std::min(ceil_to_int(share * count - 0.5), (count - 1) / 2);
  };
  const Point margin{rim(v, width), rim(u, height)};
  std::vector<std::uint32_t> column(to_size(height));
  const auto within = [](int texel, int edge, int count) {
    return std::clamp(texel, edge, count - 1 - edge);
  };
  const auto sample_column = [&](int x) {
    const Vec2 start = pixel_of(corner) + u * ((within(x, margin.x, width) + 0.5) / width) +
                       v * (0.5 / height) - (square_on ? Vec2{} : Vec2{0.5, 0.5});
    const TextureWalk walk{words_of(picture(), 0), static_cast<int>(picture().pitch() / 4),
                           picture_.size(),        fixed(start.x),
                           fixed(start.y),         fixed(v.x / height),
                           fixed(v.y / height)};
    (square_on ? kernels.sample_nearest : kernels.sample_bilinear)(walk, height, column.data());
  };
  texture.fill([&](Point at) {
    if (at.y == 0) sample_column(at.x);
    return column[to_size(within(at.y, margin.y, height))];
  });
  return texture;
}

}  // namespace rhomb::looks
