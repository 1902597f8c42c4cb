#pragma once

#include <optional>
#include <span>
#include <vector>

#include "iso/draw_items.hpp"
#include "iso/height_rows.hpp"

namespace rhomb::iso {

/// The most rows across which this world's ground is straight, to within a pixel.
int slab_rows_for(const WorldState& world, const world::Lattice& lattice);

/// Draws the ground flat, and raises it to its heights. Each worker has its own.
class HillDrawer {
 public:
  explicit HillDrawer(const Kernels& kernels) : kernels_(&kernels), rows_(kernels) {}

  /// Draws over `background`, or without one over the canvas's colours. Its depths start anew.
  void draw(const Sight& sight, std::span<const DrawItem> ground, const DepthCanvas& canvas,
            std::optional<std::uint32_t> background);
  /// The row of the flat picture that was raised to the first pixel of a canvas of one pixel.
  [[nodiscard]] int source_row() const {
    return rhomb::source_row(block_, block_.area.y, *block_.relief);
  }

 private:
  [[nodiscard]] Rect find_source(const Sight& sight);
  /// False if there is nothing in it.
  bool draw_flat(std::span<const DrawItem> ground, const Rect& source);
  void evaluate(int y, std::vector<float>& heights);

  const Kernels* kernels_;
  HeightRows rows_;
  std::vector<ChunkRun> runs_;
  GroundBlock block_{};
  std::vector<std::uint32_t> flat_;
  std::vector<Relief> relief_;
  std::vector<float> upper_;
  std::vector<float> lower_;
};

}  // namespace rhomb::iso
