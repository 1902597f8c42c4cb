#include "geometry/ground_marks.hpp"

#include <bit>

namespace rhomb::geometry {
namespace {

using Shape = GroundPatch::Shape;

constexpr double filled = 1e9;

/// A whole mark or shadow.
struct Stain {
  /// How far a place is inside of what is drawn.
  [[nodiscard]] double depth_at(Vec2 place) const {
    const auto [x, y] = place - middle;
    const double inside = shape == Shape::box ? std::min(half.x - std::abs(x * axis.x + y * axis.y),
                                                         half.y - std::abs(y * axis.x - x * axis.y))
                                              : half.x - std::sqrt(x * x + y * y);
    return std::min(inside, rim - inside);
  }
  [[nodiscard]] Extent extent() const {
    const Vec2 reach = shape != Shape::box
                           ? half
                           : Vec2{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y,
                                  std::abs(axis.y) * half.x + std::abs(axis.x) * half.y};
    return {middle - reach, middle + reach};
  }

  Shape shape;
  Position anchor;  ///< It says which floor.
  Vec2 middle;
  Vec2 half;
  Color color;
  Vec2 axis{1, 0};
  double rim = filled;
};

Vec2 on_ground(Position place) {
  return {place.x.to_double(), place.y.to_double()};
}

Stain stain_of(const GroundMark& mark, Position from) {
  const Vec2 way = on_ground(mark.to) - on_ground(from);
  const double width = mark.width ? mark.width->to_double() : 0;
  Stain stain{Shape::box,
              from,
              on_ground(from) + way * 0.5,
              {std::abs(way.x) / 2, std::abs(way.y) / 2},
              mark.color};
  if (mark.shape == GroundMark::Shape::line) {
    const double length = std::sqrt(way.x * way.x + way.y * way.y);
    const double half = mark.width ? width / 2 : 1.0 / 32;
    stain.half = {length / 2 + half, half};
    if (length > 0) stain.axis = way * (1 / length);
    return stain;
  }
  if (mark.width) stain.rim = width;
  if (mark.shape == GroundMark::Shape::box) {
    stain.anchor = {stain.middle.x, stain.middle.y, from.z};
    return stain;
  }
  stain.shape = Shape::disc;
  stain.middle = on_ground(from);
  stain.half = Vec2{1, 1} * (mark.radius.to_double() + width / 2);
  return stain;
}

class StainCutter {
 public:
  StainCutter(const WorldState& world, const PatchFinder& finder, const Stain& stain)
      : world_(world), finder_(finder), stain_(stain) {}

  void cut() {
    const Extent extent =
        stain_.extent().grown(std::min(finder_.blur_at(to_vec3(stain_.anchor)), 16.0));
    const double z = stain_.anchor.z.to_double();
    // Most are out of sight, and small.
    const double size = std::max(extent.high.x - extent.low.x, extent.high.y - extent.low.y);
    heights_ = world_.heights.range();
    heights_.add(stain_.anchor.z);
    if (!world_.sectors.empty()) {
      heights_.add(world_.sectors.heights.low);
      heights_.add(world_.sectors.heights.high);
    }
    if (!may_show(extent)) return;
    is_indoors_ = world_.piece_at(stain_.anchor).has_value();
    storey_ = std::max(world_.storey_at(stain_.anchor), 0);
    // One who flies over open ground has no floor on that storey.
    if (storey_ > 0 && z - height_at(on_ground(stain_.anchor)) > 0.75) storey_ = 0;
    is_lifted_ = z - height_at(on_ground(stain_.anchor)) > 1.0 / 16;
    if (size <= 1.75) return add(extent);
    const Rect squares = extent.pixels();
    split({squares.x, squares.y},
          static_cast<int>(std::bit_ceil(to_size(std::max(squares.width, squares.height)))));
  }

 private:
  [[nodiscard]] bool may_show(const Extent& part) const {
    return finder_.may_show({{part.low.x, part.low.y, heights_.low.to_double() - 1},
                             {part.high.x, part.high.y, heights_.high.to_double() + 1}});
  }

  [[nodiscard]] double height_at(Vec2 place) const {
    Position above{place.x, place.y, stain_.anchor.z + 0.25};
    if (!is_indoors_) above.z = world_.heights.at(above) + world_.floor_of(storey_);
    return world_.ground(above, storey_).z.to_double();
  }

