#pragma once

#include <functional>

#include "formats/saves/json.hpp"
#include "world/world_state.hpp"

// What saves and replays share. Each is an object of JSON, whose first line has its kind, its
// version, a checksum and perhaps a label; and whose second line is its content.
namespace rhomb::saves {

/// Of all kinds of file. A change that an older release would misread raises it.
constexpr int format_version = 2;

/// The kind of file that holds a whole game, and not only one world.
constexpr const char* game_save = "game save";

/// What a file was made on.
struct MapMark {
  std::string name = "a game";
  std::uint64_t fingerprint = 0;

  /// Throws `Error`, naming the file, unless that is of this map.
  void check(const std::filesystem::path& file, const json& content) const;
  void add_to(json& content) const;
};

/// A world that was made in code is known by its grid.
MapMark mark_of(const WorldState& world);

/// `kind` is "save", `game_save`, "replay" or "file of settings". The file is on the disk before it
/// replaces the last, and `before_replacing` is called in between.
void write_envelope(const std::filesystem::path& file, const std::string& kind, const json& content,
                    const json& label = {}, const std::function<void()>& before_replacing = {});

/// Returns the content, with its "version" added. Throws `Error`. If the file is as it was written,
/// `take_out` may cut from its text what would be slow to parse.
json read_envelope(const std::filesystem::path& file, const std::string& kind,
                   const std::function<void(std::string&)>& take_out = {});
/// The first line alone, with "format" and perhaps "label"; or an empty object.
json read_heading(const std::filesystem::path& file);

/// Passes on whatever damage makes `read` throw as an `Error` that names the file.
void reading(const std::filesystem::path& file, const std::function<void()>& read);

/// Throws for text that is no JSON, or nests too deeply.
json parse(std::string_view text);
/// What is not UTF-8 in its strings is replaced.
inline std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace rhomb::saves
