// The members of `ThingStore` that concern meshes, and things that are attached to others.

#include <utility>

#include "pixel/rows.hpp"
#include "world/thing_store.hpp"

namespace rhomb::world {

Rigging& ThingStore::rigging_of(std::uint32_t number) {
  slots_[number].is_rigged = true;
  return riggings_[number];
}

void ThingStore::rig(std::uint32_t number) {
  const Slot& slot = slots_[number];
  const Thing& thing = slot.thing;
  const Mesh* mesh = (*types_)[thing.type].type.mesh.get();
  widen_sweeps(number);
  if (!slot.is_rigged &&
      (mesh == nullptr || (!mesh->animates() && thing.hidden_nodes.empty() && !thing.parent)))
    return;
  Rigging& own = rigging_of(number);
  own.hidden.clear();
  own.bone =
      is_carried(thing)
          ? (*types_)[slots_[thing.parent.slot].thing.type].type.mesh->asset().find_node(thing.bone)
          : -1;
  if (mesh == nullptr) return;
  const mesh::Asset& asset = mesh->asset();
  own.hidden = asset.find_nodes(thing.hidden_nodes);
  const Thing& actor = actor_of(number);
  const auto take = [&](Rigging& changed) {
    changed.action = asset.find_clip(actor.action);
    changed.timing = ActionTiming::of(actor);
    changed.is_walking = slot.is_walking;
    changed.is_mover = thing.mover;
  };
  // What is new has nothing to fade from.
  if (std::exchange(own.model, mesh) == mesh) return change_action(number, take);
  own.fade.reset();
  take(own);
}

void ThingStore::change_action(std::uint32_t number, const std::function<void(Rigging&)>& change) {
  Rigging& own = rigging_of(number);
  const Mesh* mesh = (*types_)[slots_[number].thing.type].type.mesh.get();
  if (mesh == nullptr) return change(own);
  const auto playing = [&] {
    return std::pair(own.choice_in(mesh->asset()), own.action >= 0 ? own.timing.start : 0);
  };
  const auto before = playing();
  const mesh::Moment moment = own.moment_at(mesh->asset(), clock_);
  change(own);
  if (playing() == before) return;
  // Of two changes in quick succession, the first has hardly shown.
  const bool is_hasty =
      own.fade && own.fade->at <= clock_ && clock_ - own.fade->at < Fade::milliseconds / 2;
  own.fade = is_hasty ? Fade{own.fade->clip, own.fade->time, clock_}
                      : Fade{moment.clip, moment.milliseconds, clock_};
}

void ThingStore::widen_sweeps(std::uint32_t number) {
  if (!(*types_)[slots_[number].thing.type].type.mesh) return;
  const Bounds3 own = mesh_sweep(number);
  mesh_sweep_.add(own);
  if (slots_[number].figure) mesh_figure_sweep_.add(own);
}

void ThingStore::attach(std::uint32_t number) {
  const ThingId parent = slots_[number].thing.parent;
  if (find(parent) == nullptr) return;
  std::vector<std::uint32_t>& children = rigging_of(parent.slot).children;
  children.insert(std::ranges::lower_bound(children, number), number);
  for (ThingId above = parent; find(above) != nullptr; above = slots_[above.slot].thing.parent)
    widen_sweeps(above.slot);
}

void ThingStore::detach(std::uint32_t number) {
  const ThingId parent = slots_[number].thing.parent;
  if (find(parent) != nullptr) std::erase(rigging_of(parent.slot).children, number);
}

bool ThingStore::is_layer(const Thing& thing) const {
  const Slot* parent = thing.parent ? find(thing.parent) : nullptr;
  if (parent == nullptr || thing.offset != Offset{}) return false;
  const TypeEntry& own = (*types_)[thing.type];
  const TypeEntry& under = (*types_)[parent->thing.type];
  if (!own.is_upright_sprite() || !under.is_upright_sprite()) return false;
  const auto size_of = [](const TypeEntry& type) {
    return type.type.untrimmed ? type.type.untrimmed->size() : type.type.sprite.size();
  };
  return size_of(own) == size_of(under) || !(own.animations.empty() || under.animations.empty());
}

const Thing& ThingStore::actor_of(std::uint32_t slot) const {
  const Thing& thing = slots_[slot].thing;
  const bool shares = thing.parent && thing.action.empty() &&
                      (slots_[slot].look.is_layer || (thing.bone.empty() && is_carried(thing)));
  return shares ? actor_of(thing.parent.slot) : thing;
}

Vec2 ThingStore::foot_of(std::uint32_t slot) const {
  const TypeEntry& type = (*types_)[slots_[slot].thing.type];
  if (!slots_[slot].look.is_layer) return type.form.foot;
  const TypeEntry& owner = (*types_)[slots_[slots_[slot].look.owner].thing.type];
  const auto middle_of = [](const TypeEntry& own) {
    return own.form.foot + (own.whole_frame().low + own.whole_frame().high) * 0.5;
  };
  // By whole pixels, so that both are rounded alike.
  return owner.form.foot + to_vec2(snapped(middle_of(type) - middle_of(owner)));
}

Appearance ThingStore::appearance_of(std::uint32_t number) const {
  const Thing& thing = slots_[number].thing;
  Appearance look{thing.visible && !thing.decal && !thing.wall && thing.scale > 0,
                  is_layer(thing),
                  thing.opacity,
                  0,
                  thing.tint,
                  static_cast<float>(thing.scale.to_double()),
                  number};
  const Slot* parent = find(thing.parent);
  if (parent == nullptr) return look;
  const Appearance& under = parent->look;
  look.is_shown = look.is_shown && under.is_shown;
  look.order = static_cast<std::int8_t>(std::clamp(under.order + thing.order, -127, 127));
  if (!look.is_layer) return look;
  const auto times = [](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(divide_by_255(std::uint32_t{a} * b));
  };
  look.opacity = times(look.opacity, under.opacity);
  look.tint = {times(look.tint.r, under.tint.r), times(look.tint.g, under.tint.g),
               times(look.tint.b, under.tint.b), times(look.tint.a, under.tint.a)};
  look.scale = std::min(look.scale * under.scale, 16.0F);
  look.owner = under.owner;
  return look;
}

void ThingStore::lead(std::uint32_t number) {
  const Slot& parent = slots_[number];
  for (const std::uint32_t child : rigging(number).children) {
    const ThingId id = id_of(child);
    Slot& own = slots_[child];
    if (parent.is_placed) placements_[child] = placements_.at(number);
    own.is_placed = own.is_placed || parent.is_placed;
    pose(id, parent.thing.angle, (own.look.is_layer ? parent : own).thing.frame, parent.is_walking);
    walk(id, attached_place(parent.thing, own.thing.offset), *parent.thing.storey,
         parent.last_step);
  }
}

Bounds3 ThingStore::mesh_sweep(std::uint32_t slot) const {
  const Bounds3 own = (*types_)[slots_[slot].thing.type].type.mesh->sweep();
  double farthest = 0;
  for (const std::uint32_t child : rigging(slot).children) {
    if (!is_carried(slots_[child].thing)) continue;
    const auto [low, high] = mesh_sweep(child);
    farthest = std::max(farthest, length_of({high.x, 0, std::max(-low.z, high.z)}));
  }
  return Affine::scaling(slots_[slot].look.scale).around(own.grown({farthest, farthest, farthest}));
}

std::map<std::uint32_t, Fade> ThingStore::fades() const {
  std::map<std::uint32_t, Fade> all;
  for (const auto& [slot, own] : riggings_) {
    if (own.fade) all.emplace(slot, *own.fade);
  }
  return all;
}

}  // namespace rhomb::world
