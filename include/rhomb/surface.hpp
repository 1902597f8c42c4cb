#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

enum class PixelFormat : std::uint8_t {
  xrgb8888,  ///< 0xXXRRGGBB in a native 32-bit word. The top byte means nothing.
  argb8888,  ///< 0xAARRGGBB in a native 32-bit word, premultiplied.
  rgb565,    ///< A native 16-bit word: see `pack_rgb565`.
  mono,      ///< One bit, 1 for white, the leftmost pixel in a byte's top bit. Drawing dithers.
};

/// The bytes that `width` pixels take.
std::size_t row_bytes(PixelFormat format, int width);

/// Pixels to read, in memory that someone else owns. Cheap to copy, like `std::span`.
class ConstSurfaceView {
 public:
  ConstSurfaceView() = default;
  /// `pixels` is the top row and `pitch` the bytes from one row to the next. The pitch may be odd
  /// or negative. Throws `Error` if it is shorter than a row.
  ConstSurfaceView(const void* pixels, Size size, std::ptrdiff_t pitch, PixelFormat format);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
  [[nodiscard]] std::ptrdiff_t pitch() const { return pitch_; }
  [[nodiscard]] PixelFormat format() const { return format_; }
  [[nodiscard]] const std::byte* row(int y) const { return pixels_ + y * pitch_; }
  /// One pixel, slowly. Throws `Error` outside the bounds.
  [[nodiscard]] Color at(Point p) const;
  /// Throws `Error` if `area` reaches outside or, in `mono`, starts in the middle of a byte.
  [[nodiscard]] ConstSurfaceView part(const Rect& area) const;

 private:
  const std::byte* pixels_ = nullptr;
  Size size_;
  std::ptrdiff_t pitch_ = 0;
  PixelFormat format_ = PixelFormat::argb8888;
};

/// Pixels to draw on, in memory that someone else owns: a window, a texture, a frame buffer.
class SurfaceView : public ConstSurfaceView {
 public:
  SurfaceView() = default;
  SurfaceView(void* pixels, Size size, std::ptrdiff_t pitch, PixelFormat format)
      : ConstSurfaceView(pixels, size, pitch, format) {}

  [[nodiscard]] std::byte* row(int y) const {
    return const_cast<std::byte*>(ConstSurfaceView::row(y));  // It was given as writable.
  }
  /// Writes one pixel, slowly, with no blending. Throws `Error` outside the bounds.
  void set(Point p, Color color) const;
  [[nodiscard]] SurfaceView part(const Rect& area) const;
};

/// @cond
namespace detail {

/// Not for games. It aligns within a plain block, because glibc 2.36 does not give a freed aligned
/// block to the next request of its size: a picture made in each frame would fill the heap.
template <typename Value>
struct AligningAllocator {
  using value_type = Value;

  Value* allocate(std::size_t count) {
    auto* block = static_cast<std::byte*>(operator new(count * sizeof(Value) + alignof(Value)));
    const auto gap = alignof(Value) - reinterpret_cast<std::uintptr_t>(block) % alignof(Value);
    block[gap - 1] = static_cast<std::byte>(gap);
    return reinterpret_cast<Value*>(block + gap);
  }
  void deallocate(Value* values, std::size_t /*count*/) {
    auto* start = reinterpret_cast<std::byte*>(values);
    operator delete(start - std::to_integer<int>(start[-1]));
  }
  friend bool operator==(AligningAllocator, AligningAllocator) = default;
};

}  // namespace detail
/// @endcond

/// Pixels with their memory. It converts to a view wherever one is wanted.
class Surface {
 public:
  Surface() = default;
  /// Every bit starts as 0: clear, or black. Throws `Error` past 2^30 pixels.
  explicit Surface(Size size, PixelFormat format = PixelFormat::argb8888);

  [[nodiscard]] Size size() const { return lines_.empty() ? Size{} : size_; }
  [[nodiscard]] PixelFormat format() const { return format_; }
  [[nodiscard]] SurfaceView view();
  [[nodiscard]] ConstSurfaceView view() const;
  operator SurfaceView() & { return view(); }
  operator ConstSurfaceView() & { return view(); }
  operator ConstSurfaceView() const& { return view(); }

 private:
  struct alignas(64) CacheLine {
    std::byte bytes[64];
  };
  std::vector<CacheLine, detail::AligningAllocator<CacheLine>> lines_;
  Size size_;
  PixelFormat format_ = PixelFormat::argb8888;
};

}  // namespace rhomb
