#include "ray_caster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pictures.hpp"
#include "world/world_state.hpp"

namespace rhomb::bench {
namespace {

constexpr int square_side = 64;
/// Between the pixels that are checked. Neither divides the side of a usual tile.
constexpr Point sample_step{11, 9};
/// Rhomb takes slopes from a few rows, so its shades differ a little.
constexpr int shade_tolerance = 4;
/// Of the ground's pixels, and of those of what stands on it, each counted by itself. Right frames
/// differ in up to 8%, at the edges of texels, and one that is 3 pixels off in about half.
constexpr double share_that_may_differ = 0.12;
/// Fewer pixels of one kind say nothing of it.
constexpr int least_samples = 200;

Vec2 place_of(Position position) {
  return {position.x.to_double(), position.y.to_double()};
}

Point pixel_under(Vec2 exact) {
  return {floor_to_int(exact.x), floor_to_int(exact.y)};
}

Rect picture_at(const ConstSurfaceView& art, Vec2 corner) {
  return Rect::at(pixel_under(corner + Vec2{0.5001, 0.5001}), art.size());
}

/// From +x toward +y.
Transform turning(double degrees, Vec2 middle) {
  const double cos = std::cos(degrees * std::numbers::pi / 180);
  const double sin = std::sin(degrees * std::numbers::pi / 180);
  return Transform::translation(middle) * Transform{{cos, sin}, {-sin, cos}, {}} *
         Transform::translation(-middle);
}

/// Rhomb rounds places in another way, so the colour may be one pixel up or down.
bool shows_near(const ConstSurfaceView& frame, Point pixel, Color color) {
  return std::ranges::any_of(std::array{0, -1, 1}, [&](int down) {
    return difference_of(frame.at(pixel + Point{0, down}), color) <= shade_tolerance;
  });
}

}  // namespace

/// A premultiplied colour: red, green and blue up to 255, and alpha up to 1.
struct RayCaster::Shade {
  void paint(Color color, double opacity) {
    const double cover = color.a / 255.0 * opacity;
    const std::array channels{color.r, color.g, color.b};
    for (std::size_t i = 0; i < 3; ++i) rgb[i] += (channels[i] - rgb[i]) * cover;
    alpha += (1 - alpha) * cover;
  }

  [[nodiscard]] Color over(Color back) const {
    const auto channel = [&](std::size_t i, int under) {
      return static_cast<std::uint8_t>(std::min(round_to_int(rgb[i] + under * (1 - alpha)), 255));
    };
    return {channel(0, back.r), channel(1, back.g), channel(2, back.b)};
  }

  std::array<double, 3> rgb{};
  double alpha = 0;
};

/// What stands in an area at one heading.
struct RayCaster::Scene {
  struct Figure {
    const Piece* piece;
    Rect picture;
    double row;  ///< Of its foot, at z = 0.
  };

