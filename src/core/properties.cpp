#include "rhomb/properties.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb {
namespace {

template <typename Value>
const Value* value_of(const Property* property) {
  return property != nullptr ? std::get_if<Value>(&property->value) : nullptr;
}

}  // namespace

Properties::Properties(std::vector<Property> properties) : properties_(std::move(properties)) {}

const Property* Properties::find(std::string_view name) const {
  auto found = std::ranges::find(properties_, name, &Property::name);
  if (found == end()) {
    found = std::ranges::find_if(
        properties_, [&](const Property& other) { return equal_ignoring_case(other.name, name); });
  }
  return found == end() ? nullptr : &*found;
}

double Properties::number(std::string_view name, double otherwise) const {
  if (const auto* whole = value_of<std::int64_t>(find(name))) return static_cast<double>(*whole);
  const auto* real = value_of<double>(find(name));
  return real != nullptr ? *real : otherwise;
}

bool Properties::flag(std::string_view name, bool otherwise) const {
  const auto* value = value_of<bool>(find(name));
  return value != nullptr ? *value : otherwise;
}

std::string Properties::text(std::string_view name, std::string_view otherwise) const {
  const auto* value = value_of<std::string>(find(name));
  return value != nullptr ? *value : std::string(otherwise);
}

void Properties::set(Property property) {
  if (const Property* old = find(property.name)) {
    properties_[to_size(old - properties_.data())] = std::move(property);
  } else {
    properties_.push_back(std::move(property));
  }
}

bool Properties::empty() const {
  return properties_.empty();
}

std::vector<Property>::const_iterator Properties::begin() const {
  return properties_.begin();
}

std::vector<Property>::const_iterator Properties::end() const {
  return properties_.end();
}

}  // namespace rhomb
