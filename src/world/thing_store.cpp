#include "world/thing_store.hpp"

#include <tuple>
#include <utility>

#include "mesh/assembly.hpp"

namespace rhomb::world {
namespace {

/// All that is remembered of it as an obstacle. How far a door or a lift has moved is not.
auto as_obstacle(const Thing& thing, const TypeEntry& type) {
  const Lift lift = thing.lift.value_or(Lift{.rise = 0});
  const Ramp ramp = thing.ramp.value_or(Ramp{.rise = -1});
  const Opening opening = thing.opening.value_or(Opening{});
  return std::tuple(
      thing.type, thing.position - Offset{0, 0, lift.raised}, thing.lift.has_value(), lift.rise,
      lift.automatic, !lift.automatic && lift.raised == lift.rise, ramp.toward, ramp.rise,
      ramp.angle, thing.door.has_value(), thing.door && thing.door->locked, thing.needs_key,
      thing.opening.has_value(), opening.floor, opening.ceiling,
      is_shortcut(thing) ? thing.warp->to : std::nullopt, thing.control.has_value(), thing.parent,
      thing.hidden_nodes,
      type.type.mesh ? std::pair(type.mesh_angle(thing), thing.mover) : std::pair<Fixed, bool>());
}

}  // namespace

ThingId ThingStore::add(Thing thing, std::optional<std::pair<int, int>> painting_order) {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
  }
  const std::uint32_t number = free_.back();
  free_.pop_back();
  Slot& slot = slots_[number];
  ++slot.generation;
  slot.thing = std::move(thing);
  slot.painting_order = painting_order;
  attach(number);
  settle(number);
  index_of(slot).add(number, slot.box);
  report(slot);
  if (find(slot.thing.parent) != nullptr) lead(slot.thing.parent.slot);
  return id_of(number);
}

void ThingStore::replace(ThingId id, Thing thing) {
  Slot& slot = slots_[id.slot];
  if (thing.position != slot.thing.position || thing.type != slot.thing.type || thing.mover)
    slot.painting_order.reset();
  record(slot);
  const Box before = slot.box;
  BoxIndex& old_index = index_of(slot);
  unlist(id.slot);
  const bool upheaves =
      collisions_ != nullptr && as_obstacle(thing, (*types_)[thing.type]) !=
                                    as_obstacle(slot.thing, (*types_)[slot.thing.type]);
  if (collisions_ != nullptr && thing.control)
    collisions_->record({{}, CollisionChange::Cause::wiring});
  if (upheaves) report(slot);
  if (thing.position != slot.thing.position) {
    slot.last_step = {};
    body_revision_ += slot.has_body ? 1 : 0;
  }
  const bool is_rehung = thing.parent != slot.thing.parent || thing.type != slot.thing.type;
  if (is_rehung) detach(id.slot);
  slot.thing = std::move(thing);
  if (is_rehung) attach(id.slot);
  settle(id.slot);
  if (upheaves) report(slot);
  if (&index_of(slot) == &old_index) {
    old_index.move(id.slot, before, slot.box);
  } else {
    old_index.remove(id.slot, before);
    index_of(slot).add(id.slot, slot.box);
  }
  for (const std::uint32_t child : rigging(id.slot).children) {
    if (is_rehung) rig(child);
  }
  lead(is_rehung && find(slot.thing.parent) != nullptr ? slot.thing.parent.slot : id.slot);
}

void ThingStore::move(ThingId id, Position to, int storey) {
  Slot& slot = slots_[id.slot];
  const Offset step = to - slot.thing.position;
  if (step == Offset{}) return;
  record(slot);
  report(slot);
  slot.last_step = {};
  const Box box{slot.box.low + step, slot.box.high + step};
  index_of(slot).move(id.slot, slot.box, box);
  slot.box = box;
  slot.thing.position = to;
  slot.thing.storey = storey;
  if (step.x != 0 || step.y != 0) slot.painting_order.reset();
  heights_.add(to.z);
  if (slot.thing.ramp) heights_.add(to.z + slot.thing.ramp->rise);
  record(slot);
  report(slot);
  if (slot.is_rigged) lead(id.slot);
}

