// The members of `ThingStore` that concern meshes, and things that are attached to others.

#include <utility>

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
  const int action = asset.find_clip(thing.action);
  const auto take = [&](Rigging& changed) {
    std::tie(changed.action, changed.action_start, changed.is_walking, changed.is_mover) =
        std::tie(action, thing.action_start, slot.is_walking, thing.mover);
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
    return std::pair(own.choice_in(mesh->asset()), own.action >= 0 ? own.action_start : 0);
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

void ThingStore::lead(std::uint32_t number) {
  const Slot& parent = slots_[number];
  for (const std::uint32_t child : rigging(number).children) {
    const ThingId id = id_of(child);
    if (slots_[child].thing.mover != parent.thing.mover) {
      Thing thing = slots_[child].thing;
      thing.mover = parent.thing.mover;
      replace(id, std::move(thing));
    }
    pose(id, parent.thing.angle, slots_[child].thing.frame, parent.is_walking);
    walk(id, parent.thing.position, *parent.thing.storey, parent.last_step);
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
  return own.grown({farthest, farthest, farthest});
}

std::map<std::uint32_t, Fade> ThingStore::fades() const {
  std::map<std::uint32_t, Fade> all;
  for (const auto& [slot, own] : riggings_) {
    if (own.fade) all.emplace(slot, *own.fade);
  }
  return all;
}

}  // namespace rhomb::world
