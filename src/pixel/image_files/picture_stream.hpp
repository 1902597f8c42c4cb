#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/worker_pool.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A picture as an encoder takes it: in strips of whole rows, made on all workers at once. The
/// strips do not depend on the number of workers, and so neither does a file.
class PictureStream {
 public:
  /// Gives an area of the picture, in any format, valid until that worker's next call.
  using Source = std::function<ConstSurfaceView(const Rect& area, int worker)>;
  /// Takes R, G, B, A bytes for part of a row. The pixel to its left lies just before them.
  using RowSink = std::function<void(Point start, const std::byte* rgba, int count)>;
  using StripJob = std::function<void(const Rect& strip, int worker)>;
  enum class Order { top_down, bottom_up };

  PictureStream(Size size, Source source, const PictureOptions& options, WorkerPool& pool);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int workers() const { return pool_->size(); }
  [[nodiscard]] const Kernels& kernels() const { return *kernels_; }

  /// Calls `encode` for every strip, on any worker, and then `write` on the same worker, in order.
  void for_each_strip(Order order, const StripJob& encode, const StripJob& write);
  /// Passes every pixel of a strip to `sink`.
  void read(const Rect& strip, int worker, const RowSink& sink) const;

 private:
  Size size_;
  Source source_;
  const Kernels* kernels_;
  std::function<void(double)> progress_;
  WorkerPool* pool_;
};

}  // namespace rhomb
