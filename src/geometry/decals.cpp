#include "geometry/decals.hpp"

#include "core/trigonometry.hpp"
#include "pixel/commands.hpp"

namespace rhomb::geometry {

DecalBox::DecalBox(const WorldState& world, std::uint32_t slot, TextureCache& textures,
                   std::int64_t milliseconds) {
  const Thing& thing = world.things[slot].thing;
  skin = &textures.picture(thing.type, world.frame_of(slot, milliseconds, thing.angle.to_double()));
  factor = factor_of(thing.tint, thing.opacity);
  if (thing.blend == BlendMode::add) factor &= ~alpha_bits;
  const Vec3 normal = unit(to_vec3(thing.decal->normal));
  const Vec2 ahead = direction_of(thing.angle.to_double());
  const Vec3 right =
      unit(cross(normal, std::abs(normal.z) < 0.5 ? up(1) : Vec3{ahead.x, ahead.y, 0}));
  const double width = thing.decal->width.to_double();
  const Size size = world.types[thing.type].type.sprite.size();
  sides = {right * width, cross(normal, right) * (width * size.height / size.width),
           normal * std::max(width / 4, 1.0 / 12)};
  corner = to_vec3(thing.position) - (sides[0] + sides[1] + sides[2]) * 0.5;
  if (const std::optional<int> piece = world.piece_at(thing.position + to_offset(normal * 0.0625)))
    light = world.sectors.room_of(*piece).light;
}

std::array<Vec3, 8> DecalBox::corners() const {
  std::array<Vec3, 8> all{corner};
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    for (std::size_t i = 0; i < 1U << axis; ++i) all[(1U << axis) + i] = all[i] + sides[axis];
  }
  return all;
}

Projector DecalBox::projector(const Rect& bounds, Vec3 first, Vec3 across, Vec3 down, Vec3 deeper,
                              double pixels_per_cell, int darkness) const {
  const double pixels = pixels_per_cell * std::sqrt(dot(sides[0], sides[0]));
  const Texture* texture = &skin->finest();
  while (texture != &skin->levels().back() && texture->size().width > 1.5 * pixels) ++texture;
  Projector made{bounds, {}, {}, texture, dimmed(factor, world::Optics::brightness(darkness)),
                 false};
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    const auto along = [side = sides[axis]](Vec3 step) {
      return static_cast<float>(dot(step, side) / dot(side, side));
    };
    made.planes[axis] = {along(first), along(across), along(down)};
    made.shares[axis] = along(deeper);
  }
  return made;
}

}  // namespace rhomb::geometry
