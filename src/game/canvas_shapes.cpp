// A canvas's rectangles, lines, circles and panels.

#include <algorithm>
#include <array>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "game/canvas_state.hpp"

namespace rhomb::game {
namespace {

double fitting_radius(const Extent& area, double radius) {
  const Vec2 size = area.high - area.low;
  return std::clamp(radius, 0.0, std::max(std::min(size.x, size.y) / 2, 0.0));
}

Contour rounded(const Extent& area, double radius, const Transform& placement = {}) {
  radius = fitting_radius(area, radius);
  const int steps = std::clamp(ceil_to_int(radius * magnification_of(placement) / 2) + 2, 3, 64);
  const Extent centres = area.grown(-radius);
  Contour contour;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 centre{corner == 0 || corner == 3 ? centres.high.x : centres.low.x,
                      corner < 2 ? centres.high.y : centres.low.y};
    for (int step = 0; step <= steps; ++step) {
      contour.push_back(
          placement(centre + direction_of(90.0 * corner + 90.0 * step / steps) * radius));
    }
  }
  return contour;
}

void fill_panel(DrawList& list, const Extent& area, double thickness, const PanelOptions& options,
                const Transform& placement = {}) {
  const std::array contours{rounded(area, options.radius, placement),
                            rounded(area.grown(-thickness), options.radius - thickness, placement)};
  list.fill(std::span(contours).first(1), options.color);
  list.fill(contours, options.border);
}

/// In white, row by row: the four corners of a panel's inside, and then those of its rim.
Sprite panel_corners(int side, double radius, int thickness) {
  const Rect square{0, 0, 2 * side, 2 * side};
  DrawList list;
  fill_panel(list, Extent::of(square), thickness, {Color::white(), Color::clear(), radius});
  fill_panel(list, Extent::of(square.moved({0, 2 * side})), thickness,
             {Color::clear(), Color::white(), radius});
  Surface sheet({2 * side, 4 * side});
  Renderer({.threads = 1}).draw(list, sheet);
  return Sprite::from_grid(sheet, {side, side});
}

/// The pixels of `fill_panel`, from kept corners and plain rectangles, which is much quicker.
void assemble_panel(DrawList& list, const Rect& area, const Sprite& corners, int thickness,
                    const PanelOptions& options) {
  const int side = corners.size().width;
  const Rect inner = grown(area, -side);
  const auto draw_corners = [&](int first, Color color) {
    for (int i = 0; i < 4; ++i) {
      list.draw(corners,
                Point{i % 2 == 0 ? area.x : inner.right(), i < 2 ? area.y : inner.bottom()},
                {.frame = first + i, .tint = color});
    }
  };
  if (options.color.a > 0) {
    draw_corners(0, options.color);
    list.fill({area.x, inner.y, area.width, inner.height}, options.color);
    for (const int y : {area.y, inner.bottom()})
      list.fill({inner.x, y, inner.width, side}, options.color);
  }
  if (options.border.a == 0) return;
  draw_corners(4, options.border);
  for (const int y : {area.y, area.bottom() - thickness})
    list.fill({inner.x, y, inner.width, thickness}, options.border);
  for (const int x : {area.x, area.right() - thickness})
    list.fill({x, inner.y, thickness, inner.height}, options.border);
}

}  // namespace

void Canvas::clear(Color color) {
  pen().fill(Rect::at({}, size()), color, state_->surface ? BlendMode::replace : BlendMode::normal);
}

void Canvas::rect(Vec2 corner, Vec2 size, Color color) {
  if (!(size.x > 0 && size.y > 0)) return;
  if (keeps_axes(transform()))
    return pen().fill(pixels_centred_in(Extent{corner, corner + size}.through(transform())), color);
  polygon({corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}, color);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, double width) {
  pen().stroke(std::array{transform()(from), transform()(to)}, color,
               width * magnification_of(transform()));
}

void Canvas::polygon(Contour corners, Color color) {
  for (Vec2& corner : corners) corner = transform()(corner);
  pen().fill(std::span(&corners, 1), color);
}

void Canvas::circle(Vec2 centre, double radius, Color color, std::optional<double> width) {
  const auto ring = [&](double reach) {
    return rounded(Extent{centre, centre}.grown(reach), reach, transform());
  };
  if (radius <= 0) return;
  std::vector<Contour> contours{ring(radius)};
  if (width && *width < radius) contours.push_back(ring(radius - *width));
  pen().fill(contours, color);
}

void Canvas::panel(const Rect& area, const PanelOptions& options) {
  panel(to_vec2(area.corner()), to_vec2(area.size()), options);
}

void Canvas::panel(Vec2 corner, Vec2 size, const PanelOptions& options) {
  if (!(size.x > 0 && size.y > 0)) return;
  DrawList& list = pen();
  if (!state_->surface) state_->panels.push_back(state_->region(corner, size));
  const Extent area{corner, corner + size};
  if (!is_uniform(transform())) return fill_panel(list, area, 1, options, transform());

  const Rect pixels = pixels_centred_in(area.through(transform()));
  if (pixels.empty()) return;
  const double zoom = transform().x_axis.x;
  const int thickness = std::max(round_to_int(zoom), 1);
  const double radius = fitting_radius(Extent::of(pixels), options.radius * zoom);
  const int side = std::max(ceil_to_int(radius), thickness);
  if (side > 64 || 2 * side > std::min(pixels.width, pixels.height))
    return fill_panel(list, Extent::of(pixels), thickness, {options.color, options.border, radius});
  if (state_->panel_corners.size() > 64) state_->panel_corners.clear();
  Sprite& corners = state_->panel_corners[{radius, thickness}];
  if (corners.frame_count() == 0) corners = panel_corners(side, radius, thickness);
  assemble_panel(list, pixels, corners, thickness, options);
}

}  // namespace rhomb::game
