#include <array>

#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"
#include "generator/models/roofs.hpp"
#include "generator/models/walls.hpp"

namespace rhomb::generator {
namespace {

TileModel well(Random& random) {
  TileModel model{"well", {}, Bounds3::standing({1, 1, 1.75}), ModelLook::upright};
  CompoundShape& shape = model.shape;
  add_round_stonework(shape, 0.5, 0.5, 0.5, random);
  shape.cone({}, up(0.485), 0.37, 0.37, {rgb(0x1E4A66), 0.2});
  for (const double x : {-0.43, 0.43}) shape.beam({x, 0, 0.4}, {x, 0, 1.45}, 0.09, timber);
  shape.cone({-0.55, 0, 1}, {0.6, 0, 1}, 0.045, 0.045, planking);
  shape.beam(up(0.7), up(1), 0.025, pale_wood);
  shape.cone(up(0.55), up(0.72), 0.08, 0.1, planking);
  shape.add(gable_roof({{-0.48, -0.3, 1.42}, {0.48, 0.3, 1.7}}, 0.12,
                       {rgb(0x5F7C9E), false, planking.color}, random));
  return model;
}

TileModel fence() {
  TileModel model{"fence x", {}, Bounds3::standing({0.875, 0.125, 0.625})};
  for (const double x : {-0.5, 0.5}) model.shape.beam({x, 0, 0}, {x, 0, 0.52}, 0.085, planking);
  for (const double z : {0.2, 0.4}) model.shape.beam({-0.5, 0, z}, {0.5, 0, z}, 0.055, pale_wood);
  return model;
}

void add_crate(CompoundShape& shape, Vec3 foot, double size) {
  const Bounds3 box = Bounds3::standing({size, size, size}, foot);
  shape.block(box, planking);
  for (const double a : {-size / 2 + 0.02, size / 2 - 0.02}) {
    for (const double b : {-size / 2 + 0.02, size / 2 - 0.02}) {
      const Vec3 centre = foot + up(size / 2);
      shape.beam(centre + Vec3{a, b, -size / 2}, centre + Vec3{a, b, size / 2}, 0.07, pale_wood);
      shape.beam(centre + Vec3{a, -size / 2, b}, centre + Vec3{a, size / 2, b}, 0.07, pale_wood);
      shape.beam(centre + Vec3{-size / 2, a, b}, centre + Vec3{size / 2, a, b}, 0.07, pale_wood);
    }
  }
  shape.beam({box.low.x, box.high.y - 0.02, foot.z}, box.high - Vec3{0, 0.02, 0}, 0.06, pale_wood);
}

TileModel crates() {
  TileModel model{"crates", {}, Bounds3::standing({0.625, 0.625, 0.85})};
  add_crate(model.shape, {}, 0.5);
  add_crate(model.shape, {-0.03, -0.04, 0.5}, 0.34);
  return model;
}

TileModel barrel() {
  TileModel model{"barrel", {}, Bounds3::standing({0.5, 0.5, 0.6}), ModelLook::upright};
  for (const double end : {0.0, 0.58}) {
    model.shape.cone(up(0.29), up(end), 0.245, 0.19, planking);
    const double hoop = mix(0.29, end, 0.55);
    model.shape.cone(up(hoop - 0.02), up(hoop + 0.02), 0.228, 0.228, iron);
  }
  model.shape.cone(up(0.5), up(0.585), 0.15, 0.15, timber);
  return model;
}

TileModel lamp_post() {
  TileModel model{"light", {}, Bounds3::standing({0.25, 0.25, 1.9}), ModelLook::upright};
  CompoundShape& shape = model.shape;
  shape.cone({}, up(0.25), 0.1, 0.05, iron);
  shape.cone({}, up(1.45), 0.04, 0.03, iron);
  shape.cone(up(1.4), up(1.47), 0.04, 0.1, iron);
  shape.cone(up(1.47), up(1.72), 0.08, 0.12, lamplight);
  shape.cone(up(1.72), up(1.9), 0.15, 0.01, iron);
  return model;
}

TileModel stall(Rgb stripe, Random& random) {
  constexpr std::array produce{rgb(0xE2452F), rgb(0x8CC050), rgb(0xF5A830)};
  TileModel model{"stall", {}, Bounds3::standing({1.5, 1, 1.6})};
  CompoundShape& shape = model.shape;
  shape.block({{-0.68, -0.1, 0}, {0.68, 0.46, 0.45}}, planking);
  for (const double x : {-0.7, 0.7}) {
    for (const double y : {-0.45, 0.45})
      shape.beam({x, y, 0}, {x, y, 1.45 - y * 0.3}, 0.06, timber);
  }
  for (int fruit = 0; fruit < 72; ++fruit) {
    const std::size_t heap = static_cast<std::size_t>(fruit) % produce.size();
    const Vec3 at =
        Vec3{(fruit % 3 - 1) * 0.44, 0.26, 0.5} + scatter(random, 0.15) * Vec3{1, 1, 0.3};
    shape.ball(at, 0.055, {varied(produce[heap], random, 0.1), 0, 0.3});
  }
  for (int strip = 0; strip < 9; ++strip) {
    const double x = (strip - 4) * 0.175;
    const Paint cloth = strip % 2 == 0 ? Paint{stripe} : linen;
    shape.slab({x, 0, 1.48}, {Vec3{0.0875, 0, 0}, Vec3{0, 0.52, -0.16}, up(0.015)}, cloth);
    shape.ball({x, 0.52, 1.29}, {0.0875, 0.015, 0.09}, cloth);
  }
  return model;
}

TileModel haystack(Random& random) {
  TileModel model{"haystack", {}, Bounds3::standing({0.875, 0.875, 1}), ModelLook::upright};
  model.shape.ball(up(0.2), {0.44, 0.44, 0.72}, straw);
  for (int wisp = 0; wisp < 330; ++wisp) {
    const Vec3 side = spread_direction(wisp, 560);
    const Vec3 at = up(0.22) + side * Vec3{0.44, 0.44, 0.74};
    const Vec3 fall = Vec3{side.x, side.y, 0} * (0.14 * side.z) + up(0.16 * (side.z * side.z - 1));
    model.shape.spindle(at - fall * 0.5, at + fall, 0.025,
                        {varied(straw.color, random, 0.12), 0, 0.1, side * 2});
  }
  model.shape.beam({}, up(1.15), 0.04, timber);
  return model;
}

TileModel cart(Random& random) {
  TileModel model{"cart", {}, Bounds3::standing({1.75, 0.875, 0.8})};
  CompoundShape& shape = model.shape;
  shape.block({{-0.8, -0.32, 0.3}, {0.3, 0.32, 0.52}}, planking);
  for (const double side : {-1, 1}) {
    shape.beam({0.3, side * 0.26, 0.34}, {0.88, side * 0.22, 0.04}, 0.05, timber);
    const Vec3 hub{-0.3, side * 0.39, 0.3};
    const auto rim = [&](int spoke) {
      const Vec2 turn = direction_of(spoke * 30);
      return hub + Vec3{turn.x, 0, turn.y} * 0.28;
    };
    for (int spoke = 0; spoke < 12; ++spoke) {
      shape.beam(rim(spoke), rim(spoke + 1), 0.05, timber);
      if (spoke % 2 == 0) shape.beam(hub, rim(spoke), 0.03, timber);
    }
  }
  for (int pumpkin = 0; pumpkin < 6; ++pumpkin) {
    const Vec3 at{-0.6 + pumpkin * 0.14, pumpkin % 2 * 0.28 - 0.14, random.real(0.55, 0.64)};
    shape.ball(at, {0.15, 0.15, 0.12}, {varied(rgb(0xF08C2A), random, 0.1)});
    shape.beam(at, at + up(0.17), 0.03, {rgb(0x4F7A38)});
  }
  return model;
}

TileModel bench() {
  TileModel model{"bench", {}, Bounds3::standing({1, 0.375, 0.55})};
  model.shape.block(Bounds3::standing({1, 0.3, 0.05}, up(0.24)), planking);
  model.shape.block(Bounds3::standing({1, 0.04, 0.16}, {0, -0.15, 0.4}), planking);
  for (const double x : {-0.4, 0.4}) {
    model.shape.beam({x, 0.1, 0}, {x, 0.1, 0.25}, 0.06, timber);
    model.shape.beam({x, -0.17, 0}, {x, -0.17, 0.55}, 0.06, timber);
  }
  return model;
}

/// One cell of a pier that runs along y. It is low enough to step onto.
TileModel pier(Random& random) {
  TileModel model{"pier", {}, Bounds3::standing({1.25, 1, 0.25})};
  for (int plank = 0; plank < 5; ++plank) {
    const Vec3 foot{random.real(-0.03, 0.03), (plank - 2) * 0.2, 0.2};
    model.shape.block(Bounds3::standing({1.2, 0.175, 0.05}, foot), varied(planking, random));
  }
  for (const double x : {-0.58, 0.58}) {
    model.shape.cone({x, 0.35, 0}, {x, 0.35, 0.44}, 0.07, 0.065, timber);
    model.shape.beam({x * 0.8, -0.5, 0.15}, {x * 0.8, 0.5, 0.15}, 0.1, timber);
  }
  return model;
}

/// Along y. Its sides are three strakes that bend from stem to stern.
CompoundShape hull(double length, double width, Rgb color) {
  constexpr int ribs = 12;
  const auto point = [&](int rib, double side, int strake) {
    const double along = 2.0 * rib / ribs - 1;
    const double flare = 0.76 + 0.12 * strake;
    return Vec3{side * width * flare * (1 - along * along), along * length * (0.44 + 0.03 * strake),
                0.04 + strake * (0.09 + 0.05 * along * along)};
  };
  CompoundShape shape;
  shape.ball(up(0.06), {width * 0.4, length * 0.42, 0.04}, planking);
  for (int plank = 0; plank < 3 * ribs; ++plank) {
    const int strake = plank / ribs;
    for (const double side : {-0.5, 0.5}) {
      const Vec3 from = point(plank % ribs, side, strake);
      const Vec3 to = point(plank % ribs + 1, side, strake);
      shape.slab(mix(from, to, 0.5),
                 {(to - from) * 0.54, Vec3{0.025, 0, 0}, up(strake == 2 ? 0.03 : 0.085)},
                 strake == 2 ? pale_wood : Paint{color});
    }
  }
  for (const int rib : {3, 6, 9}) {
    shape.beam(point(rib, -0.5, 1) + up(0.02), point(rib, 0.5, 1) + up(0.02), 0.13, pale_wood);
  }
  return shape;
}

TileModel sailing_boat() {
  TileModel model{"sailing boat", hull(3, 1.15, rgb(0xB5483A)), Bounds3::standing({1.125, 3, 2.9}),
                  ModelLook::upright};
  CompoundShape& shape = model.shape;
  shape.cone({0, 0.35, 0}, {0, 0.35, 2.9}, 0.045, 0.03, timber);
  shape.beam({0, 0.35, 0.66}, {0, -1.3, 0.66}, 0.05, timber);
  const Paint canvas{linen.color, 0.02, 0.75};
  shape.triangle({0, 0.3, 0.7}, {0, -1.25, 0.7}, {0, 0.3, 2.7}, canvas);
  shape.triangle({0.02, 0.3, 1}, {0.02, -1, 1}, {0.02, 0.3, 1.3}, {rgb(0xE2452F), 0, 0.6});
  shape.triangle({0.1, 0.48, 0.62}, {0, 1.5, 0.5}, {0, 0.4, 2.45}, canvas);
  shape.triangle({0, 0.35, 2.9}, {0, 0.35, 2.72}, {0, -0.15, 2.84}, {rgb(0xE2452F), 0, 0.6});
  return model;
}

}  // namespace

Collection props() {
  Random random(18);
  Collection collection{"props"};
  std::vector<TileModel>& models = collection.models;
  models = {fence(), swapped(fence(), "fence y"), crates(), barrel(), lamp_post(), bench()};
  models.push_back(well(random));
  models.push_back(stall(rgb(0xD2493A), random));
  models.push_back(swapped(stall(rgb(0x3E7FB4), random), "stall"));
  models.push_back(haystack(random));
  models.push_back(cart(random));
  models.push_back(pier(random));
  models.push_back(
      {"rowing boat", hull(2, 0.85, rgb(0xF0E8D8)), Bounds3::standing({0.875, 2, 0.4})});
  models.push_back(sailing_boat());
  return collection;
}

}  // namespace rhomb::generator
