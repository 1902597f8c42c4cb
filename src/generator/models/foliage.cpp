#include "generator/models/foliage.hpp"

#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

/// `outward` is the direction in which the clump stands from its crown's centre.
void add_clump(CompoundShape& shape, Vec3 centre, double radius, Vec3 outward,
               const Foliage& foliage, Random& random) {
  const Vec3 radii{radius, radius, radius * 0.85};
  shape.ball(centre, radii * 0.86, {mix(foliage.dark, foliage.light, 0.18), 0, 0.25});
  const double tone = 0.46 + 0.24 * outward.z + random.real(-0.12, 0.12);
  const int leaves = 24 + static_cast<int>(radius * radius * 1300);
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const Vec3 side = unit(spread_direction(leaf, leaves) + scatter(random, 0.16));
    // Neither the eye nor the sun would see it.
    if (dot(side, {0.4, 0.6, 0.7}) < -0.4) continue;
    const Vec3 at = centre + side * radii * random.real(0.86, 1.1);
    const double light = std::clamp(tone + 0.42 * side.z + random.real(-0.13, 0.13), 0.0, 1.0);
    const bool blooms = random.chance(foliage.blossom_share);
    const Rgb color = blooms ? foliage.blossom : mix(foliage.dark, foliage.light, light);
    const Vec3 half = unit(scatter(random, 1) * Vec3{1, 1, 0.6}) * 0.075;
    shape.spindle(at - half, at + half, 0.046,
                  {color, 0, blooms ? 0.35 : 0.12, side * 1.5 + outward + up(0.4)});
  }
}

}  // namespace

void add_crown(CompoundShape& shape, const Crown& crown, const Foliage& foliage, Random& random) {
  shape.ball(crown.centre, crown.radii * 0.85, {foliage.dark});
  // The spiral stops short of the bottom, which leaves the crown flat below.
  const int places = crown.clumps + crown.clumps / 5;
  for (int clump = 0; clump < crown.clumps; ++clump) {
    const Vec3 outward = unit(spread_direction(clump, places) + scatter(random, 0.22));
    const Vec3 centre = crown.centre + outward * crown.radii * random.real(0.82, 1.16);
    const double radius = crown.clump_radius * random.real(0.78, 1.2);
    add_clump(shape, centre, radius, outward, foliage, random);
  }
}

}  // namespace rhomb::generator
