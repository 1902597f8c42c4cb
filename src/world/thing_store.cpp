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
      thing.hidden_nodes, thing.solid,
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
  if (thing.solid != slot.thing.solid) body_revision_ += slot.has_body ? 1 : 0;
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
  // They take much of how they are drawn from it.
  for (const std::uint32_t child : std::vector(rigging(id.slot).children)) {
    Thing own = slots_[child].thing;
    own.mover = slot.thing.mover;
    replace(id_of(child), std::move(own));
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

void ThingStore::pose(ThingId id, Fixed angle, int frame, bool is_stepping) {
  Slot& slot = slots_[id.slot];
  if (slot.thing.angle == angle && slot.thing.frame == frame && slot.is_stepping == is_stepping)
    return;
  if (std::exchange(slot.is_stepping, is_stepping) != is_stepping) settle_walk(id.slot);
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
                         const std::map<std::uint32_t, Fade>& fades,
                         const std::map<std::uint32_t, Placement>& placements) {
  slots_ = std::move(slots);
  free_ = std::move(free);
  scenery_ = figures_ = {};
  silhouettes_ = lifts_ = openings_ = switches_ = shortcuts_ = lights_ = decals_ = walls_ =
      actors_ = shadows_ = highlights_ = players_ = large_movers_ = {};
  behind_.clear();
  riggings_.clear();
  placements_.clear();
  for (const auto& [number, placement] : placements) {
    if (number >= slots_.size() || slots_[number].generation % 2 == 0) continue;
    placements_.emplace(number, placement);
    slots_[number].is_placed = true;
  }
  for (const ThingId id : all()) attach(id.slot);
  // Parents come before their children.
  const auto take = [&](const auto& self, std::uint32_t number) -> void {
    settle_walk(number);
    settle(number);
    index_of(slots_[number]).add(number, slots_[number].box);
    if (!slots_[number].figure && slots_[number].last_step != Offset{})
      large_movers_.insert(number);
    for (const std::uint32_t child : rigging(number).children) {
      slots_[child].is_stepping = slots_[number].is_walking;
      self(self, child);
    }
  };
  for (const ThingId id : all()) {
    if (find(slots_[id.slot].thing.parent) == nullptr) take(take, id.slot);
  }
  for (auto& entry : riggings_) entry.second.fade.reset();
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
  if (slot.is_placed) placements_.erase(id.slot);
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

bool ThingStore::is_figure(const Slot& slot) const {
  const TypeEntry& type = (*types_)[slot.thing.type];
  const Fixed widest = std::max(type.form.size.x, type.form.size.y);
  if (!slot.thing.mover) return false;
  if (type.is_all_mesh())
    return widest <= (type.type.mesh->animates() ? 4 : 2) && !type.collides_as_mesh();
  if (slot.thing.parent && type.frames > 0) return type.form.look != Look::block;
  return type.form.look == Look::upright && widest <= 1;
}

void ThingStore::widen_overhangs(std::uint32_t number) {
  const Slot& slot = slots_[number];
  const TypeEntry& type = (*types_)[slot.thing.type];
  const SpriteShape& form = type.form;
  const Vec2 half{form.size.x.to_double() / 2, form.size.y.to_double() / 2};
  overhang_.add(type.overhang);
  swept_overhang_.add(
      {{form.sweep.ground.low + half, form.sweep.ground.high - half}, form.sweep.upright});
  const double scale = slot.look.scale;
  const bool is_outlined = slots_[slot.look.owner].thing.outline.has_value();
  if ((scale == 1 && !slot.look.is_layer && !slot.thing.parent && !is_outlined) || type.frames == 0)
    return;
  largest_scale_ = std::max(largest_scale_, scale);
  const Transform scaling = Transform::scaling(scale, scale);
  const Extent picture =
      Extent::of(form.visible).moved(-foot_of(number)).through(scaling).grown(outline_width + 1);
  overhang_.add(picture);
  swept_overhang_.add({form.sweep.ground.through(scaling), form.sweep.upright.through(scaling)});
  swept_overhang_.upright.add(picture);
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
  slot.figure = is_figure(slot);
  slot.look = appearance_of(number);
  rig(number);
  if (slot.thing.silhouette) silhouettes_.insert(number);
  if (slot.thing.lift) lifts_.insert(number);
  if (slot.thing.opening) openings_.insert(number);
  if (slot.thing.control) switches_.insert(number);
  if (is_shortcut(slot.thing)) shortcuts_.insert(number);
  if (slot.thing.light) lights_.insert(number);
  if (slot.thing.decal) decals_.insert(number);
  if (slot.thing.wall) walls_.insert(number);
  if (slot.thing.shadow) shadows_.insert(number);
  if (slot.thing.outline || slot.thing.flash) highlights_.insert(number);
  if (!slot.thing.action.empty()) players_.insert(number);
  if (!slot.figure && !type.animations.empty()) actors_.insert(number);
  widen_overhangs(number);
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
  if (thing.shadow) shadows_.erase(number);
  if (thing.outline || thing.flash) highlights_.erase(number);
  if (!thing.action.empty()) players_.erase(number);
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
  if (slot.look.scale != 1) {
    // Around its picture and its mesh at any heading.
    const Extent picture = type.about_foot();
    const Size tile = lattice_->geometry().cell_size();
    const double pixels =
        picture.empty()
            ? 0
            : std::max({-picture.low.x, -picture.low.y, picture.high.x, picture.high.y});
    const double least = std::min<double>(std::min(tile.width, tile.height), lattice_->z_unit());
    const Offset size = type.form.size;
    const Fixed side = std::min<double>(
        (pixels / least + (size.x + size.y + size.z).to_double()) * slot.look.scale, 1 << 16);
    journal_->record({.box = grown({slot.thing.position - Offset{0, 0, side},
                                    slot.thing.position + Offset{0, 0, side}},
                                   side),
                      .of_sector = true});
  }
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