void ThingStore::set_has_body(ThingId id, bool has_body) {
  Slot& slot = slots_[id.slot];
  report(slot);
  slot.has_body = has_body;
  pose(id, slot.thing.angle, slot.thing.frame, false);
  slot.last_step = {};
  report(slot);
}

void ThingStore::pose(ThingId id, Fixed angle, int frame, bool is_walking) {
  Slot& slot = slots_[id.slot];
  if (slot.thing.angle == angle && slot.thing.frame == frame && slot.is_walking == is_walking)
    return;
  if (std::exchange(slot.is_walking, is_walking) != is_walking && slot.is_rigged)
    change_action(id.slot, [&](Rigging& own) { own.is_walking = is_walking; });
  slot.thing.angle = angle;
  slot.thing.frame = frame;
  record(slot);
  if (slot.is_rigged) lead(id.slot);
}

void ThingStore::show_behind(ThingId id, Offset step, Fixed opened) {
  if (find(id) == nullptr || slots_[id.slot].figure) return;
  record(slots_[id.slot]);
  Slot& shown = behind_[id.slot] = slots_[id.slot];
  shown.box = {shown.box.low - step, shown.box.high - step};
  shown.thing.position = shown.thing.position - step;
  if (std::optional<Door>& door = shown.thing.door)
    door->open = std::clamp<Fixed>(door->open - opened, 0, 1);
  note(id.slot, shown);
}

void ThingStore::show_as_they_are() {
  while (!behind_.empty()) record(slots_[behind_.begin()->first]);
}

void ThingStore::restore(LargeVector<Slot> slots, std::vector<std::uint32_t> free,
                         const std::map<std::uint32_t, Fade>& fades) {
  slots_ = std::move(slots);
  free_ = std::move(free);
  scenery_ = figures_ = {};
  silhouettes_ = lifts_ = openings_ = switches_ = shortcuts_ = lights_ = decals_ = walls_ =
      actors_ = {};
  behind_.clear();
  riggings_.clear();
  for (const ThingId id : all()) {
    attach(id.slot);
    if (const Slot* parent = find(slots_[id.slot].thing.parent))
      slots_[id.slot].is_walking = parent->is_walking;
  }
  for (const ThingId id : all()) {
    settle(id.slot);
    index_of(slots_[id.slot]).add(id.slot, slots_[id.slot].box);
  }
  for (const auto& [slot, fade] : fades) {
    if (riggings_.contains(slot)) riggings_[slot].fade = fade;
  }
}

void ThingStore::remove(ThingId id) {
  while (!rigging(id.slot).children.empty()) remove(id_of(rigging(id.slot).children.back()));
  Slot& slot = slots_[id.slot];
  index_of(slot).remove(id.slot, slot.box);
  unlist(id.slot);
  record(slot);
  report(slot);
  detach(id.slot);
  if (slot.is_rigged) riggings_.erase(id.slot);
  slot = {.generation = slot.generation + 1};
  // A slot whose count has gone all the way round is retired.
  if (slot.generation != 0) free_.push_back(id.slot);
}

std::vector<ThingId> ThingStore::all() const {
  std::vector<ThingId> ids;
  for (std::uint32_t number = 0; number < slots_.size(); ++number) {
    if (slots_[number].generation % 2 == 1) ids.push_back(id_of(number));
  }
  return ids;
}

