// Within a picture, a place is given by x - y across and by x + y - lift * z down.

#include "formats/tiled/guess/box_fit.hpp"

#include <algorithm>
#include <cmath>

#include "pixel/rows.hpp"

namespace rhomb::tiled {
namespace {

using Kind = BoxFit::Kind;

/// The top and the bottom of a picture in some of its columns.
struct Silhouette {
  struct Column {
    double across;
    double top;
    double bottom;
  };

  Silhouette(const ConstSurfaceView& art, Vec2 centre, const world::Lattice& lattice) {
    const Vec2 unit = lattice.to_pixels().x_axis;
    lift = lattice.z_unit() / unit.y;
    pixel = {1 / unit.x, 1 / unit.y};
    const int gap = std::max(floor_to_int(unit.x / 32), 1);
    std::int64_t within = 0;
    std::int64_t shown = 0;
    for (int x = 0; x < art.size().width; ++x) {
      int top = art.size().height;
      int bottom = 0;
      for (int y = 0; y < art.size().height; ++y) {
        const std::uint32_t own = words_of(art, y)[x];
        if (own >> 31 == 0 || world::is_shadow(own)) continue;
        top = std::min(top, y);
        bottom = y + 1;
        ++shown;
      }
      if (top >= bottom) continue;
      within += bottom - top;
      left = std::min(left, (x - centre.x) * pixel.x);
      right = (x + 1 - centre.x) * pixel.x;
      if (x % gap == 0)
        columns.push_back({(x + 0.5 - centre.x) * pixel.x, (top - centre.y) * pixel.y,
                           (bottom - centre.y) * pixel.y});
    }
    step = gap * pixel.x;
    solidity = static_cast<double>(shown) / static_cast<double>(std::max<std::int64_t>(within, 1));
  }

  [[nodiscard]] double width() const { return right - left; }

  std::vector<Column> columns;
  double left = Extent::endless;
  double right = 0;
  double step;      ///< From one column to the next.
  double solidity;  ///< The share between its tops and bottoms that shows.
  double lift;
  Vec2 pixel;
};

/// A base, and how high it is as a share of the highest.
struct Part {
  Extent base;
  double share = 1;
};

struct Trial {
  Kind kind = Kind::none;
  std::vector<Part> parts{};
  double low = 0;
  double height = 0;
  /// The mean distances of its edges from the picture's.
  double top_error = Extent::endless;
  double bottom_error = Extent::endless;

