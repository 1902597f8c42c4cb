#pragma once

#include <map>
#include <vector>

#include "world/sectors/sectors.hpp"
#include "world/world_access.hpp"

namespace rhomb::world {

/// Throws `Error` if it cannot be.
void check(const Wall& wall);

/// Gives the sides of sectors the textures of the things that have a `Wall`. Of several on one
/// side, that in the last slot shows.
class WallCovers {
 public:
  /// Call it after a thing that has a wall, or had one, was added, changed or removed.
  void update(WorldState& world, std::uint32_t slot);
  /// Call it after any number were.
  void update_all(WorldState& world);
  [[nodiscard]] bool covers_any(std::uint32_t slot) const { return sides_of_.contains(slot); }

 private:
  /// How one line lies on one side.
  struct Cover {
    /// What makes the texture start at the line's left end, seen from inside and from outside. A
    /// face that it is not for has none.
    std::array<std::optional<Fixed>, 2> offsets;
  };
  struct Covered {
    Side bare;
    std::map<std::uint32_t, Cover> covers{};
  };

  void find_sides(WorldState& world, std::uint32_t slot);
  void dress(WorldState& world, int side);

  std::map<int, Covered> sides_;
  std::map<std::uint32_t, std::vector<int>> sides_of_;
};

}  // namespace rhomb::world
