#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "generator/vec3.hpp"

namespace rhomb::generator {

/// At a border, a later terrain is painted over an earlier one.
enum class Terrain : std::uint8_t {
  deep,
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
constexpr int terrain_count = 10;

struct TerrainTraits {
  std::string_view name;
  Rgb color;
  double cost;  ///< Of walking, against a road's.
};

constexpr TerrainTraits traits_of(Terrain terrain) {
  constexpr std::array<TerrainTraits, terrain_count> traits{{
      {"deep water", rgb(0x1B6396), 1},
      {"shallow water", rgb(0x339FB7), 1},
      {"sand", rgb(0xEAD7A4), 1.5},
      {"path", rgb(0xC6A470), 1},
      {"cobbles", rgb(0xB7AD9B), 1},
      {"soil", rgb(0x7D5A3C), 2},
      {"rock", rgb(0x989A86), 2},
      {"grass", rgb(0x73A545), 1.25},
      {"meadow", rgb(0x93B54B), 1.25},
      {"forest floor", rgb(0x52813C), 1.5},
  }};
  return traits[static_cast<std::size_t>(terrain)];
}

constexpr bool is_water(Terrain terrain) {
  return terrain <= Terrain::shallow;
}

/// The terrains at a cell's corners (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1).
using Corners = std::array<Terrain, 4>;

}  // namespace rhomb::generator
