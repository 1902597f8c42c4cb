#pragma once

#include <span>
#include <vector>

#include "iso/height_rows.hpp"
#include "iso/stamps.hpp"
#include "pixel/band_drawer.hpp"

namespace rhomb::iso {

/// Draws the ground flat, a few rows at a time, and raises each row to its heights. Each worker has
/// its own.
class HillDrawer {
 public:
  /// The widest canvas.
  static constexpr int max_width = 1024;

  explicit HillDrawer(const Kernels& kernels) : kernels_(&kernels), drawer_(kernels) {}

  /// Draws over the canvas, whatever its depths.
  void draw(const Sight& sight, std::span<const Stamp> ground, const DepthCanvas& canvas);

 private:
  void raise(const Sight& sight, const Canvas& flat, const DepthCanvas& canvas, HeightRows& rows);

  const Kernels* kernels_;
  BandDrawer drawer_;
  Commands commands_;
  std::vector<std::vector<std::uint32_t>> slices_;
  std::vector<std::uint32_t> flat_;
  std::array<std::vector<float>, 3> heights_;  // Of three rows in turn.
  std::optional<int> next_row_;                // For which the first two are ready.
};

}  // namespace rhomb::iso
