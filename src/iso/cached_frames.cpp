#include "iso/cached_frames.hpp"

#include "iso/heading.hpp"
#include "pixel/renderer_access.hpp"

namespace rhomb::iso {
namespace {

/// A level is stretched by this at the least, and by less than twice this unless it is level 0.
constexpr double least_stretch = 2.0 / 3;

double least_of(Vec2 scale) {
  return std::min(scale.x, scale.y);
}

int level_for(Vec2 scale, double least) {
  int level = 0;
  while (least_of(scale) * (1 << level) < least && level < last_level) ++level;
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

bool CachedFrames::reaches(const Rect& area, Vec2 scale) {
  const auto [low, high] = Extent::of(area);
  return least_of(scale) * (1 << last_level) >= least_stretch &&
         std::max({-low.x, -low.y, high.x, high.y}) <= least_of(scale) * max_coordinate;
}

std::optional<CachedFrames::Prospect> CachedFrames::foresee(const SightAt& sight_at,
                                                            const Rect& area, const Lens& lens,
                                                            const Lens& last) const {
  constexpr int most_frames = 30;
  const int level = caches_[0].level();
  const double scale = least_of(lens.scale);
  const Extent whole =
      Extent::of(area).through(Transform::scaling(1 / lens.scale.x, 1 / lens.scale.y));
  Vec2 middle = (whole.low + whole.high) * 0.5;
  const auto prospect = [&](const Sight& sight, double then, double frames) {
    const Vec2 own = middle * sight.scale() + to_vec2(origin_of(sight));
    const Vec2 half = (whole.high - whole.low) * (0.5 * sight.scale() * scale / then);
    return Prospect{sight, Extent{own - half, own + half}.pixels(), 1 + floor_to_int(frames)};
  };
  if (lens.turning_to) {
    const auto gap = [](double a, double b) { return std::abs(std::remainder(a - b, 360)); };
    const int next = level_for(lens.scale, least_stretch);
    // It slows down toward its end, and so takes longer than this.
    const double frames = gap(*lens.turning_to, lens.heading) / gap(lens.heading, last.heading);
    if (next == level || !(frames < most_frames)) return std::nullopt;
    const Sight sight = sight_at(next, *lens.turning_to);
    const WorldState& world = *sight.world;
    const Vec2 corner = to_vec2(world.picture.corner());
    const world::Lattice now = world.turned(settled_heading(lens.heading));
    const Position place =
        now.unproject(middle + corner, world.heights.at(now.unproject(middle + corner, 0)));
    middle = sight.whole_lattice().project(place) - corner;
    return prospect(sight, scale, 2 * frames);
  }
  const double speed = last.heading == lens.heading ? scale - least_of(last.scale) : 0;
  const int next = speed < 0 ? level + 1 : level - 1;
  // A zoom that jumps is not on its way anywhere.
  if (speed == 0 || std::abs(speed) > scale / 4 || next < 0 || next > last_level)
    return std::nullopt;
  const double border = least_stretch / (1 << std::min(level, next));
  const double frames = (border - scale) / speed;
  if (frames > most_frames) return std::nullopt;
  return prospect(sight_at(next, lens.heading), border, frames);
}

ConstSurfaceView CachedFrames::show(const SightAt& sight_at, const Rect& area, const Lens& lens,
                                    const Lens& last, Renderer& renderer,
                                    std::optional<SpareFrame>& spare) {
  const Kernels& kernels = RendererAccess::kernels(renderer);
  WorkerPool& pool = RendererAccess::pool(renderer);
  if (!painter_ || &painter_->kernels != &kernels) {
    painter_.emplace(kernels);
    drawer_.emplace(kernels);
  }
  painter_->pixels_drawn = 0;

  const Sight sight =
      sight_at(level_for(lens.scale, lens.turning_to ? 1 : least_stretch), lens.heading);
  if (caches_[0].level() != sight.level()) std::swap(caches_[0], caches_[1]);
  std::optional<Stretch> stretch;
  if (const Vec2 rest = lens.scale * (1 / sight.scale()); rest != Vec2{1, 1})
    stretch.emplace(area, origin_of(sight), rest, lens.filter);
  const Rect source = stretch ? stretch->source() : area.moved(origin_of(sight));
  figures_.gather(sight, source);
  lighting_.gather(sight, source, figures_);
  for (SceneryCache& cache : caches_) cache.set_lit(!lighting_.is_plain(), kernels);
  const DepthCanvas canvas = caches_[0].keep(
      sight, source, stretch ? room_for(area.size()) : area.size(), *painter_, pool);

  std::uint32_t* frame = canvas.color;
  const std::ptrdiff_t stride = stretch ? stretch->stride() : canvas.stride;
  if (stretch || !figures_.empty() || !lighting_.is_plain()) {
    frame_.reserve(to_size(stride * area.height + 2 * DepthCanvas::padding));
    frame = frame_.data() + DepthCanvas::padding;
    drawer_->draw(lighting_, figures_, canvas, {frame, stretch ? &*stretch : nullptr}, pool);
    spare = {{frame, area.size(), 4 * stride, PixelFormat::xrgb8888}, frame_};
  }
  if (const std::optional<Prospect> next = foresee(sight_at, area, lens, last))
    caches_[1].approach(next->sight, next->area, room_for(area.size()), next->frames, *painter_,
                        pool);
  return {frame, area.size(), 4 * stride, PixelFormat::xrgb8888};
}

}  // namespace rhomb::iso
