#include "iso/height_rows.hpp"

#include <algorithm>
#include <cmath>

namespace rhomb::iso {
namespace {

/// One of the ground's axes, along a row of pixels. The borders of patches are found by adding
/// integers, so they do not depend on where the walk starts.
class AxisWalk {
 public:
  /// The coordinate is `at_zero + slope * x` at column x.
  AxisWalk(double at_zero, double slope, int x) {
    patch = floor_to_int(at_zero);
    at_zero -= patch;
    if (std::abs(slope) < 0x1p-26) {
      constant_ = static_cast<float>(at_zero);
      return;
    }
    step = static_cast<float>(slope);
    period_ = static_cast<std::int64_t>(one / slope);
    const auto origin = static_cast<std::int64_t>(-at_zero / slope * one);
    const std::int64_t away = x * one - origin;
    const std::int64_t passed = period_ > 0 ? floor_div(away, period_) : floor_div(-away, -period_);
    patch += static_cast<int>(passed);
    zero_ = origin + passed * period_;
    entry = column_past(period_ > 0 ? zero_ : zero_ + period_);
    find_exit();
  }

  /// From 0 to 1 across the patch.
  [[nodiscard]] float fraction_at(int x) const {
    return constant_ + static_cast<float>(x * one - zero_) * (step / one);
  }

  void advance() {
    patch += period_ > 0 ? 1 : -1;
    zero_ += std::abs(period_);
    entry = exit;
    find_exit();
  }

  int patch = 0;
  int entry = -max_coordinate;
  int exit = INT_MAX;
  float step = 0;

 private:
  static constexpr int bits = 24;
  static constexpr std::int64_t one = 1 << bits;

  [[nodiscard]] int column_past(std::int64_t border) const {
    return static_cast<int>((period_ > 0 ? border + one - 1 : border + one) >> bits);
  }
  void find_exit() { exit = column_past(period_ > 0 ? zero_ + period_ : zero_); }

  std::int64_t period_ = 0;
  std::int64_t zero_ = 0;  // The column at which the fraction is 0.
  float constant_ = 0;
};

}  // namespace

void HeightRows::Patch::stretch_over(const std::array<float, 4>& corners) {
  degree = 1;
  factors[0] = corners[0];
  factors[1] = corners[1] - corners[0];
  factors[4] = corners[2] - corners[0];
  factors[5] = corners[3] - corners[2] - factors[1];
}

void HeightRows::make(Patch& patch) const {
  const world::HeightField& field = world_->heights;
  const auto in_pixels = [&](Fixed height) {
    return static_cast<float>(height.to_double() * z_unit_);
  };
  std::array<float, 16>& factors = patch.factors;
  patch.degree = 0;
  if (field.smoothing() == Smoothing::steps) {
    // Cliffs at the edge of the world go down to 0.
    const bool inside = world_->cells.contains(world_->lattice.cell_of(patch.square));
    factors[0] = std::min(in_pixels(field.of_square(patch.square)), inside ? HUGE_VALF : 0);
    return;
  }
  if (is_coarse_) {
    const auto at = [&](int x, int y) {
      return in_pixels(field.of_square({patch.square.x + x, patch.square.y + y}));
    };
    return patch.stretch_over({at(0, 0), at(1, 0), at(0, 1), at(1, 1)});
  }
  const world::HeightField::Controls controls = field.controls(patch.square);
  std::array<std::array<float, 4>, 4> h{};
  for (std::size_t i = 0; i < 16; ++i) {
    h[i / 4][i % 4] = in_pixels(controls[i / 4][i % 4]);
    if (controls[i / 4][i % 4] != controls[0][0]) patch.degree = 1;
  }
  factors[0] = h[1][1];
  if (patch.degree == 0) return;
  if (field.smoothing() == Smoothing::bilinear)
    return patch.stretch_over({h[1][1], h[1][2], h[2][1], h[2][2]});
  patch.degree = 3;
  for (std::array<float, 4>& row : h) row = world::spline_through(row);
  for (std::size_t i = 0; i < 4; ++i) {
    const std::array column = world::spline_through<float>({h[0][i], h[1][i], h[2][i], h[3][i]});
    for (std::size_t j = 0; j < 4; ++j) factors[4 * j + i] = column[j];
  }
}

const HeightRows::Patch& HeightRows::patch_at(Cell square) {
  Patch& patch =
      patches_[to_size((square.y & (table_side - 1)) * table_side + (square.x & (table_side - 1)))];
  if (patch.round != round_ || patch.square != square) {
    patch.square = square;
    patch.round = round_;
    make(patch);
  }
  return patch;
}

void HeightRows::evaluate(Point start, int count, float* heights) {
  // So few spans that none can push another's patch out of the table.
  const double squares_a_pixel =
      std::max({std::abs(to_ground_.x_axis.x), std::abs(to_ground_.x_axis.y), 1.0});
  const auto most_spans = to_size(std::max(table_side / ceil_to_int(squares_a_pixel), 1));
  // A step is one square, and holds a whole pixel. A smooth patch runs from centre to centre, and
  // gives the height of a pixel's top edge, where the stretch of the row above ends.
  const Vec2 at_zero = world_->heights.smoothing() == Smoothing::steps
                           ? to_ground_({0.5, start.y + 0.5})
                           : to_ground_(to_vec2(Point{0, start.y}) + Vec2{0.5, 0}) - Vec2{0.5, 0.5};
  AxisWalk u(at_zero.x, to_ground_.x_axis.x, start.x);
  AxisWalk v(at_zero.y, to_ground_.x_axis.y, start.x);
  const int end = start.x + count;
  for (int x = start.x; x < end;) {
    spans_.clear();
    while (x < end && spans_.size() < most_spans) {
      const Patch& patch = patch_at({u.patch, v.patch});
      const int entry = std::max(u.entry, v.entry);
      const int exit = std::min({u.exit, v.exit, end});
      spans_.push_back({patch.factors.data(), patch.degree, x - start.x, exit - x, x - entry,
                        u.fraction_at(entry), v.fraction_at(entry)});
      x = exit;
      while (u.exit <= x) u.advance();
      while (v.exit <= x) v.advance();
    }
    kernels_->evaluate_heights(spans_, u.step, v.step, heights);
  }
}

}  // namespace rhomb::iso
