#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pixel/rows.hpp"
#include "pixel/texture.hpp"

// What the rasteriser draws: convex polygons, in perspective or in parallel projection. In the
// second, an *inverse depth* is any measure of nearness that is above 0.
namespace rhomb {

/// How a polygon's texels become pixels.
struct Paint {
  /// How distance darkens it. Doom has one rule for walls and one for floors.
  enum class Dimming : std::uint8_t { none, wall, floor };

  /// The texture and its mipmaps. With none, it leaves clear pixels that hide what is behind them.
  std::span<const Texture> levels{};
  const std::uint32_t* palette = nullptr;  ///< For indices: 256 colours for each level of light.
  std::uint32_t factor = white_pixel;
  std::uint32_t mark = 0;  ///< Or 0 for colour.
  int darkness = 0;        ///< A level of light. With dimming, it is that of the far distance.
  float wall_fade = 0;
  Dimming dimming = Dimming::none;
  std::array<bool, 2> repeats{};  ///< Across and down. Otherwise its edges go on.
  bool is_solid = false;          ///< Clear texels are drawn too.
  bool blends = false;  ///< Then it hides nothing. Otherwise a pixel is whole or left out.
  bool is_bilinear = false;
  bool keeps_alpha =
      false;                ///< In place of blending: the nearest that is not clear stays as it is.
  bool is_limited = false;  ///< It is left out where it is nearer than the canvas's `limit`.
};

/// A corner that shows at the pixel `x / w`, `y / w`. It may be behind the eye. In parallel
/// projection it shows at `x`, `y`, and `w` is its inverse depth.
struct ClipVertex {
  double x;
  double y;
  double w;      ///< Its distance straight ahead.
  Vec2 uv;       ///< A texture repeats at 1.
  double shade;  ///< 128 changes nothing.
};

/// Something that changes evenly over the frame.
struct ScreenPlane {
  float start;
  float across;
  float down;
};

/// A triangle or a quadrilateral that is ready to be drawn.
struct Primitive {
  /// Inside, none is negative. They start at the frame's first pixel.
  std::array<ScreenPlane, 4> edges;
  /// These start at the first pixel of its bounds. The last three are times the first.
  ScreenPlane inverse_depth;
  ScreenPlane u;
  ScreenPlane v;
  ScreenPlane shade;
  float nearest;  ///< Of its inverse depths.
  float farthest;
  float even_shade;  ///< Negative if it is not even.
  Paint paint;
};

/// A picture that is thrown on whatever is drawn within a box.
struct Projector {
  Rect bounds;
  /// Across, down and through the box, each from 0 to 1. For a pixel, that is its plane, which
  /// starts at the bounds, and its share of the inverse depth; in perspective, times the distance.
  std::array<ScreenPlane, 3> planes;
  std::array<float, 3> shares;
  const Texture* texture;
  std::uint32_t factor;
  bool is_bilinear;
};

/// Primitives, with their bounds apart so that they can be searched quickly.
struct PrimitiveList {
  /// Adds a convex polygon whose corners run clockwise as seen from its front. Its back is left out
  /// unless it is two-sided.
  void add(std::span<const ClipVertex> corners, const Paint& paint, bool is_two_sided,
           const Rect& clip);
  void clear() {
    primitives.clear();
    bounds.clear();
  }

  std::vector<Primitive> primitives;
  std::vector<Rect> bounds;
  Rect frame;
  bool is_parallel = false;
};

/// Part of the frame in blocks of 4 by 4 pixels. The blocks and their pixels both go by columns.
struct BlockCanvas {
  static constexpr int side = 4;
  static constexpr int pixels = side * side;
  /// Of two polygons in one plane the first stays, since it counts as so much nearer.
  static constexpr float head_start = 1 + 0x1p-16F;

  /// The least area of whole blocks that has another in it.
  static Rect around(const Rect& area) {
    return Rect::from_edges(area.x & -side, area.y & -side, (area.right() + side - 1) & -side,
                            (area.bottom() + side - 1) & -side);
  }

  [[nodiscard]] int offset(Point pixel) const {
    const Point own = pixel - area.corner();
    return (own.x & -side) * area.height + (own.y & -side) * side + own.x % side * side +
           own.y % side;
  }

  std::uint32_t* colors;
  float* inverse_depth;
  Rect area;  ///< In whole blocks of the frame.
  /// Things start to fade at the first inverse depth, and are gone at the second.
  std::array<float, 2> fog = {0, -1};
  bool is_parallel = false;
  const float* limit = nullptr;  ///< For each pixel, or null.
};

}  // namespace rhomb
