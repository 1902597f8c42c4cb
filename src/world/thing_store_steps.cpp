// The members of `ThingStore` that concern how things are shown between ticks.

#include <utility>

#include "world/thing_store.hpp"

namespace rhomb::world {
namespace {

/// Whatever is moved farther in one tick is not shown on its way.
constexpr Fixed longest_step = 1;

bool goes_anywhere(Offset step) {
  return step.x != 0 || step.y != 0;
}

}  // namespace

void ThingStore::settle_walk(std::uint32_t number) {
  Slot& slot = slots_[number];
  const Placement placement = slot.is_placed ? placements_.at(number) : Placement{};
  const bool is_walking =
      slot.is_stepping || goes_anywhere(placement.step) || goes_anywhere(placement.last_step);
  if (std::exchange(slot.is_walking, is_walking) != is_walking && slot.is_rigged)
    change_action(number, [&](Rigging& own) { own.is_walking = is_walking; });
}

void ThingStore::begin_placements() {
  notes_placements_ = true;
  std::vector<std::uint32_t> resting;
  for (auto& [number, placement] : placements_) {
    placement = {.last_step = placement.step};
    if (!goes_anywhere(placement.last_step)) resting.push_back(number);
  }
  for (const std::uint32_t number : resting) {
    if (placements_.at(number).last_step != Offset{}) continue;
    placements_.erase(number);
    slots_[number].is_placed = false;
  }
  for (const std::uint32_t number : resting) {
    settle_walk(number);
    record(slots_[number]);
    lead(number);
  }
}

void ThingStore::place(ThingId id, Offset step) {
  Slot& slot = slots_[id.slot];
  // A lift has its own steps.
  if (!notes_placements_ || step == Offset{} || slot.thing.lift || slot.thing.parent) return;
  Placement& placement = placements_[id.slot];
  const Offset sum = placement.step + step;
  const bool is_jump = std::max({sum.x, -sum.x, sum.y, -sum.y, sum.z, -sum.z}) > longest_step;
  placement = is_jump ? Placement{} : Placement{sum, placement.last_step};
  slot.is_placed = true;
  if (!slot.figure) large_movers_.insert(id.slot);
  settle_walk(id.slot);
  lead(id.slot);
}

void ThingStore::follow_bodies() {
  for (auto& [number, placement] : placements_) {
    const Slot& own = slots_[number];
    if (!own.figure || own.has_body || own.thing.parent || placement.step == Offset{}) continue;
    const Position place = own.thing.position;
    const Slot* body = nullptr;
    for_each_near(grown({place, place}, longest_step), [&](std::uint32_t other) {
      const Slot& found = slots_[other];
      if (found.has_body && !goes_anywhere(found.thing.position - found.last_step - place) &&
          (body == nullptr || &found < body))
        body = &found;
    });
    if (body == nullptr) continue;
    placement.ahead = body->last_step;
    lead(number);
  }
}

Offset ThingStore::drift_of(std::uint32_t slot, Fixed lag) const {
  const Slot& own = slots_[slot];
  if (!own.is_placed) return -(own.last_step * lag);
  const Placement& placement = placements_.at(slot);
  if (placement.ahead != Offset{}) return placement.ahead + -(placement.ahead * lag);
  return -((own.last_step + placement.step) * lag);
}

Offset ThingStore::last_step_of(std::uint32_t slot) const {
  const Slot& own = slots_[slot];
  if (!own.is_placed) return own.last_step;
  const Placement& placement = placements_.at(slot);
  return own.last_step + (placement.step != Offset{} ? placement.step : placement.last_step);
}

void ThingStore::show_large_movers(Fixed lag) {
  std::erase_if(large_movers_, [&](std::uint32_t number) {
    return slots_[number].figure || drift_of(number, 1) == Offset{};
  });
  for (const std::uint32_t number : large_movers_)
    show_behind(id_of(number), -drift_of(number, lag), 0);
}

}  // namespace rhomb::world
