#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"

namespace rhomb::generator {
namespace {

struct Villager {
  double facing;  ///< In degrees.
  Rgb skin;
  Rgb hair;
  Rgb shirt;
  Rgb legwear;
  bool skirted;
  bool hatted;
};

void add_head(CompoundShape& shape, const Villager& villager) {
  const Vec3 ahead = heading(villager.facing);
  const Vec3 head = up(1.1);
  shape.ball(head, {0.135, 0.135, 0.155}, {villager.skin, 0, 0.3});
  shape.ball(head - ahead * 0.045 + up(0.04), {0.145, 0.145, 0.15}, {villager.hair, 0.1});
  for (const double turn : {-24, 24}) {
    shape.ball(head + heading(villager.facing + turn) * 0.125 + up(0.015), 0.02, darkness);
  }
  if (villager.skirted)
    shape.ball(head - ahead * 0.1 - up(0.1), {0.11, 0.11, 0.2}, {villager.hair});
  if (!villager.hatted) return;
  const Vec3 crown = head + up(0.13) - ahead * 0.04;
  const Vec3 tilt = up(1) - ahead * 0.35;
  shape.cone(crown, crown + tilt * 0.03, 0.22, 0.17, straw);
  shape.cone(crown, crown + tilt * 0.12, 0.125, 0.1, straw);
}

TileModel model_of(const Villager& villager) {
  TileModel model{"villager", {}, Bounds3::standing({0.4, 0.4, 1.3}), ModelLook::upright};
  CompoundShape& shape = model.shape;
  const Vec3 ahead = heading(villager.facing);
  const Paint shirt{villager.shirt, 0, 0.15};
  for (const double side : {-90, 90}) {
    const Vec3 out = heading(villager.facing + side);
    const Vec3 hand = out * 0.22 + ahead * 0.04 + up(0.54);
    shape.ball(out * 0.075 + ahead * 0.03 + up(0.04), {0.07, 0.07, 0.055}, timber);
    shape.cone(out * 0.075, out * 0.065 + up(0.56), 0.05, 0.07, {villager.legwear});
    shape.spindle(out * 0.14 + up(0.95), hand, 0.058, shirt);
    shape.ball(hand, 0.045, {villager.skin, 0, 0.3});
  }
  shape.cone(up(0.48), up(0.86), 0.15, 0.13, shirt);
  shape.ball(up(0.86), {0.14, 0.14, 0.1}, shirt);
  shape.cone(up(0.57), up(0.62), 0.155, 0.152, timber);
  if (villager.skirted) shape.cone(up(0.12), up(0.6), 0.23, 0.145, {villager.legwear, 0.06, 0.15});
  add_head(shape, villager);
  return model;
}

TileModel sheep(double facing, Random& random) {
  TileModel model{"sheep", {}, Bounds3::standing({0.5, 0.5, 0.55}), ModelLook::upright};
  const Vec3 ahead = heading(facing);
  for (int curl = 0; curl < 60; ++curl) {
    const Vec3 side = spread_direction(curl, 60);
    model.shape.ball(up(0.34) + side * 0.14 + ahead * (dot(side, ahead) * 0.1), 0.07,
                     {varied(linen.color, random, 0.03), 0, 0.2, side});
  }
  for (const double turn : {35, 145, 215, 325}) {
    const Vec3 foot = heading(facing + turn) * 0.17;
    model.shape.beam(foot, foot + up(0.25), 0.045, iron);
  }
  model.shape.spindle(ahead * 0.24 + up(0.46), ahead * 0.46 + up(0.3), 0.075, iron);
  const Vec3 ear = cross(ahead, up(0.14));
  model.shape.spindle(ahead * 0.31 + up(0.44) - ear, ahead * 0.31 + up(0.44) + ear, 0.03, iron);
  return model;
}

}  // namespace

Collection people() {
  constexpr Rgb fair = rgb(0xF6CBA4);
  constexpr Rgb tan = rgb(0xD9A070);
  constexpr Rgb brown = rgb(0xA06C48);
  const std::vector<Villager> villagers{
      {70, fair, rgb(0x6A4026), rgb(0x3E7FC4), rgb(0x5A4634), false, false},
      {20, fair, rgb(0xE8BC58), rgb(0xF8F3E6), rgb(0xCC4238), true, false},
      {60, tan, rgb(0x4A3020), rgb(0x5C9C58), rgb(0x44506E), false, true},
      {80, brown, rgb(0x2A2020), rgb(0xF2BE48), rgb(0x3F8A8A), true, false},
      {10, tan, rgb(0xD8D4CC), rgb(0xC4543C), rgb(0x4A4440), false, false},
      {45, fair, rgb(0xB4522A), rgb(0xE8DCF0), rgb(0x7E5CB0), true, false},
  };
  Random random(19);
  Collection collection{"people"};
  for (const Villager& villager : villagers) collection.models.push_back(model_of(villager));
  for (const double facing : {0, 100, 140}) collection.models.push_back(sheep(facing, random));
  return collection;
}

}  // namespace rhomb::generator
