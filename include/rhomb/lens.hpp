#pragma once

#include <cstdint>
#include <optional>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

/// How, and at what moment, a picture is seen.
struct Lens {
  Vec2 scale{1, 1};
  std::int64_t milliseconds = 0;  ///< For animations.
  Filter filter = Filter::bilinear;
  bool soft_edges = false;
  /// The middle of the window, in unscaled pixels. Without it, layers have no parallax.
  std::optional<Vec2> parallax_centre{};
  /// Degrees by which the isometric view turns the world about its middle, from +x toward +y.
  double heading = 0;
  /// Where the heading is going, if it is on its way. No frame serves the next then, so
  /// `IsoView::show` draws no more pixels than the frame has. Below a scale of 1 that is softer.
  std::optional<double> turning_to{};
};

}  // namespace rhomb