  Transform to_places;
  std::vector<Figure> figures;  ///< From back to front.
  std::vector<Rect> unknown;
};

RayCaster::RayCaster(const World& world) : world_(world) {
  const WorldState& state = *WorldAccess::share(world);
  to_pixels_ = Transform::translation(-to_vec2(state.picture.corner())) * state.lattice.to_pixels();
  to_places_ = to_pixels_.inverse().value();
  z_unit_ = state.lattice.z_unit();
  middle_ = state.middle();
  away_from_sun_ = state.lattice.away_from_sun();
  lowest_ = state.heights.range().low.to_double();
  highest_ = state.heights.range().high.to_double();
  for (const world::TilePlane& plane : state.planes) {
    if (!plane.plane.visible) continue;
    for_each_cell(world.cells(), [&](Cell cell) {
      const TypeId type = state.shown_for(plane[cell], cell);
      add(type, 0, state.foot_of(plane, cell, type), *plane.plane.z == 0,
          plane.plane.opacity / 255.0);
    });
  }
  for (const ThingId id : world.things()) {
    const Thing& thing = *world.find(id);
    const bool is_on_ground = thing.position.z == world.ground(thing.position).z;
    if (thing.visible)
      add(thing.type, thing.frame, thing.position, is_on_ground, thing.opacity / 255.0);
  }
}

void RayCaster::add(TypeId type, int frame, Position foot, bool is_on_ground, double opacity) {
  const WorldState& state = *WorldAccess::share(world_);
  const world::TypeEntry& entry = state.types[type];
  if (entry.frames == 0) return;
  const world::SpriteShape& form = entry.form;
  Piece piece{.art = entry.type.sprite.pixels(entry.frame_at(0, frame)),
              .place = place_of(foot),
              .z = foot.z.to_double(),
              .foot = form.foot,
              .pivot = place_of(foot),
              .size = form.size,
              .look = form.look,
              .opacity = opacity,
              .is_sunken = form.is_sunken};
  if (entry.shows_mesh(true)) {
    piece.look = Look::block;
    piece.is_sunken = false;
  } else if (entry.pivot) {
    piece.pivot = place_of(foot - form.from_centre + *entry.pivot);
    piece.look = Look::upright;
  } else if (entry.is_outer_wall) {
    piece.size = {1, 1, (form.foot.y - form.visible.y) / z_unit_};
    piece.look = Look::block;
    piece.is_sunken = false;
  }
  if (form.look != Look::flat || !is_on_ground) standing_.push_back(piece);
  if (!is_on_ground || (form.look != Look::flat && !piece.is_sunken)) return;
  const Rect picture = picture_at(piece.art, to_pixels_(piece.place) - piece.foot);
  for_each_cell({{floor_div(picture.x, square_side), floor_div(picture.y, square_side)},
                 {ceil_div(picture.right(), square_side), ceil_div(picture.bottom(), square_side)}},
                [&](Cell square) {
                  lying_[{square.x, square.y}].push_back(piece);
                });
}

RayCaster::Scene RayCaster::scene_at(const Rect& area, double heading) const {
  const Transform to_view = to_pixels_ * turning(heading, middle_);
  Scene scene{to_view.inverse().value(), {}, {}};
  for (const Piece& piece : standing_) {
    const Vec2 rise{0, piece.z * z_unit_};
    const Vec2 foot = to_view(piece.pivot) + to_pixels_(piece.place) - to_pixels_(piece.pivot);
    const Rect picture = picture_at(piece.art, foot - rise - piece.foot);
    if (heading != 0 && piece.is_sunken) continue;
    if (heading == 0 || piece.look == Look::upright) {
      if (!intersect(picture, area).empty()) scene.figures.push_back({&piece, picture, foot.y});
      continue;
    }
    const Vec2 half = place_of(Position{} + piece.size) * 0.5;
    const Rect base = Extent{-half, half}.moved(piece.place).through(to_view).moved(-rise).pixels();
    const Rect box = unite(base, base.moved({0, -ceil_to_int(piece.size.z.to_double() * z_unit_)}));
    if (!intersect(box, area).empty()) scene.unknown.push_back(box);
  }
  std::ranges::stable_sort(scene.figures, {}, &Scene::Figure::row);
  return scene;
}

double RayCaster::height_at(Vec2 place) const {
  return world_.ground({place.x, place.y}).z.to_double();
}

double RayCaster::cast(const Scene& scene, Vec2 pixel) const {
  const auto is_above = [&](double z) {
    return z > height_at(scene.to_places(pixel + Vec2{0, z * z_unit_}));
  };
  double step = 2 / z_unit_;
  double z = highest_;
  while (z > lowest_ && is_above(z)) z -= step;
  if (z == highest_) return z;
  for (int halving = 0; halving < 8; ++halving) {
    step /= 2;
    if (!is_above(z + step)) z += step;
  }
  return z;
}

RayCaster::Shade RayCaster::ground_at(Vec2 place) const {
  Shade shade;
  const Point pixel = pixel_under(to_pixels_(place));
  const auto square =
      lying_.find({floor_div(pixel.x, square_side), floor_div(pixel.y, square_side)});
  if (square == lying_.end()) return shade;
  for (const Piece& piece : square->second) {
    const Rect picture = picture_at(piece.art, to_pixels_(piece.place) - piece.foot);
    if (picture.contains(pixel)) shade.paint(piece.art.at(pixel - picture.corner()), piece.opacity);
  }
  constexpr double near = 1.0 / 16;
  const Vec2 along = away_from_sun_ * near;
  const double slope = (height_at(place + along) - height_at(place - along)) / (2 * near);
  const double light = 1 + world_.options().hill_shading * std::clamp(slope, -0.7, 0.45);
  for (double& channel : shade.rgb) channel *= light;
  return shade;
}

std::optional<RayCaster::Sample> RayCaster::sample_at(const Scene& scene, Point pixel,
                                                      double nudge) const {
  if (std::ranges::any_of(scene.unknown, [&](const Rect& box) { return box.contains(pixel); }))
    return std::nullopt;
  const Vec2 centre = to_vec2(pixel) + Vec2{0.5, 0.5};
  const double z = cast(scene, centre);
  // Hills raise the level picture by whole rows.
  const Vec2 on_ground = centre + Vec2{0, std::round(z * z_unit_) + nudge};
  Shade shade = ground_at(scene.to_places(on_ground));
  bool stands = false;
  for (const auto& [piece, picture, row] : scene.figures) {
    // A hill hides it if the ray meets the ground well in front of its foot.
    if (!picture.contains(pixel) || on_ground.y > row + z_unit_) continue;
    const Color color = piece->art.at(pixel - picture.corner());
    shade.paint(color, piece->opacity);
    stands = stands || color.a > 0;
  }
  return Sample{shade.over(world_.options().background), stands};
}

std::optional<std::string> RayCaster::fault_in(const ConstSurfaceView& frame, const Rect& area,
                                               double heading) const {
  if (frame.size() != area.size()) return "the frame has the wrong size";
  const Scene scene = scene_at(area, heading);
  std::array<int, 2> known{};
  std::array<int, 2> wrong{};
  for (int y = 1; y < area.height - 1; y += sample_step.y) {
    for (int x = 0; x < area.width; x += sample_step.x) {
      // At a quarter turn the middle of each pixel is just between two texels, and either is right.
      constexpr double nudge = 1.0 / 64;
      const Point pixel = area.corner() + Point{x, y};
      const std::optional<Sample> sample = sample_at(scene, pixel, nudge);
      if (!sample) continue;
      const std::size_t kind = sample->stands ? 1 : 0;
      ++known[kind];
      wrong[kind] += shows_near(frame, {x, y}, sample->color) ||
                             shows_near(frame, {x, y}, sample_at(scene, pixel, -nudge)->color)
                         ? 0
                         : 1;
    }
  }
  if (std::ranges::max(known) < least_samples)
    return "turned blocks fill the frame, so the ray caster cannot check it";
  for (const std::size_t kind : {0U, 1U}) {
    if (known[kind] < least_samples || wrong[kind] <= share_that_may_differ * known[kind]) continue;
    return fmt::format("{:.1f}% of the pixels of {} differ from a ray caster's",
                       100.0 * wrong[kind] / known[kind], kind == 0 ? "the ground" : "what stands");
  }
  return std::nullopt;
}

}  // namespace rhomb::bench
