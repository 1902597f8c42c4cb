#include "rhomb/renderer.hpp"

#include <cstring>

#include "core/numbers.hpp"
#include "core/worker_pool.hpp"
#include "pixel/band_drawer.hpp"
#include "pixel/bands.hpp"
#include "pixel/commands.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/output.hpp"
#include "pixel/renderer_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct Renderer::State {
  struct alignas(64) Worker {
    BandDrawer drawer;
    Output::Scratch scratch;
    std::vector<std::uint32_t> row;
  };

  explicit State(const RendererOptions& options)
      : kernels(kernels_for(options.simd)), pool(options.threads) {
    for (int i = 0; i < pool.size(); ++i) {
      workers.push_back(
          {BandDrawer(kernels), {}, std::vector<std::uint32_t>(BandBuffer::max_width)});
    }
  }

  template <typename Job>
  void for_each_band(const Rect& area, const Job& job) {
    if (!area.empty()) for_each_band(Bands(area), job);
  }

  template <typename Job>
  void for_each_band(const Bands& bands, const Job& job) {
    pool.run(bands.count(),
             [&](int index, int worker) { job(bands[index], workers[to_size(worker)]); });
  }

  const Kernels& kernels;
  WorkerPool pool;
  std::vector<Worker> workers;
  BandBins bins;
};

Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

const Kernels& RendererAccess::kernels(const Renderer& renderer) {
  return renderer.state_->kernels;
}

WorkerPool& RendererAccess::pool(Renderer& renderer) {
  return renderer.state_->pool;
}

int Renderer::threads() const {
  return state_->pool.size();
}

Simd Renderer::simd() const {
  return state_->kernels.simd;
}

void Renderer::draw(const DrawList& list, const SurfaceView& target, const Presentation& how) {
  const Output output(state_->kernels, target, how);
  if (output.area().empty()) return;
  const Commands& commands = DrawListAccess::commands(list);
  const Bands bands = commands.pictures.empty()
                          ? Bands(output.area())
                          : commands.pictures.front()->bands_for(output.area(), threads());
  const Rect shown = output.area().moved(how.origin);
  state_->bins.sort(bands, commands.commands, [&](const Command& command) {
    return intersect(command.bounds, shown).moved(-how.origin);
  });
  state_->for_each_band(bands, [&](const Rect& band, State::Worker& worker) {
    const std::span<const std::uint32_t> chosen = state_->bins[bands.row_of(band.y)];
    if (chosen.empty() && !commands.background) return;
    const BandBuffer canvas = output.open(band, !commands.background, worker.scratch);
    worker.drawer.draw(commands, chosen, canvas);
    output.close(canvas);
  });
}

void Renderer::copy(const ConstSurfaceView& source, const SurfaceView& target,
                    const Presentation& how) {
  const Output output(state_->kernels, target, how);
  const bool verbatim = source.format() == target.format() &&
                        source.format() != PixelFormat::mono && !how.mask &&
                        how.field == Field::both;
  const Rect area = intersect(output.area(), source.bounds().moved(-how.origin));
  state_->for_each_band(area, [&](const Rect& band, State::Worker& worker) {
    const int source_x = band.x + how.origin.x;
    for (int y = band.y; y < band.bottom(); ++y) {
      const std::byte* from = source.row(y + how.origin.y);
      if (verbatim) {
        const std::size_t pixel = row_bytes(source.format(), 1);
        std::memcpy(target.row(y) + pixel * to_size(band.x), from + pixel * to_size(source_x),
                    pixel * to_size(band.width));
      } else {
        state_->kernels.load_row(source.format(), from, source_x, band.width, worker.row.data());
        output.write(worker.row.data(), {band.x, y}, band.width);
      }
    }
  });
}

void Renderer::blend(const ConstSurfaceView& source, const SurfaceView& target,
                     std::uint8_t alpha) {
  if (source.size() != target.size() || source.format() != target.format()) {
    throw Error("to be blended, two surfaces must have the same size and format");
  }
  const Kernels& kernels = state_->kernels;
  const PixelFormat format = target.format();
  const Output output(kernels, target, {});
  state_->for_each_band(target.bounds(), [&](const Rect& band, State::Worker& worker) {
    if (format != PixelFormat::mono) {
      const auto mix = format == PixelFormat::rgb565 ? kernels.mix_565 : kernels.mix_8888;
      const std::size_t skip = row_bytes(format, band.x);
      for (int y = band.y; y < band.bottom(); ++y) {
        mix(target.row(y) + skip, source.row(y) + skip, band.width, alpha);
      }
      return;
    }
    const BandBuffer canvas = output.open(band, true, worker.scratch);
    for (int y = band.y; y < band.bottom(); ++y) {
      kernels.load_row(format, source.row(y), band.x, band.width, worker.row.data());
      kernels.mix_8888(reinterpret_cast<std::byte*>(canvas.at({band.x, y})),
                       std::as_bytes(std::span(worker.row)).data(), band.width, alpha);
    }
    output.close(canvas);
  });
}

}  // namespace rhomb
