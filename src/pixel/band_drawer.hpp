#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pixel/band_buffer.hpp"
#include "pixel/commands.hpp"
#include "pixel/coverage.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb {

/// Carries out commands on one band after another. Each worker has its own.
class BandDrawer {
 public:
  explicit BandDrawer(const Kernels& kernels) : kernels_(&kernels), span_(BandBuffer::max_width) {}

  /// Draws the list's background, if it has one, and then the `chosen` commands.
  void draw(const Commands& list, std::span<const std::uint32_t> chosen, const BandBuffer& canvas);

 private:
  void flush_chunks();
  void draw_command(const Command& command, const Commands& list, const Rect& area);
  void draw_rows(const Command& command, const Rect& area);
  void draw_rectangle(const Command& command, const Rect& area);
  void draw_warp(const Command& command, const Warping& warp, const Rect& area);
  void draw_shape(const Command& command, const Commands& list, const Rect& area);
  void sample(const Command& command, const Warping& warp, Point start, int count);
  void composite_span(Point start, int count, std::uint32_t factor, BlendMode blend);

  const Kernels* kernels_;
  BandBuffer canvas_;
  std::vector<ChunkRun> runs_;
  std::vector<std::uint32_t> span_;
  Coverage coverage_;
};

}  // namespace rhomb
