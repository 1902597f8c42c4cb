// The top of each unit of kernels. Highway compiles the file that HWY_TARGET_INCLUDE names once for
// each instruction set. There are several units, so that an edit compiles only a part again.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"

// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>
// clang-format on

namespace rhomb::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void add_sprite_kernels(Kernels& kernels);
void add_terrain_kernels(Kernels& kernels);
void add_column_kernels(Kernels& kernels);
void add_polygon_kernels(Kernels& kernels);
void add_mesh_kernels(Kernels& kernels);
void add_row_kernels(Kernels& kernels);

}  // namespace rhomb::HWY_NAMESPACE
