#include "generator/models/bridge.hpp"
#include "generator/models/house.hpp"
#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"
#include "generator/models/roofs.hpp"
#include "generator/models/walls.hpp"

namespace rhomb::generator {
namespace {

constexpr Rgb ochre = rgb(0xF3D596);

/// Three cells long, with the door in the middle of the side that faces +y.
TileModel cottage(const WallStyle& walls, const RoofStyle& roof, int depth, Random& random) {
  const double rise = depth * 0.5;
  const Bounds3 body = Bounds3::standing({3, 1.0 * depth, walls.height});
  TileModel model{"cottage", {}, {body.low, body.high + up(rise)}};
  CompoundShape& shape = model.shape;
  shape.block({body.low, body.high - Vec3{0.1, 0.1, 0}}, darkness);
  for (int bay = 0; bay < 3; ++bay) {
    shape.add(wall_bay(walls, bay == 1 ? WallOpening::door : WallOpening::window, random),
              {body.low.x + bay, body.high.y, 0});
  }
  for (int bay = 0; bay < depth; ++bay) {
    shape.add(wall_bay(walls, bay == 1 ? WallOpening::window : WallOpening::none, random).swapped(),
              {body.high.x, body.low.y + bay, 0});
  }
  // The walls behind stand a little out from the darkness within.
  Random other(static_cast<std::uint64_t>(depth));
  for (int bay = 0; bay < 3; ++bay) {
    shape.add_far(wall_bay(walls, bay == 1 ? WallOpening::none : WallOpening::window, other),
                  {Affine::turn(180).axes, {body.high.x - bay, body.low.y - 0.02, 0}});
  }
  for (int bay = 0; bay < depth; ++bay) {
    shape.add_far(wall_bay(walls, bay == 1 ? WallOpening::window : WallOpening::none, other),
                  {Affine::turn(90).axes, {body.low.x - 0.02, body.low.y + bay, 0}});
  }
  shape.add(gable_roof({body.low + up(walls.height), model.box.high}, 0.2, roof, random));
  add_chimney(shape, {-0.85, 0.25, walls.height + rise - 0.5}, 0.85, random);
  if (depth > 2 && !roof.thatched) add_dormer(shape, {0.35, 1.1, walls.height + 0.5}, roof, random);
  return model;
}

void add_sail(CompoundShape& shape, Vec3 hub, double degrees) {
  const Vec2 turn = direction_of(degrees);
  const Vec3 out{turn.x, 0, turn.y * 1.1};
  const Vec3 side{-turn.y, 0, turn.x * 1.1};
  shape.beam(hub, hub + out * 2.05, 0.07, timber);
  shape.slab(hub + out * 1.25 + side * 0.25, {out * 0.76, side * 0.22, Vec3{0, 0.008, 0}},
             {linen.color, 0.03, 0.3});
  shape.beam(hub + out * 0.48 + side * 0.48, hub + out * 2.02 + side * 0.48, 0.035, planking);
  for (int rung = 0; rung < 7; ++rung) {
    const Vec3 from = hub + out * (0.5 + rung * 0.25);
    shape.beam(from, from + side * 0.5, 0.03, planking);
  }
}

/// A door and a window on the side of a round tower that faces the eye.
void add_tower_openings(CompoundShape& shape, double foot_radius, double window_radius,
                        double window_z) {
  const Vec3 out = heading(60);
  const Vec3 side = cross(out, up(1));
  shape.slab(out * (foot_radius - 0.1) + up(0.55), {out * 0.12, side * 0.3, up(0.58)}, timber);
  shape.slab(out * (foot_radius - 0.09) + up(0.52), {out * 0.12, side * 0.23, up(0.52)},
             {rgb(0x3F7A8C), 0.08});
  const Vec3 window = out * window_radius + up(window_z);
  shape.slab(window, {out * 0.04, side * 0.15, up(0.22)}, timber);
  shape.slab(window, {out * 0.05, side * 0.1, up(0.16)}, {rgb(0x35526E), 0, 0.7});
}

TileModel windmill(Random& random) {
  TileModel model{"windmill", {}, Bounds3::standing({2, 2, 4.5}), ModelLook::upright};
  CompoundShape& shape = model.shape;
  add_round_stonework(shape, 1, 0.92, 1.2, random);
  shape.cone(up(1.18), up(1.3), 0.98, 0.98, timber);
  shape.cone(up(1.3), up(3.3), 0.88, 0.64, {ochre, 0.04});
  for (int ring = 0; ring < 7; ++ring) {
    const double radius = 0.84 - 0.115 * ring;
    shape.cone(up(3.25 + ring * 0.16), up(3.5 + ring * 0.16), radius, std::max(0.0, radius - 0.16),
               varied(Paint{rgb(0xC05C3C), 0.1}, random, 0.06));
  }
  add_tower_openings(shape, 1, 0.78, 2);
  const Vec3 hub{0, 1.02, 3.3};
  shape.cone(up(3.3), hub + Vec3{0, 0.1, 0}, 0.12, 0.1, timber);
  for (int sail = 0; sail < 4; ++sail) add_sail(shape, hub, 32 + 90 * sail);
  return model;
}

TileModel lighthouse(Random& random) {
  constexpr Paint red{rgb(0xD2493A), 0.03};
  TileModel model{"lighthouse", {}, Bounds3::standing({2, 2, 5.5}), ModelLook::upright};
  CompoundShape& shape = model.shape;
  add_round_stonework(shape, 0.95, 0.88, 0.7, random);
  for (int band = 0; band < 5; ++band) {
    shape.cone(up(0.7 + band * 0.68), up(1.38 + band * 0.68), 0.78 - band * 0.055,
               0.725 - band * 0.055, band % 2 == 0 ? linen : red);
  }
  add_tower_openings(shape, 0.95, 0.61, 2.45);
  shape.cone(up(3.95), up(4.2), 0.5, 0.76, masonry);
  for (int post = 0; post < 16; ++post) {
    const Vec3 foot = heading(post * 22.5) * 0.72 + up(4.2);
    shape.beam(foot, foot + up(0.32), 0.025, iron);
    shape.beam(foot + up(0.32), heading(post * 22.5 + 22.5) * 0.72 + up(4.52), 0.03, iron);
    const Vec3 bar = heading(post * 22.5) * 0.36;
    if (post % 2 == 0) shape.beam(bar + up(4.2), bar + up(5), 0.04, iron);
  }
  shape.cone(up(4.2), up(5), 0.35, 0.35, lamplight);
  shape.cone(up(5), up(5.5), 0.5, 0.03, red);
  shape.ball(up(5.54), 0.07, iron);
  return model;
}

}  // namespace

Collection buildings() {
  using enum Walling;
  constexpr Rgb cream = plaster.color;

  constexpr Rgb barn_red = rgb(0xB5503C);
  Random random(13);
  Collection collection{"buildings"};
  std::vector<TileModel>& models = collection.models;
  models.push_back(
      cottage({half_timber, 1.7, cream, rgb(0x3F8A6A)}, {rgb(0xCCA860), true, cream}, 3, random));
  models.push_back(swapped(
      cottage({stone, 1.7, rgb(0xCFC3AC), rgb(0xB8473A)}, {rgb(0x5F7C9E), false, cream}, 3, random),
      "cottage"));
  models.push_back(
      cottage({half_timber, 1.7, ochre, rgb(0x3E73A6)}, {rgb(0xC47E52), false, ochre}, 2, random));
  models.push_back(swapped(
      cottage({half_timber, 1.7, cream, rgb(0x4A7FB0)}, {rgb(0xCFA657), true, cream}, 2, random),
      "cottage"));
  models.push_back(
      cottage({boards, 1.7, barn_red, cream}, {rgb(0x5C8580), false, barn_red}, 2, random));
  models.push_back(windmill(random));
  models.push_back(lighthouse(random));
  models.push_back(house_roof());
  models.push_back(house_shadow());
  models.push_back(bridge_shadow());
  return collection;
}

}  // namespace rhomb::generator
