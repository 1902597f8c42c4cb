#pragma once

#include <array>
#include <climits>
#include <vector>

#include "pixel/kernels/kernels.hpp"
#include "world/world_state.hpp"

namespace rhomb::iso {

/// The ground's height, in pixels, at each pixel of the flat picture. A pixel's height is the same
/// to the last bit whichever columns are asked for.
class HeightRows {
 public:
  HeightRows(const WorldState& world, const Kernels& kernels)
      : world_(&world), kernels_(&kernels) {}

  /// `heights` has room for a vector more than `count`.
  void evaluate(Point start, int count, float* heights);

 private:
  struct Patch {
    std::array<float, 16> factors;
    int degree = -1;  // Until it is made.
    Cell square;
  };

  const Patch& patch_at(Cell square);
  void make(Patch& patch) const;

  const WorldState* world_;
  const Kernels* kernels_;
  std::array<Patch, 512> patches_;
  std::vector<PatchSpan> spans_;
};

}  // namespace rhomb::iso
