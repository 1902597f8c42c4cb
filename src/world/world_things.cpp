// The members of `World` that concern its things.

#include <algorithm>
#include <utility>

#include "core/strings.hpp"
#include "rhomb/error.hpp"
#include "world/world_access.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

using Slot = world::ThingStore::Slot;

/// A span of no length meets the one that it lies in, or at the start of.
bool overlap(Fixed low, Fixed high, Fixed other_low, Fixed other_high) {
  const Fixed least = Fixed::from_raw(1);
  return low < std::max(other_high, other_low + least) && other_low < std::max(high, low + least);
}

bool bases_overlap(const Box& a, const Box& b) {
  return overlap(a.low.x, a.high.x, b.low.x, b.high.x) &&
         overlap(a.low.y, a.high.y, b.low.y, b.high.y);
}

/// In the order of their slots, which does not depend on how they came to be where they are.
template <typename Test>
std::vector<ThingId> select(const world::ThingStore& things, const Box& near, const Test& test) {
  std::vector<ThingId> found;
  things.for_each_near(near, [&](std::uint32_t slot) {
    if (test(things[slot])) found.push_back(things.id_of(slot));
  });
  std::ranges::sort(found);
  return found;
}

int height_of_family(const world::ThingStore& things, std::uint32_t slot) {
  int below = 0;
  for (const std::uint32_t child : things.rigging(slot).children)
    below = std::max(below, 1 + height_of_family(things, child));
  return below;
}

/// Puts a thing where its parent is, if it has one. `own` is none for a new thing.
void take_parents_place(const world::ThingStore& things, Thing& thing, ThingId own) {
  if (!thing.parent) return;
  const Slot* parent = things.find(thing.parent);
  if (parent == nullptr) throw Error("its parent does not exist");
  int depth = own ? height_of_family(things, own.slot) : 0;
  for (ThingId above = thing.parent; things.find(above) != nullptr;
       above = things[above.slot].thing.parent) {
    if (above == own)
      throw Error("a thing cannot be attached to itself, or to what is attached to it");
    ++depth;
  }
  if (depth > world::ThingStore::deepest_family)
    throw Error("things can be attached to each other 8 deep");
  if ((own && things[own.slot].has_body) || thing.door || thing.lift || thing.ramp ||
      thing.opening || thing.wall)
    throw Error(
        "what has a body, or is a door, a lift, a ramp, an opening or a wall, cannot be attached");
  const Thing& leader = parent->thing;
  std::tie(thing.storey, thing.angle, thing.mover) =
      std::tie(leader.storey, leader.angle, leader.mover);
  thing.position = world::attached_place(leader, thing.offset);
  if (thing.order != 0 || (own && things[own.slot].thing.parent == thing.parent)) return;
  for (const std::uint32_t other : things.rigging(thing.parent.slot).children)
    thing.order = std::max(thing.order, things[other].thing.order);
  thing.order = std::min(thing.order + 1, 100);
}

/// Layers are drawn in their order only as figures.
void make_owner_a_mover(World& world, ThingId id) {
  const world::ThingStore& things = WorldAccess::state(world).things;
  if (!things[id.slot].look.is_layer || things[id.slot].thing.mover) return;
  while (things[id.slot].thing.parent) id = things[id.slot].thing.parent;
  world.edit(id, [](Thing& own) { own.mover = true; });
}

void check_is_free(const Thing& thing, Position to, Fixed angle) {
  if (thing.parent && (to != thing.position || angle != thing.angle))
    throw Error("an attached thing stays with its parent, and cannot be moved or turned");
}

void cover_walls(WorldState& world, ThingId id) {
  if (world.things[id.slot].thing.wall || world.wall_covers.covers_any(id.slot))
    world.wall_covers.update(world, id.slot);
}

}  // namespace

ThingId World::add(Thing thing) {
  take_parents_place(state_->things, thing, {});
  state_->check(thing);
  if (!thing.storey) thing.storey = state_->storey_at(thing.position);
  const ThingId id = state_->things.add(std::move(thing));
  cover_walls(*state_, id);
  make_owner_a_mover(*this, id);
  return id;
}

const Thing* World::find(ThingId id) const {
  const Slot* slot = state_->things.find(id);
  return slot != nullptr ? &slot->thing : nullptr;
}

std::optional<Box> World::box(ThingId id) const {
  const Slot* slot = state_->things.find(id);
  return slot != nullptr ? std::optional(slot->box) : std::nullopt;
}

bool World::move(ThingId id, Position to) {
  if (find(id) == nullptr) return false;
  state_->check(to);
  check_is_free(*find(id), to, find(id)->angle);
  const Offset step = to - find(id)->position;
  state_->things.move(id, to, state_->storey_at(to));
  state_->things.place(id, step);
  cover_walls(*state_, id);
  return true;
}

bool World::edit(ThingId id, const std::function<void(Thing&)>& change) {
  if (find(id) == nullptr) return false;
  Thing thing = *find(id);
  change(thing);
  const Thing* old = find(id);  // `change` may have edited the world.
  if (old == nullptr) return false;
  if (thing.parent == old->parent) check_is_free(*old, thing.position, thing.angle);
  take_parents_place(state_->things, thing, id);
  state_->check(thing);
  if (!thing.storey ||
      (thing.position != old->position && thing.storey == old->storey && !thing.parent)) {
    thing.storey = state_->storey_at(thing.position);
  }
  const Offset step = thing.position - old->position;
  state_->things.replace(id, std::move(thing));
  state_->things.place(id, step);
  cover_walls(*state_, id);
  make_owner_a_mover(*this, id);
  return true;
}

bool World::remove(ThingId id) {
  if (find(id) == nullptr) return false;
  state_->things.remove(id);
  cover_walls(*state_, id);
  return true;
}

std::vector<ThingId> World::things() const {
  return state_->things.all();
}

ThingId World::find_thing(std::string_view name) const {
  for (const ThingId id : things()) {
    if (equal_ignoring_case(find(id)->name, name)) return id;
  }
  return {};
}

std::vector<ThingId> World::things_at(Cell cell, std::optional<int> storey) const {
  const Box square = Box::standing(state_->lattice.centre(cell), {1, 1, 0});
  return select(state_->things, square, [&](const Slot& slot) {
    return bases_overlap(slot.box, square) && (!storey || slot.thing.storey == storey);
  });
}

std::vector<ThingId> World::things_in(const Box& box) const {
  return select(state_->things, box, [&](const Slot& slot) {
    return bases_overlap(slot.box, box) &&
           overlap(slot.box.low.z, slot.box.high.z, box.low.z, box.high.z);
  });
}

std::vector<ThingId> World::things_near(Position centre, Fixed radius) const {
  const Offset reach{radius, radius, radius};
  return select(state_->things, {centre - reach, centre + reach}, [&](const Slot& slot) {
    double squares = 0;
    for (const auto axis : {&Position::x, &Position::y, &Position::z}) {
      const double gap =
          (std::clamp(centre.*axis, slot.box.low.*axis, slot.box.high.*axis) - centre.*axis)
              .to_double();
      squares += gap * gap;
    }
    return radius >= 0 && squares <= radius.to_double() * radius.to_double();
  });
}

}  // namespace rhomb
