#pragma once

#include "core/random.hpp"
#include "sim/worlds.hpp"

namespace rhomb::test {

/// A random world of hills, storeys, sectors, slopes and shapes; and the same once more as a list
/// that is gone through from end to end, in floating point.
struct Town {
  static constexpr int side = 40;

  /// A polygon between two heights. Each of those climbs by its rise along x, across the polygon.
  struct Prism {
    [[nodiscard]] bool is_over(Vec2 at) const;
    [[nodiscard]] double distance_to(Vec2 at) const;
    [[nodiscard]] double share_at(Vec2 at) const;
    [[nodiscard]] double low_at(Vec2 at) const { return low + low_rise * share_at(at); }
    [[nodiscard]] double high_at(Vec2 at) const { return high + high_rise * share_at(at); }

    std::vector<Vec2> points;
    double low;
    double high;
    double low_rise = 0;
    double high_rise = 0;
    bool has_sky = false;  ///< A room's.
  };

  /// Its houses have the textures of `look`.
  explicit Town(std::uint64_t seed, Sector look = {});

  [[nodiscard]] double ground_at(Vec2 at) const;
  [[nodiscard]] bool is_solid(Vec2 at, double z) const;
  /// Whether a short step goes through something that has no thickness.
  [[nodiscard]] bool is_pierced(Vec2 from, double from_z, Vec2 to, double to_z) const;
  /// On the ground, a floor or a roof; or in the air over one.
  Position anywhere();

  Random random;
  Yard yard;
  std::vector<Prism> blocks;
  std::vector<Prism> fences;  ///< Of two points each.
  std::vector<Prism> rooms;
  std::vector<Prism> openings;

 private:
  void add_house(Vec2 middle);
  void add_shape(Vec2 middle);
  void add_gallery(Cell first);
  ThingId add_thing(const Outline& outline, Vec2 middle, double z, double height, Blocks blocking,
                    Thing thing = {});

  Sector look_;
};

inline Vec2 plan_of(Position place) {
  return {place.x.to_double(), place.y.to_double()};
}

}  // namespace rhomb::test