  [[nodiscard]] double error() const { return (top_error + bottom_error) / 2; }
};

double quantile(std::vector<double>& values, double share) {
  const auto chosen = values.begin() + floor_to_int(share * (count_of(values) - 1));
  std::nth_element(values.begin(), chosen, values.end());
  return *chosen;
}

/// Finds the heights at which some parts suit a picture best. With `has_gap`, the picture's bottom
/// may rise over theirs, as under an arch.
Trial tried(const Silhouette& art, Kind kind, std::vector<Part> parts, bool has_gap = false) {
  const auto for_each_part = [&](double across, const auto& visit) {
    for (const auto& [base, share] : parts) {
      if (across < base.low.x - base.high.y - art.step ||
          across > base.high.x - base.low.y + art.step)
        continue;
      visit(std::max(2 * base.low.x - across, 2 * base.low.y + across),
            std::min(2 * base.high.x - across, 2 * base.high.y + across), share);
    }
  };
  std::vector<double> lows;
  std::vector<const Silhouette::Column*> covered;
  for (const Silhouette::Column& column : art.columns) {
    double lowest = -Extent::endless;
    for_each_part(column.across,
                  [&](double, double front, double) { lowest = std::max(lowest, front); });
    if (lowest == -Extent::endless) continue;
    covered.push_back(&column);
    lows.push_back((lowest - column.bottom) / art.lift);
  }
  if (4 * covered.size() < 3 * art.columns.size()) return {};
  std::vector<double> sorted = lows;
  Trial trial{kind, {}, quantile(sorted, has_gap ? 0.15 : 0.5), 0, 0, 0};
  std::vector<double> heights;
  for (const Silhouette::Column* column : covered) {
    double least = Extent::endless;
    for_each_part(column->across, [&](double back, double, double share) {
      least = std::min(least, ((back - column->top) / art.lift - trial.low) / share);
    });
    heights.push_back(least);
  }
  trial.height = quantile(heights, 0.5);
  for (std::size_t i = 0; i < covered.size(); ++i) {
    double top = Extent::endless;
    for_each_part(covered[i]->across, [&](double back, double, double share) {
      top = std::min(top, back - art.lift * (trial.low + share * trial.height));
    });
    trial.top_error += std::abs(top - covered[i]->top);
    const double raised = (lows[i] - trial.low) * art.lift;
    trial.bottom_error += has_gap && raised > 0 ? std::min(raised, 0.1) : std::abs(raised);
  }
  // Columns that only one of the two has count too.
  Extent reach;
  for (const Part& part : parts)
    reach.add({{part.base.low.x - part.base.high.y, 0}, {part.base.high.x - part.base.low.y, 0}});
  const double astray = (std::abs(reach.low.x - art.left) + std::abs(reach.high.x - art.right)) / 8;
  trial.top_error = trial.top_error / count_of(covered) + astray;
  trial.bottom_error = trial.bottom_error / count_of(covered) + astray;
  trial.parts = std::move(parts);
  return trial;
}

Extent mirrored(const Extent& base) {
  return {{base.low.y, base.low.x}, {base.high.y, base.high.x}};
}

class Fitter {
 public:
  explicit Fitter(const Silhouette& art) : art_(art), allowed_(0.075 + art.pixel.y / 3) {}

  Trial fit() {
    if (std::abs(art_.width() - 2) < 0.3 + art_.pixel.x) {
      if (Trial cube = fit_cube(); cube.kind != Kind::none) return cube;
    }
    try_walls();
    if (best_.kind == Kind::none) try_boxes();
    return best_.kind != Kind::none ? best_ : plinth_;
  }

 private:
  /// A simpler shape, which is tried earlier, gives way only to one that is clearly better.
  void offer(Trial trial, double allowed) {
    if (trial.error() < std::min(allowed, best_.error() - 0.002) && trial.height > 0.2)
      best_ = std::move(trial);
  }

  /// It is fitted as wide as it is drawn, outline and all, and then made to fill its cell.
  Trial fit_cube() {
    const double half = art_.width() / 4;
    const double shift = (art_.left + art_.right) / 4;
    const Vec2 middle{shift, -shift};
    const Extent base = Extent{middle, middle}.grown(half);
    Trial cube = tried(art_, Kind::cube, {{base}});
    if (art_.solidity < 0.93 || cube.bottom_error > allowed_) return {};
    Trial best = cube;
    constexpr int steps = 4;
    for (const bool along_y : {false, true}) {
      std::vector<Part> parts;
      for (int step = 0; step < steps; ++step) {
        const Extent tread{{half - 2 * half * (step + 1) / steps, -half},
                           {half - 2 * half * step / steps, half}};
        parts.push_back({(along_y ? mirrored(tread) : tread).moved(middle), (step + 1.0) / steps});
      }
      const Trial stairs = tried(art_, Kind::stairs, parts);
      if (stairs.top_error < best.top_error * 0.6 && stairs.height > 0.3) best = stairs;
    }
    const bool is_whole = best.top_error < (best.kind == Kind::stairs ? 1.5 : 1) * allowed_;
    if (!is_whole) best = cube;
    for (Part& part : best.parts) {
      const Vec2 kept = std::abs(shift) < 0.07 ? Vec2{} : middle;
      part.base = {(part.base.low - middle) * (0.5 / half) + kept,
                   (part.base.high - middle) * (0.5 / half) + kept};
    }
    if (is_whole) return best;
    best.kind = Kind::plinth;
    plinth_ = best;
    return {};
  }

