#include "game/easel.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

/// Of the rectangle from `low` to `high`.
Contour rounded(Vec2 low, Vec2 high, double radius) {
  radius = std::clamp(radius, 0.0, std::max(std::min(high.x - low.x, high.y - low.y) / 2, 0.0));
  const int steps = std::clamp(ceil_to_int(radius / 2) + 2, 3, 64);
  Contour contour;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 centre{corner == 0 || corner == 3 ? high.x - radius : low.x + radius,
                      corner < 2 ? high.y - radius : low.y + radius};
    for (int step = 0; step <= steps; ++step)
      contour.push_back(centre + direction_of(90.0 * corner + 90.0 * step / steps) * radius);
  }
  return contour;
}

}  // namespace

Easel::Easel(Size size, PixelFormat format) : size_(size) {
  if (size.empty() || std::max(size.width, size.height) > 8192)
    throw Error("a canvas is from 1 to 8,192 pixels a side");
  surface_.emplace(size, format);
}

void Easel::restart(Size screen) {
  size_ = screen;
  list_.reset();
  panels_.clear();
  waiting_ = 0;
}

DrawList& Easel::pen() {
  if (surface_ && waiting_ >= 4096) pixels();
  if (++waiting_ > 1 << 21) throw Error("a HUD is past the limit of 2^21 pieces");
  sprite_.reset();
  return list_;
}

void Easel::clear(Color color) {
  pen().fill(Rect::at({}, size_), color, surface_ ? BlendMode::replace : BlendMode::normal);
}

Size Easel::text(TextCache& lettering, Vec2 place, const std::string& text,
                 const TextOptions& options) {
  const TextCache::Label& label = lettering.label(text, options);
  if (label.sprite.frame_count() == 0) return label.size;
  const int back = options.width ? 0 : label.size.width * static_cast<int>(options.align) / 2;
  const Point corner = Point{round_to_int(place.x) - back, round_to_int(place.y)} + label.corner;
  const int drop = options.size / 24 + 1;
  if (options.shadow)
    pen().draw(label.sprite, corner + Point{drop, drop}, {.tint = *options.shadow});
  pen().draw(label.sprite, corner, {.tint = options.color});
  return label.size;
}

void Easel::image(const Sprite& sprite, Vec2 place, const ImageOptions& options) {
  Vec2 size = to_vec2(sprite.size(options.draw.frame));
  if (options.draw.orientation >= Orientation::transposed) std::swap(size.x, size.y);
  const Vec2 origin{size.x * options.origin.x, size.y * options.origin.y};
  if (options.scale == Vec2{1, 1} && options.angle == 0)
    return pen().draw(sprite,
                      Point{round_to_int(place.x - origin.x), round_to_int(place.y - origin.y)},
                      options.draw);
  pen().draw(sprite,
             Transform::translation(place) * Transform::rotation(options.angle) *
                 Transform::scaling(options.scale.x, options.scale.y) *
                 Transform::translation(-origin),
             options.draw);
}

void Easel::circle(Vec2 centre, double radius, Color color, std::optional<double> width) {
  const auto ring = [&](double reach) {
    return rounded(centre - Vec2{reach, reach}, centre + Vec2{reach, reach}, reach);
  };
  if (radius <= 0) return;
  std::vector<Contour> contours{ring(radius)};
  if (width && *width < radius) contours.push_back(ring(radius - *width));
  pen().fill(contours, color);
}

void Easel::panel(const Rect& area, const PanelOptions& options) {
  if (area.empty()) return;
  const Vec2 low = to_vec2(area.corner());
  const Vec2 high = low + to_vec2(area.size());
  const std::array contours{rounded(low, high, options.radius),
                            rounded(low + Vec2{1, 1}, high - Vec2{1, 1}, options.radius - 1)};
  pen().fill(std::span(contours).first(1), options.color);
  pen().fill(contours, options.border);
  if (!surface_) panels_.push_back(area);
}

bool Easel::covers(Point pixel) const {
  return std::ranges::any_of(panels_, [&](const Rect& area) { return area.contains(pixel); });
}

ConstSurfaceView Easel::pixels() {
  if (!surface_) throw Error("the HUD has no pixels to read; draw on a canvas instead");
  if (std::exchange(waiting_, 0) > 0) Renderer({.threads = 1}).draw(list_, *surface_);
  list_.reset();
  return *surface_;
}

const Sprite& Easel::sprite() {
  if (!sprite_) sprite_.emplace(pixels());
  return *sprite_;
}

}  // namespace rhomb::game
