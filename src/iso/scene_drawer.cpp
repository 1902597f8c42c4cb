#include "iso/scene_drawer.hpp"

#include <algorithm>
#include <cstring>

#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

void draw_dots(const Figures& figures, const DepthCanvas& canvas) {
  for (const Figures::Dot& dot : figures.dots) {
    const Rect area = intersect(dot.bounds, canvas.area);
    for_each_cell({{area.x, area.y}, {area.right(), area.bottom()}}, [&](Cell pixel) {
      const std::ptrdiff_t at = canvas.offset({pixel.x, pixel.y});
      if (dot.depth >= canvas.surface_at(at))
        canvas.color[at] = pixel_over(dot.pixel, canvas.color[at]);
    });
  }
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
void SceneDrawer::draw_bands(const std::array<Pass, 2>& passes, const DepthCanvas& canvas,
                             int band_pixels, WorkerPool& pool, const Prepare& prepare,
                             const After& after) {
  while (count_of(workers_) < pool.size())
    workers_.push_back({HillDrawer(*kernels_), FacetDrawer(*kernels_)});
  const Point corner = canvas.area.corner();
  const Bands bands(canvas.area.moved(-corner), band_pixels, max_coordinate);
  for (std::size_t i = 0; i < passes.size(); ++i) {
    bins_[i].sort(bands, *passes[i].stamps, [&](const DrawItem& stamp) {
      return intersect(stamp.bounds, canvas.area).moved(-corner);
    });
  }
  pool.run(bands.count(), [&](int index, int worker) {
    const DepthCanvas band = canvas.part(bands[index].moved(corner));
    std::vector<DepthRun>& runs = workers_[to_size(worker)].runs;
    prepare(band, workers_[to_size(worker)]);
    for (std::size_t i = 0; i < passes.size(); ++i) {
      const auto flush = [&] {
        kernels_->draw_with_depth(band, runs, passes[i].use);
        runs.clear();
      };
      for (const std::uint32_t chosen : bins_[i][index]) {
        const DrawItem& stamp = (*passes[i].stamps)[chosen];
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
      after(passes[i].use, band, workers_[to_size(worker)]);
    }
  });
}

void SceneDrawer::draw_scenery(const Sight& sight, const Scenery& scenery,
                               const DepthCanvas& canvas, std::optional<std::uint32_t> background,
                               WorkerPool& pool) {
  draw_bands(
      {{{&scenery.painted, DepthUse::overwrite}, {&scenery.tested, DepthUse::test_and_write}}},
      canvas, Bands::pixels_in_band(), pool,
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
  constexpr int pixels_for_each_in_a_crowd = 8000;
  const bool crowded = std::int64_t{count_of(figures.sorted)} * pixels_for_each_in_a_crowd >
                       area_of(canvas.area.size());
  DepthCanvas target = canvas;
  target.color = frame;
  draw_bands(
      {{{&figures.sorted, DepthUse::test}, {&figures.silhouettes, DepthUse::silhouette}}}, target,
      Bands::pixels_in_band() / 2, pool,
      [&](const DepthCanvas& band, Worker& /*worker*/) {
        if (frame != canvas.color) kernels_->recall(band, canvas.part(band.area).color, crowded);
        if (!lighting.is_plain()) lighting.apply(band, has_background, *kernels_);
      },
      [](const auto&... /*all*/) {});
  draw_dots(figures, target);
}

}  // namespace rhomb::iso
