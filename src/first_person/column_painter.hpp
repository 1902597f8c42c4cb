#pragma once

#include <vector>

#include "first_person/columns.hpp"
#include "looks/skin.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {

using looks::Skin;

/// A point in the upright plane through the ray of one column.
struct Station {
  double distance;
  double rise;  ///< Above the eye.
  double light = 128;
};

/// A skin on a wall, which repeats after `size` cells and is darker by `light` levels.
struct Hanging {
  const Skin* skin;
  Vec2 size;
  int light = 0;
};

/// How a surface is lit and marked.
struct Finish {
  int light = 255;  ///< A room's.
  std::uint32_t factor = white_pixel;
  std::uint32_t mark = 0;
};

/// Draws into a layer against its nearness, one column of one surface at a time.
class ColumnPainter {
 public:
  /// Rows of a column in which nothing can show that is farther off than this.
  struct Cover {
    int top = 0;
    int bottom = 0;
    double distance = Extent::endless;
  };

  void start(const Projection& projection, const Layer& layer, const Kernels& kernels);
  [[nodiscard]] const Layer& layer() const { return layer_; }
  [[nodiscard]] const Cover& cover(int x) const { return covers_[to_size(x - layer_.area.x)]; }
  /// The first row whose centre is not above this one, held within the layer.
  [[nodiscard]] int row_at(double row) const {
    return static_cast<int>(
               std::clamp<double>(row + 1.5, layer_.area.y + 1, layer_.area.bottom() + 1)) -
           1;
  }

  /// An upright surface between two rows. Its texture hangs from `hung` above the eye, and `along`
  /// is in cells across it. `bias` brings it so much nearer for the test.
  void wall(int x, int top, int bottom, double distance, const Hanging& face, double along,
            double hung, const Finish& finish, double bias = 0);
  /// A surface between two stations, no lower than row `limit`. `start` and `ray` are where on the
  /// face the eye is, and the way for each cell of distance.
  void slant(int x, Station near, Station far, int limit, const Skin& skin, Vec2 start, Vec2 ray,
             const Finish& finish, int level = 0);
  /// For walls that are made elsewhere.
  std::vector<WallColumn>& walls() { return walls_; }
  /// Whether what is added from now on is blended. It then hides nothing.
  void blend(bool blends) { blends_ = blends; }
  void flush();

 private:
  /// Cuts off what the cover hides. False if nothing is left.
  bool uncovered(int x, int& top, int& bottom, double distance) const;
  static std::uint32_t factor_at(const Finish& finish, int level);

  const Projection* projection_ = nullptr;
  const Kernels* kernels_ = nullptr;
  Layer layer_{};
  bool blends_ = false;
  std::vector<Cover> covers_;
  std::vector<WallColumn> walls_;
  std::vector<SlantColumn> slants_;
};

}  // namespace rhomb::first_person
