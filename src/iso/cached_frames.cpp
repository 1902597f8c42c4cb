#include "iso/cached_frames.hpp"

#include <fmt/core.h>

#include "pixel/renderer_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb::iso {
namespace {

/// A level is stretched by this at the least, and by less than twice this unless it is level 0.
constexpr double least_stretch = 2.0 / 3;

double least_of(Vec2 scale) {
  return std::min(scale.x, scale.y);
}

int level_for(Vec2 scale) {
  int level = 0;
  while (least_of(scale) * (1 << level) < least_stretch) ++level;
  return level;
}

/// The most that a frame can need of a level.
Size room_for(Size frame) {
  const auto along = [](int length) { return ceil_to_int(length / least_stretch) + 4; };
  return {along(frame.width), along(frame.height)};
}

/// The pixel that a view calls (0, 0).
Point origin_of(const Sight& sight) {
  return world::snapped(to_vec2(sight.world->picture.corner()) * sight.scale());
}

}  // namespace

void check_frame(Size size) {
  if (area_of(size) > 1 << 27)
    throw Error(
        fmt::format("a frame of {}x{} is past the limit of 2^27 pixels", size.width, size.height));
}

bool CachedFrames::reaches(const Rect& area, Vec2 scale) {
  const auto [low, high] = Extent::of(area);
  return least_of(scale) * (1 << last_level) >= least_stretch &&
         std::max({-low.x, -low.y, high.x, high.y}) <= least_of(scale) * max_coordinate;
}

void CachedFrames::draw_ahead(const SightAt& sight_at, const Rect& area, const Lens& lens,
                              WorkerPool& pool) {
  constexpr int most_frames = 30;
  const std::optional<Lens> last = std::exchange(last_lens_, lens);
  const double scale = least_of(lens.scale);
  const double speed = last && last->heading == lens.heading ? scale - least_of(last->scale) : 0;
  const int level = caches_[0].level();
  const int next = speed < 0 ? level + 1 : level - 1;
  // A zoom that jumps is not on its way anywhere.
  if (speed == 0 || std::abs(speed) > scale / 4 || next < 0 || next > last_level) return;
  const double border = least_stretch / (1 << std::min(level, next));
  const double frames = (border - scale) / speed;
  if (frames > most_frames) return;
  const Sight sight = sight_at(next);
  const Extent seen = Extent::of(area).through(
      Transform::scaling(sight.scale() / lens.scale.x, sight.scale() / lens.scale.y));
  const Vec2 middle = (seen.low + seen.high) * 0.5 + to_vec2(origin_of(sight));
  const Vec2 half = (seen.high - seen.low) * (0.5 * scale / border);
  caches_[1].approach(sight, Extent{middle - half, middle + half}.pixels(), room_for(area.size()),
                      1 + floor_to_int(frames), *painter_, pool);
}

ConstSurfaceView CachedFrames::show(const SightAt& sight_at, const Rect& area, const Lens& lens,
                                    Renderer& renderer, std::optional<SpareFrame>& spare) {
  const Kernels& kernels = RendererAccess::kernels(renderer);
  WorkerPool& pool = RendererAccess::pool(renderer);
  if (!painter_ || &painter_->drawer.kernels() != &kernels) painter_.emplace(kernels);
  painter_->pixels_drawn = 0;

  const Sight sight = sight_at(level_for(lens.scale));
  if (caches_[0].level() != sight.level()) std::swap(caches_[0], caches_[1]);
  std::optional<Stretch> stretch;
  if (const Vec2 rest = lens.scale * (1 / sight.scale()); rest != Vec2{1, 1})
    stretch.emplace(area, origin_of(sight), rest, lens.filter);
  const Rect source = stretch ? stretch->source() : area.moved(origin_of(sight));
  const DepthCanvas canvas = caches_[0].keep(
      sight, source, stretch ? room_for(area.size()) : area.size(), *painter_, pool);
  figures_.gather(sight, source);
  lighting_.gather(sight, source, figures_);
  caches_[0].set_lit(!lighting_.is_plain(), kernels);

  std::uint32_t* frame = canvas.color;
  const std::ptrdiff_t stride = stretch ? stretch->stride() : canvas.stride;
  if (stretch || !figures_.empty() || !lighting_.is_plain()) {
    frame_.reserve(to_size(stride * area.height + 2 * DepthCanvas::padding));
    frame = frame_.data() + DepthCanvas::padding;
    stretch ? painter_->drawer.finish(lighting_, figures_, canvas, *stretch, frame, pool)
            : painter_->drawer.finish(lighting_, figures_, canvas, true, frame, pool);
    spare = {{frame, area.size(), 4 * stride, PixelFormat::xrgb8888}, frame_};
  }
  draw_ahead(sight_at, area, lens, pool);
  return {frame, area.size(), 4 * stride, PixelFormat::xrgb8888};
}

}  // namespace rhomb::iso
