#pragma once

#include <array>
#include <optional>

#include "formats/tiled/world/property_reader.hpp"
#include "pixel/placed_sprite.hpp"
#include "rhomb/world_types.hpp"
#include "world/lattice.hpp"

namespace rhomb::tiled {

/// What the properties of a tile or an object say about its type.
struct Traits {
  /// `written_in` is the file that a texture's path leads from.
  Traits(const PropertyReader& reader, const std::filesystem::path& written_in);

  /// Gives a type its box and anchor. `art` is the tile as it is shown, and `corner` is where the
  /// type's sprite starts among the pixels of its placement.
  void shape(Type& type, const PlacedSprite& art, Vec2 corner, const world::Lattice& lattice) const;

  std::optional<Look> look;
  std::array<std::optional<double>, 3> size;
  std::array<std::optional<double>, 2> anchor;
  Blocks blocks = Blocks::nothing;
  Fixed cost;
  Fixed strength;
  std::string wall_texture;

  friend auto operator<=>(const Traits&, const Traits&) = default;
};

}  // namespace rhomb::tiled
