#include "generator/art/picture.hpp"

#include <array>
#include <vector>

#include "generator/art/ray_caster.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

constexpr int samples = 3;  // Across a pixel.
constexpr RayGrid eye = isometric_lens(samples);
constexpr Vec3 toward_sun{-0.4, 0.58, 1};
// Surfaces take the light from lower than shadows are cast: walls glow, yet shadows stay short.
constexpr Vec3 toward_light{-0.34, 0.8, 0.85};
constexpr Rgb sunlight{0.92, 0.77, 0.5};
constexpr Rgb skylight{0.40, 0.48, 0.62};
constexpr Rgb bounced_light{0.56, 0.48, 0.42};
constexpr Rgb shadow_color = rgb(0x0C2238);
constexpr int shadow_margin = 5;  // In pixels: room for the blur.

std::uint8_t to_byte(int value) {
  return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

/// What the sun sees.
class ShadowMap {
 public:
  explicit ShadowMap(const CompoundShape& shape)
      : area_(grown(lens.bounds(shape), 1)), hits_(cast_rays(shape, lens, area_)) {}

  /// `nudge` is in samples of the map. Varying it over a pixel softens the shadow's edge.
  [[nodiscard]] bool is_lit(Vec3 p, Vec2 nudge = {}) const {
    const Vec2 at = lens.project(p) + nudge - to_vec2(area_.corner());
    return hits_.nearest(static_cast<int>(at.x), static_cast<int>(at.y)).height <= p.z + 0.04;
  }

  /// The pixels that the shadow on the ground may touch.
  static Rect ground_area(const CompoundShape& shape) {
    constexpr RayGrid view = isometric_lens();
    return grown(RayGrid{toward_sun, view.x_step, view.y_step}.bounds(shape), shadow_margin);
  }

 private:
  static constexpr RayGrid lens{toward_sun, {40, 0}, {0, 40}};
  Rect area_;
  Grid<RayHit> hits_;
};

/// One model under the light. Pixels are counted from the corner of `area`.
class Photographer {
 public:
  Photographer(const TileModel& model, const CompoundShape& casters, const Rect& area)
      : model_(model),
        area_(area),
        hits_(cast_rays(
            model.shape, eye,
            {area.x * samples, area.y * samples, area.width * samples, area.height * samples})),
        shadows_(casters),
        frames_(model.shape.solids().begin(), model.shape.solids().end()),
        ground_shade_(area.size()) {
    if (model.shades_ground) shade_ground();
  }

  [[nodiscard]] Color pixel(int x, int y) const {
    Rgb sum;
    Rgb last;
    int last_solid = -1;
    int covered = 0;
    double open = 0;
    for_each_in({x * samples, y * samples, samples, samples}, [&](int i, int j) {
      const int solid = hits_(i, j).solid;
      if (solid < 0) return;
      if (covered == 0) open = openness(i, j);
      // Within one solid, every fourth sample is enough: those on the pixel's diagonal.
      if (solid != last_solid || covered % 4 == 0) last = shade(i, j, open);
      last_solid = solid;
      sum = sum + last;
      ++covered;
    });
    const double cover = covered / double{samples * samples};
    const double shadow = ground_shade_(x, y) * (1 - cover);
    if (cover + shadow < 0.02) return Color::clear();
    const Rgb color = sum * (1.0 / (samples * samples)) + shadow_color * shadow;
    return coarsened(to_color(color * (1 / (cover + shadow)), cover + shadow), 6);
  }

 private:
  void shade_ground() {
    for_each_in(ground_shade_.bounds(), [&](int x, int y) {
      const Vec3 p = isometric_lens().ground({area_.x + x + 0.5, area_.y + y + 0.5});
      const RayHit& hit = hits_(x * samples + 1, y * samples + 1);
      // Darker where something touches the ground, which seats it there.
      const float contact = hit.solid >= 0 && hit.height < 0.12F ? 0.3F : 0;
      ground_shade_(x, y) = contact + (shadows_.is_lit(p) ? 0 : 0.36F);
    });
    ground_shade_ = blurred(blurred(ground_shade_, 1), 1);
  }

  /// Less than 1 in creases. Opposite neighbours are taken together, so that a slope counts as
  /// open.
  [[nodiscard]] double openness(int x, int y) const {
    constexpr std::array<Point, 6> reaches{{{4, 1}, {-1, 4}, {7, 7}, {-7, 7}, {17, 4}, {-4, 17}}};
    const double height = hits_(x, y).height;
    double closed = 0;
    for (const Point reach : reaches) {
      const double a = hits_.nearest(x + reach.x, y + reach.y).height - height;
      const double b = hits_.nearest(x - reach.x, y - reach.y).height - height;
      closed += ease(0.01, 0.16, a + b) * ease(1.2, 0.5, a + b);
    }
    return 1 - 0.68 * closed / reaches.size();
  }

  [[nodiscard]] Rgb shade(int x, int y, double open) const {
    const RayHit hit = hits_(x, y);
    const Paint& paint = model_.shape.solids()[to_size(hit.solid)].paint;
    const Vec3 p = eye.ground({area_.x * samples + x + 0.5, area_.y * samples + y + 0.5}) +
                   eye.toward * hit.height;
    const Vec3 surface = frames_[to_size(hit.solid)].normal(p);
    const Vec3 normal = unit(surface + paint.facing);
    const Vec2 nudge{(x % samples - 1) * 0.8, (y % samples - 1) * 0.8};
    const double facing_sun = std::max(0.0, dot(normal, sun_) * 0.9 + 0.1);
    const double sun = shadows_.is_lit(p + surface * 0.035, nudge) ? facing_sun : facing_sun * 0.2;
    const Rgb light = mix(bounced_light, skylight, normal.z * 0.5 + 0.5) * open +
                      sunlight * (sun * (0.5 + 0.5 * open));
    // Light adds up in linear terms; the root takes it to the screen's.
    const Rgb shown{std::sqrt(light.x), std::sqrt(light.y), std::sqrt(light.z)};
    Rgb color = paint.color * mix(shown, Rgb{1, 1, 1}, paint.glow);
    if (paint.mottle > 0) {
      color = color * (1 + paint.mottle * noise(1, (p.x - p.y) * 9, (p.x + p.y) * 4 - p.z * 9));
    }
    return {std::min(color.x, 1.0), std::min(color.y, 1.0), std::min(color.z, 1.0)};
  }

  const TileModel& model_;
  Rect area_;
  Grid<RayHit> hits_;
  ShadowMap shadows_;
  std::vector<SolidFrame> frames_;
  Grid<float> ground_shade_;
  Vec3 sun_ = unit(toward_light);
};

}  // namespace

