// The kernels of the rasteriser.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/polygon_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/texels.inl"
#include "pixel/kernels/polygons.inl"
// clang-format on

}  // namespace

void add_polygon_kernels(Kernels& kernels) {
  kernels.draw_primitives = draw_primitives;
  kernels.project = project;
  kernels.fade = fade;
  kernels.farthest_in = farthest_in;
  kernels.blocks_from_layer = copy_blocks<false>;
  kernels.blocks_to_layer = copy_blocks<true>;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
