#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {

/// Pixels left out on each side of a frame, after it is oriented. The rest keeps its place.
struct Crop {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;  ///< For wading, sinking and rising.

  friend constexpr bool operator==(const Crop&, const Crop&) = default;
};

enum class Filter : std::uint8_t { nearest, bilinear };

struct DrawOptions {
  int frame = 0;
  Orientation orientation = Orientation::upright;
  Crop crop{};
  std::uint8_t opacity = 255;
  Color tint = Color::white();  ///< Multiplies each channel, alpha too.
  BlendMode blend = BlendMode::normal;
  Filter filter = Filter::nearest;  ///< For a transformed sprite.
  bool soft_edges = false;          ///< Anti-aliases the border of a transformed sprite.
};

/// The corners of a polygon or of a line with bends.
using Contour = std::vector<Vec2>;

enum class FillRule : std::uint8_t { even_odd, non_zero };

/// What to draw, back to front, in pixels. Nothing is drawn until a `Renderer` takes the list. The
/// list keeps its sprites alive. Whatever lies over 2^29 pixels from (0, 0) is left out.
class DrawList {
 public:
  DrawList();
  DrawList(DrawList&&) noexcept;
  DrawList& operator=(DrawList&&) noexcept;
  ~DrawList();

  /// Empties the list and keeps its memory. What is added next is drawn over the target's pixels.
  void reset();
  /// Empties the list and starts from a plain background, so that the target is never read.
  void clear(Color background);

  /// Draws a frame with its top left corner at `corner`. This is the fast way.
  void draw(const Sprite& sprite, Point corner, const DrawOptions& options = {});
  /// Draws a frame scaled, turned or sheared: `placement` takes its pixels to the list's.
  void draw(const Sprite& sprite, const Transform& placement, const DrawOptions& options = {});

  void fill(const Rect& area, Color color, BlendMode blend = BlendMode::normal);
  /// Fills anti-aliased polygons as one shape, so that they can make holes in each other.
  void fill(std::span<const Contour> contours, Color color, FillRule rule = FillRule::even_odd);
  /// Draws an anti-aliased line with round ends and bends. One point gives a dot.
  void stroke(std::span<const Vec2> points, Color color, double width = 1);

 private:
  friend struct DrawListAccess;
  struct Commands;
  std::unique_ptr<Commands> commands_;
};

/// A picture that is drawn piece by piece: it adds to `list` at least all that shows in `area`.
using Painter = std::function<void(const Rect& area, DrawList& list)>;

}  // namespace rhomb
