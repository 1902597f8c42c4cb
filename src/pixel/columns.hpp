#pragma once

#include <array>
#include <cstdint>

#include "pixel/texture.hpp"

// What the kernels of the first-person view draw. *Nearness* is one over the distance straight
// ahead.
namespace rhomb {

/// How texels become pixels at one level of light.
struct Shade {
  const std::uint32_t* table;  ///< 256 opaque pixels, by index; or null to multiply by `factor`.
  std::uint32_t factor;
};

/// Part of the frame, held by columns, each pixel with its nearness. A column has a vector to
/// spare.
struct Layer {
  [[nodiscard]] int offset(Point p) const { return (p.x - area.x) * stride + (p.y - area.y); }

  std::uint32_t* colors;
  float* inverse_depth;
  int stride;
  Rect area;
};

/// In place of a colour, a layer may hold a *mark*: which surface shows, and its green in the low
/// byte.
struct Mark {
  enum Kind : std::uint32_t { wall = 4, plane = 5, figure = 6, sky = 7 };
  static constexpr int kind_shift = 29;
  static constexpr std::uint32_t numbers = 1 << 21;

  static constexpr std::uint32_t of(Kind kind, std::uint64_t number) {
    return kind << kind_shift | static_cast<std::uint32_t>(number % numbers) << 8;
  }
  static constexpr std::uint32_t number_of(std::uint32_t mark) { return (mark >> 8) % numbers; }
};

/// Part of a column that shows something upright. Texture coordinates have 16 bits of fraction.
struct WallColumn {
  const std::uint32_t* texels;
  int height;          ///< Of the texture, which repeats.
  std::uint32_t v;     ///< At the first pixel, within the texture.
  std::uint32_t step;  ///< Less than the texture's height.
  int count;
  Shade shade;
  int offset = 0;  ///< Into the layer.
  float inverse_depth = 0;
  std::uint32_t mark = 0;  ///< Or 0 for colour.
};

/// Something that changes evenly down a column.
struct Slope {
  float row;  ///< Where it is `value`.
  float value;
  float step;
};

/// Part of a column that gets one value, and a nearness that is no less than `least`.
struct PlainColumn {
  Point start;
  int count;
  Slope inverse_depth;
  float least;
  std::uint32_t value;
};

/// Part of a row of the screen. The texture's sides are powers of two, and coordinates wrap.
struct FloorSpan {
  /// At column 0 of the whole frame, so that it does not matter how rows are cut.
  std::uint32_t u;
  std::uint32_t v;
  std::int32_t du;
  std::int32_t dv;
  Shade shade;
  std::uint32_t* target;
  int x;
  int count;
};

/// Which pixels of floors and ceilings are black in one bit: a bit for each of 4 columns, in the
/// even rows and in the odd ones.
using PlanePattern = std::array<std::uint32_t, 2>;

}  // namespace rhomb
