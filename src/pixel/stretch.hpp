#pragma once

#include <vector>

#include "core/numbers.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/draw_list.hpp"

namespace rhomb {

/// Scales an opaque picture by a half or more, band by band. Any number of threads may draw at
/// once.
class Stretch {
 public:
  /// The pixels after a band's last that may be read.
  static constexpr int overrun = 3 * BandBuffer::line;

  /// Gives `area` of a picture that is scaled about its pixel `origin`, which becomes (0, 0).
  Stretch(const Rect& area, Point origin, Vec2 scale, Filter filter);

  /// All that it needs of the picture.
  [[nodiscard]] const Rect& source() const { return source_; }
  /// Of the result, in pixels. It has whole lines.
  [[nodiscard]] int stride() const { return count_of(across_.texels); }
  /// Draws the rows that start in a band, which is as wide as the source. Its last row only serves
  /// as the one below, so bands overlap by one. `scratch` is the thread's own.
  void draw(const BandBuffer& band, std::uint32_t* result, std::vector<std::uint32_t>& scratch,
            const Kernels& kernels) const;

 private:
  struct Axis {
    Axis(int start, int count, double scale, Filter filter);

    int first = 0;
    std::vector<std::int32_t> texels;  // From the first.
    std::vector<std::uint32_t> weights;
  };

  Axis across_;
  Axis down_;
  Rect source_;
};

}  // namespace rhomb
