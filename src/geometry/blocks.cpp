#include "geometry/blocks.hpp"

#include "world/thing_shapes.hpp"

namespace rhomb::geometry {
namespace {

using looks::Model;
using Ridge = looks::BlockShape::Ridge;

/// A floor's underside is so far below it, and so hides the bases of what stands on it.
constexpr double sheet_depth = 1.0 / 64;

void add_face(std::span<const Vertex> corners, const Model::Face& face, bool is_two_sided,
              const Visit& visit) {
  if (!face.skin || corners.empty()) return;
  Extent used;
  for (const Vertex& corner : corners) used.add(corner.uv);
  const auto repeats = [](double low, double high) { return low < -1e-3 || high > 1.001; };
  visit({.corners = corners,
         .skin = face.skin.get(),
         .darkness = face.light,
         .repeats = {repeats(used.low.x, used.high.x), repeats(used.low.y, used.high.y)},
         .is_two_sided = is_two_sided});
}

/// A box, perhaps with a pitched roof. Places count from its foot.
class BoxFaces {
 public:
  BoxFaces(const Model& model, Vec3 foot, Vec3 slide, bool stretches, const Visit& visit)
      : model_(model),
        shape_(model.shape),
        foot_(foot),
        slide_(slide),
        low_(-shape_.half),
        high_(shape_.half + Vec2{slide.x, slide.y}),
        stretches_(stretches),
        is_hollow_(shape_.height > 0 &&
                   !(model.front.skin->is_opaque() && model.flank.skin->is_opaque())),
        visit_(visit) {}

  void add(unsigned covered) const {
    const std::array<Vec2, 5> rim{
        {{low_.x, high_.y}, high_, {high_.x, low_.y}, low_, {low_.x, high_.y}}};
    for (std::size_t side = 0; side < 4 && shape_.height > 0; ++side) {
      if ((covered >> side & 1) == 0) add_side(rim[side], rim[side + 1], side % 2 == 1, side < 2);
    }
    const bool along_x = shape_.ridge == Ridge::along_x;
    if (shape_.ridge == Ridge::none) {
      add_top(low_, high_, {1, 1});
    } else {
      add_top(low_, along_x ? Vec2{high_.x, 0} : Vec2{0, high_.y},
              along_x ? Vec2{1, -1} : Vec2{-1, 1});
      add_top(along_x ? Vec2{low_.x, 0} : Vec2{0, low_.y}, high_, {1, 1});
    }
    std::array<Vertex, 4> under = level(low_, high_, model_.underside, {1, 1});
    std::ranges::reverse(under);
    for (Vertex& corner : under)
      corner.place.z = foot_.z + (shape_.height > 0 ? slide_.z : -sheet_depth);
    add_face(under, model_.underside, false, visit_);
  }

 private:
  void add_side(Vec2 left, Vec2 right, bool is_flank, bool is_high) const {
    const Model::Face& face = is_flank ? model_.flank : model_.front;
    const double length = 2 * (is_flank ? shape_.half.y : shape_.half.x);
    const Vec2 size =
        stretches_ ? Vec2{2 * std::max(shape_.half.x, shape_.half.y), shape_.height} : face.size;
    // A hidden side shows the opposite one as that is seen; but holes must go straight through.
    const bool is_mirrored = !is_high && face.skin->is_opaque() && slide_.x == 0 && slide_.y == 0;
    const auto corner = [&](Vec2 place, double z) {
      const double along = length / 2 + (is_flank ? slide_.y - place.y : place.x - slide_.x);
      return Vertex{foot_ + Vec3{place.x, place.y, z},
                    {(is_mirrored ? length - along : along) / size.x,
                     (shape_.height + slide_.z - z) / size.y}};
    };
    const auto top = [&](Vec2 place) { return corner(place, shape_.height_at(place)); };
    const std::array corners{top(left), top(right), corner(right, slide_.z),
                             corner(left, slide_.z)};
    add_face(corners, face, is_hollow_, visit_);
    if (shape_.ridge == (is_flank ? Ridge::along_x : Ridge::along_y))
      add_face(std::array{top(left), top((left + right) * 0.5), top(right)}, face, is_hollow_,
               visit_);
  }

  [[nodiscard]] std::array<Vertex, 4> level(Vec2 low, Vec2 high, const Model::Face& face,
                                            Vec2 flip) const {
    const Vec2 start{slide_.x - (shape_.ridge == Ridge::along_y ? 0 : shape_.half.x),
                     slide_.y - (shape_.ridge == Ridge::along_x ? 0 : shape_.half.y)};
    const auto corner = [&](double x, double y) {
      return Vertex{foot_ + Vec3{x, y, shape_.height_at({x, y})},
                    {flip.x * (x - start.x) / face.size.x, flip.y * (y - start.y) / face.size.y}};
    };
    return {corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y),
            corner(low.x, high.y)};
  }

