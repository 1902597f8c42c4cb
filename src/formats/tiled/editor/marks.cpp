#include "formats/tiled/editor/marks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/trigonometry.hpp"

namespace rhomb::editor {
namespace {

using tiled::Object;
using tiled::Shape;

constexpr double line_width = 2;
constexpr std::uint8_t fill_alpha = 50;

Contour through(const Transform& transform, Contour points) {
  for (Vec2& point : points) point = transform(point);
  return points;
}

Contour closed(Contour points) {
  if (!points.empty()) points.push_back(points.front());
  return points;
}

/// Adds both ends too. The corners stay within a twentieth of a pixel of the curve.
void add_arc(Contour& points, Vec2 centre, Vec2 radii, double from_degrees, double sweep) {
  const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const int steps = std::clamp(ceil_to_int(std::sqrt(radius) * sweep / 30), 4, 4096);
  for (int i = 0; i <= steps; ++i) {
    const Vec2 direction = direction_of(from_degrees + sweep * i / steps);
    points.push_back(centre + Vec2{direction.x * radii.x, direction.y * radii.y});
  }
}

Contour rectangle(const Extent& box) {
  return closed({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}});
}

/// An ellipse or a capsule: a box whose corners are quarters of an ellipse.
Contour rounded(const Extent& box, Shape shape) {
  Vec2 radii = (box.high - box.low) * 0.5;
  if (shape == Shape::capsule) radii.x = radii.y = std::min(radii.x, radii.y);
  const Vec2 low = box.low + radii;
  const Vec2 high = box.high - radii;
  Contour points;
  double degrees = 0;
  for (const Vec2 centre : {high, Vec2{low.x, high.y}, low, Vec2{high.x, low.y}}) {
    add_arc(points, centre, radii, degrees, 90);
    degrees += 90;
  }
  return closed(std::move(points));
}

class Pen {
 public:
  Pen(Color color, Vec2 shadow) : color_(color), shadow_(Transform::translation(shadow)) {}

  void shadow(const Contour& line, double width = line_width) {
    marks_.push_back({{through(shadow_, line)}, Color::black(), width});
  }
  void stroke(const Contour& line, double width = line_width) {
    marks_.push_back({{line}, color_, width});
  }
  void fill(const Contour& outline, bool faint = true) {
    marks_.push_back({{outline}, {color_.r, color_.g, color_.b, faint ? fill_alpha : color_.a}});
    stroke(outline);
  }
  std::vector<ShapeMark> marks() && { return std::move(marks_); }

 private:
  Color color_;
  Transform shadow_;
  std::vector<ShapeMark> marks_;
};

std::vector<ShapeMark> pin(Color color) {
  constexpr double radius = 10;
  constexpr double sweep = 235;
  const Vec2 head{0, -2 * radius};
  Contour outline{{}};
  add_arc(outline, head, {radius, radius}, -90 - sweep / 2, sweep);
  outline = closed(std::move(outline));
  Contour dot;
  add_arc(dot, head, Vec2{1, 1} * (radius / 3), 0, 360);
  Pen pen(color, {1, 1});
  pen.shadow(outline);
  pen.fill(outline);
  pen.fill(dot, false);
  return std::move(pen).marks();
}

void draw_polygon(Pen& pen, const Contour& points, bool is_closed) {
  if (points.empty()) return;
  const Contour line = is_closed ? closed(points) : points;
  pen.shadow(line);
  pen.shadow({points.front()}, widest_line);
  if (is_closed) {
    pen.fill(line);
  } else {
    pen.stroke(line);
  }
  pen.stroke({points.front()}, widest_line);
}

void draw_box(Pen& pen, const Object& object, const GridLayout& grid, const Transform& slant) {
  const bool isometric = grid.shape == GridShape::isometric;
  Extent box{{}, {}};
  box.add(object.size);
  if (object.size == Vec2{} && !isometric) box = box.grown(10);
  const Contour frame = through(slant, rectangle(box));
  if (object.shape == Shape::rectangle || (object.size.x == 0) != (object.size.y == 0)) {
    pen.shadow(frame);
    pen.fill(frame);
    return;
  }
  Transform curve_slant = slant;
  if (isometric) {
    // Tiled's curves fit their frames only on a grid of 2:1. On any other it draws them thus.
    const Vec2 tile = to_vec2(grid.tile_size);
    const Vec2 axis = tile * (1 / std::max(tile.x, tile.y));
    curve_slant = {axis, {-axis.x, axis.y}, {}};
    curve_slant.offset = curve_slant(object.position) - slant(object.position);
  }
  const Contour curve = through(curve_slant, rounded(box, object.shape));
  pen.shadow(curve);
  if (isometric) {
    pen.shadow(frame);
    pen.stroke(frame);
  }
  pen.fill(curve);
}

ShapeMark text_mark(const tiled::Text& text, Vec2 box, Typesetter& typesetter) {
  const TextStyle style{.family = text.font_family,
                        .pixel_size = text.pixel_size,
                        .bold = text.bold,
                        .italic = text.italic,
                        .underline = text.underline,
                        .strikeout = text.strikeout,
                        .kerning = text.kerning,
                        .wrap = text.wrap,
                        .justify = text.justify,
                        .alignment = text.alignment};
  ShapeMark mark{typesetter.set(text.text, style, box), text.color, 0, FillRule::non_zero};
  // Tiled cuts text off at its box. The corners of letters lie so close together that holding each
  // within the box does the same.
  for (Contour& contour : mark.contours) {
    for (Vec2& p : contour) {
      p = {std::max(0.0, std::min(p.x, box.x)), std::max(0.0, std::min(p.y, box.y))};
    }
  }
  return mark;
}

}  // namespace

std::vector<ShapeMark> marks_of(const Object& object, Color color, const CellGeometry& geometry,
                                Typesetter& typesetter) {
  if (object.shape == Shape::text && object.text) {
    return {text_mark(*object.text, object.size, typesetter)};
  }
  if (object.shape == Shape::point) return pin(color);
  const GridLayout& grid = geometry.layout();
  const bool slanted = grid.shape == GridShape::isometric || grid.shape == GridShape::oblique;
  Transform slant = geometry.from_object_space();
  slant.offset = {};
  Pen pen(color, slanted ? Vec2{0, 2} : Vec2{1, 1});
  if (object.shape == Shape::polygon || object.shape == Shape::polyline) {
    draw_polygon(pen, through(slant, object.points), object.shape == Shape::polygon);
  } else {
    draw_box(pen, object, grid, slant);
  }
  return std::move(pen).marks();
}

}  // namespace rhomb::editor