  void try_walls() {
    // From its ends alone: where it stands across the cell, and how thick it is.
    const double front = -0.5 - art_.left;
    const double back = 0.5 - art_.right;
    const auto try_straight = [&](double low, double high, bool along_y) {
      if (high - low < -0.12 || high - low > 0.62 || low < -0.8 || high > 0.8) return;
      const double pad = std::max(1.0 / 32 - (high - low), 0.0) / 2;
      const Extent base{{-0.5, low - pad}, {0.5, high + pad}};
      const Trial wall = tried(art_, Kind::wall, {{along_y ? mirrored(base) : base}}, true);
      if (wall.top_error < 1.25 * allowed_) offer(wall, 1.25 * allowed_);
    };
    try_straight(back, front, false);
    try_straight(art_.left + 0.5, art_.right - 0.5, true);
    if (art_.solidity < 0.8) return;
    for (int thirty_seconds = 1; thirty_seconds <= 14; ++thirty_seconds) {
      const double thick = thirty_seconds / 32.0;
      try_corners(thick);
      try_junctions(thick / 2);
    }
  }

  /// Two walls along the cell's edges.
  void try_corners(double thick) {
    for (const double x : {-0.5, 0.5 - thick}) {
      for (const double y : {-0.5, 0.5 - thick}) {
        const Extent along_x{{-0.5, y}, {0.5, y + thick}};
        const Extent along_y{{x, y < 0 ? y + thick : -0.5}, {x + thick, y < 0 ? 0.5 : y}};
        offer(tried(art_, Kind::wall, {{along_x}, {along_y}}), allowed_);
      }
    }
  }

  /// Walls from the cell's middle: one or both ways along each axis.
  void try_junctions(double half) {
    const std::array<Vec2, 3> spans{{{-0.5, half}, {-half, 0.5}, {-0.5, 0.5}}};
    for (const Vec2 x : spans) {
      for (const Vec2 y : spans) {
        std::vector<Part> parts{{{{x.x, -half}, {x.y, half}}}};
        if (y.x < -half) parts.push_back({{{-half, y.x}, {half, -half}}});
        if (y.y > half) parts.push_back({{{-half, half}, {half, y.y}}});
        offer(tried(art_, Kind::wall, parts), 0.75 * allowed_);
      }
    }
  }

  /// Its picture does not say how high it stands, so it is taken to be on the floor.
  void try_boxes() {
    if (art_.solidity < 0.95 || art_.width() < 16 * art_.pixel.x || art_.width() > 2.3) return;
    for (const Silhouette::Column& corner : art_.columns) {
      const Vec2 size{corner.across - art_.left, art_.right - corner.across};
      if (4 * std::min(size.x, size.y) < std::max(size.x, size.y)) continue;
      const Vec2 front{corner.across / 2, -corner.across / 2};
      Trial box = tried(art_, Kind::box, {{{front - size, front}}});
      if (box.kind == Kind::none) continue;
      const double along = -box.low * art_.lift / 2;
      box.parts[0].base = box.parts[0].base.moved({along, along});
      box.low = 0;
      const Extent& base = box.parts[0].base;
      if (std::max({-base.low.x, -base.low.y, base.high.x, base.high.y}) < 0.75)
        offer(box, 0.02 + 0.025 * art_.width());
    }
  }

  const Silhouette& art_;
  double allowed_;
  Trial best_;
  Trial plinth_;
};

}  // namespace

BoxFit fit_boxes(const ConstSurfaceView& art, Vec2 centre, const world::Lattice& lattice) {
  const Silhouette outline(art, centre, lattice);
  if (outline.columns.size() < 6 || outline.width() > 2.6) return {};
  const Trial trial = Fitter(outline).fit();
  BoxFit fit{trial.kind};
  for (const auto& [base, share] : trial.parts) {
    const double high = trial.low + std::max(share * trial.height, 1.0 / 64);
    if (std::max(-trial.low, high) > 16 ||
        std::max({-base.low.x, -base.low.y, base.high.x, base.high.y}) > 1.5)
      return {};
    fit.boxes.push_back({{base.low.x, base.low.y, trial.low}, {base.high.x, base.high.y, high}});
  }
  return fit;
}

}  // namespace rhomb::tiled