  void split(Point corner, int side) const {
    const Extent square = Extent::of(Rect::at(corner, {side, side}));
    const Vec2 middle = (square.low + square.high) * 0.5;
    const double blur = finder_.blur_at({middle.x, middle.y, stain_.anchor.z.to_double()});
    if (stain_.depth_at(middle) < -0.71 * side - blur || !may_show(square)) return;
    if (side == 1 || side < 12 * blur) return add(square.within(stain_.extent().grown(blur)));
    const int half = side / 2;
    for (const Point step : {Point{0, 0}, {half, 0}, {0, half}, {half, half}})
      split(corner + step, half);
  }

  void add(const Extent& part) const {
    if (part.empty()) return;
    const Vec2 middle = (part.low + part.high) * 0.5;
    const Vec2 reach = part.high - middle;
    // The next square may be a terrace of another height.
    const Vec2 out = reach * (31.0 / 32);
    const std::array heights{height_at(middle - out), height_at(middle + Vec2{out.x, -out.y}),
                             height_at(middle + Vec2{-out.x, out.y}), height_at(middle + out)};
    const double mean = (heights[0] + heights[1] + heights[2] + heights[3]) / 4;
    const Vec2 rise{(heights[1] + heights[3] - heights[0] - heights[2]) / 4,
                    (heights[2] + heights[3] - heights[0] - heights[1]) / 4};
    const double bulge = height_at(middle) - mean;
    const double blur = finder_.blur_at({middle.x, middle.y, mean});
    const double tilt = std::abs(rise.x) + std::abs(rise.y);
    const bool is_smooth = world_.heights.smoothing() != Smoothing::steps && world_.sectors.empty();
    const double thickness = 1.0 / 16 + blur + std::abs(bulge) + tilt * (is_smooth ? 0.125 : 1) +
                             std::abs(heights[0] + heights[3] - heights[1] - heights[2]) / 4;
    const Vec3 centre{middle.x, middle.y, mean};
    Bounds3 bounds = Bounds3{centre, centre}.grown({reach.x, reach.y, tilt + thickness});
    const double level = stain_.anchor.z.to_double();
    if (is_lifted_) bounds.add(Vec3{middle.x, middle.y, level + 1.0 / 16});
    if (!finder_.may_show(bounds)) return;
    const auto pair = [](Vec2 own) {
      return std::array{static_cast<float>(own.x), static_cast<float>(own.y)};
    };
    // Nothing is thinner than a pixel.
    const Vec2 half{std::max(stain_.half.x, blur / 2), std::max(stain_.half.y, blur / 2)};
    finder_.visit(
        {bounds, pair(reach),
         to_float3({mean - bounds.middle().z, rise.x / (out.x + 1e-9), rise.y / (out.y + 1e-9)}),
         static_cast<float>(thickness),
         static_cast<float>(is_lifted_ ? level - bounds.middle().z : filled), stain_.shape,
         pair(stain_.middle - middle), pair(stain_.axis), pair(half),
         static_cast<float>(std::max(stain_.rim, blur)), static_cast<float>(1 / blur),
         pack_argb(stain_.color)});
  }

  const WorldState& world_;
  const PatchFinder& finder_;
  const Stain& stain_;
  world::HeightRange heights_;
  int storey_ = 0;
  bool is_indoors_ = false;
  bool is_lifted_ = false;
};

Stain shadow_of(const WorldState& world, std::uint32_t slot, int presence) {
  constexpr int darkest = 120;
  const world::ThingStore::Slot& own = world.things[slot];
  const Offset size = world.types[own.thing.type].form.size;
  const double radius =
      std::clamp(0.75 * std::max(size.x, size.y).to_double(), 0.4, 8.0) * own.look.scale;
  const Position place = world.shown(slot);
  return {
      Shape::blob,
      place,
      on_ground(place),
      {radius, radius},
      {0, 0, 0, static_cast<std::uint8_t>(darkest * presence * own.look.opacity / (255 * 255))}};
}

}  // namespace

void find_patches(const WorldState& world, const PatchFinder& finder) {
  for (const std::uint32_t slot : world.things.shadows()) {
    const int presence = world.things[slot].look.is_shown ? finder.presence_of(slot) : 0;
    if (presence > 0) StainCutter(world, finder, shadow_of(world, slot, presence)).cut();
  }
  for (const std::vector<GroundMark>& marks :
       {std::cref(world.marks[1]), std::cref(world.marks[0])}) {
    for (const GroundMark& mark : marks) {
      const bool follows = world.things.find(mark.thing) != nullptr;
      StainCutter(world, finder, stain_of(mark, follows ? world.shown(mark.thing.slot) : mark.from))
          .cut();
    }
  }
}

}  // namespace rhomb::geometry
