#pragma once

#include "formats/saves/json.hpp"
#include "rhomb/properties.hpp"

namespace rhomb {

void to_json(json& out, const Color& color);
void from_json(const json& in, Color& color);
void to_json(json& out, const Property& property);
void from_json(const json& in, Property& property);
/// A list, in which each has its name and one field that is named for its type.
void to_json(json& out, const Properties& properties);
void from_json(const json& in, Properties& properties);

}  // namespace rhomb
