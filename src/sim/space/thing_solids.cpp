// The members of `SolidMaker` that concern things.
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {

void SolidMaker::add_things() {
  std::vector<std::uint32_t> slots;
  world_->things.for_each_near(
      world::grown({{around_.first.x, around_.first.y}, {around_.end.x, around_.end.y}},
                   world_->types.spill()),
      [&](std::uint32_t slot) {
        const world::ThingStore::Slot& own = world_->things[slot];
        if (!own.has_body && !own.thing.decal && !own.thing.wall) slots.push_back(slot);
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
  if (thing.door) {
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
  } else if (type.type.blocks != Blocks::nothing) {
    solid.kind = type.type.blocks == Blocks::everything ? platform : hurdle;
    const bool lies_flat = box.high.z == box.low.z;
    if (lies_flat || solid.kind == hurdle) box.high.z = std::max(box.high.z, box.low.z + storey);
    if (lies_flat && world_->lattice.has_diamonds()) solid.kind = hurdle;
  } else {
    solid.kind = type.is_drawn() ? item : area;
    if (solid.kind == area && box.high.z == box.low.z) box.high.z += storey;
    box.low.z -= 0.5;
  }
  // A picture with an outline is a tile, such as a tree, and there may be thousands.
  solid.is_fine = !solid.is_only_touched() && !type.parts.empty() && type.frames == 0;
  add(solid, type, flat(thing.position));
  if (has_country_) world::add_cutters(*world_, world_->things[slot], cutters_);
}

}  // namespace rhomb::sim
