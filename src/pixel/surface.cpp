#include "rhomb/surface.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

constexpr std::int64_t max_surface_pixels = std::int64_t{1} << 30;

void require_size(Size size) {
  if (size.width < 0 || size.height < 0 || size.width > max_coordinate ||
      size.height > max_coordinate) {
    throw Error(fmt::format("a surface cannot be {}x{} pixels", size.width, size.height));
  }
}

void require_inside(Size size, const Rect& area) {
  if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 ||
      area.width > size.width - area.x || area.height > size.height - area.y) {
    throw Error(fmt::format("the area {},{},{},{} reaches outside a surface of {}x{}", area.x,
                            area.y, area.width, area.height, size.width, size.height));
  }
}

/// Rows start on cache lines, unless they are so short that this would waste most of the memory.
std::ptrdiff_t owned_pitch(PixelFormat format, int width) {
  const auto bytes = static_cast<std::ptrdiff_t>(row_bytes(format, width));
  const std::ptrdiff_t unit = bytes < 256 ? 4 : 64;
  return ceil_div(bytes, unit) * unit;
}

}  // namespace

std::size_t row_bytes(PixelFormat format, int width) {
  if (format == PixelFormat::mono) return (to_size(width) + 7) / 8;
  return to_size(width) * (format == PixelFormat::rgb565 ? 2 : 4);
}

ConstSurfaceView::ConstSurfaceView(const void* pixels, Size size, std::ptrdiff_t pitch,
                                   PixelFormat format)
    : pixels_(static_cast<const std::byte*>(pixels)), size_(size), pitch_(pitch), format_(format) {
  require_size(size);
  if (size.empty()) {
    pitch_ = 0;
  } else if (pixels == nullptr) {
    throw Error("a surface was given no memory");
  } else if (to_size(std::abs(pitch)) < row_bytes(format, size.width)) {
    throw Error(fmt::format("a pitch of {} bytes is shorter than a row of {} bytes", pitch,
                            row_bytes(format, size.width)));
  }
}

Color ConstSurfaceView::at(Point p) const {
  require_inside(size_, Rect::at(p, {1, 1}));
  std::uint32_t pixel = 0;
  kernels_for(Simd::best).load_row(format_, row(p.y), p.x, 1, &pixel);
  return unpack_argb(pixel);
}

ConstSurfaceView ConstSurfaceView::part(const Rect& area) const {
  require_inside(size_, area);
  if (area.empty()) return {nullptr, {}, 0, format_};
  if (format_ == PixelFormat::mono && area.x % 8 != 0) {
    throw Error("a part of a one-bit surface must start at a multiple of 8 pixels");
  }
  return {row(area.y) + row_bytes(format_, area.x), area.size(), pitch_, format_};
}

void SurfaceView::set(Point p, Color color) const {
  require_inside(size(), Rect::at(p, {1, 1}));
  const std::uint32_t pixel = pack_argb(color);
  kernels_for(Simd::best).store_row(format(), &pixel, 1, row(p.y), p.x, p);
}

SurfaceView SurfaceView::part(const Rect& area) const {
  const ConstSurfaceView inner = ConstSurfaceView::part(area);
  return {const_cast<std::byte*>(inner.row(0)), inner.size(), inner.pitch(), format()};
}

Surface::Surface(Size size, PixelFormat format) : size_(size), format_(format) {
  require_size(size);
  if (area_of(size) > max_surface_pixels) {
    throw Error(fmt::format("a surface of {}x{} is past the limit of 2^30 pixels", size.width,
                            size.height));
  }
  lines_.resize(to_size(ceil_div<std::int64_t>(owned_pitch(format, size.width) * size.height, 64)));
}

SurfaceView Surface::view() {
  return {lines_.data(), size(), owned_pitch(format_, size_.width), format_};
}

ConstSurfaceView Surface::view() const {
  return {lines_.data(), size(), owned_pitch(format_, size_.width), format_};
}

}  // namespace rhomb
