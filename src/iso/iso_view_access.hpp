#pragma once

#include <cstdint>
#include <optional>

#include "core/deadline.hpp"
#include "core/large_array.hpp"
#include "rhomb/iso_view.hpp"

namespace rhomb {

/// A frame that a view has shown and will not read again. Drawing a HUD on that saves a copy.
struct SpareFrame {
  SurfaceView pixels;
  LargeArray<std::uint32_t> memory;  ///< Keeps them, even if the view goes.
};

struct IsoViewAccess {
  /// Of the last `show`. The next may draw over it.
  static std::optional<SpareFrame> spare_frame(const IsoView& view);
  /// Prepares some of the art that scrolling, a turn or a step of zoom would need.
  static void prepare(IsoView& view, Deadline deadline);
};

}  // namespace rhomb
