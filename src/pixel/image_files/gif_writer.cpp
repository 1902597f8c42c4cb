#include <algorithm>
#include <cstring>
#include <exception>
#include <utility>
#include <vector>

#include <cgif.h>
#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pixel/image_files/encoders.hpp"
#include "pixel/image_files/palette.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct GifWriter::State {
  void check(bool succeeded) const {
    if (failure) std::rethrow_exception(failure);
    if (!succeeded) throw Error(file->path(), "GIF encoding failed");
  }

  /// cgif would leak what it holds if an exception went through it.
  static int write(void* context, const std::uint8_t* bytes, std::size_t count) {
    State& self = *static_cast<State*>(context);
    try {
      self.file->write(std::as_bytes(std::span(bytes, count)));
      return 0;
    } catch (...) {
      self.failure = std::current_exception();
      return -1;
    }
  }

  OutputFile* file = nullptr;
  CGIF* gif = nullptr;
  std::exception_ptr failure;
  std::int64_t elapsed = 0;  // In milliseconds.
};

GifWriter::GifWriter(OutputFile& file, Size size, bool animated)
    : state_(std::make_unique<State>()) {
  constexpr int max_side = 65535;
  if (std::max(size.width, size.height) > max_side || area_of(size) > 1 << 27) {
    throw Error(file.path(),
                fmt::format("{}x{} pixels are past the limit for GIF of {} a side and 2^27 in all",
                            size.width, size.height, max_side));
  }
  state_->file = &file;
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_NO_GLOBAL_TABLE | (animated ? CGIF_ATTR_IS_ANIMATED : 0);
  config.width = static_cast<std::uint16_t>(size.width);
  config.height = static_cast<std::uint16_t>(size.height);
  config.numLoops = CGIF_INFINITE_LOOP;
  config.pWriteFn = State::write;
  config.pContext = state_.get();
  state_->gif = cgif_newgif(&config);
  state_->check(state_->gif != nullptr);
}

GifWriter::~GifWriter() {
  if (state_->gif != nullptr) cgif_close(state_->gif);
}

void GifWriter::add(PictureStream& frame, int milliseconds) {
  const std::size_t width = to_size(frame.size().width);
  std::vector<Color> pixels(to_size(area_of(frame.size())));
  frame.for_each_strip(
      PictureStream::Order::top_down,
      [&](const Rect& strip, int worker) {
        frame.read(strip, worker, [&](Point start, const std::byte* rgba, int count) {
          std::memcpy(&pixels[to_size(start.y) * width + to_size(start.x)].r, rgba,
                      4 * to_size(count));
        });
      },
      [](const Rect& /*strip*/, int /*worker*/) {});
  IndexedPixels indexed = reduce_to_palette(pixels);
  std::vector<std::uint8_t> palette;
  for (const Color color : indexed.palette)
    palette.insert(palette.end(), {color.r, color.g, color.b});

  // GIF counts in hundredths of a second. Rounding the running time keeps the pace right.
  const std::int64_t start = std::exchange(state_->elapsed, state_->elapsed + milliseconds);
  const std::int64_t delay = (state_->elapsed + 5) / 10 - (start + 5) / 10;

  CGIF_FrameConfig config{};
  config.pLocalPalette = palette.data();
  config.numLocalPaletteEntries = static_cast<std::uint16_t>(indexed.palette.size());
  config.pImageData = indexed.indices.data();
  config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_ALPHA;
  config.transIndex = 0;
  config.delay = static_cast<std::uint16_t>(std::min<std::int64_t>(delay, 65535));
  state_->check(cgif_addframe(state_->gif, &config) == CGIF_OK);
}

void GifWriter::finish() {
  state_->check(cgif_close(std::exchange(state_->gif, nullptr)) == CGIF_OK);
}

}  // namespace rhomb
