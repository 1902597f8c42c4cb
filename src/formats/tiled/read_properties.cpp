#include "formats/tiled/read_properties.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/vocabulary.hpp"

namespace rhomb::tiled {
namespace {

/// A path that JSON has as a bare string. No other text climbs out of a folder to a suffix.
bool is_evidently_file(std::string_view text) {
  return text.starts_with("../") && text.find('\n') == std::string_view::npos &&
         std::filesystem::path(text).has_extension();
}

class ValueReader {
 public:
  explicit ValueReader(Project& project) : project_(&project) {}

  /// `owner` is the class that it is a member of, if it is one.
  Property read(const Element& element, std::string_view owner, int depth) {
    if (depth > limits::nesting) {
      throw element.error(
          fmt::format("properties are nested deeper than the limit of {}", limits::nesting));
    }
    const Element* declared = project_->member(owner, element.text("name"));
    const bool is_bare = element.flag("bare");
    const Element& typed = is_bare && declared != nullptr ? *declared : element;
    const bool is_file = is_bare && declared == nullptr && is_evidently_file(element.text("value"));
    Property property{.name = std::string(element.text("name")),
                      .custom_type = std::string(typed.text("propertytype"))};
    property.value =
        value_of(element, is_file ? "file" : typed.text("type"), property.custom_type, depth);
    name_choice(element, property);
    if (auto* members = std::get_if<Properties>(&property.value)) {
      // What the class around it says comes before its own class's defaults.
      const Property* usual = project_->default_of(owner, property.name);
      if (usual != nullptr && usual->custom_type == property.custom_type &&
          std::holds_alternative<Properties>(usual->value))
        fill_in(*members, std::get<Properties>(usual->value));
      project_->complete(*members, property.custom_type, "property");
    }
    return property;
  }

  Properties members_of(const Element& owner, std::string_view class_name, int depth) {
    std::vector<Property> all;
    for (const Element& list : owner.children("properties")) {
      for (const Element& element : list.children("property"))
        all.push_back(read(element, class_name, depth));
    }
    return Properties(std::move(all));
  }

 private:
  Property::Value value_of(const Element& element, std::string_view type,
                           std::string_view class_name, int depth) {
    constexpr double largest = std::numeric_limits<double>::max();
    const char* value = element.has("default") ? "default" : "value";
    const auto is = [&](std::string_view name) { return equal_ignoring_case(type, name); };
    if (is("int")) return element.long_integer(value);
    if (is("float")) return element.number(value, 0, -largest, largest);
    if (is("bool")) return element.flag(value);
    if (is("color")) return element.color(value).value_or(Color::clear());
    if (is("file")) return element.has(value) ? element.reference(value) : std::filesystem::path();
    if (is("object"))
      return ObjectReference{element.integer(value, 0, 0, std::numeric_limits<int>::max())};
    if (is("class")) return members_of(element, class_name, depth + 1);
    if (is("list")) {
      std::vector<Property> items;
      for (const Element& item : element.children("item"))
        items.push_back(read(item, {}, depth + 1));
      return items;
    }
    return element.has(value) ? std::string(element.text(value)) : element.content();
  }

  /// Checks an enum's value. One that is stored as a number stays so, unless it is for Rhomb.
  void name_choice(const Element& element, Property& property) {
    const std::vector<std::string> names = project_->values_of(property.custom_type);
    if (names.empty()) return;
    const auto* text = std::get_if<std::string>(&property.value);
    const auto* index = std::get_if<std::int64_t>(&property.value);
    if (index != nullptr && *index >= 0 && *index < std::ssize(names)) {
      if (const std::string& name = names[to_size(*index)]; is_choice(property.name, name))
        property.value = name;
    } else if (text == nullptr || (!text->empty() && std::ranges::count(names, *text) == 0)) {
      project_->warn(element.error(
          fmt::format("property {} is {}, which its enum {} lacks", in_quotes(property.name),
                      in_quotes(element.text("value")), in_quotes(property.custom_type))));
    }
  }

  Project* project_;
};

}  // namespace

Properties read_properties(const Element& owner, Project& project) {
  return ValueReader(project).members_of(owner, {}, 0);
}

Property read_property(const Element& element, Project& project) {
  return ValueReader(project).read(element, {}, 0);
}

void fill_in(Properties& own, const Properties& defaults, const Properties& inherited) {
  for (const Property& usual : defaults) {
    if (own.find(usual.name) == nullptr && inherited.find(usual.name) == nullptr) own.set(usual);
  }
}

}  // namespace rhomb::tiled
