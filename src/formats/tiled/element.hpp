#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <pugixml.hpp>

#include "rhomb/color.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {

class Element;

/// A parsed map, tileset or template. JSON is first put into the shape of Tiled's XML, so that one
/// reader serves both.
class SourceFile {
 public:
  /// Throws `Error` unless the file is a well-formed `kind`, such as "map" or "tileset".
  SourceFile(std::filesystem::path file, std::string_view kind);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] Element root() const;
  /// "line 12", or in JSON "layers[2].objects[0]".
  [[nodiscard]] std::string place_of(pugi::xml_node node) const;

 private:
  [[nodiscard]] std::string line_at(std::ptrdiff_t offset) const;

  std::filesystem::path file_;
  std::vector<std::ptrdiff_t> line_ends_;
  pugi::xml_document tree_;
  bool is_json_ = false;
};

/// An element of a `SourceFile`, whose attributes are read with their types and ranges. A missing
/// or empty attribute gives the fallback; a wrong one throws an `Error` that names its place.
class Element {
 public:
  Element(const SourceFile& source, pugi::xml_node node) : source_(&source), node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  [[nodiscard]] std::string_view name() const { return node_.name(); }
  [[nodiscard]] const std::filesystem::path& file() const { return source_->file(); }
  /// False if there is none. Its attributes are then all missing.
  [[nodiscard]] Element child(const char* name) const { return {*source_, node_.child(name)}; }
  /// Those of one name, or all.
  [[nodiscard]] std::vector<Element> children(std::string_view name = {}) const;
  /// The text between its tags.
  [[nodiscard]] std::string content() const;

  [[nodiscard]] bool has(const char* attribute) const { return !text(attribute).empty(); }
  [[nodiscard]] std::string_view text(const char* attribute) const {
    return node_.attribute(attribute).value();
  }
  /// Tiled has called it `type` and `class` at different times.
  [[nodiscard]] std::string class_name() const {
    return std::string(text(has("class") ? "class" : "type"));
  }
  [[nodiscard]] double number(const char* attribute, double fallback, double low,
                              double high) const;
  [[nodiscard]] int integer(const char* attribute, int fallback, int low, int high) const;
  [[nodiscard]] int required_integer(const char* attribute, int low, int high) const;
  [[nodiscard]] std::int64_t long_integer(const char* attribute) const;
  /// A place, an offset or a size.
  [[nodiscard]] double pixels(const char* attribute, double fallback = 0) const;
  [[nodiscard]] int whole_pixels(const char* attribute) const;
  [[nodiscard]] bool flag(const char* attribute, bool fallback = false) const;
  [[nodiscard]] std::optional<Color> color(const char* attribute) const;
  /// The path from the working folder to a file that the attribute names.
  [[nodiscard]] std::filesystem::path reference(const char* attribute) const;

  /// The value beside the attribute's text. The first is the fallback.
  template <typename Value>
  [[nodiscard]] Value choice(const char* attribute,
                             std::initializer_list<std::pair<std::string_view, Value>> all) const {
    std::vector<std::string_view> names;
    for (const auto& one : all) names.push_back(one.first);
    return all.begin()[index_among(attribute, names)].second;
  }

  [[nodiscard]] Error error(std::string_view cause) const;

 private:
  [[nodiscard]] std::size_t index_among(const char* attribute,
                                        const std::vector<std::string_view>& names) const;
  [[nodiscard]] Error wrong(const char* attribute, std::string_view expected) const;

  const SourceFile* source_;
  pugi::xml_node node_;
};

}  // namespace rhomb::tiled
