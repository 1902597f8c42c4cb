#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pixel/rows.hpp"
#include "pixel/texture.hpp"

// What the rasteriser draws: convex polygons in perspective.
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
};

/// A corner that shows at the pixel `x / w`, `y / w`. It may be behind the eye.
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
};

/// Part of the frame in blocks of 4 by 4 pixels. The blocks and their pixels both go by columns.
struct BlockCanvas {
  static constexpr int side = 4;
  static constexpr int pixels = side * side;

  /// The least area of whole blocks that has another in it.
  static Rect around(const Rect& area) {
    return Rect::from_edges(area.x & -side, area.y & -side, (area.right() + side - 1) & -side,
                            (area.bottom() + side - 1) & -side);
  }

  std::uint32_t* colors;
  float* inverse_depth;
  Rect area;  ///< In whole blocks of the frame.
  /// Things start to fade at the first inverse depth, and are gone at the second.
  std::array<float, 2> fog = {0, -1};
};

}  // namespace rhomb
