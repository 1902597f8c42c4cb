#include "pixel/image_files/picture_stream.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/bands.hpp"
#include "pixel/rows.hpp"

namespace rhomb {

PictureStream::PictureStream(Size size, Source source, const PictureOptions& options,
                             WorkerPool& pool)
    : size_(size),
      source_(std::move(source)),
      kernels_(&kernels_for(options.renderer.simd)),
      progress_(options.progress),
      pool_(&pool) {}

void PictureStream::for_each_strip(Order order, const StripJob& encode, const StripJob& write) {
  constexpr int pixels_in_strip = 1 << 18;
  const int rows = std::clamp(pixels_in_strip / size_.width, 1, 64);
  const int count = ceil_div(size_.height, rows);
  const auto strip = [&](int index) {
    const int top = (order == Order::top_down ? index : count - 1 - index) * rows;
    return Rect{0, top, size_.width, std::min(rows, size_.height - top)};
  };
  pool_->run_in_order(
      count, [&](int index, int worker) { encode(strip(index), worker); },
      [&](int index, int worker) {
        write(strip(index), worker);
        if (progress_) progress_((index + 1.0) / count);
      });
}

void PictureStream::read(const Rect& strip, int worker, const RowSink& sink) const {
  // Each block is converted while it is still in the cache.
  const int width = std::min(BandBuffer::max_width, Bands::pixels_in_band() / strip.height /
                                                        BandBuffer::line * BandBuffer::line);
  std::vector<std::uint32_t> last_in_row(to_size(strip.height));
  alignas(64) std::array<std::uint32_t, BandBuffer::line + BandBuffer::max_width> buffer{};
  std::uint32_t* const row = buffer.data() + BandBuffer::line;
  auto* const rgba = reinterpret_cast<std::byte*>(row);
  for (int x = 0; x < strip.width; x += width) {
    const int count = std::min(width, strip.width - x);
    const ConstSurfaceView block = source_({x, strip.y, count, strip.height}, worker);
    for (int y = 0; y < strip.height; ++y) {
      kernels_->load_row(block.format(), block.row(y), 0, count, row);
      kernels_->to_rgba(row, count, rgba);
      row[-1] = std::exchange(last_in_row[to_size(y)], row[count - 1]);
      sink({x, strip.y + y}, rgba, count);
    }
  }
}

}  // namespace rhomb
