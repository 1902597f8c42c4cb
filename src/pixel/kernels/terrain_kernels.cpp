// The kernels of hills, light and fog.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/terrain_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/ground.inl"
#include "pixel/kernels/light.inl"
// clang-format on

}  // namespace

void add_terrain_kernels(Kernels& kernels) {
  kernels.evaluate_heights = evaluate_heights;
  kernels.extremes = extremes;
  kernels.raise_slab = raise_slab;
  kernels.color_ground = color_ground;
  kernels.find_lit_depths = find_lit_depths;
  kernels.lit_depth_range = lit_depth_range;
  kernels.inverse_depth_range = inverse_depth_range;
  kernels.place_slanted = place_slanted;
  kernels.place_in_sight = place_in_sight;
  kernels.shine = shine;
  kernels.dim_by_fog = dim_by_fog;
  kernels.light_rows = light_rows;
  kernels.light_span = light_span;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
