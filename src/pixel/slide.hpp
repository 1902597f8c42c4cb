#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "core/numbers.hpp"

namespace rhomb {

/// One step of a frame that scrolls by sliding through a buffer of twice its height.
///
/// Pixel (x, y) of the picture lives y * stride + x pixels past some address, so a pixel that stays
/// in view stays where it is. What leaves a row on one side makes room for what enters the next row
/// on the other. Only when the frame reaches an end of the buffer is it moved, to the other end.
class Slide {
 public:
  static constexpr int buffer_rows(int frame_rows) { return 2 * frame_rows + 2; }

  /// `shown` started `start` pixels into the buffer, and is empty if nothing is to be kept. The
  /// buffer has `rows`, which are enough for the view.
  Slide(const Rect& shown, std::ptrdiff_t start, const Rect& view, std::ptrdiff_t stride, int rows)
      : start_(stride * ((rows - view.height) / 2)) {
    const Rect kept = intersect(view, shown);
    if (kept.empty()) return;
    const auto offset = [&](Point step) { return step.y * stride + step.x; };
    const std::ptrdiff_t last_start = stride * (rows - view.height);
    start_ = start + offset(view.corner() - shown.corner());
    if (start_ >= 0 && start_ <= last_start) return;
    // A little room is left behind, so that going to and fro does not move it every time.
    const std::ptrdiff_t margin = stride * (view.height / 8);
    start_ = start_ > 0 ? margin : last_start - margin;
    from_ = start + offset(kept.corner() - shown.corner());
    to_ = start_ + offset(kept.corner() - view.corner());
    count_ = offset({kept.width, kept.height - 1});
  }

  [[nodiscard]] std::ptrdiff_t start() const { return start_; }

  /// Moves what is kept, if it has to be moved.
  void apply(void* buffer, std::size_t pixel_bytes) const {
    auto* bytes = static_cast<std::byte*>(buffer);
    std::memmove(bytes + to_size(to_) * pixel_bytes, bytes + to_size(from_) * pixel_bytes,
                 to_size(count_) * pixel_bytes);
  }

 private:
  std::ptrdiff_t start_;
  std::ptrdiff_t from_ = 0;
  std::ptrdiff_t to_ = 0;
  std::ptrdiff_t count_ = 0;
};

}  // namespace rhomb
