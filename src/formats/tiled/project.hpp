#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/tiled/element.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::tiled {

/// The classes and enums of a .tiled-project. A map's file holds only what differs from a class's
/// defaults, and in JSON not even the types of a class's members.
class Project {
 public:
  /// Reads a file, which outlives the project.
  using Open = std::function<const SourceFile&(const std::filesystem::path&, std::string_view)>;

  /// With no types.
  Project() = default;
  /// The one in a map's folder, or else in the nearest folder over it whose project lists the map.
  /// If that cannot be read, it has no types and a warning.
  Project(const std::filesystem::path& map, const Open& open);

  /// Where a class declares a member, or null.
  [[nodiscard]] const Element* member(std::string_view class_name, std::string_view name) const;
  /// The default of the same, or null.
  const Property* default_of(std::string_view class_name, std::string_view name);
  /// The names of an enum's values. None if they are flags, or if there is no such enum.
  [[nodiscard]] std::vector<std::string> values_of(std::string_view enum_name) const;

  /// Adds the defaults that `own` lacks, unless `inherited` has them. `use` is what has the class,
  /// in Tiled's words: "map", "layer", "object", "tile", "tileset" or "property".
  void complete(Properties& own, std::string_view class_name, std::string_view use,
                const Properties& inherited = {});

  void warn(const Error& warning);
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  struct Class {
    Element element;
    std::set<std::string, std::less<>> uses;  ///< Empty for all.
    std::map<std::string, Element, std::less<>> members;
    std::optional<Properties> defaults{};
    bool is_being_read = false;
    std::vector<std::string> unmet{};  ///< Members whose defaults Rhomb does not use.
  };

  void read(const Element& root, const Open& open);
  void add_class(const Element& element, const Element& list);
  const Properties& defaults_of(Class& own);

  std::map<std::string, Class, std::less<>> classes_;
  std::map<std::string, std::vector<std::string>, std::less<>> enums_;
  /// It is from Rhomb 0.1, which gave numbers to members whose defaults are worked out.
  bool has_placeholders_ = false;
  bool has_usual_storeys_ = true;  // In the map that is being read.
  int depth_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace rhomb::tiled
