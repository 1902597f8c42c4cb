#include "formats/tiled/element.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/tiled/json_tree.hpp"
#include "formats/tiled/limits.hpp"

namespace rhomb::tiled {

SourceFile::SourceFile(std::filesystem::path file, std::string_view kind) : file_(std::move(file)) {
  const std::string bytes = read_file(file_);
  const std::size_t start = bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  if (start == std::string::npos) throw Error(file_, "the file is empty");
  is_json_ = bytes[start] == '{';
  if (is_json_) {
    json_to_tree(bytes, file_, kind, tree_);
  } else {
    for (auto at = bytes.find('\n'); at != std::string::npos; at = bytes.find('\n', at + 1)) {
      line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const pugi::xml_parse_result result = tree_.load_buffer(bytes.data(), bytes.size());
    if (!result && tree_.document_element().name() != kind) {
      throw Error(file_, fmt::format("not a Tiled {} in XML or JSON", kind));
    }
    if (!result) {
      const bool at_end = result.offset + 2 >= std::ssize(bytes);
      throw Error(
          file_, line_at(result.offset),
          fmt::format("bad XML: {}", at_end ? "the file is cut short" : result.description()));
    }
  }
  if (root().name() != kind) {
    throw root().error(
        fmt::format("expected a Tiled {}, but found {}", kind, in_quotes(root().name())));
  }
}

Element SourceFile::root() const {
  return {*this, tree_.document_element()};
}

std::string SourceFile::line_at(std::ptrdiff_t offset) const {
  return fmt::format("line {}",
                     std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string SourceFile::place_of(pugi::xml_node node) const {
  return is_json_ ? json_place(node) : line_at(node.offset_debug());
}

std::vector<Element> Element::children(std::string_view name) const {
  std::vector<Element> found;
  for (const pugi::xml_node child : node_.children()) {
    if (child.type() == pugi::node_element && (name.empty() || name == child.name())) {
      found.emplace_back(*source_, child);
    }
  }
  return found;
}

std::string Element::content() const {
  std::string all;
  for (const pugi::xml_node child : node_.children()) all += child.value();
  return all;
}

double Element::number(const char* attribute, double fallback, double low, double high) const {
  if (!has(attribute)) return fallback;
  const std::optional<double> value = parse_number(text(attribute));
  if (!value) {
    const bool comma = text(attribute).find(',') != std::string_view::npos;
    throw wrong(attribute, comma ? "a number with a decimal point, not a comma" : "a number");
  }
  if (*value < low || *value > high) throw wrong(attribute, fmt::format("{} to {}", low, high));
  return *value;
}

int Element::integer(const char* attribute, int fallback, int low, int high) const {
  const double value = number(attribute, fallback, low, high);
  if (value != std::floor(value)) throw wrong(attribute, "a whole number");
  return static_cast<int>(value);
}

int Element::required_integer(const char* attribute, int low, int high) const {
  if (!has(attribute)) throw error(fmt::format("the {} has no {}", name(), attribute));
  return integer(attribute, 0, low, high);
}

std::int64_t Element::long_integer(const char* attribute) const {
  const double value = number(attribute, 0, -0x1p53, 0x1p53);
  if (value != std::floor(value)) throw wrong(attribute, "a whole number");
  return static_cast<std::int64_t>(value);
}

double Element::pixels(const char* attribute, double fallback) const {
  return number(attribute, fallback, -limits::pixels, limits::pixels);
}

int Element::whole_pixels(const char* attribute) const {
  return integer(attribute, 0, -limits::pixels, limits::pixels);
}

bool Element::flag(const char* attribute, bool fallback) const {
  if (!has(attribute)) return fallback;
  return choice<bool>(attribute, {{"0", false}, {"1", true}, {"false", false}, {"true", true}});
}

std::optional<Color> Element::color(const char* attribute) const {
  if (!has(attribute)) return std::nullopt;
  if (const std::optional<Color> value = parse_color(text(attribute))) return value;
  throw wrong(attribute, "a colour such as #rrggbb or #aarrggbb");
}

std::filesystem::path Element::reference(const char* attribute) const {
  return resolve_reference(file().parent_path(), text(attribute));
}

std::size_t Element::index_among(const char* attribute,
                                 const std::vector<std::string_view>& names) const {
  if (!has(attribute)) return 0;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(names[i], trimmed(text(attribute)))) return i;
  }
  throw wrong(attribute, fmt::format("one of {}", fmt::join(names, ", ")));
}

Error Element::error(std::string_view cause) const {
  return {file(), source_->place_of(node_), cause};
}

Error Element::wrong(const char* attribute, std::string_view expected) const {
  const std::string owner = has("name") ? fmt::format("{} {}", name(), in_quotes(text("name")))
                                        : fmt::format("the {}", name());
  return error(fmt::format("{} of {} is {}; expected {}", attribute, owner,
                           in_quotes(text(attribute)), expected));
}

}  // namespace rhomb::tiled
