#include "pixel/output.hpp"

#include <cmath>
#include <cstdlib>

#include "core/numbers.hpp"
#include "pixel/bands.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

bool holds_aligned_words(const ConstSurfaceView& surface) {
  return row_bytes(surface.format(), 1) == 4 && surface.pitch() % 4 == 0 &&
         reinterpret_cast<std::uintptr_t>(surface.row(0)) % 4 == 0;
}

/// The first column from `x` on whose bit is not `value`, or `end`.
int skip_bits(const std::byte* row, int x, int end, bool value) {
  const std::byte all = value ? std::byte{0xFF} : std::byte{0};
  while (x < end) {
    if (x % 8 == 0 && row[x / 8] == all) {
      x += 8;
    } else if (((row[x / 8] ^ all) & std::byte{0x80} >> x % 8) == std::byte{0}) {
      ++x;
    } else {
      return x;
    }
  }
  return end;
}

Rect writable_area(const SurfaceView& target, const Presentation& how) {
  if (how.mask && (how.mask->format() != PixelFormat::mono || how.mask->size() != target.size())) {
    throw Error("a window mask must be a one-bit surface of the target's size");
  }
  if (std::abs(std::int64_t{how.origin.x}) > max_coordinate ||
      std::abs(std::int64_t{how.origin.y}) > max_coordinate) {
    throw Error("the origin is past the limit of 2^29 pixels");
  }
  return intersect(target.bounds(), how.clip.value_or(target.bounds()));
}

}  // namespace

Output::Output(const Kernels& kernels, const SurfaceView& target, const Presentation& how)
    : kernels_(&kernels),
      target_(target),
      how_(how),
      area_(writable_area(target, how)),
      in_place_(holds_aligned_words(target) && !how.mask && how.field == Field::both) {}

BandBuffer Output::open(const Rect& band, bool keep, Scratch& scratch) const {
  BandBuffer canvas{.area = band.moved(how_.origin),
                    .opaque = target_.format() != PixelFormat::argb8888};
  if (in_place_) {
    canvas.pixels = words_of(target_, band.y) + band.x;
    canvas.stride = target_.pitch() / 4;
    return canvas;
  }
  // An odd number of cache lines a row spreads a column over all of the cache's sets.
  canvas.stride = std::ptrdiff_t{ceil_div(band.width, BandBuffer::line) | 1} * BandBuffer::line;
  const int needed = static_cast<int>(canvas.stride) * band.height;
  if (scratch.size().width < needed) scratch = Surface({needed, 1});
  canvas.pixels = words_of(scratch.view(), 0);
  for (int y = 0; keep && y < band.height; ++y) {
    kernels_->load_row(target_.format(), target_.row(band.y + y), band.x, band.width,
                       canvas.pixels + y * canvas.stride);
  }
  return canvas;
}

void Output::close(const BandBuffer& canvas) const {
  if (in_place_) return;
  for (int y = canvas.area.y; y < canvas.area.bottom(); ++y) {
    const Point start{canvas.area.x, y};
    write(canvas.at(start), start - how_.origin, canvas.area.width);
  }
}

void Output::write(const std::uint32_t* pixels, Point start, int count) const {
  if (how_.field == (start.y % 2 == 0 ? Field::odd : Field::even)) return;
  const int end = start.x + count;
  for (int x = start.x; x < end;) {
    int stop = end;
    if (how_.mask) {
      x = skip_bits(how_.mask->row(start.y), x, end, false);
      stop = skip_bits(how_.mask->row(start.y), x, end, true);
    }
    // The dither belongs to the picture, so that parts of it join and scrolling does not shimmer.
    kernels_->store_row(target_.format(), pixels + (x - start.x), stop - x, target_.row(start.y), x,
                        Point{x, start.y} + how_.origin);
    x = stop;
  }
}

Surface oval_mask(Size size) {
  Surface mask(size, PixelFormat::mono);
  const std::vector<std::uint32_t> white(to_size(size.width), white_pixel);
  for (int y = 0; y < mask.size().height; ++y) {
    const double rise = (2 * y + 1.0) / size.height - 1;
    const int margin = round_to_int((1 - std::sqrt(1 - rise * rise)) * size.width / 2);
    kernels_for(Simd::best)
        .store_row(PixelFormat::mono, white.data(), size.width - 2 * margin, mask.view().row(y),
                   margin, {});
  }
  return mask;
}

}  // namespace rhomb
