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
  explicit HeightRows(const Kernels& kernels)
      : kernels_(&kernels), patches_(std::size_t{table_side} * table_side) {}

  /// Forgets what it knew of any world.
  void start(const WorldState& world, const world::Lattice& turned, int level) {
    world_ = &world;
    to_ground_ = turned.to_ground();
    z_unit_ = turned.z_unit();
    // A spline is then less than a pixel off straight lines.
    is_coarse_ = level >= 3 && z_unit_ * world.heights.roughness().to_double() < 8;
    ++round_;
  }

  /// `heights` has room for a vector more than `count`.
  void evaluate(Point start, int count, float* heights);

 private:
  static constexpr int table_side = 32;

  struct Patch {
    /// Makes it bilinear. The corners go by rows.
    void stretch_over(const std::array<float, 4>& corners);

    std::array<float, 16> factors;
    int degree = 0;
    std::uint64_t round = 0;  // In which it was made.
    Cell square;
  };

  const Patch& patch_at(Cell square);
  void make(Patch& patch) const;

  const WorldState* world_ = nullptr;
  Transform to_ground_;
  double z_unit_ = 1;
  bool is_coarse_ = false;
  std::uint64_t round_ = 0;
  const Kernels* kernels_;
  std::vector<Patch> patches_;
  std::vector<PatchSpan> spans_;
};

}  // namespace rhomb::iso
