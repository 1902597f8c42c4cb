// The kernels of plain rows of pixels, and particles.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/row_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/composite.inl"
#include "pixel/kernels/convert.inl"
#include "pixel/kernels/mix.inl"
#include "pixel/kernels/sample.inl"
#include "pixel/kernels/stretch.inl"
#include "pixel/kernels/swarm.inl"
// clang-format on

}  // namespace

void add_row_kernels(Kernels& kernels) {
  kernels.move_swarms = move_swarms;
  kernels.plot_swarms = plot_swarms;
  kernels.fill = fill;
  kernels.cover = cover;
  kernels.composite = composite;
  kernels.sample_nearest = sample_nearest;
  kernels.sample_bilinear = sample_bilinear;
  kernels.stretch_row = stretch_row;
  kernels.mix_rows = mix_rows;
  kernels.load_row = load_row;
  kernels.store_row = store_row;
  kernels.mix_8888 = mix_8888;
  kernels.mix_565 = mix_565;
  kernels.from_rgba = from_rgba;
  kernels.to_rgba = to_rgba;
  kernels.subtract_left = subtract_left;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
