#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/error.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// Warnings of values that seem meant for another game: the first of each name in each file.
using Misfits = std::map<std::pair<std::filesystem::path, std::string>, std::string>;

/// Reads Rhomb's properties of one map, layer, tile or object. A value may have been typed as a
/// string. One that is wrong throws an `Error` that names the file, the place and the property;
/// or, if other games use its name too, it counts as absent and joins the misfits.
class PropertyReader {
 public:
  /// Properties, and the file that they are written in. Both outlive the reader.
  struct Source {
    const Properties* properties;
    const std::filesystem::path* file;
  };

  /// `file` is for messages, and has `own`.
  PropertyReader(const std::filesystem::path& file, std::string place, const Properties& own)
      : file_(&file), place_(std::move(place)), sources_{{&own, &file}} {}
  /// It finds nothing if the map has Rhomb's properties off.
  PropertyReader(const Map& map, std::string place, const Properties& own,
                 Misfits* misfits = nullptr);
  explicit PropertyReader(const Map& map) : PropertyReader(map, "map", map.properties) {}

  [[nodiscard]] bool is_off() const { return is_off_; }

  /// Adds properties that serve for what the others lack.
  void inherit(Source source) { sources_.push_back(source); }

  [[nodiscard]] std::optional<double> number(std::string_view name, double low, double high) const;
  /// Whether it is there, and `number` would take its kind.
  [[nodiscard]] bool is_number(std::string_view name) const;
  [[nodiscard]] std::optional<int> whole(std::string_view name, int low, int high) const;
  [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
  [[nodiscard]] std::optional<Color> color(std::string_view name) const;
  /// Only of the type `string`.
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const {
    const Property* own = find(name);
    const auto* value = own != nullptr ? std::get_if<std::string>(&own->value) : nullptr;
    return value != nullptr ? std::optional(*value) : std::nullopt;
  }
  /// An object's id or its name, as text.
  [[nodiscard]] std::optional<std::string> reference(std::string_view name) const;
  /// A path that was typed as a string leads from the folder of the file that has it.
  [[nodiscard]] std::optional<std::filesystem::path> path(std::string_view name) const;
  /// Only of the type `file`. It is for names that maps already use for other things.
  [[nodiscard]] std::optional<std::filesystem::path> file(std::string_view name) const {
    const Property* own = find(name);
    return own != nullptr && std::holds_alternative<std::filesystem::path>(own->value)
               ? path(name)
               : std::nullopt;
  }
  /// `names` are those of the enumerators, in their order.
  template <typename Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view name,
                                           std::initializer_list<std::string_view> names) const {
    const std::optional<int> index = index_among(name, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail(std::string_view name, std::string_view cause) const;

 private:
  /// Null also for an empty string or a clear colour, which is how Tiled says that none is set.
  [[nodiscard]] const Property* find(std::string_view name) const;
  [[nodiscard]] std::optional<int> index_among(std::string_view name,
                                               std::initializer_list<std::string_view> names) const;
  /// `is_slip` if it was evidently meant for Rhomb.
  [[nodiscard]] std::nullopt_t reject(const Property& property, std::string_view expected,
                                      bool is_slip = false) const;

  const std::filesystem::path* file_;
  std::string place_;
  std::vector<Source> sources_;
  Misfits* misfits_ = nullptr;
  bool is_off_ = false;
};

}  // namespace rhomb::tiled
