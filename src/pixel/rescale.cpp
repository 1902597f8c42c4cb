#include "pixel/rescale.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/extent.hpp"
#include "pixel/rows.hpp"

namespace rhomb {
namespace {

constexpr Size largest_piece{1024, 256};

template <typename Visit>
void for_each_piece(const Rect& area, Size piece, const Visit& visit) {
  for (int y = area.y; y < area.bottom(); y += piece.height) {
    for (int x = area.x; x < area.right(); x += piece.width)
      visit(intersect(area, Rect::at({x, y}, piece)));
  }
}

/// Texture coordinates along one axis, with 32 bits of fraction, as a sprite's would be.
struct SampledAxis {
  SampledAxis(double scale, Filter filter)
      : step(static_cast<std::int64_t>(0x1p32 / scale)),
        start(static_cast<std::int64_t>(
            0x1p32 * (0.5 / scale + (filter == Filter::nearest ? -0x1p-16 : 0x1p-8 - 0.5)))) {}

  [[nodiscard]] std::int64_t at(int pixel) const { return start + step * pixel; }
  [[nodiscard]] int texel(int pixel) const { return static_cast<int>(at(pixel) >> 32); }

  std::int64_t step;
  std::int64_t start;
};

void sample(const PictureSource& source, Vec2 scale, Filter filter, const Rect& area,
            const Kernels& kernels, std::uint32_t* out) {
  const SampledAxis u(scale.x, filter);
  const SampledAxis v(scale.y, filter);
  const BandBuffer texture =
      source(Rect::from_edges(u.texel(area.x), v.texel(area.y), u.texel(area.right() - 1) + 2,
                              v.texel(area.bottom() - 1) + 2));
  const auto kernel = filter == Filter::nearest ? kernels.sample_nearest : kernels.sample_bilinear;
  constexpr std::int64_t one = std::int64_t{1} << 32;
  for (int y = area.y; y < area.bottom(); ++y, out += area.width) {
    kernel({.texels = texture.pixels,
            .stride = static_cast<int>(texture.stride),
            .size = texture.area.size(),
            .u = u.at(area.x) - texture.area.x * one,
            .v = v.at(y) - texture.area.y * one,
            .du = u.step,
            .dv = 0},
           area.width, out);
  }
}

void average(const PictureSource& source, Vec2 scale, const Rect& area, std::uint32_t* out) {
  const auto borders = [](int first, int count, double factor) {
    std::vector<int> found;
    for (int i = first; i <= first + count; ++i) found.push_back(round_to_int(i / factor));
    return found;
  };
  const std::vector<int> xs = borders(area.x, area.width, scale.x);
  const std::vector<int> ys = borders(area.y, area.height, scale.y);
  const auto owner = [](const std::vector<int>& all, int texel) {
    return to_size(std::ranges::upper_bound(all, texel) - all.begin() - 1);
  };
  std::vector<std::array<std::uint64_t, 4>> sums(to_size(area_of(area.size())));
  for_each_piece(Rect::from_edges(xs.front(), ys.front(), xs.back(), ys.back()), largest_piece,
                 [&](const Rect& piece) {
                   const BandBuffer texture = source(piece);
                   for (int y = piece.y; y < piece.bottom(); ++y) {
                     const std::uint32_t* texel = texture.at({piece.x, y});
                     const std::size_t row = owner(ys, y) * to_size(area.width);
                     std::size_t column = owner(xs, piece.x);
                     for (int x = piece.x; x < piece.right(); ++column) {
                       // Two channels to a word, each with room for a whole piece's row.
                       std::uint64_t blue_red = 0;
                       std::uint64_t green_alpha = 0;
                       for (const int end = std::min(xs[column + 1], piece.right()); x < end;
                            ++x, ++texel) {
                         const std::uint64_t spread = *texel | std::uint64_t{*texel} << 16;
                         blue_red += spread & 0xFF000000FF;
                         green_alpha += spread >> 8 & 0xFF000000FF;
                       }
                       std::array<std::uint64_t, 4>& sum = sums[row + column];
                       sum = {sum[0] + (blue_red & UINT32_MAX), sum[1] + (green_alpha & UINT32_MAX),
                              sum[2] + (blue_red >> 32), sum[3] + (green_alpha >> 32)};
                     }
                   }
                 });
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::size_t x = i % to_size(area.width);
    const std::size_t y = i / to_size(area.width);
    const double share =
        1 / std::max(1.0, static_cast<double>(xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]));
    out[i] = 0;
    for (std::size_t channel = 0; channel < 4; ++channel) {
      out[i] |=
          static_cast<std::uint32_t>(round_to_int(static_cast<double>(sums[i][channel]) * share))
          << 8 * channel;
    }
  }
}

}  // namespace

void draw_rescaled(const PictureSource& source, Vec2 scale, Filter filter, const BandBuffer& canvas,
                   const Kernels& kernels) {
  const bool averages = filter == Filter::bilinear && std::max(scale.x, scale.y) <= 1 &&
                        std::min(scale.x, scale.y) < 0.5;
  const Vec2 reach = scale * (max_coordinate / 2.0);
  const auto length = [](int most, double factor) {
    return std::clamp(floor_to_int(most * factor), 1, most);
  };
  const Size piece{length(largest_piece.width - 2, scale.x),
                   length(largest_piece.height - 2, scale.y)};
  std::vector<std::uint32_t> pixels(to_size(area_of(piece)));
  for_each_piece(
      intersect(canvas.area, Extent{-reach, reach}.pixels()), piece, [&](const Rect& area) {
        if (averages) {
          average(source, scale, area, pixels.data());
        } else {
          sample(source, scale, filter, area, kernels, pixels.data());
        }
        for (int y = 0; y < area.height; ++y) {
          kernels.composite(canvas.at({area.x, area.y + y}), pixels.data() + y * area.width,
                            area.width, white_pixel, BlendMode::normal, canvas.opaque);
        }
      });
}

}  // namespace rhomb
