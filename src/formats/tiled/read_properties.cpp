#include "formats/tiled/read_properties.hpp"

#include <limits>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/tiled/limits.hpp"

namespace rhomb::tiled {
namespace {

Properties read_members(const Element& owner, int depth);
Property read_property(const Element& element, int depth);

Property::Value read_value(const Element& element, int depth) {
  constexpr double largest = std::numeric_limits<double>::max();
  const auto is = [&](std::string_view type) {
    return equal_ignoring_case(element.text("type"), type);
  };
  if (is("int")) return element.long_integer("value");
  if (is("float")) return element.number("value", 0, -largest, largest);
  if (is("bool")) return element.flag("value");
  if (is("color")) return element.color("value").value_or(Color::clear());
  if (is("file"))
    return element.has("value") ? element.reference("value") : std::filesystem::path();
  if (is("object")) {
    return ObjectReference{element.integer("value", 0, 0, std::numeric_limits<int>::max())};
  }
  if (is("class")) return read_members(element, depth + 1);
  if (is("list")) {
    std::vector<Property> items;
    for (const Element& item : element.children("item")) {
      items.push_back(read_property(item, depth + 1));
    }
    return items;
  }
  return element.has("value") ? std::string(element.text("value")) : element.content();
}

Property read_property(const Element& element, int depth) {
  if (depth > limits::nesting) {
    throw element.error(
        fmt::format("properties are nested deeper than the limit of {}", limits::nesting));
  }
  return {.name = std::string(element.text("name")),
          .value = read_value(element, depth),
          .custom_type = std::string(element.text("propertytype"))};
}

Properties read_members(const Element& owner, int depth) {
  std::vector<Property> all;
  for (const Element& list : owner.children("properties")) {
    for (const Element& element : list.children("property")) {
      all.push_back(read_property(element, depth));
    }
  }
  return Properties(std::move(all));
}

}  // namespace

Properties read_properties(const Element& owner) {
  return read_members(owner, 0);
}

}  // namespace rhomb::tiled
