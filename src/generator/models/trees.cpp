#include <string>
#include <utility>

#include "generator/models/foliage.hpp"
#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"

namespace rhomb::generator {
namespace {

constexpr Paint brown_bark{rgb(0x74543A), 0.25};
constexpr Paint white_bark{rgb(0xE4E0D2), 0.35};

struct Broadleaf {
  const char* kind;
  int variants;
  Foliage foliage;
  Paint bark;
  double trunk_radius;
  Crown crown;
};

/// Each tree stands a little off its cell's centre, so that a wood shows no rows.
TileModel planted(std::string kind, const CompoundShape& shape, double height, Random& random) {
  const Vec3 foot = scatter(random, 0.24) * Vec3{1, 1, 0};
  TileModel model{
      std::move(kind), {}, Bounds3::standing({0.5, 0.5, height}, foot), ModelLook::upright};
  model.shape.add(shape, foot);
  return model;
}

void add_trunk(CompoundShape& shape, Vec3 top, double radius, const Paint& bark, Random& random) {
  const Vec3 fork = top * 0.45 + scatter(random, 0.05);
  shape.cone(up(-0.05), fork, radius, radius * 0.75, bark);
  shape.cone(fork - up(0.04), top, radius * 0.75, radius * 0.4, bark);
  for (int limb = 0; limb < 5; ++limb) {
    const Vec3 side = heading(limb * 72 + random.real(0, 50));
    shape.cone(up(0.22), side * (radius * 1.9) - up(0.03), radius * 0.6, radius * 0.3, bark);
    shape.cone(fork - up(0.1), top + side * (radius * 4.5), radius * 0.5, radius * 0.2, bark);
  }
}

TileModel broadleaf(const Broadleaf& species, double scale, Random& random) {
  Crown crown = species.crown;
  crown.centre = crown.centre * scale + scatter(random, 0.08);
  crown.radii = crown.radii * scale;
  crown.clumps = static_cast<int>(crown.clumps * scale * scale);
  Foliage foliage = species.foliage;
  foliage.light = varied(foliage.light, random, 0.08);
  CompoundShape shape;
  add_trunk(shape, crown.centre, species.trunk_radius * scale, species.bark, random);
  add_crown(shape, crown, foliage, random);
  return planted(species.kind, shape, crown.centre.z + crown.radii.z + crown.clump_radius, random);
}

/// A drooping bough, with twigs to each side.
void add_bough(CompoundShape& shape, Vec3 root, Vec3 side, double length, const Foliage& foliage,
               Random& random) {
  const Vec3 tip = root + side * length - up(0.2 + length * random.real(0.3, 0.45));
  const Vec3 facing = side * 1.3 + up(0.9);
  shape.spindle(root, tip, 0.05 + length * 0.05, {foliage.dark, 0, 0, facing});
  const int twigs = 4 + static_cast<int>(length * 16);
  for (int twig = 0; twig < twigs; ++twig) {
    const double along = 0.3 + 0.62 * twig / twigs;
    const Vec3 from = mix(root, tip, along) + up(0.05);
    const Vec3 sideways = cross(side, up(twig % 2 == 0 ? 0.11 : -0.11));
    const Vec3 to = from + side * 0.16 + sideways + scatter(random, 0.04) - up(0.08);
    const Rgb color = mix(foliage.dark, foliage.light, along * random.real(0.7, 1.15));
    shape.spindle(from, to, 0.034, {color, 0, 0.05, facing});
  }
}

TileModel conifer(const char* kind, const Foliage& foliage, double height, Random& random) {
  const double spread = 0.3 + height * 0.15;
  const int tiers = static_cast<int>(height * 2.3);
  CompoundShape shape;
  shape.cone(up(-0.05), up(1), 0.12, 0.08, brown_bark);
  shape.cone(up(0.65), up(height - 0.2), spread * 0.5, 0.01, {foliage.dark * 0.7});
  shape.spindle(up(height - 0.5), up(height + 0.08), 0.05, {foliage.light});
  for (int tier = 0; tier < tiers; ++tier) {
    const double rise = tier / (tiers - 1.0);
    const int boughs = 13 - static_cast<int>(rise * 8);
    for (int bough = 0; bough < boughs; ++bough) {
      const Vec3 side = heading((bough + tier * 0.4 + random.real(0, 0.5)) * 360 / boughs);
      const double length = mix(spread, 0.1, rise) * random.real(0.85, 1.12);
      add_bough(shape, up(mix(1.0, height - 0.15, rise)), side, length, foliage, random);
    }
  }
  return planted(kind, shape, height, random);
}

}  // namespace

Collection trees() {
  constexpr Crown round{up(1.75), {0.7, 0.7, 0.74}, 22, 0.34};
  constexpr Crown slender{up(1.85), {0.42, 0.42, 0.92}, 22, 0.26};
  constexpr Crown low{up(1.45), {0.6, 0.6, 0.48}, 20, 0.27};
  constexpr Crown column{up(1.95), {0.24, 0.24, 1.3}, 30, 0.22};
  const std::vector<Broadleaf> broadleaves{
      {"oak", 4, {rgb(0x275C35), rgb(0x9CC84C)}, brown_bark, 0.14, round},
      {"birch", 3, {rgb(0x4C8538), rgb(0xC5DC62)}, white_bark, 0.08, slender},
      {"maple", 2, {rgb(0xA8481F), rgb(0xFCB03E)}, brown_bark, 0.12, round},
      {"maple", 1, {rgb(0x8A3030), rgb(0xEC8046)}, brown_bark, 0.12, round},
      {"aspen", 2, {rgb(0xAE7C24), rgb(0xFFE05E)}, white_bark, 0.08, slender},
      {"cherry", 2, {rgb(0xC4648E), rgb(0xFFD3E0), rgb(0xFFF4F4), 0.1}, timber, 0.11, low},
      {"apple", 2, {rgb(0x33703A), rgb(0x9DC852), rgb(0xE8452F), 0.035}, brown_bark, 0.1, low},
      {"poplar", 2, {rgb(0x2C6338), rgb(0x93BB4C)}, brown_bark, 0.08, column},
  };
  Random random(11);
  Collection collection{"trees", true, {}, false};
  for (const Broadleaf& species : broadleaves) {
    for (int variant = 0; variant < species.variants; ++variant) {
      collection.models.push_back(broadleaf(species, 1.06 - 0.1 * variant, random));
    }
  }
  for (const double height : {3.8, 3.3, 2.8, 2.1}) {
    collection.models.push_back(conifer("spruce", {rgb(0x1F503A), rgb(0x7CB45A)}, height, random));
  }
  for (const double height : {3.6, 2.9, 2.3}) {
    collection.models.push_back(conifer("fir", {rgb(0x1C4746), rgb(0x6CAC88)}, height, random));
  }
  return collection;
}

}  // namespace rhomb::generator