void ThingStore::settle(std::uint32_t number) {
  Slot& slot = slots_[number];
  const TypeEntry& type = (*types_)[slot.thing.type];
  const SpriteShape& form = type.form;
  slot.box = Box::standing(slot.thing.position, form.size);
  if (type.has_turning_box() && !slot.thing.mover && !slot.thing.parent) {
    const Box own =
        to_box(mesh::standing_at({}, slot.thing.angle.to_double()).around(type.type.mesh->body()));
    slot.box = {slot.thing.position + (own.low - Position{}),
                slot.thing.position + (own.high - Position{})};
  }
  const Fixed widest = std::max(form.size.x, form.size.y);
  slot.figure = slot.thing.mover &&
                (type.is_all_mesh()
                     ? widest <= (type.type.mesh->animates() ? 4 : 2) && !type.collides_as_mesh()
                     : form.look == Look::upright && widest <= 1);
  rig(number);
  if (slot.thing.silhouette) silhouettes_.insert(number);
  if (slot.thing.lift) lifts_.insert(number);
  if (slot.thing.opening) openings_.insert(number);
  if (slot.thing.control) switches_.insert(number);
  if (is_shortcut(slot.thing)) shortcuts_.insert(number);
  if (slot.thing.light) lights_.insert(number);
  if (slot.thing.decal) decals_.insert(number);
  if (slot.thing.wall) walls_.insert(number);
  if (!slot.figure && !type.animations.empty()) actors_.insert(number);
  overhang_.add(type.overhang);
  const Vec2 half{form.size.x.to_double() / 2, form.size.y.to_double() / 2};
  swept_overhang_.add(
      {{form.sweep.ground.low + half, form.sweep.ground.high - half}, form.sweep.upright});
  heights_.add(slot.thing.position.z);
  if (slot.thing.ramp) heights_.add(slot.thing.position.z + slot.thing.ramp->rise);
  record(slot);
}

void ThingStore::unlist(std::uint32_t number) {
  const Thing& thing = slots_[number].thing;
  if (thing.silhouette) silhouettes_.erase(number);
  if (thing.lift) lifts_.erase(number);
  if (thing.opening) openings_.erase(number);
  if (thing.control) switches_.erase(number);
  if (thing.warp) shortcuts_.erase(number);
  if (thing.light) lights_.erase(number);
  if (thing.decal) decals_.erase(number);
  if (thing.wall) walls_.erase(number);
  if (!slots_[number].figure) actors_.erase(number);
}

void ThingStore::record(const Slot& slot) {
  const auto number = static_cast<std::uint32_t>(&slot - slots_.data());
  if (!behind_.empty()) {
    if (const auto shown = behind_.extract(number)) note(number, shown.mapped());
  }
  note(number, slot);
}

void ThingStore::note(std::uint32_t number, const Slot& slot) {
  if (slot.thing.decal) {
    const Fixed side = reach_of(*slot.thing.decal, (*types_)[slot.thing.type]);
    const Offset reach{side, side, side};
    journal_->record(
        {.box = {slot.thing.position - reach, slot.thing.position + reach}, .of_sector = true});
  }
  if (slot.thing.parent && is_carried(slot.thing))
    return note(slot.thing.parent.slot, shown(slot.thing.parent.slot));
  if (slot.figure) return;
  const TypeEntry& type = (*types_)[slot.thing.type];
  if (type.is_all_mesh()) {
    const Offset slide = slide_of(slot.thing, type.form.size);
    journal_->record({.box = to_box(mesh_sweep(number).moved(to_vec3(slot.thing.position + slide))),
                      .of_sector = true});
    if (!slot.thing.opening) return;
  }
  if (type.is_drawn() && !type.is_all_mesh()) journal_->record({slot.box, slot.thing.type});
  const bool is_tall = slot.thing.opening || slot.thing.ramp;
  if (type.frames > 0 || (!is_tall && type.parts.empty())) return;
  // Its faces, or the holes that it cuts, are not bound by its box.
  Box column = grown(slot.box, type.spill + 1.0 / 16);
  if (is_tall) {
    column.low.z = -2 * World::max_height;
    column.high.z = 2 * World::max_height;
  }
  journal_->record({.box = column, .of_sector = true});
}

void ThingStore::report(const Slot& slot) {
  if (slot.has_body) ++body_revision_;
  if (collisions_ == nullptr || slot.has_body || slot.thing.parent) return;
  using Cause = CollisionChange::Cause;
  const TypeEntry& type = (*types_)[slot.thing.type];
  collisions_->record({grown(slot.box, type.spill), bears_on_paths(slot.thing, type.type)
                                                        ? Cause::solid_thing
                                                        : Cause::other_thing});
  if (slot.thing.control) collisions_->record({{}, Cause::wiring});
}

}  // namespace rhomb::world
