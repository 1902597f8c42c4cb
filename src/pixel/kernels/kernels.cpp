// Highway compiles this file, and the .inl files in it, once for each instruction set.

#include "pixel/kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace rhomb::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// clang-format off
#include "pixel/kernels/vectors.inl"
#include "pixel/kernels/chunks.inl"
#include "pixel/kernels/depth.inl"
#include "pixel/kernels/faces.inl"
#include "pixel/kernels/ground.inl"
#include "pixel/kernels/light.inl"
#include "pixel/kernels/textures.inl"
#include "pixel/kernels/layer.inl"
#include "pixel/kernels/composite.inl"
#include "pixel/kernels/convert.inl"
#include "pixel/kernels/mix.inl"
#include "pixel/kernels/sample.inl"
#include "pixel/kernels/swarm.inl"
// clang-format on

constexpr Kernels kernels{
    .simd = HWY_TARGET == HWY_AVX3   ? Simd::avx512
            : HWY_TARGET == HWY_AVX2 ? Simd::avx2
            : HWY_TARGET == HWY_SSE4 ? Simd::sse4
            : HWY_TARGET == HWY_NEON ? Simd::neon
                                     : Simd::scalar,
    .draw_chunks = draw_chunks,
    .draw_with_depth = draw_with_depth,
    .recall = recall,
    .paint_face = paint_face,
    .draw_face = draw_face,
    .evaluate_heights = evaluate_heights,
    .extremes = extremes,
    .raise_slab = raise_slab,
    .color_ground = color_ground,
    .find_lit_depths = find_lit_depths,
    .lit_depth_range = lit_depth_range,
    .nearness_range = nearness_range,
    .place_slanted = place_slanted,
    .place_in_sight = place_in_sight,
    .shine = shine,
    .dim_by_fog = dim_by_fog,
    .light_rows = light_rows,
    .light_span = light_span,
    .draw_columns = draw_columns,
    .draw_spans = draw_spans,
    .test_walls = test_walls,
    .test_slants = test_slants,
    .fill_columns = fill_columns,
    .fade = fade,
    .columns_to_rows = columns_to_rows,
    .pack_marks = pack_marks,
    .move_swarms = move_swarms,
    .plot_swarms = plot_swarms,
    .fill = fill,
    .cover = cover,
    .composite = composite,
    .sample_nearest = sample_nearest,
    .sample_bilinear = sample_bilinear,
    .load_row = load_row,
    .store_row = store_row,
    .mix_8888 = mix_8888,
    .mix_565 = mix_565,
    .from_rgba = from_rgba,
    .to_rgba = to_rgba,
    .subtract_left = subtract_left,
};

}  // namespace
}  // namespace rhomb::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace rhomb {
namespace {

static_assert(std::endian::native == std::endian::little);

/// The fastest first. Highway's own dispatch is a global setting, and so is not used.
const std::vector<const Kernels*>& usable_kernels() {
  static const std::vector<const Kernels*> usable = [] {
    const std::array<std::pair<std::int64_t, const Kernels*>, 4> vector_targets = {{
        {HWY_AVX3, HWY_CHOOSE_AVX3(kernels)},
        {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
        {HWY_NEON, HWY_CHOOSE_NEON(kernels)},
    }};
    // Highway would also ask for AES, which some ARM boards lack and no kernel uses.
    const std::int64_t supported = HWY_ARCH_ARM_A64 != 0 ? HWY_NEON : hwy::SupportedTargets();
    std::vector<const Kernels*> found;
    for (const auto& [target, table] : vector_targets) {
      if (table != nullptr && (supported & target) != 0) found.push_back(table);
    }
    found.push_back(&N_EMU128::kernels);
    return found;
  }();
  return usable;
}

}  // namespace

const Kernels& kernels_for(Simd simd) {
  for (const Kernels* kernels : usable_kernels()) {
    if (simd == Simd::best || simd == kernels->simd) return *kernels;
  }
  throw Error(fmt::format("this processor cannot run {} code", name_of(simd)));
}

std::vector<Simd> available_simd() {
  std::vector<Simd> result;
  for (const Kernels* kernels : usable_kernels()) result.push_back(kernels->simd);
  return result;
}

std::string_view name_of(Simd simd) {
  constexpr std::array names = {"best", "scalar", "sse4", "avx2", "avx512", "neon"};
  return names.at(static_cast<std::size_t>(simd));
}

}  // namespace rhomb

#endif
