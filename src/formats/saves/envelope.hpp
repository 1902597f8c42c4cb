#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "world/world_state.hpp"

// What saves and replays share: their kind, their version, their map and a checksum.
namespace rhomb::saves {

using nlohmann::json;

/// Of both kinds of file. A change that an older release would misread raises it, and adds a step
/// to `read_envelope` that brings the content of the version before up to date.
constexpr int format_version = 1;

struct MapMark {
  std::string name;
  std::uint64_t fingerprint;
};

/// A world that was made in code is known by its grid.
MapMark mark_of(const WorldState& world);

/// In place of a map's, for the files of a game in Lua.
inline MapMark mark_of_games() {
  return {"a game", 0};
}

/// `kind` is "save", "game save" or "replay".
void write_envelope(const std::filesystem::path& file, const std::string& kind, const MapMark& map,
                    json content);

/// Calls `read` with the content, and gives whatever that throws the file's name.
void read_envelope(const std::filesystem::path& file, const std::string& kind, const MapMark& map,
                   const std::function<void(const json&)>& read);

}  // namespace rhomb::saves
