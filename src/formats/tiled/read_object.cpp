#include "formats/tiled/read_object.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_properties.hpp"

namespace rhomb::tiled {
namespace {

std::vector<Vec2> read_points(const Element& element) {
  std::vector<Vec2> points;
  for (std::string_view rest = trimmed(element.text("points")); !rest.empty();) {
    const std::size_t comma = std::min(rest.find(','), rest.size());
    const std::size_t y_start = std::min(rest.find_first_not_of(' ', comma + 1), rest.size());
    const std::string_view pair = rest.substr(0, rest.find(' ', y_start));
    const std::optional<double> x = parse_number(pair.substr(0, comma));
    const std::optional<double> y = parse_number(pair.substr(y_start));
    if (!x || !y || std::abs(*x) > limits::pixels || std::abs(*y) > limits::pixels) {
      throw element.error(fmt::format("point {} of the {} is {}; expected x,y within {}",
                                      points.size() + 1, element.name(), in_quotes(pair),
                                      limits::pixels));
    }
    points.push_back({*x, *y});
    rest = trimmed(rest.substr(pair.size()));
  }
  return points;
}

Text read_text(const Element& element) {
  Text text;
  text.text = element.content();
  if (element.has("fontfamily")) text.font_family = element.text("fontfamily");
  text.pixel_size = element.integer("pixelsize", text.pixel_size, -1, limits::font_size);
  if (text.pixel_size <= 0) text.pixel_size = Text().pixel_size;  // Tiled writes -1 for "unset".
  text.color = element.color("color").value_or(text.color);
  text.bold = element.flag("bold");
  text.italic = element.flag("italic");
  text.underline = element.flag("underline");
  text.strikeout = element.flag("strikeout");
  text.kerning = element.flag("kerning", true);
  text.wrap = element.flag("wrap");
  text.justify = equal_ignoring_case(element.text("halign"), "justify");
  text.alignment = {element.choice<double>(
                        "halign", {{"left", 0}, {"center", 0.5}, {"right", 1}, {"justify", 0}}),
                    element.choice<double>("valign", {{"top", 0}, {"center", 0.5}, {"bottom", 1}})};
  return text;
}

void read_shape(const Element& element, Object& object) {
  for (const Element& part : element.children()) {
    const std::string_view name = part.name();
    if (name == "ellipse") object.shape = Shape::ellipse;
    if (name == "capsule") object.shape = Shape::capsule;
    if (name == "point") object.shape = Shape::point;
    if (name == "polygon" || name == "polyline") {
      object.shape = name == "polygon" ? Shape::polygon : Shape::polyline;
      object.points = read_points(part);
    }
    if (name == "text") {
      object.shape = Shape::text;
      object.text = read_text(part);
    }
  }
  if (object.tile) object.shape = Shape::tile;
}

}  // namespace

Object read_object(const Element& element, Project& project, Object base) {
  Object object = std::move(base);
  object.id = element.integer("id", 0, 0, std::numeric_limits<int>::max());
  if (element.has("name")) object.name = element.text("name");
  if (!element.class_name().empty()) object.class_name = element.class_name();
  object.position = {element.pixels("x"), element.pixels("y")};
  const Vec2 size{element.pixels("width"), element.pixels("height")};
  if (!element.has("template") || (size.x > 0 && size.y > 0)) object.size = size;
  object.rotation = element.number("rotation", object.rotation, -1e9, 1e9);
  object.opacity = std::clamp(element.number("opacity", object.opacity, -1e9, 1e9), 0.0, 1.0);
  object.visible = element.flag("visible", object.visible);
  read_shape(element, object);
  Properties own = read_properties(element, project);
  if (object.properties.empty()) {
    object.properties = std::move(own);
  } else {
    for (const Property& property : own) object.properties.set(property);
  }
  return object;
}

}  // namespace rhomb::tiled
