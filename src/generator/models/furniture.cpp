#include <array>

#include "generator/models/models.hpp"
#include "generator/models/palette.hpp"
#include "generator/models/walls.hpp"

// What stands against a wall has its back toward -x.

namespace rhomb::generator {
namespace {

TileModel table() {
  TileModel model{"table", {}, Bounds3::standing({1.25, 0.75, 0.55})};
  CompoundShape& shape = model.shape;
  shape.block(Bounds3::standing({1.25, 0.75, 0.06}, up(0.49)), planking);
  for (const double x : {-0.52, 0.52}) {
    for (const double y : {-0.28, 0.28}) {
      shape.block(Bounds3::standing({0.08, 0.08, 0.5}, {x, y, 0}), timber);
    }
    shape.cone({x * 0.7, 0, 0.55}, {x * 0.7, 0, 0.58}, 0.1, 0.14, linen);
  }
  shape.ball({0.36, 0, 0.61}, {0.09, 0.06, 0.05}, straw);
  shape.cone(up(0.55), up(0.72), 0.03, 0.03, linen);
  shape.ball(up(0.77), {0.03, 0.03, 0.05}, lamplight);
  return model;
}

TileModel bed() {
  TileModel model{"bed", {}, Bounds3::standing({1.75, 1, 0.5})};
  CompoundShape& shape = model.shape;
  shape.block(Bounds3::standing({1.7, 0.94, 0.14}, up(0.1)), timber);
  shape.block(Bounds3::standing({0.08, 1, 0.75}, {-0.83, 0, 0}), timber);
  shape.block(Bounds3::standing({0.08, 1, 0.46}, {0.83, 0, 0}), timber);
  shape.block(Bounds3::standing({1.58, 0.88, 0.14}, up(0.24)), linen);
  shape.ball({-0.58, 0, 0.42}, {0.18, 0.34, 0.08}, linen);
  for (int stripe = 0; stripe < 7; ++stripe) {
    shape.block(Bounds3::standing({0.15, 0.96, 0.22}, {stripe * 0.15 - 0.2, 0, 0.19}),
                {rgb(stripe % 2 == 0 ? 0x4575A8 : 0x7FA6CC)});
  }
  return model;
}

TileModel bookcase(Random& random) {
  constexpr std::array bindings{rgb(0xB0403A), rgb(0x3E73A6), rgb(0x4C8A58), rgb(0xDDB85E)};
  TileModel model{"bookcase", {}, Bounds3::standing({0.375, 0.875, 1.45})};
  CompoundShape& shape = model.shape;
  shape.block(Bounds3::standing({0.05, 0.85, 1.4}, {-0.16, 0, 0}), timber);
  for (const double y : {-0.41, 0.41}) {
    shape.block(Bounds3::standing({0.37, 0.05, 1.4}, {0, y, 0}), planking);
  }
  for (int shelf = 0; shelf < 5; ++shelf) {
    shape.block(Bounds3::standing({0.37, 0.87, 0.05}, up(shelf * 0.35)), planking);
  }
  for (int book = 0; book < 36; ++book) {
    const int shelf = book / 9;
    const Vec3 foot{0.04, (book % 9 - 4) * 0.083, 0.05 + shelf * 0.35};
    const double height = random.real(0.16, 0.27);
    shape.block(Bounds3::standing({0.24, 0.07, height}, foot), {bindings[random.bits() % 4]});
  }
  return model;
}

TileModel hearth(Random& random) {
  CompoundShape shape;
  add_stonework(shape, {{-0.45, -0.25, 0.85}, {0.45, 0.1, 1.95}}, masonry, random);
  for (const double x : {-0.62, 0.37}) {
    add_stonework(shape, {{x, -0.25, 0}, {x + 0.25, 0.22, 0.75}}, masonry, random);
  }
  shape.block({{-0.4, -0.25, 0}, {0.4, -0.1, 0.75}}, darkness);
  shape.block({{-0.66, -0.25, 0.75}, {0.66, 0.25, 0.86}}, timber);
  shape.cone({-0.28, 0.12, 0.06}, {0.28, 0.16, 0.06}, 0.06, 0.06, timber);
  for (int flame = 0; flame < 9; ++flame) {
    const Vec3 root{random.real(-0.2, 0.2), 0.02 + flame * 0.015, 0.05};
    shape.spindle(root, root + up(0.5 - flame * 0.03), 0.06,
                  {mix(rgb(0xF0642A), rgb(0xFFE27A), flame / 8.0), 0, 1});
  }
  return {"hearth", shape.swapped(), Bounds3::standing({0.5, 1.25, 1.95})};
}

TileModel chest() {
  TileModel model{"chest", {}, Bounds3::standing({0.5, 0.75, 0.45})};
  model.shape.block(Bounds3::standing({0.44, 0.7, 0.26}), planking);
  model.shape.cone({0, -0.35, 0.25}, {0, 0.35, 0.25}, 0.21, 0.21, planking);
  for (const double y : {-0.24, 0.18}) {
    model.shape.cone({0, y, 0.24}, {0, y + 0.06, 0.24}, 0.235, 0.235, iron);
  }
  return model;
}

TileModel rug() {
  TileModel model{"rug", {}, {}, ModelLook::flat, false, false};
  double inset = 0;
  for (const Rgb color : {rgb(0x9C3634), rgb(0xE4C078), rgb(0xB0403A), rgb(0x35607E)}) {
    model.shape.block(Bounds3::standing({2 - inset, 1.6 - inset, 0.01 + inset * 0.01}),
                      {color, 0.06});
    inset = inset * 1.5 + 0.2;
  }
  return model;
}

}  // namespace

Collection furniture() {
  Random random(16);
  return {"furniture", false, {table(), bed(), bookcase(random), hearth(random), chest(), rug()}};
}

}  // namespace rhomb::generator
