#include "formats/tiled/world/property_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/tiled/vocabulary.hpp"

namespace rhomb::tiled {
namespace {

/// Numbers, flags and strings as they would be typed.
std::optional<std::string> typed(const Property& property) {
  if (const auto* text = std::get_if<std::string>(&property.value))
    return std::string(trimmed(*text));
  if (const auto* whole = std::get_if<std::int64_t>(&property.value)) return fmt::to_string(*whole);
  if (const auto* real = std::get_if<double>(&property.value)) return fmt::to_string(*real);
  if (const auto* flag = std::get_if<bool>(&property.value)) return fmt::to_string(*flag);
  return std::nullopt;
}

bool is_unset(const Property& property) {
  const auto* color = std::get_if<Color>(&property.value);
  const std::optional<std::string> text = typed(property);
  return (color != nullptr && *color == Color::clear()) || text == "" ||
         (text == automatic && is_choice(property.name, automatic));
}

/// Whether maps that were made for other engines are likely to have it.
bool is_common(std::string_view name) {
  constexpr std::array words{
      "z",       "angle", "cost",  "strength", "look", "solid",  "blocked", "collidable",
      "heights", "open",  "opens", "speed",    "wait", "locked", "color",   "radius",
      "height",  "scale", "front", "effect",   "to",   "by",     "trigger", "collision"};
  return std::ranges::any_of(words,
                             [&](const char* word) { return equal_ignoring_case(word, name); });
}

}  // namespace

PropertyReader::PropertyReader(const Map& map, std::string place, const Properties& own,
                               Misfits* misfits)
    : PropertyReader(map.file, std::move(place), own) {
  misfits_ = misfits;
  is_off_ = map.properties.find(properties_switch) != nullptr &&
            !PropertyReader(map.file, "map", map.properties).flag(properties_switch).value_or(true);
}

const Property* PropertyReader::find(std::string_view name) const {
  if (is_off_) return nullptr;
  for (const Source& source : sources_) {
    const Property* found = source.properties->find(name);
    if (found != nullptr && !is_unset(*found)) return found;
  }
  return nullptr;
}

std::optional<double> PropertyReader::number(std::string_view name, double low, double high) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  const std::string text = typed(*property).value_or("");
  const std::optional<double> value = parse_number(text);
  if (value && *value >= low && *value <= high) return value;
  const bool has_comma = text.find(',') != std::string::npos;
  return reject(*property,
                fmt::format("a number from {:g} to {:g}{}", low, high,
                            has_comma ? ", with a point for the decimals" : ""),
                has_comma && text.find_first_not_of("-,0123456789") == std::string::npos);
}

bool PropertyReader::is_number(std::string_view name) const {
  const Property* property = find(name);
  return property != nullptr && parse_number(typed(*property).value_or(""));
}

std::optional<int> PropertyReader::whole(std::string_view name, int low, int high) const {
  const std::optional<double> value = number(name, low, high);
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) return reject(*find(name), "a whole number");
  return static_cast<int>(*value);
}

std::optional<bool> PropertyReader::flag(std::string_view name) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  const auto is = [text = typed(*property).value_or("")](std::string_view word) {
    return equal_ignoring_case(text, word);
  };
  if (is("true") || is("1") || is("yes")) return true;
  if (is("false") || is("0") || is("no")) return false;
  return reject(*property, "true or false");
}

std::optional<std::string> PropertyReader::reference(std::string_view name) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  if (const auto* text = std::get_if<std::string>(&property->value))
    return std::string(trimmed(*text));
  const auto* object = std::get_if<ObjectReference>(&property->value);
  const int id = object != nullptr ? object->id : whole(name, 0, INT32_MAX).value_or(0);
  return id != 0 ? std::optional(std::to_string(id)) : std::nullopt;
}

std::optional<Color> PropertyReader::color(std::string_view name) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  if (const auto* value = std::get_if<Color>(&property->value)) return *value;
  if (const std::optional<Color> value = parse_color(typed(*property).value_or(""))) return value;
  return reject(*property, "a colour such as #80c0ff");
}

std::optional<std::filesystem::path> PropertyReader::path(std::string_view name) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  if (const auto* file = std::get_if<std::filesystem::path>(&property->value)) {
    return file->empty() ? std::nullopt : std::optional(*file);
  }
  if (!std::holds_alternative<std::string>(property->value)) return reject(*property, "a file");
  const auto source =
      std::ranges::find(sources_, property, [&](Source one) { return one.properties->find(name); });
  return resolve_reference(source->file->parent_path(), *typed(*property));
}

std::optional<int> PropertyReader::index_among(
    std::string_view name, std::initializer_list<std::string_view> names) const {
  const Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  for (const std::string_view& known : names) {
    if (equal_ignoring_case(typed(*property).value_or(""), known))
      return static_cast<int>(&known - names.begin());
  }
  return reject(
      *property,
      fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), *(names.end() - 1)),
      nearest_name(typed(*property).value_or(""),
                   std::vector<std::string>(names.begin(), names.end()))
          .has_value());
}

void PropertyReader::fail(std::string_view cause) const {
  throw Error(*file_, place_, cause);
}

void PropertyReader::fail(std::string_view name, std::string_view cause) const {
  fail(fmt::format("property {}: {}", in_quotes(name), cause));
}

std::nullopt_t PropertyReader::reject(const Property& property, std::string_view expected,
                                      bool is_slip) const {
  const std::optional<std::string> text = typed(property);
  const std::string cause = fmt::format("property {} is {}; expected {}", in_quotes(property.name),
                                        text ? in_quotes(*text) : "of another type", expected);
  if (misfits_ == nullptr || is_slip || !is_common(property.name)) fail(cause);
  const std::string advice = fmt::format(
      "{}, so it is left to the game. If the map was made for another engine, use "
      "--no-properties or set its {} to false",
      cause, properties_switch);
  misfits_->try_emplace({*file_, property.name}, Error(*file_, place_, advice).what());
  return std::nullopt;
}

}  // namespace rhomb::tiled
