#pragma once

// Where a stage's world comes from, as saves hold it: {"file", "level", "iwad", "pwads"}, or
// {"new"} with `WorldOptions`, or {"island"} with its size and its seed.

#include "formats/saves/json.hpp"
#include "game/assets.hpp"
#include "rhomb/island.hpp"
#include "rhomb/tiled.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::game {

json source_of(const std::string& file, const wad::LoadOptions& options);
json source_of(const WorldOptions& options);
json source_of(const IslandOptions& options);

struct OpenedWorld {
  std::string name;
  World world;
  bool is_of_wad = false;
};

struct WorldOpener {
  /// Throws `Error` if it cannot.
  [[nodiscard]] OpenedWorld open(const json& source, Assets& assets) const;

  int threads = 0;
  Assets::Warn warn = [](const std::string& /*line*/) {};
  /// Told of each map that is read, before it becomes a world.
  std::function<void(const tiled::Document&)> inspect{};
};

}  // namespace rhomb::game
