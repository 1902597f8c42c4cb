#include "formats/saves/envelope.hpp"

#include <fstream>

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

json heading_in(const std::string& line) {
  try {
    if (json heading = parse(line + "null}"); heading.is_object()) return heading;
  } catch (const std::exception&) {  // Reading all of it will say what is wrong.
  }
  return json::object();
}

/// Whether it is laid out as it was written, and its checksum is right.
bool is_untouched(std::string_view text) {
  const std::size_t start = text.find('\n');
  const std::size_t end = text.rfind('}');
  return start < end && end != std::string_view::npos &&
         heading_in(std::string(text.substr(0, start))).value("checksum", json()) ==
             in_hex(fingerprint_of(text.substr(start + 1, end - start - 1)));
}

void check(const json& whole, bool is_whole, const std::string& kind) {
  const json format = whole.is_object() ? whole.value("format", json()) : json();
  if (format != "rhomb " + kind) {
    throw Error(format.is_string() ? fmt::format("it is a {}, not a {}",
                                                 in_quotes(format.get<std::string>()), kind)
                                   : fmt::format("it is not a {} of Rhomb's", kind));
  }
  if (!whole.at("version").is_number_integer() || whole.at("version") < 1)
    throw Error("it is damaged: its version is no number from 1 up");
  if (whole.at("version") > format_version) {
    throw Error(
        fmt::format("it is from a newer Rhomb: its version is {}, and this one reads up to {}",
                    text_of(whole.at("version")), format_version));
  }
  if (!is_whole && whole.at("checksum") != in_hex(fingerprint_of(text_of(whole.at("content")))))
    throw Error("it is damaged: its checksum is wrong");
}

}  // namespace

json parse(std::string_view text) {
  require_shallow(text);
  return json::parse(text);
}

void MapMark::check(const std::filesystem::path& file, const json& content) const {
  reading(file, [&] {
    const json& own = content.at("map");
    if (own.at("fingerprint") == in_hex(fingerprint)) return;
    throw Error(own.at("name") == name
                    ? fmt::format("its map, {}, has changed since it was made", in_quotes(name))
                    : fmt::format("it was made on another map, {}",
                                  in_quotes(own.at("name").get<std::string>())));
  });
}

void MapMark::add_to(json& content) const {
  content["map"] = {{"name", name}, {"fingerprint", in_hex(fingerprint)}};
}

MapMark mark_of(const WorldState& world) {
  if (!world.source.name.empty()) return {world.source.name, world.source.fingerprint};
  const std::string name =
      fmt::format("a world of {}x{}", world.options.size.width, world.options.size.height);
  return {name, fingerprint_of(name)};
}

void write_envelope(const std::filesystem::path& file, const std::string& kind, const json& content,
                    const json& label, const std::function<void()>& before_replacing) {
  const std::string text = text_of(content);
  const std::string heading = fmt::format(
      "{{\"format\": \"rhomb {}\", \"version\": {}, \"checksum\": \"{}\", {}\"content\":\n", kind,
      format_version, in_hex(fingerprint_of(text)),
      label.is_null() ? "" : "\"label\": " + text_of(label) + ", ");
  if (heading.size() + text.size() + 2 > max_file_bytes)
    throw Error(file, "it would be past the limit of 1 GiB");
  OutputFile output(file);
  output.write(heading);
  output.write(text);
  output.write("}\n");
  output.sync();
  if (before_replacing) before_replacing();
  output.commit();
}

json read_envelope(const std::filesystem::path& file, const std::string& kind,
                   const std::function<void(std::string&)>& take_out) {
  std::string text = read_file(file);
  if (text.empty()) throw Error(file, "the file is empty");
  const bool is_whole = is_untouched(text);
  if (is_whole && take_out) take_out(text);
  json content;
  reading(file, [&] {
    json whole;
    try {
      whole = parse(text);
    } catch (const json::parse_error& error) {
      throw Error(fmt::format(
          fmt::runtime(error.byte > text.size() ? "byte {}: the {} is cut short"
                                                : "byte {}: it is damaged, or is not a {}"),
          error.byte, kind));
    }
    check(whole, is_whole, kind);
    content = std::move(whole.at("content"));
    content["version"] = whole["version"];
  });
  return content;
}

json read_heading(const std::filesystem::path& file) {
  std::string line;
  if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
    std::getline(std::ifstream(file), line);
  return heading_in(line);
}

void reading(const std::filesystem::path& file, const std::function<void()>& read) {
  try {
    read();
  } catch (const json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(file, fmt::format("it is damaged: {}", cause.substr(cause.find(' ') + 1)));
  } catch (const std::out_of_range&) {
    throw Error(file, "it is damaged: it refers to something that it does not hold");
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

}  // namespace rhomb::saves
