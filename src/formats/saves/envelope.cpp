#include "formats/saves/envelope.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "rhomb/error.hpp"

namespace rhomb::saves {
namespace {

std::string in_hex(std::uint64_t bits) {
  return fmt::format("{:016x}", bits);
}

/// The checksum is of this, so it does not depend on how the file is laid out.
std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// The parser does not recurse, but whatever walks its result does.
void require_shallow(std::string_view text) {
  constexpr int deepest = 400;
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') is_quoted = !is_quoted;
    if (is_quoted) {
      i += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > deepest) {
      throw Error("it is damaged: it nests too deeply");
    }
  }
}

void check(const json& whole, const std::string& kind, const MapMark& map) {
  const json format = whole.is_object() ? whole.value("format", json()) : json();
  if (format != "rhomb " + kind) {
    throw Error(format.is_string() ? fmt::format("it is a {}, not a {}",
                                                 in_quotes(format.get<std::string>()), kind)
                                   : fmt::format("it is not a {} of Rhomb's", kind));
  }
  if (!whole.at("version").is_number() || whole.at("version") < 1)
    throw Error("it is damaged: its version is no number from 1 up");
  if (whole.at("version") > format_version) {
    throw Error(
        fmt::format("it is from a newer Rhomb: its version is {}, and this one reads up to {}",
                    text_of(whole.at("version")), format_version));
  }
  if (whole.at("checksum") != in_hex(fingerprint_of(text_of(whole.at("content")))))
    throw Error("it is damaged: its checksum is wrong");
  const json& own = whole.at("content").at("map");
  if (own.at("fingerprint") == in_hex(map.fingerprint)) return;
  throw Error(own.at("name") == map.name
                  ? fmt::format("its map, {}, has changed since it was made", in_quotes(map.name))
                  : fmt::format("it was made on another map, {}",
                                in_quotes(own.at("name").get<std::string>())));
}

}  // namespace

MapMark mark_of(const WorldState& world) {
  if (!world.source.name.empty()) return {world.source.name, world.source.fingerprint};
  const std::string name =
      fmt::format("a world of {}x{}", world.options.size.width, world.options.size.height);
  return {name, fingerprint_of(name)};
}

void write_envelope(const std::filesystem::path& file, const std::string& kind, const MapMark& map,
                    json content) {
  content["map"] = {{"name", map.name}, {"fingerprint", in_hex(map.fingerprint)}};
  const std::string text = text_of(content);
  OutputFile output(file);
  output.write(fmt::format(
      "{{\"format\": \"rhomb {}\", \"version\": {}, \"checksum\": \"{}\", \"content\":\n", kind,
      format_version, in_hex(fingerprint_of(text))));
  output.write(text);
  output.write("}\n");
  output.sync();
  output.commit();
}

void read_envelope(const std::filesystem::path& file, const std::string& kind, const MapMark& map,
                   const std::function<void(const json&)>& read) {
  const std::string text = read_file(file);
  if (text.empty()) throw Error(file, "the file is empty");
  try {
    require_shallow(text);
    const json whole = json::parse(text);
    check(whole, kind, map);
    read(whole.at("content"));
  } catch (const json::parse_error& error) {
    throw Error(
        file, fmt::format("byte {}", error.byte),
        fmt::format(fmt::runtime(error.byte > text.size() ? "the {} is cut short"
                                                          : "it is damaged, or is not a {}"),
                    kind));
  } catch (const json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(file, fmt::format("it is damaged: {}", cause.substr(cause.find(' ') + 1)));
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

}  // namespace rhomb::saves
