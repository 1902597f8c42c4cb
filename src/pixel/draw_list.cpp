#include "rhomb/draw_list.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"

namespace rhomb {
namespace {

constexpr Rect everywhere =
    Rect::from_edges(-max_coordinate, -max_coordinate, max_coordinate, max_coordinate);

/// What the crop leaves of a bitmap.
Rect kept_part(const Bitmap& bitmap, const Crop& crop) {
  const auto held = [](int margin) { return std::clamp(margin, 0, Sprite::max_side); };
  const Size size = bitmap.pixels.size();
  return Rect::from_edges(held(crop.left), held(crop.top), size.width - held(crop.right),
                          size.height - held(crop.bottom));
}

/// False for what is not a number, too.
bool is_near(Vec2 p) {
  return std::abs(p.x) < 0x1p40 && std::abs(p.y) < 0x1p40;
}

/// The top left and bottom right corners around some edges, or nothing if any is absurdly far.
std::optional<Edge> extent_of(std::span<const Edge> edges) {
  if (edges.empty()) return std::nullopt;
  Edge extent{edges[0].from, edges[0].from};
  for (const Edge& edge : edges) {
    for (const Vec2 p : {edge.from, edge.to}) {
      if (!is_near(p)) return std::nullopt;
      extent.from = {std::min(extent.from.x, p.x), std::min(extent.from.y, p.y)};
      extent.to = {std::max(extent.to.x, p.x), std::max(extent.to.y, p.y)};
    }
  }
  return extent;
}

Rect pixels_touched(const Edge& extent, double margin) {
  return Rect::from_edges(floor_to_int(extent.from.x - margin),
                          floor_to_int(extent.from.y - margin), ceil_to_int(extent.to.x + margin),
                          ceil_to_int(extent.to.y + margin));
}

Rect pixels_centred_in(const Edge& extent) {
  return Rect::from_edges(round_to_int(extent.from.x), round_to_int(extent.from.y),
                          round_to_int(extent.to.x), round_to_int(extent.to.y));
}

std::array<Edge, 4> border_of(const Rect& area, const Transform& placement) {
  const Vec2 a = placement(to_vec2(area.corner()));
  const Vec2 b = placement(to_vec2(Point{area.right(), area.y}));
  const Vec2 c = placement(to_vec2(Point{area.right(), area.bottom()}));
  const Vec2 d = placement(to_vec2(Point{area.x, area.bottom()}));
  return {{{a, b}, {b, c}, {c, d}, {d, a}}};
}

std::int64_t to_fixed(double texels) {
  return static_cast<std::int64_t>(std::floor(std::clamp(texels, -0x1p30, 0x1p30) * 0x1p32 + 0.5));
}

}  // namespace

std::uint32_t factor_of(Color tint, std::uint8_t opacity) {
  if (opacity == 255 && tint == Color::white()) return white_pixel;
  tint.a = static_cast<std::uint8_t>(divide_by_255(std::uint32_t{tint.a} * opacity));
  return pack_argb(tint);
}

void DrawList::Commands::add_picture(const Rect& area, std::shared_ptr<const BandPicture> picture) {
  const Rect bounds = intersect(area, everywhere);
  if (bounds.empty()) return;
  commands.push_back({.bounds = bounds,
                      .detail = static_cast<std::uint32_t>(pictures.size()),
                      .kind = Command::Kind::picture});
  pictures.push_back(std::move(picture));
}

const Bitmap& DrawList::Commands::hold(const Sprite& sprite, const DrawOptions& options) {
  const Bitmap& bitmap = SpriteAccess::bitmap(sprite, options.frame, options.orientation);
  const SpriteAccess::Owner& owner = SpriteAccess::owner(sprite);
  const void*& slot =
      recently_held[reinterpret_cast<std::uintptr_t>(owner.get()) * 0x9E3779B97F4A7C15ULL >> 56];
  if (slot != owner.get()) slot = held.emplace_back(owner).get();
  return bitmap;
}

void DrawList::Commands::add_shape(Command::Kind kind, Shape shape, Color color) {
  shape.edge_count = edges.size() - shape.first_edge;
  const std::optional<Edge> extent = extent_of(edges_of(shape));
  const double margin = kind == Command::Kind::stroke ? shape.radius + 0.5 : 0;
  const Rect bounds = extent ? pixels_touched(*extent, margin) : Rect{};
  if (bounds.empty() || color.a == 0) {
    edges.resize(shape.first_edge);
    return;
  }
  commands.push_back({.bounds = bounds,
                      .color = pack_argb(color),
                      .detail = static_cast<std::uint32_t>(shapes.size()),
                      .kind = kind});
  shapes.push_back(shape);
}

DrawList::DrawList() : commands_(std::make_unique<Commands>()) {}
DrawList::DrawList(DrawList&&) noexcept = default;
DrawList& DrawList::operator=(DrawList&&) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::reset() {
  commands_->background.reset();
  commands_->commands.clear();
  commands_->warps.clear();
  commands_->shapes.clear();
  commands_->edges.clear();
  commands_->pictures.clear();
  commands_->held.clear();
  commands_->recently_held.fill(nullptr);
}

void DrawList::clear(Color background) {
  reset();
  commands_->background = pack_argb(background);
}

void DrawList::draw(const Sprite& sprite, Point corner, const DrawOptions& options) {
  const Bitmap& bitmap = commands_->hold(sprite, options);
  Rect part = options.blend == BlendMode::replace ? bitmap.pixels.bounds() : bitmap.visible;
  if (options.crop != Crop{}) part = intersect(part, kept_part(bitmap, options.crop));
  if (part.empty() || !everywhere.contains(corner)) return;
  commands_->commands.push_back({.bounds = part.moved(corner),
                                 .bitmap = &bitmap,
                                 .corner = corner,
                                 .color = factor_of(options.tint, options.opacity),
                                 .blend = options.blend});
}

void DrawList::draw(const Sprite& sprite, const Transform& placement, const DrawOptions& options) {
  const Bitmap& bitmap = commands_->hold(sprite, options);
  const bool soft_edges = options.soft_edges && options.blend != BlendMode::replace;
  Rect part = kept_part(bitmap, options.crop);
  if (!soft_edges && options.blend != BlendMode::replace) {
    part = bitmap.visible.empty() ? Rect{} : intersect(part, grown(bitmap.visible, 1));
  }
  const std::array<Edge, 4> border = border_of(part, placement);
  const std::optional<Edge> extent = extent_of(border);
  const std::optional<Transform> to_texture = placement.inverse();
  if (part.empty() || !extent || !to_texture) return;
  const Rect bounds = soft_edges ? pixels_touched(*extent, 0) : pixels_centred_in(*extent);
  if (bounds.empty()) return;

  // A pixel's centre that falls between two texels takes the earlier one, as in pixman and Qt. The
  // bilinear kernel counts from texel centres and cuts its weights down, so half a step rounds
  // them.
  const double bias = options.filter == Filter::nearest ? -0x1p-16 : 0x1p-8 - 0.5;
  const Vec2 start = (*to_texture)(to_vec2(bounds.corner()) + Vec2{0.5, 0.5}) + Vec2{bias, bias};
  const Vec2 across = to_texture->x_axis;
  const Vec2 down = to_texture->y_axis;
  if (!is_near(start) || !is_near(across) || !is_near(down)) return;
  commands_->commands.push_back({.bounds = bounds,
                                 .bitmap = &bitmap,
                                 .color = factor_of(options.tint, options.opacity),
                                 .detail = static_cast<std::uint32_t>(commands_->warps.size()),
                                 .kind = Command::Kind::warped_sprite,
                                 .blend = options.blend});
  commands_->warps.push_back({
      .border = border,
      .u = {to_fixed(start.x), to_fixed(across.x), to_fixed(down.x)},
      .v = {to_fixed(start.y), to_fixed(across.y), to_fixed(down.y)},
      .filter = options.filter,
      .soft_edges = soft_edges,
      .fills_bounds = (across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0),
  });
}

void DrawList::fill(const Rect& area, Color color, BlendMode blend) {
  const Vec2 corner = to_vec2(area.corner());
  const Rect bounds = pixels_centred_in({corner, corner + to_vec2(area.size())});
  if (bounds.empty()) return;
  commands_->commands.push_back({.bounds = bounds,
                                 .color = pack_argb(color),
                                 .kind = Command::Kind::rectangle,
                                 .blend = blend});
}

void DrawList::fill(std::span<const Contour> contours, Color color, FillRule rule) {
  const Shape shape{commands_->edges.size(), 0, 0, rule};
  for (const Contour& contour : contours) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      commands_->edges.push_back({contour[i], contour[(i + 1) % contour.size()]});
    }
  }
  commands_->add_shape(Command::Kind::fill, shape, color);
}

void DrawList::stroke(std::span<const Vec2> points, Color color, double width) {
  if (!(width > 0)) return;
  const Shape shape{commands_->edges.size(), 0, width / 2, {}};
  if (points.size() == 1) commands_->edges.push_back({points[0], points[0]});
  for (std::size_t i = 1; i < points.size(); ++i) {
    commands_->edges.push_back({points[i - 1], points[i]});
  }
  commands_->add_shape(Command::Kind::stroke, shape, color);
}

}  // namespace rhomb
