// The kernels of first person.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/column_kernels.cpp"
#include "pixel/kernels/unit.inl"

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/textures.inl"
#include "pixel/kernels/layer.inl"
// clang-format on

}  // namespace

void add_column_kernels(Kernels& kernels) {
  kernels.draw_columns = draw_columns;
  kernels.draw_spans = draw_spans;
  kernels.test_walls = test_walls;
  kernels.fill_columns = fill_columns;
  kernels.columns_to_rows = columns_to_rows;
  kernels.pack_marks = pack_marks;
}

}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