ModelPicture draw_model(const TileModel& model) {
  CompoundShape casters = model.shape;
  casters.add(model.unseen);
  Rect area = isometric_lens().bounds(model.shape);
  if (model.shades_ground) area = unite(area, ShadowMap::ground_area(casters));

  const Photographer studio(model, casters, area);
  Grid<Color> pixels(area.size());
  Rect used;
  for_each_in(pixels.bounds(), [&](int x, int y) {
    pixels(x, y) = studio.pixel(x, y);
    if (pixels(x, y).a > 0) used = unite(used, {x, y, 1, 1});
  });
  ModelPicture picture{Grid<Color>(used.size()), used.moved(area.corner())};
  for_each_in(picture.pixels.bounds(),
              [&](int x, int y) { picture.pixels(x, y) = pixels(used.x + x, used.y + y); });
  return picture;
}

Color to_color(Rgb color, double alpha) {
  const auto channel = [](double value) { return to_byte(round_to_int(value * 255)); };
  return {channel(color.x), channel(color.y), channel(color.z), channel(alpha)};
}

Color coarsened(Color color, int step) {
  const auto rounded = [](int value, int to) { return floor_div(value + to / 2, to) * to; };
  const int green = rounded(color.g, step);
  return {to_byte(green + rounded(color.r - color.g, 2 * step)), to_byte(green),
          to_byte(green + rounded(color.b - color.g, 3 * step)), to_byte(rounded(color.a, 5))};
}

}  // namespace rhomb::generator
