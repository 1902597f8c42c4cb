#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "generator/vec3.hpp"

namespace rhomb::generator {

/// At a border, a later terrain is painted over an earlier one.
enum class Terrain : std::uint8_t {
  deep,
  sea,
  shallow,
  sand,
  path,
  cobbles,
  soil,
  rock,
  grass,
  meadow,
  forest,
};
constexpr int terrain_count = 11;

struct TerrainTraits {
  std::string_view name;
  Rgb color;
  double cost;  ///< Of walking, against a road's.
};

constexpr TerrainTraits traits_of(Terrain terrain) {
  constexpr std::array<TerrainTraits, terrain_count> traits{{
      // The map's background is this colour, so the tiles' rounding must leave it as it is.
      {"deep water", rgb(0x1E6396), 1},
      {"open water", rgb(0x247EA5), 1},
      {"shallow water", rgb(0x3CA5B4), 1},
      {"sand", rgb(0xEAD7A4), 1.5},
      {"path", rgb(0xC6A470), 1},
      {"cobbles", rgb(0xB7AD9B), 1},
      {"soil", rgb(0x7D5A3C), 2},
      {"rock", rgb(0xA6A28E), 2},
      {"grass", rgb(0x78A546), 1.25},
      {"meadow", rgb(0x9BB84E), 1.25},
      {"forest floor", rgb(0x547F3C), 1.5},
  }};
  return traits[static_cast<std::size_t>(terrain)];
}

constexpr bool is_water(Terrain terrain) {
  return terrain <= Terrain::shallow;
}

/// The terrains at a cell's corners (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1).
using Corners = std::array<Terrain, 4>;

}  // namespace rhomb::generator
