#include "generator/models/foliage.hpp"
#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"

namespace rhomb::generator {
namespace {

constexpr Paint granite{rgb(0xA3A197), 0.1};
constexpr Rgb leaf_green = rgb(0x69A544);

Vec3 spot(Random& random, double reach) {
  return scatter(random, reach) * Vec3{1, 1, 0};
}

/// Something to walk through.
TileModel herb(const char* kind, double height) {
  return {kind, {}, Bounds3::standing({0.5, 0.5, height}), ModelLook::upright, false};
}

TileModel bush(const char* kind, const Foliage& foliage, Random& random) {
  const double radius = random.real(0.16, 0.27);
  const Vec3 foot = spot(random, 0.15);
  TileModel model{
      kind, {}, Bounds3::standing({0.5, 0.5, radius * 2 + 0.2}, foot), ModelLook::upright};
  add_crown(model.shape, {foot + up(radius), {radius, radius, radius}, 8, 0.18}, foliage, random);
  return model;
}

TileModel rocks(const char* kind, double radius, double height, Random& random) {
  const double width = std::min(radius * 2, 1.0);
  TileModel model{
      kind, {}, Bounds3::standing({width, width, height}), ModelLook::upright, radius > 0.2};
  model.shape.rock(up(height * 0.25), {radius, radius, height * 0.85}, random, granite);
  for (int i = 0; i < 5; ++i) {
    const Vec3 at = heading(i * 72 + random.real(0, 60)) * (radius * 0.7 + 0.14);
    const double share = random.real(0.2, 0.6);
    const Paint paint = varied(granite, random);
    model.shape.rock(at, Vec3{radius, radius, height * 1.1} * share, random, paint);
  }
  return model;
}

/// Columns of rock, with moss on their shoulders.
TileModel crag(double size, Random& random) {
  TileModel model{"crag", {}, Bounds3::standing({1, 1, 1.15 * size}), ModelLook::upright};
  for (int i = 0; i < 7; ++i) {
    const Vec3 foot = heading(i * 60 + random.real(0, 40)) * (i == 0 ? 0 : 0.38 * size);
    const double height = size * (i == 0 ? 1.15 : random.real(0.25, 0.85));
    const double radius = 0.16 + height * 0.24;
    const Vec3 centre = foot + up(height * 0.3);
    const Vec3 radii{radius, radius, height * 0.8};
    model.shape.rock(centre, radii, random, varied(granite, random));
    model.shape.rock(centre + up(height * 0.56), radii * Vec3{0.62, 0.62, 0.2}, random,
                     {rgb(0x8AA652), 0.25});
  }
  return model;
}

struct Stalks {
  const char* kind;
  int count;
  double reach;
  double height;
  Rgb stem;
  Rgb head;
  Vec3 head_radii;  ///< Zero for bare blades.
};

TileModel stalks(const Stalks& plant, Random& random) {
  TileModel model = herb(plant.kind, plant.height);
  for (int i = 0; i < plant.count; ++i) {
    const Vec3 root = spot(random, plant.reach);
    const Vec3 lean = spot(random, 0.08) + root * 0.2;
    const Vec3 top = root + lean + up(plant.height * random.real(0.6, 1));
    const Rgb stem = varied(plant.stem, random, 0.16);
    model.shape.spindle(mix(root, top, -0.4), top, 0.02, {stem, 0, 0.35, up(1.5)});
    if (plant.head_radii.x == 0 || random.chance(0.3)) continue;
    model.shape.ball(top, plant.head_radii, {varied(plant.head, random, 0.1), 0, 0.4, up(1)});
  }
  return model;
}

TileModel fern(Random& random) {
  TileModel model = herb("fern", 0.3);
  const Vec3 root = spot(random, 0.2);
  for (int frond = 0; frond < 9; ++frond) {
    const Vec3 side = heading(frond * 40 + random.real(0, 25));
    const Paint paint{varied(rgb(0x7CB84C), random, 0.15), 0, 0.1, up(1.5)};
    for (int i = 1; i < 8; ++i) {
      const double along = i / 7.0;
      const Vec3 at = root + side * (along * 0.36) + up(along * (0.8 - 0.62 * along));
      const Vec3 half = cross(side, up(0.1 - 0.075 * along));
      model.shape.spindle(at - half, at + half, 0.022, paint);
    }
  }
  return model;
}

TileModel toadstools(Random& random) {
  TileModel model = herb("toadstools", 0.2);
  for (const double size : {0.1, 0.075, 0.055}) {
    const Vec3 root = spot(random, 0.25);
    const Vec3 cap = root + up(size * 1.7);
    model.shape.cone(root, cap, size * 0.35, size * 0.3, linen);
    model.shape.ball(cap, {size, size, size * 0.6}, {rgb(0xDE4430)});
    model.shape.ball(cap + Vec3{0, size * 0.4, size * 0.5}, 0.02, linen);
  }
  return model;
}

TileModel fallen_log() {
  TileModel model{"log", {}, Bounds3::standing({0.9, 0.3, 0.3})};
  model.shape.cone({-0.45, 0, 0.12}, {0.44, 0, 0.12}, 0.12, 0.14, timber);
  model.shape.cone({0.4, 0, 0.12}, {0.45, 0, 0.12}, 0.11, 0.11, pale_wood);
  model.shape.cone({-0.1, 0, 0.15}, {-0.2, 0.12, 0.38}, 0.05, 0.03, timber);
  model.shape.ball({0.12, 0, 0.22}, {0.2, 0.1, 0.06}, {leaf_green, 0.2});
  return model;
}

TileModel lilies(Random& random) {
  TileModel model{"lilies", {}, {}, ModelLook::flat, false, false};
  for (int pad = 0; pad < 5; ++pad) {
    const Vec3 at = heading(pad * 72) * random.real(0.1, 0.34);
    const double radius = random.real(0.08, 0.14);
    model.shape.cone(at, at + up(0.015 + pad * 0.002), radius, radius,
                     {varied(leaf_green, random, 0.15)});
    if (pad == 0) model.shape.ball(at + up(0.05), {0.06, 0.06, 0.04}, {rgb(0xFFD0E0), 0, 0.5});
  }
  return model;
}

TileModel sea_rock(double radius, Random& random) {
  TileModel model = rocks("sea rock", radius, radius * 1.9, random);
  for (int i = 0; i < 40; ++i) {
    const Vec3 at = heading(i * 9) * (radius + random.real(0.02, 0.2));
    const double size = random.real(0.03, 0.09);
    model.shape.ball(at, {size, size, 0.01}, {rgb(0xDDF6F2), 0, 0.8});
  }
  return model;
}

TileModel cabbages(Random& random) {
  TileModel model = herb("cabbages", 0.25);
  for (int i = 0; i < 6; ++i) {
    const Vec3 at{(i % 3 - 1) / 3.0, i < 3 ? -0.25 : 0.25, 0.08};
    model.shape.ball(at + up(0.03), 0.085, {varied(rgb(0xB9DC86), random, 0.08)});
    for (int leaf = 0; leaf < 6; ++leaf) {
      model.shape.ball(at + heading(leaf * 60) * 0.085 - up(0.03), {0.07, 0.07, 0.045},
                       {varied(rgb(0x58A058), random, 0.12)});
    }
  }
  return model;
}

}  // namespace

Collection undergrowth() {
  constexpr Vec3 bloom{0.045, 0.045, 0.035};
  constexpr Vec3 spike{0.032, 0.032, 0.09};
  const std::vector<Stalks> plants{
      {"tuft", 22, 0.1, 0.3, rgb(0x93BE52), {}, {}},
      {"tuft", 40, 0.22, 0.24, rgb(0x82B24A), {}, {}},
      {"marram", 24, 0.1, 0.36, rgb(0xB2BC68), {}, {}},
      {"reeds", 26, 0.2, 0.7, rgb(0x7FAA4A), rgb(0x7A4E2C), {0.022, 0.022, 0.07}},
      {"reeds", 18, 0.14, 0.55, rgb(0x93B452), rgb(0x7A4E2C), {0.022, 0.022, 0.07}},
      {"poppies", 20, 0.3, 0.26, leaf_green, rgb(0xEE4A34), bloom},
      {"poppies", 10, 0.2, 0.26, leaf_green, rgb(0xF25A38), bloom},
      {"daisies", 22, 0.3, 0.2, leaf_green, rgb(0xFFFBEE), bloom},
      {"daisies", 16, 0.25, 0.22, leaf_green, rgb(0xFFD840), bloom},
      {"lupins", 20, 0.26, 0.36, leaf_green, rgb(0x9478E0), spike},
      {"lupins", 12, 0.18, 0.34, leaf_green, rgb(0x7C8CEC), spike},
      {"wheat", 190, 0.44, 0.48, rgb(0xD2AC4C), rgb(0xF0CE6C), {0.024, 0.024, 0.06}},
      {"wheat", 190, 0.44, 0.5, rgb(0xCEAA48), rgb(0xEECA64), {0.024, 0.024, 0.06}},
  };
  Random random(12);
  Collection collection{"undergrowth", true, {}, false};
  std::vector<TileModel>& models = collection.models;
  for (const Stalks& plant : plants) models.push_back(stalks(plant, random));
  for (const Rgb blossom : {rgb(0xF585B0), rgb(0xFFF8EC), rgb(0xFFD646)}) {
    models.push_back(bush("bush", {rgb(0x2C6436), rgb(0x8CBE4C)}, random));
    models.push_back(bush("flowering bush", {rgb(0x2C6436), rgb(0x7CB24C), blossom, 0.24}, random));
  }
  for (const double size : {0.8, 1.0, 1.2}) {
    models.push_back(rocks("stones", 0.13 * size, 0.13 * size, random));
    models.push_back(rocks("boulder", 0.32 * size, 0.42 * size, random));
    models.push_back(crag(size * size, random));
    models.push_back(sea_rock(0.3 * size * size, random));
    models.push_back(fern(random));
    models.push_back(lilies(random));
  }
  models.push_back(toadstools(random));
  models.push_back(fallen_log());
  models.push_back(swapped(fallen_log(), "log"));
  models.push_back(cabbages(random));
  return collection;
}

}  // namespace rhomb::generator
