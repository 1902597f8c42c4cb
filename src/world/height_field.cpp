#include "world/height_field.hpp"

namespace rhomb::world {
namespace {

/// What each control of a Catmull-Rom curve counts at `t`, in a `Fixed`'s least steps. They sum
/// to 1.
std::array<std::int64_t, 4> spline_weights(Fixed share) {
  const std::int64_t t = share.raw();
  const std::int64_t square = t * t;
  const std::int64_t cube = square * t >> Fixed::fraction_bits;
  const std::int64_t line = t * Fixed::one;
  constexpr int shift = Fixed::fraction_bits + 1;
  const std::array outer{(2 * square - cube - line) >> shift,
                         (4 * square - 3 * cube + line) >> shift, (cube - square) >> shift};
  return {outer[0], Fixed::one - outer[0] - outer[1] - outer[2], outer[1], outer[2]};
}

/// The coordinates of a patch's controls along one axis. Past the outermost centres all four are
/// the same, so that the ground holds level.
std::array<int, 4> controls_along(int patch, int first, int last) {
  if (patch < first) return {first, first, first, first};
  if (patch >= last) return {last, last, last, last};
  return {std::max(patch - 1, first), patch, patch + 1, std::min(patch + 2, last)};
}

}  // namespace

Fixed HeightField::of_square(Cell square) const {
  const Cell cell = lattice_->cell_of(square);
  return of_cell({std::clamp(cell.x, cells_.first.x, cells_.end.x - 1),
                  std::clamp(cell.y, cells_.first.y, cells_.end.y - 1)});
}

HeightField::Controls HeightField::controls(Cell square) const {
  Controls result;
  if (const std::int16_t* first = lattice_->is_staggered()
                                      ? nullptr
                                      : heights_.square_at({square.x - 1, square.y - 1}, 4)) {
    for (std::size_t i = 0; i < 16; ++i)
      result[i / 4][i % 4] =
          Fixed::from_raw(first[i / 4 * Chunked<std::int16_t>::side + i % 4] * unit);
    return result;
  }
  const std::array xs = controls_along(square.x, cells_.first.x, cells_.end.x - 1);
  const std::array ys = controls_along(square.y, cells_.first.y, cells_.end.y - 1);
  for (std::size_t j = 0; j < 4; ++j) {
    for (std::size_t i = 0; i < 4; ++i) {
      result[j][i] =
          lattice_->is_staggered()
              ? of_square({square.x + static_cast<int>(i) - 1, square.y + static_cast<int>(j) - 1})
              : of_cell({xs[i], ys[j]});
    }
  }
  return result;
}

Fixed HeightField::at(Position position) const {
  if (is_level()) return 0;
  if (smoothing_ == Smoothing::steps) return of_square({position.x.floor(), position.y.floor()});
  const Cell patch{(position.x - 0.5).floor(), (position.y - 0.5).floor()};
  const Fixed u = position.x - 0.5 - patch.x;
  const Fixed v = position.y - 0.5 - patch.y;
  if (u == 0 && v == 0) return of_square(patch);
  const Controls h = controls(patch);
  if (smoothing_ == Smoothing::spline) {
    const std::array across = spline_weights(u);
    const std::array down = spline_weights(v);
    std::int64_t sum = 0;
    for (std::size_t j = 0; j < 4; ++j) {
      sum += down[j] * (across[0] * h[j][0].raw() + across[1] * h[j][1].raw() +
                        across[2] * h[j][2].raw() + across[3] * h[j][3].raw());
    }
    return Fixed::from_raw(sum >> 2 * Fixed::fraction_bits);
  }
  const Fixed back = h[1][1] + (h[1][2] - h[1][1]) * u;
  return back + (h[2][1] + (h[2][2] - h[2][1]) * u - back) * v;
}

HeightRange HeightField::with_overshoot(HeightRange controls) const {
  if (smoothing_ != Smoothing::spline) return controls;
  // The weights' magnitudes sum to 1.25 at most along each axis.
  const Fixed swing = (controls.high - controls.low) * ((1.25 * 1.25 - 1) / 2);
  return {controls.low - swing, controls.high + swing};
}

HeightRange HeightField::range(const Box& box) const {
  constexpr int longest_scan = 32;
  if (std::max(box.high.x - box.low.x, box.high.y - box.low.y) > longest_scan) return range();
  const Fixed first = of_square({box.low.x.floor(), box.low.y.floor()});
  HeightRange found{first, first};
  for (int y = box.low.y.floor() - reach; y <= box.high.y.floor() + reach; ++y) {
    for (int x = box.low.x.floor() - reach; x <= box.high.x.floor() + reach; ++x) {
      found.add(of_square({x, y}));
    }
  }
  return with_overshoot(found);
}

void HeightField::set(Cell cell, Fixed height) {
  const auto stored = static_cast<std::int16_t>(floor_div(height.raw() + unit / 2, unit));
  raised_cells_ += static_cast<int>(stored != 0) - static_cast<int>(heights_[cell] != 0);
  heights_.set(cell, stored);
  range_.add(of_cell(cell));
  for_each_cell({{(cell.x - reach) >> region_bits, (cell.y - reach) >> region_bits},
                 {((cell.x + reach) >> region_bits) + 1, ((cell.y + reach) >> region_bits) + 1}},
                [&](Cell region) { edited_.insert(region); });
}

Fixed HeightField::roughness_of(Cell region) const {
  constexpr int side = 1 << region_bits;
  Fixed most;
  for_each_cell(
      {{region.x * side, region.y * side}, {(region.x + 1) * side, (region.y + 1) * side}},
      [&](Cell cell) {
        if (!cells_.contains(cell)) return;
        const Cell square = lattice_->square_of(cell);
        const auto at = [&](int x, int y) { return of_square({square.x + x, square.y + y}); };
        const Fixed own = of_cell(cell);
        const Fixed next_x = at(1, 0) - own;
        const Fixed next_y = at(0, 1) - own;
        for (const Fixed bend : {next_x + at(-1, 0) - own, next_y + at(0, -1) - own,
                                 at(1, 1) - own - next_x - next_y}) {
          most = std::max({most, bend, -bend});
        }
      });
  return most;
}

Fixed HeightField::roughness() const {
  const std::lock_guard lock(mutex_);
  if (edited_.empty()) return roughness_;
  for (const Cell region : edited_) regions_[region] = roughness_of(region);
  edited_.clear();
  roughness_ = 0;
  for (const auto& [region, own] : regions_) roughness_ = std::max(roughness_, own);
  return roughness_;
}

}  // namespace rhomb::world
