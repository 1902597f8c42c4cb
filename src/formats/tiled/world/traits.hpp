#pragma once

#include <array>
#include <optional>

#include "formats/tiled/world/property_reader.hpp"
#include "pixel/placed_sprite.hpp"
#include "rhomb/world_types.hpp"
#include "world/lattice.hpp"

namespace rhomb::tiled {

inline constexpr std::array texture_names{"wall_texture", "floor_texture", "ceiling_texture"};

/// What `solid` says, by any of its names.
std::optional<bool> solid_by(const PropertyReader& reader);

/// As the property `boxes` has them.
std::string text_of(const std::vector<Box>& boxes);

/// What the properties of a tile or an object say about its type.
struct Traits {
  explicit Traits(const PropertyReader& reader);

  /// Gives a type its box and anchor. `art` is the tile as it is shown, and `corner` is where the
  /// type's sprite starts among the pixels of its placement.
  void shape(Type& type, const PlacedSprite& art, Vec2 corner, const world::Lattice& lattice) const;

  /// The same for a tile's own boxes.
  void give_boxes(Type& type, const PlacedSprite& art, const world::Lattice& lattice) const;

  std::optional<Look> look;
  std::array<std::optional<double>, 3> size;
  std::array<std::optional<double>, 2> anchor;
  Blocks blocks = Blocks::nothing;
  Fixed cost;
  Fixed strength;
  std::array<std::string, 3> textures;  ///< Paths, in the order of `texture_names`.
  std::vector<std::array<double, 6>> boxes;
  bool bears;

  friend auto operator<=>(const Traits&, const Traits&) = default;
};

}  // namespace rhomb::tiled
