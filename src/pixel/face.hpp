#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/extent.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A convex piece of a plane with a picture on it, about a *foot* that may be put anywhere.
struct Face {
  static constexpr std::size_t most_corners = 5;
  static constexpr int edge_bits = 20;

  struct Texels {
    const std::uint32_t* pixels;
    int stride;
    Size size;  ///< Past it, the nearest is taken.
    bool is_opaque = false;
    bool has_margin = false;  ///< It goes on for half a texel past the face.
  };
  struct Corner {
    Vec2 pixel;  ///< From the foot.
    Vec2 texel;
    double depth;  ///< Over the foot's, in pairs of a `Depth`'s steps.
  };
  /// The x of an edge, by y, with `edge_bits` of fraction.
  struct Edge {
    double at_zero;
    double step;
    double inverse;  ///< Of the step, or 0.
  };
  /// Something that changes evenly over the face, with 16 bits of fraction. Sums wrap around, so
  /// they are right inside of it however steep it is.
  struct Ramp {
    double at_zero;
    Vec2 step;
    std::uint32_t across;
    std::uint32_t down;
  };

  /// `corners` lay the picture, and `outline` is what shows of their plane. Both go clockwise, and
  /// enclose something.
  Face(const Texels& picture, std::span<const Corner> corners, std::span<const Corner> outline);
  /// Twice the area, which is below 0 if the corners go the other way.
  static double area_of(std::span<const Corner> corners);

  Texels texels;
  Vec2 origin;  ///< From the foot. All that follows counts from here.
  Extent bounds;
  std::array<Edge, 6> edges{};  ///< Three on the left, and three on the right.
  std::array<Ramp, 3> ramps{};  ///< Of a texel's column, its row, and the depth.
  int lowest = 0;               ///< The depth is held between these.
  int highest = 0;
};

/// Of an aligned `argb8888` picture.
Face::Texels texels_of(const ConstSurfaceView& picture);

/// A face in its place. What it gives for a pixel does not depend on which others are drawn.
struct FaceRun {
  FaceRun(const Face& given, Vec2 foot, int base_depth, std::uint32_t color);

  /// Calls `visit(y, first, end)` for each row that it has in an area.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_row(const Rect& area, const Visit& visit) const {
    const auto [top, bottom] = rows_in(area);
    std::array<std::int64_t, 6> xs{};
    const std::array<std::int64_t, 6> steps = edge_steps;
    for (std::size_t i = 0; i < xs.size(); ++i) xs[i] = edges[i] + steps[i] * (top - origin.y);
    const std::int64_t left = area.x - origin.x;
    const std::int64_t right = area.right() - origin.x;
    const int shift = origin.x;
    for (int y = top; y < bottom; ++y) {
      const std::int64_t first =
          std::max(std::max(std::max(xs[0], xs[1]), xs[2]) >> Face::edge_bits, left);
      const std::int64_t end =
          std::min(std::min(std::min(xs[3], xs[4]), xs[5]) >> Face::edge_bits, right);
      if (first < end) visit(y, shift + static_cast<int>(first), shift + static_cast<int>(end));
#pragma GCC unroll 6
      for (std::size_t i = 0; i < xs.size(); ++i) xs[i] += steps[i];
    }
  }
  /// The first and the end. Some may be empty.
  [[nodiscard]] std::pair<int, int> rows_in(const Rect& area) const;

  [[nodiscard]] std::uint32_t ramp_at(std::size_t index, Point pixel) const {
    return starts[index] + face->ramps[index].across * static_cast<std::uint32_t>(pixel.x) +
           face->ramps[index].down * static_cast<std::uint32_t>(pixel.y);
  }
  /// These two are for a pixel that it covers.
  [[nodiscard]] std::uint32_t color_at(Point pixel) const;
  [[nodiscard]] int depth_at(Point pixel) const;

  const Face* face;
  Point origin;
  Vec2 to_centre;                       ///< From the face's origin to the middle of that pixel.
  std::array<std::int64_t, 6> edges{};  ///< In its row, and from its column.
  std::array<std::int64_t, 6> edge_steps{};
  std::array<std::uint32_t, 3> starts{};  ///< Of the ramps, at pixel (0, 0).
  int base;                               ///< Odd.
  std::uint32_t factor;
};

}  // namespace rhomb
