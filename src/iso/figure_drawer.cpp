#include "iso/figure_drawer.hpp"

#include <algorithm>

#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

void draw_dot(const Figures::Dot& dot, const DepthCanvas& canvas) {
  const Rect area = intersect(dot.bounds, canvas.area);
  for_each_cell({{area.x, area.y}, {area.right(), area.bottom()}}, [&](Cell pixel) {
    const std::ptrdiff_t at = canvas.offset({pixel.x, pixel.y});
    if (dot.depth >= canvas.surface_at(at))
      canvas.color[at] = pixel_over(dot.pixel, canvas.color[at]);
  });
}

void draw_patch(const Figures::Patch& patch, const std::array<Float3, 3>& steps,
                const DepthCanvas& canvas) {
  const Rect area = intersect(patch.bounds, canvas.area);
  const geometry::GroundPatch own = patch.own;
  const auto [across, down, nearer] = steps;
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto row = static_cast<float>(y - patch.bounds.y);
    const float start_x = patch.first[0] + down[0] * row;
    const float start_y = patch.first[1] + down[1] * row;
    std::ptrdiff_t at = canvas.offset({area.x, y});
    for (int x = area.x; x < area.right(); ++x, ++at) {
      const auto column = static_cast<float>(x - patch.bounds.x);
      const auto depth = static_cast<float>(canvas.surface_at(at));
      own.paint(start_x + across[0] * column + nearer[0] * depth,
                start_y + across[1] * column + nearer[1] * depth,
                patch.first[2] + nearer[2] * depth, canvas.color[at]);
    }
  }
}

bool is_crowded(const Figures& figures, const Rect& area) {
  constexpr int pixels_for_each = 8000;
  return std::int64_t{count_of(figures.sorted)} * pixels_for_each > area_of(area.size());
}

}  // namespace

void FigureDrawer::draw_figures(const Figures& figures, int row, const DepthCanvas& band,
                                Worker& worker) const {
  for (const std::uint32_t index : patches_[row])
    draw_patch(figures.patches[index], figures.steps, band);
  for (const std::uint32_t index : sorted_[row])
    worker.stamps.add(figures.sorted[index], band, DepthUse::test);
  worker.stamps.flush(band, DepthUse::test);
  for (const std::uint32_t index : silhouettes_[row])
    worker.stamps.add(figures.silhouettes[index], band, DepthUse::silhouette);
  worker.stamps.flush(band, DepthUse::silhouette);
  for (const std::uint32_t index : dots_[row]) draw_dot(figures.dots[index], band);
}

void FigureDrawer::draw(const Lighting& lighting, const Figures& figures, const DepthCanvas& canvas,
                        const Target& target, WorkerPool& pool) {
  while (count_of(workers_) < pool.size()) workers_.push_back({StampDrawer(*kernels_)});
  const Point corner = canvas.area.corner();
  // A stretch needs the first row of the next band too.
  const int overlap = target.stretch != nullptr ? 1 : 0;
  const Bands bands(canvas.area.moved(-corner),
                    overlap > 0 ? std::max(Bands::pixels_in_band(), 32 * canvas.area.width)
                                : Bands::pixels_in_band() / 2,
                    max_coordinate);
  const auto rows_of = [&](const auto& item) {
    const Rect own = intersect(item.bounds, canvas.area);
    return own.empty() ? own
                       : Rect::from_edges(own.x, std::max(own.y - overlap, corner.y), own.right(),
                                          own.bottom())
                             .moved(-corner);
  };
  sorted_.sort(bands, figures.sorted, rows_of);
  silhouettes_.sort(bands, figures.silhouettes, rows_of);
  patches_.sort(bands, figures.patches, rows_of);
  dots_.sort(bands, figures.dots, rows_of);
  const bool crowded = is_crowded(figures, canvas.area);
  pool.run(bands.count(), [&](int row, int number) {
    Worker& worker = workers_[to_size(number)];
    Rect rows = bands[row].moved(corner);
    rows.height += overlap;
    DepthCanvas band = canvas.part(intersect(rows, canvas.area));
    const std::uint32_t* scenery = band.color;
    if (overlap > 0)
      worker.band.reserve(
          to_size(band.stride * band.area.height + DepthCanvas::padding + Stretch::overrun));
    band.color = overlap > 0 ? worker.band.data() + DepthCanvas::padding
                             : target.frame + (scenery - canvas.color);
    if (band.color != scenery) kernels_->recall(band, scenery, crowded);
    if (!lighting.is_plain()) lighting.apply(band, target.has_background, *kernels_);
    draw_figures(figures, row, band, worker);
    if (overlap > 0)
      target.stretch->draw({band.color, band.stride, band.area}, target.frame, worker.rows,
                           *kernels_);
  });
}

}  // namespace rhomb::iso
