#pragma once

#include "formats/saves/packed_sprite.hpp"
#include "world/world_state.hpp"

namespace rhomb::saves {

/// The sectors that were added to a world after its simulation began.
struct BuiltSectors {
  static BuiltSectors of(const WorldState& world);
  /// Throws `Error` if they are damaged.
  [[nodiscard]] std::vector<Sector> unpacked() const;

  std::vector<Sector> sectors;                         ///< A save does not hold their sprites.
  std::vector<std::array<std::uint32_t, 3>> textures;  ///< Among the pictures.
  std::vector<PackedSprite> pictures;
};

}  // namespace rhomb::saves
