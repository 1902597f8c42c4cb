#include "rhomb/canvas.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "game/canvas_access.hpp"
#include "pixel/commands.hpp"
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

struct Canvas::State {
  const TextCache::Label& label(const std::string& words, const TextOptions& options) {
    if (!text) text = std::make_shared<TextCache>("");
    return text->label(words, options);
  }

  /// Brings `covered` up to the end of the list. Of a line, only its length counts.
  void count_cover() {
    const std::vector<Command>& commands = DrawListAccess::commands(list).commands;
    for (; counted < commands.size(); ++counted) {
      const Size part = intersect(commands[counted].bounds, Rect::at({}, size)).size();
      covered += commands[counted].kind == Command::Kind::stroke ? part.width + part.height
                                                                 : area_of(part);
    }
  }
  void empty_list() {
    list.reset();
    waiting = 0;
    counted = 0;
    covered = 0;
  }

  Size size;
  DrawList list;
  int waiting = 0;  // Pieces in the list.
  std::size_t counted = 0;
  std::int64_t covered = 0;  // Pixels.
  std::optional<Surface> surface;
  std::optional<Sprite> sprite;
  std::vector<Rect> panels;
  std::shared_ptr<TextCache> text;
};

Canvas::Canvas() : state_(std::make_unique<State>()) {}

Canvas::Canvas(Size size, PixelFormat format) : Canvas() {
  if (size.empty() || std::max(size.width, size.height) > 8192)
    throw Error("a canvas is from 1 to 8,192 pixels a side");
  state_->size = size;
  state_->surface.emplace(size, format);
}

Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

Canvas CanvasAccess::hud(std::shared_ptr<TextCache> text) {
  Canvas canvas;
  canvas.state_->text = std::move(text);
  return canvas;
}

Canvas CanvasAccess::make(Size size, PixelFormat format, std::shared_ptr<TextCache> text) {
  Canvas canvas(size, format);
  canvas.state_->text = std::move(text);
  return canvas;
}

void CanvasAccess::restart(Canvas& hud, Size screen) {
  hud.state_->size = screen;
  hud.state_->empty_list();
  hud.state_->panels.clear();
}

const DrawList& CanvasAccess::list(const Canvas& hud) {
  return hud.state_->list;
}

Size Canvas::size() const {
  return state_->size;
}

DrawList& Canvas::pen() {
  state_->count_cover();
  if (state_->surface && (state_->waiting >= 4096 || state_->covered >= 1 << 28)) pixels();
  if (state_->covered > std::int64_t{1} << 32)
    throw Error("a HUD is past the limit of 2^32 pixels painted in a frame");
  if (++state_->waiting > 1 << 21) throw Error("a HUD is past the limit of 2^21 pieces");
  state_->sprite.reset();
  return state_->list;
}

void Canvas::clear(Color color) {
  pen().fill(Rect::at({}, size()), color, state_->surface ? BlendMode::replace : BlendMode::normal);
}

Size Canvas::measure(const std::string& text, const TextOptions& options) {
  return state_->label(text, options).size;
}

Size Canvas::text(Vec2 place, const std::string& text, const TextOptions& options) {
  DrawList& list = pen();
  const TextCache::Label& label = state_->label(text, options);
  const int back = options.width ? 0 : label.size.width * static_cast<int>(options.align) / 2;
  const auto write = [&](int drop, Color color) {
    const Point corner{round_to_int(place.x) - back + drop, round_to_int(place.y) + drop};
    for (const TextCache::Letter& letter : label.letters)
      list.draw(letter.sprite, corner + letter.corner, {.tint = color});
    state_->waiting += count_of(label.letters);
  };
  if (options.shadow) write(options.size / 24 + 1, *options.shadow);
  write(0, options.color);
  return label.size;
}

void Canvas::image(const Sprite& sprite, Vec2 place, const ImageOptions& options) {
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

void Canvas::circle(Vec2 centre, double radius, Color color, std::optional<double> width) {
  const auto ring = [&](double reach) {
    return rounded(centre - Vec2{reach, reach}, centre + Vec2{reach, reach}, reach);
  };
  if (radius <= 0) return;
  std::vector<Contour> contours{ring(radius)};
  if (width && *width < radius) contours.push_back(ring(radius - *width));
  pen().fill(contours, color);
}

void Canvas::panel(const Rect& area, const PanelOptions& options) {
  if (area.empty()) return;
  const Vec2 low = to_vec2(area.corner());
  const Vec2 high = low + to_vec2(area.size());
  const std::array contours{rounded(low, high, options.radius),
                            rounded(low + Vec2{1, 1}, high - Vec2{1, 1}, options.radius - 1)};
  pen().fill(std::span(contours).first(1), options.color);
  pen().fill(contours, options.border);
  if (!state_->surface) state_->panels.push_back(area);
}

bool Canvas::covers(Point pixel) const {
  return std::ranges::any_of(state_->panels,
                             [&](const Rect& area) { return area.contains(pixel); });
}

ConstSurfaceView Canvas::pixels() {
  State& state = *state_;
  if (!state.surface) throw Error("the HUD has no pixels to read; draw on a canvas instead");
  if (state.waiting > 0) {
    Renderer({.threads = 1}).draw(state.list, *state.surface);
    if (state.text.use_count() == 1) state.text->sweep();
  }
  state.empty_list();
  return *state.surface;
}

const Sprite& Canvas::sprite() {
  if (!state_->sprite) state_->sprite.emplace(pixels());
  return *state_->sprite;
}

}  // namespace rhomb::game
