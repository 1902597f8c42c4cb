#include "generator/models/roofs.hpp"

#include "generator/models/palette.hpp"
#include "generator/models/walls.hpp"

namespace rhomb::generator {
namespace {

/// One side of a roof.
struct Pitch {
  Vec3 corner;  ///< Where the ridge begins.
  Vec3 along;   ///< The whole ridge.
  Vec3 down;    ///< From the ridge to the eaves.

  [[nodiscard]] Vec3 at(double u, double v) const { return corner + along * u + down * v; }
  [[nodiscard]] Vec3 normal() const { return unit(cross(along, down)) * (down.y > 0 ? 1 : -1); }
  [[nodiscard]] double run() const { return std::sqrt(dot(down, down)); }
};

/// Wide patches of weathering, which keep a big roof from looking printed.
Rgb weathered(Rgb color, Vec3 at, Random& random) {
  return varied(color, random, 0.1) * (1 + 0.09 * noise(2, at.x * 1.3, at.y * 1.7));
}

void add_tiles(CompoundShape& shape, const Pitch& pitch, Rgb color, Random& random) {
  const int rows = static_cast<int>(pitch.run() * 4) + 1;
  const int columns = static_cast<int>(pitch.along.x * 5);
  const Vec3 normal = pitch.normal();
  for (int row = 0; row < rows; ++row) {
    const double shift = row % 2 * 0.5;
    for (int column = 0; column < columns + row % 2; ++column) {
      const double left = std::max(0.0, column - shift) / columns;
      const double right = std::min(1.0, (column + 0.93 - shift) / columns);
      const Vec3 at = pitch.at((left + right) / 2, (row + random.real(0.45, 0.6)) / rows);
      shape.slab(at + normal * 0.06,
                 {pitch.along * ((right - left) / 2), pitch.down * (0.58 / rows) + normal * 0.036,
                  normal * 0.018},
                 {weathered(color, at, random)});
    }
  }
}

void add_thatch(CompoundShape& shape, const Pitch& pitch, Rgb color, Random& random) {
  constexpr int rows = 6;
  const int bundles = static_cast<int>(pitch.along.x * 26);
  const Vec3 normal = pitch.normal();
  for (int row = 0; row < rows; ++row) {
    for (int bundle = 0; bundle <= bundles; ++bundle) {
      const double u = 1.0 * bundle / bundles;
      const Vec3 from = pitch.at(u, std::max(0.0, row - 0.7) / rows) + normal * 0.04;
      const Vec3 to = pitch.at(u, (row + random.real(1.05, 1.3)) / rows) + normal * 0.14;
      shape.spindle(from, to, 0.05, {weathered(color, to, random), 0, 0, normal * 2});
    }
  }
}

/// Of the gable toward +x.
CompoundShape gable_frame(const Bounds3& box) {
  CompoundShape shape;
  const Vec3 left{box.high.x - 0.02, box.low.y, box.low.z + 0.03};
  const Vec3 right{left.x, box.high.y, left.z};
  const Vec3 middle = mix(left, right, 0.5);
  const Vec3 peak{left.x, middle.y, box.high.z - 0.05};
  shape.beam(left, right, 0.1, timber);
  shape.beam(middle, peak, 0.09, timber);
  shape.beam(mix(left, peak, 0.5), mix(right, peak, 0.5), 0.085, timber);
  for (const Vec3 end : {left, right})
    shape.beam(mix(middle, end, 0.5), mix(end, peak, 0.5), 0.08, timber);
  return shape;
}

}  // namespace

CompoundShape gable_roof(const Bounds3& box, double eaves, const RoofStyle& style, Random& random) {
  const Vec3 size = box.high - box.low;
  const Vec3 corner{box.low.x - eaves * 0.7, box.low.y + size.y / 2, box.high.z};
  const Vec3 along{size.x + eaves * 1.4, 0, 0};
  const double reach = 1 + 2 * eaves / size.y;
  CompoundShape shape;
  const Affine to_far_end{Affine::scaling({-1, 1, 1}).axes, {box.low.x + box.high.x, 0, 0}};
  shape.wedge(box, {style.gable, plaster.mottle});
  shape.add(gable_frame(box));
  shape.add_far(gable_frame(box), to_far_end);
  for (const double side : {-0.5, 0.5}) {
    const Pitch pitch{corner, along, Vec3{0, side * size.y, -size.z} * reach};
    shape.slab(pitch.at(0.5, 0.5), {along * 0.495, pitch.down * 0.495, pitch.normal() * 0.04},
               {style.color * 0.55});
    CompoundShape verge;
    verge.beam(pitch.at(0.99, 0), pitch.at(0.99, 1), 0.1, timber);
    shape.add(verge);
    shape.add_far(verge, to_far_end);
    (style.thatched ? add_thatch : add_tiles)(shape, pitch, style.color, random);
  }
  const int caps = static_cast<int>(along.x * 4);
  const double radius = style.thatched ? 0.15 : 0.08;
  for (int cap = 0; cap < caps; ++cap) {
    const Vec3 from = corner + along * (1.0 * cap / caps) + up(0.08);
    shape.cone(from, from + along * (1.0 / caps), radius * 0.88, radius,
               {varied(style.color * 0.9, random, 0.07)});
  }
  return shape;
}

void add_dormer(CompoundShape& shape, Vec3 sill, const RoofStyle& style, Random& random) {
  CompoundShape dormer =
      gable_roof({{-1.1, -0.42, 0.6}, {0, 0.42, 0.98}}, 0.12, style, random).swapped();
  dormer.block({{-0.42, -1, -0.2}, {0.42, 0, 0.6}}, {style.gable});
  dormer.block({{-0.28, 0, 0.04}, {0.28, 0.02, 0.58}}, timber);
  for (const double x : {-0.22, 0.02}) {
    dormer.block({{x, 0, 0.1}, {x + 0.2, 0.03, 0.52}}, {rgb(0x4A6E8E), 0.2, 0.7});
  }
  shape.add(dormer, sill);
}

void add_chimney(CompoundShape& shape, Vec3 foot, double height, Random& random) {
  const Vec3 top = foot + up(height);
  add_stonework(shape, Bounds3::standing({0.42, 0.42, height}, foot), masonry, random);
  shape.block(Bounds3::standing({0.52, 0.52, 0.08}, top), masonry);
  shape.cone(top, top + up(0.26), 0.12, 0.1, {rgb(0xB8643E)});
  shape.cone(top, top + up(0.265), 0.07, 0.07, darkness);
}

}  // namespace rhomb::generator
