#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/extent.hpp"

namespace rhomb {

/// A convex piece of a plane with a picture on it, in pixels from a *foot* that may be put
/// anywhere.
struct Face {
  static constexpr std::size_t most_corners = 5;

  struct Texels {
    const std::uint32_t* pixels;
    int stride;
    Size size;  ///< Past it, the nearest is taken.
  };
  struct Corner {
    Vec2 pixel;
    Vec2 texel;
    double depth;  ///< Over the foot's, in pairs of a `Depth`'s steps.
  };
  /// The x of an edge, by y.
  struct Line {
    double at_zero;
    double step;
  };
  /// Something that changes evenly over the face, with 16 bits of fraction. Sums wrap around, so
  /// they are right inside of it however steep it is.
  struct Ramp {
    double at_zero;
    Vec2 step;
    std::uint32_t across;
    std::uint32_t down;
  };

  /// Its corners go clockwise, and enclose something.
  Face(const Texels& picture, std::span<const Corner> corners);
  /// Twice the area, which is below 0 if the corners go the other way.
  static double area_of(std::span<const Corner> corners);
  /// Makes it cover another outline in the same plane.
  void set_outline(std::span<const Corner> corners);

  Texels texels;
  Extent bounds;
  std::array<Line, 3> left{};
  std::array<Line, 3> right{};
  std::array<Ramp, 3> ramps{};  ///< Of a texel's column, its row, and the depth.
  int lowest = 0;               ///< The depth is held between these.
  int highest = 0;
};

/// A face in its place. What it gives for a pixel does not depend on which others are drawn.
struct FaceRun {
  FaceRun(const Face& given, Vec2 foot, int base_depth, std::uint32_t color)
      : face(&given),
        origin{floor_to_int(foot.x), floor_to_int(foot.y)},
        to_centre(Vec2{0.5, 0.5} - (foot - to_vec2(origin))),
        base(base_depth),
        factor(color) {
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const Face::Ramp& ramp = face->ramps[i];
      starts[i] = static_cast<std::uint32_t>(static_cast<std::int64_t>(
          ramp.at_zero + ramp.step.x * to_centre.x + ramp.step.y * to_centre.y));
    }
  }

  /// These two give the first and the end.
  [[nodiscard]] std::pair<int, int> rows() const {
    return {origin.y + first_past(face->bounds.low.y - to_centre.y),
            origin.y + first_past(face->bounds.high.y - to_centre.y)};
  }
  [[nodiscard]] std::pair<int, int> columns(int row) const {
    const double y = row - origin.y + to_centre.y;
    const auto at = [y](const Face::Line& line) { return line.at_zero + line.step * y; };
    const auto& [a, b, c] = face->left;
    const auto& [d, e, f] = face->right;
    return {origin.x + first_past(std::max(std::max(at(a), at(b)), at(c)) - to_centre.x),
            origin.x + first_past(std::min(std::min(at(d), at(e)), at(f)) - to_centre.x)};
  }
  [[nodiscard]] bool covers(Point pixel) const {
    const auto [top, bottom] = rows();
    const auto [first, end] = columns(pixel.y);
    return top <= pixel.y && pixel.y < bottom && first <= pixel.x && pixel.x < end;
  }

  [[nodiscard]] std::uint32_t ramp_at(std::size_t index, Point pixel) const {
    return starts[index] +
           face->ramps[index].across * static_cast<std::uint32_t>(pixel.x - origin.x) +
           face->ramps[index].down * static_cast<std::uint32_t>(pixel.y - origin.y);
  }
  [[nodiscard]] std::uint32_t color_at(Point pixel) const {
    const Face::Texels& texels = face->texels;
    return texels.pixels[std::clamp(whole_at(1, pixel), 0, texels.size.height - 1) * texels.stride +
                         std::clamp(whole_at(0, pixel), 0, texels.size.width - 1)];
  }
  [[nodiscard]] int depth_at(Point pixel) const {
    return base + 2 * std::clamp(whole_at(2, pixel), face->lowest, face->highest);
  }

  const Face* face;
  Point origin;
  Vec2 to_centre;  ///< From the foot to the middle of that pixel.
  std::array<std::uint32_t, 3> starts{};
  int base;  ///< Odd.
  std::uint32_t factor;

 private:
  static int first_past(double place) {
    return (1 << 29) - static_cast<int>(0x1p29 - std::min(std::max(place, -0x1p28), 0x1p28));
  }
  [[nodiscard]] int whole_at(std::size_t index, Point pixel) const {
    return static_cast<std::int32_t>(ramp_at(index, pixel)) >> 16;
  }
};

}  // namespace rhomb
