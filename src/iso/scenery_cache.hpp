#pragma once

#include <vector>

#include "iso/changes.hpp"
#include "iso/depth_buffer.hpp"
#include "iso/scenery_painter.hpp"

namespace rhomb::iso {

/// The scenery's colour and depth at one level. It is mended where the view has scrolled or grown,
/// or the world has changed.
class SceneryCache {
 public:
  /// Brings an area, which is not empty, up to date. It is lost if it ever outgrows `room`, which
  /// is at least as large.
  DepthCanvas keep(const Sight& sight, const Rect& area, Size room, SceneryPainter& painter,
                   WorkerPool& pool);
  /// The same for some more of its rows, so that it has them all after so many calls.
  void approach(const Sight& sight, const Rect& area, Size room, int calls, SceneryPainter& painter,
                WorkerPool& pool);
  /// Whether it is to have the depths at which its pixels are lit.
  void set_lit(bool is_lit, const Kernels& kernels);
  void invalidate() { kept_ = {}; }
  [[nodiscard]] int level() const { return level_; }

 private:
  [[nodiscard]] bool is_like(const Sight& sight) const {
    return level_ == sight.level() && heading_ == sight.heading->degrees;
  }
  void make_room(Size area, Size room);

  DepthBuffer buffer_;
  Size room_;
  int rows_ = 0;              // Of the buffer, that are in use. The others take no memory yet.
  std::ptrdiff_t start_ = 0;  // Of what is kept.
  Rect kept_;
  int level_ = 0;
  double heading_ = 0;
  bool is_lit_ = false;
  ChangeTracker changes_;
  std::vector<Rect> stale_;
};

}  // namespace rhomb::iso
