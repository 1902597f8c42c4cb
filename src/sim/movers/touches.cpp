#include "sim/movers/touches.hpp"

#include <algorithm>

#include "sim/machines/switches.hpp"
#include "sim/movers/right_of_way.hpp"

namespace rhomb::sim {

void Touches::report(Mover& mover, std::vector<ThingId>& touched) {
  State& state = *state_;
  std::ranges::sort(touched);
  touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
  std::swap(touched, mover.touching);
  for (const ThingId id : touched) {
    if (!std::ranges::binary_search(mover.touching, id) && is_area(id))
      state.events.push_back({Event::Kind::left, mover.id, id});
  }
  // A warp changes the list.
  fresh_ = mover.touching;
  for (const ThingId id : fresh_) {
    const bool is_mover = has_body(id);
    if (is_mover && state.crowd[mover.id.slot].is_solid)
      meet(state, mover, state.play.movers[id.slot]);
    const bool is_new = !std::ranges::binary_search(touched, id);
    if (is_new)
      state.events.push_back(
          {is_area(id) ? Event::Kind::entered : Event::Kind::touched, mover.id, id});
    if (!is_mover) touch(state, mover, id, is_new);
  }
}

bool Touches::has_body(ThingId id) const {
  return id.slot < state_->play.movers.size() && state_->play.movers[id.slot].id == id;
}

bool Touches::is_area(ThingId id) const {
  if (has_body(id)) return false;
  const world::ThingStore::Slot* slot = state_->world.things.find(id);
  if (slot == nullptr) return false;
  const world::TypeEntry& type = state_->world.types[slot->thing.type];
  return !type.is_drawn() && !world::is_obstacle(slot->thing, type.type);
}

}  // namespace rhomb::sim
