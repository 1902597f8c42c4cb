#include "sim/space/solid.hpp"

namespace rhomb::sim {

Fixed Gauge::height_of(Level level, Flat centre, Fixed radius) {
  const world::Room& room = world_->sectors.rooms[to_size(level.room)];
  Fixed height = level.is_ceiling ? room.ceiling : room.floor;
  if (outlook_ != nullptr) {
    const Outlook::Prospect& prospect = outlook_->rooms[to_size(level.room)];
    height = level.is_ceiling ? prospect.ceiling : prospect.floors[lifts_up_ ? 1 : 0];
    met_lift_ = met_lift_ || prospect.floors[0] != prospect.floors[1];
  }
  return height + room.slope.part_of(level.is_ceiling ? room.ceiling_rise : room.floor_rise,
                                     raised(centre, 0), radius);
}

Box Gauge::present_part(const Solid& solid) const {
  const world::ThingStore::Slot& slot = world_->things[solid.slot];
  Box box = solid.box;
  if (solid.kind == Solid::Kind::lift) {
    box.high.z = slot.box.high.z;
    return box;
  }
  // One that has an outline is all there until it has slid away.
  const Offset slide = world::slide_of(slot.thing, box.high - box.low);
  box.low.z += slide.z;
  if (solid.rim.empty()) box.high = box.high + Offset{slide.x, slide.y, 0};
  if (slot.thing.door->open == 1) box.low.z = box.high.z = sky;
  return box;
}

Box Gauge::measure(const Solid& solid, Flat centre, Fixed radius) {
  Box box = solid.box;
  if (solid.bottom || solid.top) {
    if (solid.bottom) box.low.z = std::max(box.low.z, height_of(solid.bottom, centre, -radius));
    if (solid.top) box.high.z = std::min(box.high.z, height_of(solid.top, centre, radius));
    // A floor or a roof is there even if it has no thickness.
    if (solid.kind == Solid::Kind::floor) {
      box.low.z = std::min(box.low.z, box.high.z);
    } else if (solid.kind == Solid::Kind::ceiling || solid.kind == Solid::Kind::heaven) {
      box.high.z = std::max(box.high.z, height_of(solid.bottom, centre, radius));
    } else if (box.high.z <= box.low.z) {
      box.low.z = box.high.z = sky;
    }
    return box;
  }
  if (solid.kind == Solid::Kind::ramp) {
    box.high.z =
        box.low.z + solid.slope->part_of(box.high.z - box.low.z, raised(centre, 0), radius);
    return box;
  }
  if (outlook_ == nullptr) return present_part(solid);
  const Thing& thing = world_->things[solid.slot].thing;
  if (solid.kind == Solid::Kind::door) {
    if (outlook_->all_doors_open || (!thing.door->locked && outlook_->can_work(thing.needs_key)))
      box.low.z = box.high.z = sky;
    return box;
  }
  const Lift& lift = *thing.lift;
  const bool runs = lift.automatic || outlook_->all_doors_open;
  met_lift_ = met_lift_ || runs;
  if (!(runs ? lifts_up_ : (lift.raised == lift.rise) == (lift.rise > 0)))
    box.high.z -= abs(lift.rise);
  return box;
}

}  // namespace rhomb::sim
