#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rhomb/simulation.hpp"

/// Doom's levels. 64 map units make a cell, and y is flipped, so that nothing is mirrored.
namespace rhomb::wad {

struct LoadOptions {
  std::string level{};  ///< Such as "E1M1" or "MAP01", in any letter case. Default: the first.
  std::filesystem::path iwad{};  ///< Where a PWAD finds what it lacks.
  /// More WADs, such as packs of textures. Each lies over the IWAD and those before it, and under a
  /// PWAD that has the level.
  std::vector<std::filesystem::path> pwads{};
};

struct Level {
  std::string name;
  /// It has a thing named "start" where the player begins, and types named "player" and "weapon".
  World world;
  std::vector<std::string> warnings;  ///< One line each, in the form of an `Error`'s.
};

/// Reads a level in the format of Doom, of Hexen or UDMF, with its textures, sky, colour maps and
/// things. What is damaged is left out with a warning where that can be done; otherwise it throws
/// `Error`.
Level load(const std::filesystem::path& file, const LoadOptions& options = {});

/// The names of a WAD's levels.
std::vector<std::string> levels(const std::filesystem::path& file);

/// The size of Doom's player, and its walk.
constexpr Body player{.radius = 0.25, .height = 56.0 / 64, .step = 24.0 / 64, .speed = 4.5};

/// From Doom's own coordinates.
constexpr Position position_of(double x, double y, double z = 0) {
  return {x / 64, -y / 64, z / 64};
}

}  // namespace rhomb::wad
