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
#include "pixel/image_files/decode.hpp"
#include "rhomb/editor_view.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {
namespace {

namespace fs = std::filesystem;

struct WorldMember {
  Element entry;
  fs::path file;
  Point position;
};

// No search may take exponential time. libc++ sees to that by itself.
#ifdef __GLIBCXX__
constexpr auto syntax = std::regex::ECMAScript | std::regex_constants::__polynomial;
#else
constexpr auto syntax = std::regex::ECMAScript;
#endif

std::regex read_expression(const Element& pattern) {
  constexpr std::size_t longest = 1000;
  const std::string text(pattern.text("regexp"));
  try {
    if (text.size() <= longest) {
      std::regex expression(text, syntax);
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
  for (const std::string& name : names_in_folder(pattern.file().parent_path())) {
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
  world.properties = read_properties(root, library.project());
  std::vector<WorldMember> members;
  for (const Element& entry : root.children("map")) {
    if (!entry.has("fileName")) throw entry.error("the map has no fileName");
    members.push_back(
        {entry, entry.reference("fileName"), {entry.whole_pixels("x"), entry.whole_pixels("y")}});
  }
  for (const Element& pattern : root.children("pattern")) add_matches(pattern, members);
  for (const WorldMember& member : members) {
    try {
      world.maps.push_back(read_map(member.file, library));
    } catch (const Error& error) {
      const Error fault = member.entry.error(fmt::format("map {}", error.what()));
      // A pattern also catches backups, and the files that other tools keep beside a map.
      if (member.entry.name() == "map" || has_map_suffix(member.file)) throw Error(fault);
      library.warn(Error(fmt::format("{} (it is left out)", fault.what())));
      continue;
    }
    world.maps.back().position = member.position;
  }
  if (world.maps.empty()) throw Error(world.file, "the world holds no maps");
}

Surface picture_of_map(const fs::path& file, Library& library) {
  const auto document = std::make_shared<Document>();
  document->file = file;
  document->maps.push_back(read_map(file, library));
  const EditorView view(document);
  Surface picture(checked_image_size(view.size().width, view.size().height, file));
  DrawList list;
  view.paint(Rect::at({}, picture.size()), {}, list);
  Renderer({.threads = 1}).draw(list, picture);
  return picture;
}

}  // namespace

Document load(const fs::path& file, const LoadOptions& options) {
  Library library(file, options.threads, picture_of_map);
  Document document;
  document.file = file;
  document.is_world = has_suffix(file, ".world");
  if (document.is_world) {
    read_world(document, library);
  } else {
    document.maps.push_back(read_map(file, library));
  }
  library.complete_tiles();
  document.warnings = library.warnings();
  return document;
}

}  // namespace rhomb::tiled
