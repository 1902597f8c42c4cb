#include "pixel/kernel_trial.hpp"

#include <chrono>
#include <numeric>
#include <vector>

#include "pixel/rows.hpp"

namespace rhomb {
namespace {

/// A little of each kind of work that a frame has: soft sprites, fetching texels, and arithmetic.
class Trial {
 public:
  Trial() {
    std::iota(texels_.begin(), texels_.end(), 0x80000000);
    bitmap_.emplace(ConstSurfaceView(texels_.data(), {side, side}, std::ptrdiff_t{4} * side,
                                     PixelFormat::argb8888));
    const Rect all{0, 0, 2 * side, side};
    for (int x = 0; x < side; x += 9)
      runs_.emplace_back().place(*bitmap_, {x, 0}, {x, 0, side, side}, all, white_pixel);
  }

  std::chrono::nanoseconds time(const Kernels& kernels) {
    const auto start = std::chrono::steady_clock::now();
    kernels.draw_chunks(canvas_.data(), std::ptrdiff_t{2} * side, runs_);
    for (std::int64_t row = 0; row < side; ++row) {
      std::uint32_t* own = canvas_.data() + 2 * row * side;
      kernels.sample_nearest({texels_.data(), side, {side, side}, 0, row << 31, 1 << 30, 1 << 30},
                             2 * side, own);
      kernels.light_span(own, texels_.data(), 2 * side);
    }
    return std::chrono::steady_clock::now() - start;
  }

 private:
  static constexpr int side = 64;

  std::vector<std::uint32_t> texels_ = std::vector<std::uint32_t>(std::size_t{side} * side);
  std::vector<std::uint32_t> canvas_ = std::vector<std::uint32_t>(2 * texels_.size());
  std::optional<Bitmap> bitmap_;
  std::vector<ChunkRun> runs_;
};

}  // namespace

bool outruns(const Kernels& challenger, const Kernels& holder) {
  Trial trial;
  // Wide vectors take a while to wake, and to lower the clock. So each runs for a while by itself,
  // and its later rounds count.
  const auto best_of = [&](const Kernels& kernels) {
    auto best = std::chrono::nanoseconds::max();
    for (int round = 0; round < 24; ++round) {
      const std::chrono::nanoseconds own = trial.time(kernels);
      if (round >= 12) best = std::min(best, own);
    }
    return best;
  };
  const std::chrono::nanoseconds own = best_of(challenger);
  return own * 21 < best_of(holder) * 20;
}

}  // namespace rhomb
