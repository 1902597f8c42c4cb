#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb::art {

/// A value, and the way to it for messages.
class JsonNode {
 public:
  using Json = nlohmann::json;

  JsonNode(const Json& value, const std::filesystem::path& file, std::string place)
      : value_(&value), file_(&file), place_(std::move(place)) {}

  [[nodiscard]] const Json& value() const { return *value_; }
  [[nodiscard]] bool has(const std::string& key) const {
    return value_->contains(key) && !(*value_)[key].is_null();
  }
  [[nodiscard]] JsonNode operator[](const std::string& key) const {
    if (!has(key)) fail(fmt::format("it has no {}", in_quotes(key)));
    return {(*value_)[key], *file_, place_.empty() ? key : place_ + "." + key};
  }
  /// None if the key is missing.
  [[nodiscard]] std::vector<JsonNode> list(const std::string& key) const {
    std::vector<JsonNode> items;
    if (!has(key)) return items;
    const JsonNode own = (*this)[key];
    if (!own.value().is_array()) own.fail("expected a list");
    for (const Json& item : own.value())
      items.emplace_back(item, *file_, fmt::format("{}[{}]", own.place_, items.size()));
    return items;
  }
  [[nodiscard]] std::string text() const {
    if (!value_->is_string()) fail("expected text");
    return value_->get<std::string>();
  }
  [[nodiscard]] int whole(int low, int high) const {
    const std::optional<double> number = value_->is_number()   ? value_->get<double>()
                                         : value_->is_string() ? parse_number(text())
                                                               : std::nullopt;
    if (!number || *number < low || *number > high || *number != std::floor(*number))
      fail(fmt::format("expected a whole number from {} to {}", low, high));
    return static_cast<int>(*number);
  }
  [[nodiscard]] double real(double low, double high) const {
    if (!value_->is_number() || *value_ < low || *value_ > high)
      fail(fmt::format("expected a number from {} to {}", low, high));
    return value_->get<double>();
  }
  [[nodiscard]] Point point() const {
    return {(*this)["x"].whole(-Sprite::max_side, Sprite::max_side),
            (*this)["y"].whole(-Sprite::max_side, Sprite::max_side)};
  }
  [[nodiscard]] Size size() const {
    return {(*this)["w"].whole(0, Sprite::max_side), (*this)["h"].whole(0, Sprite::max_side)};
  }
  [[nodiscard]] Rect rect() const { return Rect::at(point(), size()); }

  [[noreturn]] void fail(std::string_view cause) const {
    throw place_.empty() ? Error(*file_, cause) : Error(*file_, place_, cause);
  }

 private:
  const Json* value_;
  const std::filesystem::path* file_;
  std::string place_;
};

}  // namespace rhomb::art
