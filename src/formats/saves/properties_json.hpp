#pragma once

#include <nlohmann/json.hpp>

#include "rhomb/properties.hpp"

namespace rhomb {

void to_json(nlohmann::json& out, const Color& color);
void from_json(const nlohmann::json& in, Color& color);
void to_json(nlohmann::json& out, const Property& property);
void from_json(const nlohmann::json& in, Property& property);
/// A list, in which each has its name and one field that is named for its type.
void to_json(nlohmann::json& out, const Properties& properties);
void from_json(const nlohmann::json& in, Properties& properties);

}  // namespace rhomb
