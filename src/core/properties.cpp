#include "rhomb/properties.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb {

Properties::Properties(std::vector<Property> properties) : properties_(std::move(properties)) {}

const Property* Properties::find(std::string_view name) const {
  auto found = std::ranges::find(properties_, name, &Property::name);
  if (found == end()) {
    found = std::ranges::find_if(
        properties_, [&](const Property& other) { return equal_ignoring_case(other.name, name); });
  }
  return found == end() ? nullptr : &*found;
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
