#pragma once

#include <vector>

#include "core/large_array.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb {

/// A canvas of blocks, with a coarse copy of its depth that tells quickly what is hidden.
class Tile {
 public:
  /// So many pixels a side stay in the cache.
  static constexpr int side = 128;

  /// It has the whole blocks around the area, with what they last held.
  BlockCanvas& start(const Rect& area, const Kernels& kernels);
  [[nodiscard]] const BlockCanvas& canvas() const { return canvas_; }
  /// Nothing is drawn then, at any depth.
  void clear(std::uint32_t color);
  /// False unless all within the bounds is known to be nearer. Call it only after `clear`.
  bool hides(const Rect& bounds, float inverse_depth);
  /// The primitives lie within the bounds.
  void draw(const PrimitiveList& list, std::size_t first, std::size_t end, const Rect& bounds);
  void draw(const MeshDraw& mesh);

 private:
  static constexpr int cell_bits = 4;

  struct Coarse {
    float farthest = 0;
    bool is_stale = false;  ///< Then all in it may be nearer than that.
  };

  [[nodiscard]] CellRange cells_in(const Rect& bounds) const;
  void mark_stale(const Rect& bounds);
  Coarse& coarse_at(Cell cell) { return coarse_[to_size(cell.x * rows_ + cell.y)]; }

  BlockCanvas canvas_{};
  const Kernels* kernels_ = nullptr;
  LargeArray<std::uint32_t> colors_;
  LargeArray<float> inverse_depth_;
  std::vector<Coarse> coarse_;
  int rows_ = 0;
};

}  // namespace rhomb
