#include "iso/scene_drawer.hpp"

#include <algorithm>
#include <cstring>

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

bool is_crowded(const Figures& figures, const Rect& area) {
  constexpr int pixels_for_each = 8000;
  return std::int64_t{count_of(figures.sorted)} * pixels_for_each > area_of(area.size());
}

}  // namespace

void SceneDrawer::clear(const DepthCanvas& canvas, std::optional<std::uint32_t> background) const {
  for (int y = 0; y < canvas.area.height; ++y) {
    if (background)
      kernels_->fill(canvas.color + y * canvas.stride, canvas.area.width, *background);
    kernels_->fill_depths(canvas.front + y * canvas.stride, canvas.area.width, no_depth);
  }
}

// Light and the like: it is hidden by surfaces, and leaves no depth of its own.
void SceneDrawer::draw_blended(const DrawItem& stamp, const DepthCanvas& canvas,
                               DepthUse use) const {
  for_each_piece(
      stamp, canvas.area, [&](Point start, int count, Chunk shown, const ChunkDepth& depths) {
        const std::ptrdiff_t at = canvas.offset(start);
        for (std::size_t lane = 0; lane < to_size(count) && use != DepthUse::overwrite; ++lane) {
          if (stamp.depth + depths.depths[lane] < canvas.surface_at(at + static_cast<int>(lane)))
            shown.pixels[lane] = 0;
        }
        kernels_->composite(canvas.color + at, shown.pixels.data(), count, stamp.factor,
                            stamp.blend, false);
      });
}

template <typename Prepare, typename After>
void SceneDrawer::draw_bands(const std::array<Pass, 2>& passes,
                             const std::vector<Figures::Dot>& dots, const DepthCanvas& canvas,
                             int band_pixels, int overlap, WorkerPool& pool, const Prepare& prepare,
                             const After& after) {
  while (count_of(workers_) < pool.size())
    workers_.push_back({HillDrawer(*kernels_), FacetDrawer(*kernels_)});
  const Point corner = canvas.area.corner();
  const Bands bands(canvas.area.moved(-corner), band_pixels, max_coordinate);
  const auto rows_of = [&](const auto& item) {
    const Rect& own = item.bounds;
    return intersect({own.x, own.y - overlap, own.width, own.height + overlap}, canvas.area)
        .moved(-corner);
  };
  for (std::size_t i = 0; i < passes.size(); ++i) bins_[i].sort(bands, *passes[i].stamps, rows_of);
  bins_.back().sort(bands, dots, rows_of);
  pool.run(bands.count(), [&](int index, int worker) {
    Rect rows = bands[index].moved(corner);
    rows.height += overlap;
    DepthCanvas band = canvas.part(intersect(rows, canvas.area));
    std::vector<DepthRun>& runs = workers_[to_size(worker)].runs;
    prepare(band, workers_[to_size(worker)]);
    for (std::size_t i = 0; i < passes.size(); ++i) {
      const auto flush = [&] {
        kernels_->draw_with_depth(band, runs, passes[i].use);
        runs.clear();
      };
      for (const std::uint32_t chosen : bins_[i][index]) {
        const DrawItem& stamp = (*passes[i].stamps)[chosen];
        if (overlap > 0 && intersect(stamp.bounds, band.area).empty()) continue;
        if (stamp.blend != BlendMode::normal) {
          flush();
          draw_blended(stamp, band, passes[i].use);
          continue;
        }
        if (stamp.art == nullptr) {
          if (!runs.empty()) flush();
          for (const Face& face : stamp.faces->faces)
            kernels_->draw_face(band, {face, stamp.foot, stamp.depth, stamp.factor}, passes[i].use);
          continue;
        }
        DepthRun& run = runs.emplace_back();
        run.chunks.place(*stamp.art->bitmap, stamp.corner, intersect(stamp.bounds, band.area),
                         band.area, stamp.factor);
        run.depths = stamp.art->depths.empty() ? nullptr : stamp.art->depths.data();
        run.base = stamp.depth;
        run.light = stamp.light;
      }
      flush();
      if (i + 1 == passes.size()) {
        for (const std::uint32_t chosen : bins_.back()[index]) draw_dot(dots[chosen], band);
      }
      after(passes[i].use, band, workers_[to_size(worker)]);
    }
  });
}

void SceneDrawer::draw_scenery(const Sight& sight, const Scenery& scenery,
                               const DepthCanvas& canvas, std::optional<std::uint32_t> background,
                               WorkerPool& pool) {
  draw_bands(
      {{{&scenery.painted, DepthUse::overwrite}, {&scenery.tested, DepthUse::test_and_write}}}, {},
      canvas, Bands::pixels_in_band(), 0, pool,
      [&](const DepthCanvas& band, Worker& worker) {
        if (sight.world->heights.is_level()) return clear(band, background);
        worker.hills.draw(sight, scenery.ground, band, background);
      },
      [&](DepthUse use, const DepthCanvas& band, Worker& worker) {
        if (use == DepthUse::overwrite)
          return worker.facets.draw_opaque(sight, scenery.facets, band);
        worker.facets.draw_rest(sight, scenery.facets, band);
      });
}

void SceneDrawer::finish(const Lighting& lighting, const Figures& figures,
                         const DepthCanvas& canvas, bool has_background, std::uint32_t* frame,
                         WorkerPool& pool) {
  const bool crowded = is_crowded(figures, canvas.area);
  DepthCanvas target = canvas;
  target.color = frame;
  draw_bands(
      {{{&figures.sorted, DepthUse::test}, {&figures.silhouettes, DepthUse::silhouette}}},
      figures.dots, target, Bands::pixels_in_band() / 2, 0, pool,
      [&](const DepthCanvas& band, Worker& /*worker*/) {
        if (frame != canvas.color) kernels_->recall(band, canvas.part(band.area).color, crowded);
        if (!lighting.is_plain()) lighting.apply(band, has_background, *kernels_);
      },
      [](const auto&... /*all*/) {});
}

void SceneDrawer::finish(const Lighting& lighting, const Figures& figures,
                         const DepthCanvas& canvas, const Stretch& stretch, std::uint32_t* result,
                         WorkerPool& pool) {
  const bool crowded = is_crowded(figures, canvas.area);
  draw_bands(
      {{{&figures.sorted, DepthUse::test}, {&figures.silhouettes, DepthUse::silhouette}}},
      figures.dots, canvas, std::max(Bands::pixels_in_band(), 32 * canvas.area.width), 1, pool,
      [&](DepthCanvas& band, Worker& worker) {
        worker.band.reserve(
            to_size(band.stride * band.area.height + DepthCanvas::padding + Stretch::overrun));
        const std::uint32_t* scenery =
            std::exchange(band.color, worker.band.data() + DepthCanvas::padding);
        kernels_->recall(band, scenery, crowded);
        if (!lighting.is_plain()) lighting.apply(band, true, *kernels_);
      },
      [&](DepthUse use, const DepthCanvas& band, Worker& worker) {
        if (use == DepthUse::silhouette)
          stretch.draw({band.color, band.stride, band.area}, result, worker.rows, *kernels_);
      });
}

}  // namespace rhomb::iso
