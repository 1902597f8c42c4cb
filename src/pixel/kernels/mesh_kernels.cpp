// The kernel for meshes.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/mesh_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/texels.inl"
#include "pixel/kernels/triangles.inl"
// clang-format on

}  // namespace

void add_mesh_kernels(Kernels& kernels) {
  kernels.draw_mesh = draw_mesh;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
