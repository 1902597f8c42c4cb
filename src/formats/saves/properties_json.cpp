#include "formats/saves/properties_json.hpp"

#include <array>
#include <cmath>

namespace rhomb {

namespace {

/// In the order of `Property::Value`.
constexpr std::array value_names{"string", "bool",   "int",   "float", "color",
                                 "file",   "object", "class", "list"};

}  // namespace

void to_json(json& out, const Color& color) {
  out = {color.r, color.g, color.b, color.a};
}

void from_json(const json& in, Color& color) {
  color = {in.at(0), in.at(1), in.at(2), in.at(3)};
}

void to_json(json& out, const Property& property) {
  out = {{"name", property.name}};
  if (!property.custom_type.empty()) out["custom_type"] = property.custom_type;
  std::visit(
      [&]<typename Value>(const Value& value) {
        json& field = out[value_names[property.value.index()]];
        if constexpr (std::is_same_v<Value, ObjectReference>) {
          field = value.id;
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
          field = value.generic_string();
        } else if constexpr (std::is_same_v<Value, double>) {
          field = std::isfinite(value) ? json(value) : json(std::to_string(value));
        } else {
          field = value;
        }
      },
      property.value);
}

void from_json(const json& in, Property& property) {
  property = {in.at("name"), {}, in.value("custom_type", "")};
  const auto take = [&]<typename Value>(const char* name, std::type_identity<Value> /*type*/) {
    if (in.contains(name)) property.value = in[name].get<Value>();
  };
  take("string", std::type_identity<std::string>());
  take("bool", std::type_identity<bool>());
  take("int", std::type_identity<std::int64_t>());
  take("color", std::type_identity<Color>());
  take("class", std::type_identity<Properties>());
  take("list", std::type_identity<std::vector<Property>>());
  if (in.contains("file")) property.value = std::filesystem::path(in["file"].get<std::string>());
  if (in.contains("object")) property.value = ObjectReference{in["object"]};
  if (in.contains("float"))
    property.value = in["float"].is_string()
                         ? std::strtod(in["float"].get<std::string>().c_str(), nullptr)
                         : in["float"].get<double>();
}

void to_json(json& out, const Properties& properties) {
  out = std::vector<Property>(properties.begin(), properties.end());
}

void from_json(const json& in, Properties& properties) {
  properties = Properties(in.get<std::vector<Property>>());
}

}  // namespace rhomb
