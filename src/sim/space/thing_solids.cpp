// The members of `SolidMaker` that concern things.
#include "mesh/assembly.hpp"
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {

void SolidMaker::add_things() {
  std::vector<std::uint32_t> slots;
  world_->things.for_each_near(
      world::grown({{around_.first.x, around_.first.y}, {around_.end.x, around_.end.y}},
                   world_->types.spill()),
      [&](std::uint32_t slot) {
        const world::ThingStore::Slot& own = world_->things[slot];
        if (!own.has_body && !own.thing.decal && !own.thing.wall && !own.thing.parent)
          slots.push_back(slot);
      });
  std::ranges::sort(slots);
  for (const std::uint32_t slot : slots) add_thing(slot);
}

void SolidMaker::add_thing(std::uint32_t slot) {
  using enum Solid::Kind;
  const Thing& thing = world_->things[slot].thing;
  const world::TypeEntry& type = world_->types[thing.type];
  const Fixed storey = world_->options.storey_height;
  Solid solid{.box = world_->things[slot].box, .kind = item, .slot = slot};
  Box& box = solid.box;
  const Blocks blocks = world::blocks_of(thing, type.type);
  if (!world::is_obstacle(thing, type.type)) {
    solid.kind = type.is_drawn() ? item : area;
    if (solid.kind == area && box.high.z == box.low.z) box.high.z += storey;
    box.low.z -= 0.5;
  } else if (thing.door) {
    solid.kind = door;
  } else if (thing.ramp) {
    solid.kind = ramp;
    const world::RampShape shape = world::ramp_of(*world_, world_->things[slot]);
    box.low.z = shape.low;
    box.high.z = shape.low + thing.ramp->rise;
    solid.slope = &solids_.slopes.emplace_front(shape.slope);
  } else if (thing.lift) {
    solid.kind = lift;
    box.low.z += std::min<Fixed>(thing.lift->rise, 0) - thing.lift->raised - slab_thickness;
    box.high.z += std::max<Fixed>(thing.lift->rise, 0) - thing.lift->raised;
  } else {
    solid.kind = blocks == Blocks::everything ? platform : hurdle;
    const bool lies_flat = box.high.z == box.low.z;
    if (lies_flat || solid.kind == hurdle) box.high.z = std::max(box.high.z, box.low.z + storey);
    if (lies_flat && world_->lattice.has_diamonds()) solid.kind = hurdle;
  }
  // A picture with an outline is a tile, such as a tree, and there may be thousands.
  solid.is_fine = !solid.is_only_touched() && !type.parts.empty() && type.frames == 0;
  if (type.type.mesh && (solid.kind == platform || solid.kind == hurdle)) {
    add_mesh(solid, type, thing.position, type.mesh_angle(thing),
             world_->things.rigging(slot).hidden);
  } else {
    add(solid, type, flat(thing.position));
  }
  if (has_country_) world::add_cutters(*world_, world_->things[slot], cutters_);
}

void SolidMaker::add_mesh(Solid solid, const world::TypeEntry& type, Position foot, Fixed angle,
                          const std::vector<int>& hidden) {
  const bool is_hull = type.collides_as_mesh();
  if (!is_hull && (!type.has_turning_box() || !type.parts.empty()))
    return add(solid, type, flat(foot));
  const Affine turn = mesh::standing_at({}, angle.to_double());
  const bool is_square = angle.raw() % (90 * Fixed::one) == 0;
  if (type.type.blocks == Blocks::everything) solid.kind = Solid::Kind::platform;
  solid.is_fine = is_hull || !is_square;
  const std::shared_ptr<const Mesh::Boxes> boxes =
      is_hull ? type.type.mesh->boxes(hidden) : nullptr;
  for (Bounds3 own : is_hull ? std::span(boxes->hull) : std::span(&type.type.mesh->body(), 1)) {
    own = own.grown(
        {own.size().x < 1.0 / 64 ? 1.0 / 128 : 0, own.size().y < 1.0 / 64 ? 1.0 / 128 : 0, 0});
    own.low.z = std::min(own.low.z, own.high.z - slab_thickness.to_double());
    const auto [low, high] = turn.around(own);
    solid.box = {foot + to_offset(low), foot + to_offset(high)};
    if (solid.kind == Solid::Kind::hurdle)
      solid.box.high.z = std::max(solid.box.high.z, foot.z + world_->options.storey_height);
    const std::array corners = own.corners();
    FlatPolygon base;
    for (const std::size_t i : {0U, 1U, 3U, 2U})
      base.push_back(flat(foot + to_offset(turn(corners[i]))));
    is_square ? add(solid) : add(solid, base);
  }
}

}  // namespace rhomb::sim
