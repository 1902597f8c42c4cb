#include "generator/models/walls.hpp"

#include "generator/models/palette.hpp"

namespace rhomb::generator {
namespace {

constexpr double door_height = 1.45;

/// A rectangle on the wall's face that stands out by `relief`.
Bounds3 panel(double left, double right, double bottom, double top, double relief) {
  return {{left, -0.02, bottom}, {right, relief, top}};
}

void add_frame(CompoundShape& shape, double height, bool braced, Random& random) {
  for (const double x : {0.0, 0.95}) shape.block(panel(x, x + 0.05, 0, height, 0.02), timber);
  shape.block(panel(0, 1, 0, 0.12, 0.025), timber);
  shape.block(panel(0, 1, 0.5, 0.58, 0.022), timber);
  shape.block({{0, -wall_thickness, height - 0.11}, {1, 0.025, height}}, timber);
  if (!braced) return;
  const double foot = random.chance(0.5) ? 0.06 : 0.94;
  shape.beam({foot, -0.02, 0.56}, {1 - foot, -0.02, height - 0.1}, 0.075, timber);
}

void add_boards(CompoundShape& shape, const Bounds3& area, int count, const Paint& paint,
                Random& random) {
  for (int board = 0; board < count; ++board) {
    Bounds3 box = area;
    box.low.x = mix(area.low.x, area.high.x, (board + 0.06) / count);
    box.high.x = mix(area.low.x, area.high.x, (board + 0.94) / count);
    shape.block(box, varied(paint, random, 0.08));
  }
}

void add_flower_box(CompoundShape& shape, double sill, Random& random) {
  shape.block(panel(0.22, 0.78, sill - 0.16, sill - 0.05, 0.13), planking);
  const Rgb petals = random.chance(0.5) ? rgb(0xEE4B45) : rgb(0xF892BE);
  for (int i = 0; i < 26; ++i) {
    const Vec3 at = Vec3{0.24 + i * 0.02, 0.1, sill - 0.03} + scatter(random, 0.045);
    shape.ball(at, 0.038, {i % 2 == 0 ? petals : rgb(0x4F9440), 0, 0.25});
  }
}

void add_window(CompoundShape& shape, const WallStyle& style, Random& random) {
  const double sill = style.height * 0.4;
  const double top = sill + style.height * 0.34;
  const bool indoor = style.walling == Walling::indoor;
  const Paint bars = indoor ? timber : linen;
  shape.block(panel(0.27, 0.73, sill - 0.05, top + 0.05, 0.03), timber);
  shape.block(panel(0.32, 0.68, sill, top, 0.034), {rgb(indoor ? 0xBFE6F5 : 0x35526E), 0.2, 0.7});
  shape.block(panel(0.485, 0.515, sill, top, 0.042), bars);
  shape.block(panel(0.32, 0.68, (sill + top) / 2 - 0.015, (sill + top) / 2 + 0.015, 0.042), bars);
  for (const double x : {0.12, 0.72}) {
    add_boards(shape, panel(x, x + 0.16, sill - 0.02, top + 0.02, 0.055), 2, {style.accent},
               random);
  }
  if (!indoor) add_flower_box(shape, sill, random);
}

void add_door(CompoundShape& shape, const WallStyle& style, Random& random) {
  const double top = std::min(door_height, style.height - 0.35);
  shape.block(panel(0.13, 0.87, 0, top + 0.08, 0.035), timber);
  add_boards(shape, panel(0.21, 0.79, 0.06, top, 0.05), 4, {style.accent, 0.05}, random);
  for (const double z : {0.3, top - 0.25}) shape.block(panel(0.21, 0.55, z, z + 0.04, 0.06), iron);
  shape.ball({0.7, 0.07, top / 2}, 0.035, {rgb(0xF0C850)});
  shape.block(panel(0.12, 0.88, 0, 0.07, 0.2), masonry);
}

/// Only what is over the head, so that its box leaves the way free.
CompoundShape lintel(const WallStyle& style, Random& random) {
  CompoundShape shape;
  add_stonework(shape, {{0, -wall_thickness, door_height + 0.15}, {1, 0, style.height}},
                {style.color, 0.08}, random);
  shape.block({{0, -wall_thickness, door_height}, {1, 0.04, door_height + 0.16}}, timber);
  for (int stripe = 0; stripe < 7; ++stripe) {
    shape.slab({(stripe + 0.5) / 7, 0.17, door_height + 0.32},
               {Vec3{0.5 / 7, 0, 0}, Vec3{0, 0.17, -0.1}, up(0.025)},
               stripe % 2 == 0 ? Paint{style.accent} : linen);
  }
  return shape;
}

}  // namespace

CompoundShape wall_bay(const WallStyle& style, WallOpening opening, Random& random) {
  if (opening == WallOpening::doorway) return lintel(style, random);
  const Bounds3 body{{0, -wall_thickness, 0}, {1, 0, style.height}};
  CompoundShape shape;
  if (style.walling == Walling::stone) {
    add_stonework(shape, body, {style.color, 0.08}, random);
  } else if (style.walling == Walling::boards) {
    shape.block({body.low, {1, -0.03, style.height}}, darkness);
    add_boards(shape, body, 5, {style.color, 0.08}, random);
  } else {
    shape.block({body.low, body.high - up(0.01)}, {style.color, plaster.mottle});
    add_frame(shape, style.height,
              opening == WallOpening::none && style.walling == Walling::half_timber, random);
  }
  if (style.walling == Walling::indoor) {
    add_boards(shape, panel(0, 1, 0.1, 0.52, 0.012), 6, planking, random);
  }
  if (opening == WallOpening::window) add_window(shape, style, random);
  if (opening == WallOpening::door) add_door(shape, style, random);
  return shape;
}

void add_stonework(CompoundShape& shape, const Bounds3& box, const Paint& paint, Random& random) {
  constexpr double joint = 0.012;
  shape.block({box.low, box.high - Vec3{joint, joint, joint}}, {paint.color * 0.72});
  const int courses = std::max(1, static_cast<int>((box.high.z - box.low.z) * 5.5));
  for (int course = 0; course < courses; ++course) {
    const double bottom = mix(box.low.z, box.high.z, 1.0 * course / courses);
    const double top = mix(box.low.z, box.high.z, (course + 1.0) / courses);
    double left = box.low.x;
    while (left < box.high.x) {
      double right = left + random.real(0.16, 0.4);
      if (right > box.high.x - 0.1) right = box.high.x;
      const double relief = random.real(0, 0.015);
      shape.block(
          {{left + joint, box.low.y, bottom + 2 * joint}, {right, box.high.y + relief, top}},
          varied(paint, random, 0.12));
      left = right;
    }
  }
}

void add_round_stonework(CompoundShape& shape, double radius, double top_radius, double height,
                         Random& random) {
  shape.cone({}, up(height - 0.02), radius - 0.03, top_radius - 0.03, mortar);
  const int courses = static_cast<int>(height * 6);
  const int stones = 6 + static_cast<int>(radius * 16);
  for (int course = 0; course < courses; ++course) {
    const double rise = (course + 0.5) / courses;
    const double ring = mix(radius, top_radius, rise);
    for (int stone = 0; stone < stones; ++stone) {
      const Vec3 side = heading((stone + course * 0.5) * 360 / stones);
      shape.slab(side * (ring - 0.07) + up(height * rise),
                 {side * 0.07, cross(side, up(ring * 2.9 / stones)), up(0.45 * height / courses)},
                 varied(masonry, random, 0.12));
    }
  }
}

}  // namespace rhomb::generator
