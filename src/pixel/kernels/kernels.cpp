// Gathers the units of kernels for each instruction set, and chooses among the sets.

#include <fmt/core.h>

#include "pixel/kernel_trial.hpp"
#include "rhomb/error.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel/kernels/kernels.cpp"
#include "pixel/kernels/unit.inl"

namespace rhomb::HWY_NAMESPACE {
namespace {

Kernels all_kernels() {
  Kernels kernels{};
  kernels.simd = HWY_TARGET == HWY_AVX3   ? Simd::avx512
                 : HWY_TARGET == HWY_AVX2 ? Simd::avx2
                 : HWY_TARGET == HWY_SSE4 ? Simd::sse4
                 : HWY_TARGET == HWY_NEON ? Simd::neon
                 : HWY_TARGET == HWY_WASM ? Simd::wasm
                                          : Simd::scalar;
  add_sprite_kernels(kernels);
  add_terrain_kernels(kernels);
  add_column_kernels(kernels);
  add_polygon_kernels(kernels);
  add_mesh_kernels(kernels);
  add_row_kernels(kernels);
  return kernels;
}

}  // namespace
}  // namespace rhomb::HWY_NAMESPACE

#if HWY_ONCE

namespace rhomb {
namespace {

static_assert(std::endian::native == std::endian::little);

/// The fastest first. Highway's own dispatch is a global setting, and so is not used.
const std::vector<Kernels>& usable_kernels() {
  static const std::vector<Kernels> usable = [] {
#if HWY_ARCH_WASM
    return std::vector{N_WASM::all_kernels()};  // A page has just this set.
#else
    const std::array<std::pair<std::int64_t, Kernels (*)()>, 4> vector_targets = {{
        {HWY_AVX3, HWY_CHOOSE_AVX3(all_kernels)},
        {HWY_AVX2, HWY_CHOOSE_AVX2(all_kernels)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(all_kernels)},
        {HWY_NEON, HWY_CHOOSE_NEON(all_kernels)},
    }};
    // Highway would also ask for AES, which some ARM boards lack and no kernel uses.
    const std::int64_t supported = HWY_ARCH_ARM_A64 != 0 ? HWY_NEON : hwy::SupportedTargets();
    std::vector<Kernels> found;
    for (const auto& [target, make] : vector_targets) {
      if (make != nullptr && (supported & target) != 0) found.push_back(make());
    }
    found.push_back(N_EMU128::all_kernels());
    // Some processors run the widest vectors at a lower clock, or in two halves.
    if (found.front().simd == Simd::avx512 && outruns(found[1], found[0]))
      std::swap(found[0], found[1]);
    return found;
#endif
  }();
  return usable;
}

}  // namespace

const Kernels& kernels_for(Simd simd) {
  for (const Kernels& kernels : usable_kernels()) {
    if (simd == Simd::best || simd == kernels.simd) return kernels;
  }
  throw Error(fmt::format("this processor cannot run {} code", name_of(simd)));
}

std::vector<Simd> available_simd() {
  std::vector<Simd> result;
  for (const Kernels& kernels : usable_kernels()) result.push_back(kernels.simd);
  return result;
}

std::string_view name_of(Simd simd) {
  constexpr std::array names = {"best", "scalar", "sse4", "avx2", "avx512", "neon", "wasm"};
  return names.at(static_cast<std::size_t>(simd));
}

}  // namespace rhomb

#endif
