#pragma once

#include <cstdint>
#include <vector>

#include "pixel/band_buffer.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// The way out for finished pixels: a target's format, its clip, its window mask and its field.
class Output {
 public:
  /// Memory for a band that cannot be drawn in place. Each worker has its own.
  using Scratch = Surface;

  /// Throws `Error` if the mask does not suit the target.
  Output(const Kernels& kernels, const SurfaceView& target, const Presentation& how);

  /// The pixels of the target that may be written.
  [[nodiscard]] const Rect& area() const { return area_; }

  /// A canvas for a band of the target. It holds the target's pixels if `keep` is set.
  BandBuffer open(const Rect& band, bool keep, Scratch& scratch) const;
  /// Brings a canvas from `open` to the target.
  void close(const BandBuffer& canvas) const;

  /// Writes part of one of the target's rows.
  void write(const std::uint32_t* pixels, Point start, int count) const;

 private:
  const Kernels* kernels_;
  SurfaceView target_;
  Presentation how_;
  Rect area_;
  bool in_place_;
};

}  // namespace rhomb
