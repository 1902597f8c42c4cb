#include "first_person/sky.hpp"

#include "pixel/rows.hpp"

namespace rhomb::first_person {

Texture sky_column(const Projection& projection) {
  const WorldOptions& options = projection.world->options;
  const Color overhead = options.sky_color;
  const Color below = options.background;
  // The usual background is only for a view from above. One that a map has may be its sea.
  const bool has_floor = below != WorldOptions().background;
  const double altitude =
      std::max((projection.eye.z - projection.world->heights.range().low).to_double(), 0.125);
  const int brightest = std::max({overhead.r, overhead.g, overhead.b});
  Texture sky({1, projection.size.height + 1});
  sky.fill([&](Point at) {
    const Vec3 ray = projection.ray({projection.size.width / 2, at.y});
    const double run = std::max(ray.x * projection.ahead.x + ray.y * projection.ahead.y, 1e-6);
    const double haze = 0.75 / (1 + 5 * std::max(ray.z / run, 0.0));
    // Where there is no ground the background lies, and fades as ground would.
    const double gone = 1 / projection.reach;
    const double low =
        has_floor
            ? std::clamp((-ray.z / altitude - gone) / (1 / projection.fog_start - gone), 0.0, 1.0)
            : 0;
    const auto mixed = [&](int own, int under) {
      const double paled = own + (std::min(1.1 * brightest, 255.0) - own) * haze;
      return static_cast<std::uint8_t>(paled + (under - paled) * low);
    };
    return pack_argb(
        {mixed(overhead.r, below.r), mixed(overhead.g, below.g), mixed(overhead.b, below.b)});
  });
  return sky;
}

void SkyDrawer::start(const Scene& scene) {
  const Projection& projection = scene.projection;
  dome_.clear();
  dome_.frame = Rect::at({}, projection.size);
  if (scene.sky_picture == nullptr) {
    constexpr int side = BlockCanvas::side;
    column_.resize(to_size(BlockCanvas::around(dome_.frame).height * side));
    for (int i = 0; i < count_of(column_); ++i)
      column_[to_size(i)] = scene.sky.at({0, i / BlockCanvas::pixels * side + i % side});
    return;
  }
  // It is a tube around the eye, so long that its ends do not show.
  constexpr int sides = 64;
  constexpr double length = 1e4;
  const world::Optics& optics = projection.world->optics;
  const Skin& skin = *scene.sky_picture;
  const world::Optics::SkyMapping mapping = optics.sky_mapping();
  const Paint paint{.levels = skin.levels().first(1),
                    .palette = skin.finest().is_indexed() ? optics.palette.data() : nullptr,
                    .repeats = {true, false},
                    .is_solid = true,
                    .is_bilinear = projection.world->options.bilinear};
  const auto corner = [&](int side, double z) {
    const double turns = 1.0 * side / sides;
    const Vec2 way = Transform::rotation(360 * turns).x_axis;
    const Vec3 seen = projection.clip({way.x, way.y, z});
    return ClipVertex{seen.x,
                      seen.y,
                      seen.z,
                      {turns * mapping.a_turn / skin.size().width,
                       (mapping.horizon - z * mapping.a_slope) / skin.size().height},
                      128};
  };
  for (int side = 0; side < sides; ++side) {
    for (const auto& [high, low] : {std::pair(length, 4.0), {4, -4}, {-4, -length}}) {
      dome_.add(std::array{corner(side, high), corner(side + 1, high), corner(side + 1, low),
                           corner(side, low)},
                paint, true, dome_.frame);
    }
  }
}

void SkyDrawer::fade(const BlockCanvas& canvas, const Kernels& kernels) {
  if (dome_.bounds.empty())
    return kernels.fade(canvas, &column_[to_size(canvas.area.y * BlockCanvas::side)], 0);
  const BlockCanvas& sky = tile_.start(canvas.area, kernels);
  tile_.clear(alpha_bits);
  tile_.draw(dome_, 0, dome_.bounds.size(), canvas.area);
  kernels.fade(canvas, sky.colors, sky.area.height * BlockCanvas::side);
}

}  // namespace rhomb::first_person
