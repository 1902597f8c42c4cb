// The kernels of sprites and faces, with and without depth.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/sprite_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/chunks.inl"
#include "pixel/kernels/depth.inl"
#include "pixel/kernels/faces.inl"
#include "pixel/kernels/blocks.inl"
// clang-format on

}  // namespace

void add_sprite_kernels(Kernels& kernels) {
  kernels.draw_chunks = draw_chunks;
  kernels.draw_with_depth = draw_with_depth;
  kernels.fill_depths = fill_depths;
  kernels.recall = recall;
  kernels.paint_face = paint_face;
  kernels.draw_face = draw_face;
  kernels.put_blocks = put_blocks;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
