#include <algorithm>
#include <cmath>
#include <regex>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/tiled/library.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_map.hpp"
#include "formats/tiled/read_properties.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {
namespace {

namespace fs = std::filesystem;

struct WorldMember {
  Element entry;
  fs::path file;
  Point position;
};

std::vector<std::string> names_beside(const fs::path& file) {
  std::vector<std::string> names;
  std::error_code error;
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.is_regular_file(error)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

std::regex read_expression(const Element& pattern) {
  constexpr std::size_t longest = 1000;
  const std::string text(pattern.text("regexp"));
  try {
    if (text.size() <= longest) {
      // This flag rules out a search that takes exponential time.
      std::regex expression(text, std::regex::ECMAScript | std::regex_constants::__polynomial);
      if (expression.mark_count() == 2) return expression;
    }
  } catch (const std::regex_error&) {  // The message below covers it.
  }
  throw pattern.error(fmt::format(
      "regexp is {}; expected a regular expression that captures x and y", in_quotes(text)));
}

/// The maps whose names give their places.
void add_matches(const Element& pattern, std::vector<WorldMember>& members) {
  const std::regex expression = read_expression(pattern);
  for (const std::string& name : names_beside(pattern.file())) {
    std::smatch match;
    if (!std::regex_search(name, match, expression)) continue;
    const auto place = [&](std::size_t capture, const char* multiplier, const char* offset) {
      const double at =
          parse_number(match.str(capture)).value_or(0) * pattern.pixels(multiplier, 1) +
          pattern.pixels(offset);
      if (std::abs(at) > limits::pixels) {
        throw pattern.error(
            fmt::format("{} would lie past the limit of {} pixels", name, limits::pixels));
      }
      return static_cast<int>(at);
    };
    members.push_back({pattern,
                       pattern.file().parent_path() / name,
                       {place(1, "multiplierX", "offsetX"), place(2, "multiplierY", "offsetY")}});
  }
}

void read_world(Document& world, Library& library) {
  const Element root = library.open(world.file, "world").root();
  world.properties = read_properties(root);
  std::vector<WorldMember> members;
  for (const Element& entry : root.children("map")) {
    if (!entry.has("fileName")) throw entry.error("the map has no fileName");
    members.push_back(
        {entry, entry.reference("fileName"), {entry.whole_pixels("x"), entry.whole_pixels("y")}});
  }
  for (const Element& pattern : root.children("pattern")) add_matches(pattern, members);
  if (members.empty()) throw Error(world.file, "the world holds no maps");
  for (const WorldMember& member : members) {
    try {
      world.maps.push_back(read_map(member.file, library));
    } catch (const Error& error) {
      throw member.entry.error(fmt::format("map {}", error.what()));
    }
    world.maps.back().position = member.position;
  }
}

}  // namespace

Document load(const fs::path& file, const LoadOptions& options) {
  Library library(options.threads);
  Document document;
  document.file = file;
  document.is_world = has_suffix(file, ".world");
  if (document.is_world) {
    read_world(document, library);
  } else {
    document.maps.push_back(read_map(file, library));
  }
  document.warnings = library.warnings();
  return document;
}

}  // namespace rhomb::tiled