  void add_top(Vec2 low, Vec2 high, Vec2 flip) const {
    add_face(level(low, high, model_.top, flip), model_.top, is_hollow_, visit_);
  }

  const Model& model_;
  const looks::BlockShape& shape_;
  Vec3 foot_;
  Vec3 slide_;
  Vec2 low_;  // These two are of what is left in the box of a door.
  Vec2 high_;
  bool stretches_;
  bool is_hollow_;
  const Visit& visit_;
};

/// A thing that is all texture: its outline drawn upward, or a wedge.
void add_prism(const WorldState& world, const Model& model, Vec3 foot, Vec3 slide,
               const world::ThingStore::Slot& slot, const Visit& visit) {
  const Thing& thing = slot.thing;
  const Vec3 shift = foot - to_vec3(thing.position);
  const std::optional ramp = thing.ramp ? std::optional(world::ramp_of(world, slot)) : std::nullopt;
  const double low = (ramp ? std::min(ramp->low, slot.box.low.z) : slot.box.low.z).to_double();
  const double high = low + shift.z + slide.z + model.shape.height;
  const Vec3 end = to_vec3(slot.box.high) + shift + slide;
  const auto add = [&](Corners corners, const Model::Face& face) {
    if (slide.x != 0)
      corners = clipped(corners, [&](const Vertex& corner) { return end.x - corner.place.x; });
    if (slide.y != 0)
      corners = clipped(corners, [&](const Vertex& corner) { return end.y - corner.place.y; });
    add_face(corners, face, slide.x != 0 || slide.y != 0 || !face.skin->is_opaque(), visit);
  };
  for (const FlatPolygon& part : world::base_of(world, slot)) {
    Corners top;
    for (const Flat place : part) {
      const Position at = raised(place, 0);
      const Fixed z =
          ramp ? ramp->low + ramp->slope.part_of(thing.ramp->rise, at) : slot.box.high.z;
      top.push_back({to_vec3(raised(place, z)) + shift});
      top.back().uv = {(top.back().place.x - foot.x + model.shape.half.x) / model.top.size.x,
                       (top.back().place.y - foot.y + model.shape.half.y) / model.top.size.y};
    }
    for (std::size_t i = 0; i < top.size(); ++i) {
      const Vec3 left = top[(i + 1) % top.size()].place;
      const Vec3 right = top[i].place;
      const Model::Face& face =
          std::abs(right.y - left.y) > std::abs(right.x - left.x) ? model.flank : model.front;
      const auto side = [&](double z) {
        return upright(left, right, low + shift.z + slide.z, z, high, face.size);
      };
      add({side(left.z)[0], side(right.z)[1], side(0)[2], side(0)[3]}, face);
    }
    if (top.size() < 3) continue;
    add(top, model.top);
    std::ranges::reverse(top);
    for (Vertex& corner : top) corner.place.z = low + shift.z + slide.z;
    add(top, model.underside);
  }
}

}  // namespace

bool is_prism(const WorldState& world, const world::ThingStore::Slot* slot) {
  if (slot == nullptr) return false;
  const world::TypeEntry& type = world.types[slot->thing.type];
  return type.frames == 0 && (!type.parts.empty() || slot->thing.ramp);
}

void add_block(const WorldState& world, const Model& model, Vec3 foot,
               const world::ThingStore::Slot* slot, const Visit& visit, unsigned covered) {
  for (const Model& part : model.parts)
    add_block(world, part, foot + part.place, slot, visit, covered);
  if (!model.parts.empty()) return;
  const Thing* door = slot != nullptr && slot->thing.door ? &slot->thing : nullptr;
  if (door != nullptr && door->door->open == 1) return;
  const Offset size{2 * model.shape.half.x, 2 * model.shape.half.y, model.shape.height};
  const Vec3 slide = door != nullptr ? to_vec3(world::slide_of(*door, size)) : Vec3{};
  if (is_prism(world, slot)) return add_prism(world, model, foot, slide, *slot, visit);
  const bool stretches =
      door != nullptr && world.types[door->type].type.wall_texture.frame_count() > 0;
  BoxFaces(model, foot, slide, stretches, visit).add(covered);
}

Bounds3 bounds_of_block(const WorldState& world, const Model& model, Vec3 foot,
                        const world::ThingStore::Slot* slot) {
  const Vec3 half{model.shape.half.x, model.shape.half.y, 0};
  Bounds3 bounds{foot - half - up(model.shape.height > 0 ? 0 : sheet_depth),
                 foot + half + up(model.shape.height)};
  if (!is_prism(world, slot)) return bounds;
  add_block(world, model, foot, slot, [&](const Polygon& polygon) {
    for (const Vertex& corner : polygon.corners) bounds.add(corner.place);
  });
  return bounds;
}

}  // namespace rhomb::geometry
