#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rhomb/color.hpp"

namespace rhomb {

struct Property;

/// Named values, in the order in which they were written. Names ignore letter case.
class Properties {
 public:
  Properties() = default;
  explicit Properties(std::vector<Property> properties);

  /// Null if there is none. Of several that differ in case, the exact spelling wins.
  [[nodiscard]] const Property* find(std::string_view name) const;
  /// The value of an int or a float, of a bool, and of a string; or `otherwise`.
  [[nodiscard]] double number(std::string_view name, double otherwise = 0) const;
  [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = {}) const;
  /// Replaces the property of that name, or adds it.
  void set(Property property);

  [[nodiscard]] bool empty() const;
  [[nodiscard]] std::vector<Property>::const_iterator begin() const;
  [[nodiscard]] std::vector<Property>::const_iterator end() const;

 private:
  std::vector<Property> properties_;
};

/// An object's id in its map, or 0 for none.
struct ObjectReference {
  int id = 0;
};

struct Property {
  /// A file's path already leads from the working folder. A colour that is not set is clear. A
  /// class holds `Properties`, and the items of a list have no names. An enum is its string or int.
  using Value = std::variant<std::string, bool, std::int64_t, double, Color, std::filesystem::path,
                             ObjectReference, Properties, std::vector<Property>>;

  std::string name;
  Value value{};
  std::string custom_type{};  ///< The name of its class or enum, if it has one.
};

}  // namespace rhomb
