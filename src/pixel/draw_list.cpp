#include "rhomb/draw_list.hpp"

#include <algorithm>
#include <cmath>

#include "core/extent.hpp"
#include "core/numbers.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"

namespace rhomb {
namespace {

/// False for what is not a number, too.
bool is_near(Vec2 p) {
  return std::abs(p.x) < 0x1p40 && std::abs(p.y) < 0x1p40;
}

/// The rectangle around some edges, or nothing if any is absurdly far.
std::optional<Extent> extent_of(std::span<const Edge> edges) {
  if (edges.empty()) return std::nullopt;
  Extent extent;
  for (const Edge& edge : edges) {
    for (const Vec2 p : {edge.from, edge.to}) {
      if (!is_near(p)) return std::nullopt;
      extent.add(p);
    }
  }
  return extent;
}

std::int64_t to_fixed(double texels) {
  return static_cast<std::int64_t>(std::floor(std::clamp(texels, -0x1p30, 0x1p30) * 0x1p32 + 0.5));
}

}  // namespace

Rect cropped(const Rect& area, const Crop& crop) {
  const auto held = [](int margin) { return std::clamp(margin, 0, Sprite::max_side); };
  return Rect::from_edges(area.x + held(crop.left), area.y + held(crop.top),
                          area.right() - held(crop.right), area.bottom() - held(crop.bottom));
}

std::uint32_t factor_of(Color tint, std::uint8_t opacity) {
  if (opacity == 255 && tint == Color::white()) return white_pixel;
  tint.a = static_cast<std::uint8_t>(divide_by_255(std::uint32_t{tint.a} * opacity));
  return pack_argb(tint);
}

void DrawList::Commands::set_clip(const ClipRegion& region) {
  is_clipped = region.bounds != ClipRegion::everywhere;
  clip_bounds = region.bounds;
  slanted_clip = 0;
  if (region.slanted.empty()) return;
  if (slanted_clips.empty() || slanted_clips.back() != region) slanted_clips.push_back(region);
  slanted_clip = static_cast<std::uint32_t>(slanted_clips.size());
}

void DrawList::Commands::add_clipped(Command command) {
  command.bounds = intersect(command.bounds, clip_bounds);
  command.clip = slanted_clip;
  if (!command.bounds.empty()) commands.push_back(command);
}

void DrawList::Commands::add_picture(const Rect& area, std::shared_ptr<const BandPicture> picture) {
  const Rect bounds = intersect(area, ClipRegion::everywhere);
  if (bounds.empty()) return;
  add({.bounds = bounds,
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
  const std::optional<Extent> extent = extent_of(edges_of(shape));
  const double margin = kind == Command::Kind::stroke ? shape.radius + 0.5 : 0;
  const Rect bounds = extent ? extent->grown(margin).pixels() : Rect{};
  if (bounds.empty() || color.a == 0) {
    edges.resize(shape.first_edge);
    return;
  }
  add({.bounds = bounds,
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
  commands_->slanted_clips.clear();
  commands_->is_clipped = false;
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
  if (options.crop != Crop{}) part = intersect(part, cropped(bitmap.pixels.bounds(), options.crop));
  if (part.empty() || !ClipRegion::everywhere.contains(corner)) return;
  commands_->add({.bounds = part.moved(corner),
                  .bitmap = &bitmap,
                  .corner = corner,
                  .color = factor_of(options.tint, options.opacity),
                  .blend = options.blend});
}

void DrawList::draw(const Sprite& sprite, const Transform& placement, const DrawOptions& options) {
  const Bitmap& bitmap = commands_->hold(sprite, options);
  Rect part = cropped(bitmap.pixels.bounds(), options.crop);
  if (!options.soft_edges && options.blend != BlendMode::replace) {
    part = bitmap.visible.empty() ? Rect{} : intersect(part, grown(bitmap.visible, 1));
  }
  if (!part.empty())
    commands_->add_warp(bitmap, Extent::of(part), bitmap.pixels.bounds(), placement, options);
}

void DrawList::Commands::add_warp(const Bitmap& bitmap, const Extent& part, const Rect& texels,
                                  const Transform& placement, const DrawOptions& options,
                                  Point shift) {
  const bool soft_edges = options.soft_edges && options.blend != BlendMode::replace;
  Border border = border_of(part, placement);
  const std::optional<Extent> extent = extent_of(border);
  const std::optional<Transform> to_texture = placement.inverse();
  if (!extent || !to_texture) return;
  const Rect bounds = soft_edges ? extent->pixels() : pixels_centred_in(*extent);
  if (bounds.empty()) return;
  for (Edge& edge : border) edge = {edge.from + to_vec2(shift), edge.to + to_vec2(shift)};

  // A pixel's centre that falls between two texels takes the earlier one, as in pixman and Qt. The
  // bilinear kernel counts from texel centres and cuts its weights down, so half a step rounds
  // them.
  const double bias = options.filter == Filter::nearest ? -0x1p-16 : 0x1p-8 - 0.5;
  const Vec2 start = (*to_texture)(to_vec2(bounds.corner()) + Vec2{0.5, 0.5}) + Vec2{bias, bias} -
                     to_vec2(texels.corner());
  const Vec2 across = to_texture->x_axis;
  const Vec2 down = to_texture->y_axis;
  if (!is_near(start) || !is_near(across) || !is_near(down)) return;
  add({.bounds = bounds.moved(shift),
       .bitmap = &bitmap,
       .corner = bounds.corner() + shift,
       .color = factor_of(options.tint, options.opacity),
       .detail = static_cast<std::uint32_t>(warps.size()),
       .kind = Command::Kind::warped_sprite,
       .blend = options.blend});
  warps.push_back({
      .border = border,
      .texels = texels,
      .u = {to_fixed(start.x), to_fixed(across.x), to_fixed(down.x)},
      .v = {to_fixed(start.y), to_fixed(across.y), to_fixed(down.y)},
      .filter = options.filter,
      .soft_edges = soft_edges,
      .fills_bounds = keeps_axes(*to_texture),
  });
}

void DrawList::fill(const Rect& area, Color color, BlendMode blend) {
  const Vec2 corner = to_vec2(area.corner());
  const Rect bounds = pixels_centred_in({corner, corner + to_vec2(area.size())});
  if (bounds.empty()) return;
  commands_->add({.bounds = bounds,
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
