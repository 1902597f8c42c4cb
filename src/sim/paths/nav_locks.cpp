// The members of `NavDrafts` that concern doors and lifts which work only from some sides.
#include <algorithm>
#include <vector>

#include "sim/machines/prospects.hpp"
#include "sim/paths/nav_drafts.hpp"

namespace rhomb::sim {
namespace {

using Lock = Outlook::Lock;

/// Those of the sectors that have to move before a body can stand at a place.
std::vector<const Lock*> locks_at(Space& space, const Outlook& outlook, const Body& body,
                                  Position feet) {
  std::vector<const Lock*> locks;
  space.for_each_in(squares_around(flat(feet), body.radius), [&](const Solid& solid) {
    if (solid.kind != Solid::Kind::floor) return;
    const std::optional<Lock>& lock = outlook.rooms[to_size(solid.room)].lock;
    if (lock &&
        (feet.z + body.step < lock->floor ||
         std::max(feet.z, lock->floor) + body.height > lock->ceiling) &&
        overlaps(solid, flat(feet), body.radius - 2 * Probe::slack))
      locks.push_back(&*lock);
  });
  return locks;
}

/// Whether a body has just crossed one of a lock's lines, or can use one as it pushes on.
bool is_at_handle(Space& space, const Lock& lock, const Body& body, Position feet, bool pushes) {
  const Fixed reach = body.radius + arm;
  bool is_found = false;
  space.for_each_in(squares_around(flat(feet), reach), [&](const Solid& solid) {
    if (solid.kind != Solid::Kind::line || !overlaps(solid, flat(feet), reach)) return;
    const auto handle = std::ranges::find(lock.handles, solid.side, &Lock::Handle::side);
    if (handle == lock.handles.end()) return;
    is_found =
        is_found || (handle->crossed_at ? abs(*handle->crossed_at - feet.z) <= body.step
                                        : pushes && solid.rim.front().outside(flat(feet)) < 0);
  });
  return is_found;
}

}  // namespace

void NavDrafts::keep_to_locks() {
  bool has_locks = false;
  space_->for_each_in(range_, [&](const Solid& solid) {
    has_locks = has_locks ||
                (solid.kind == Solid::Kind::floor && outlook_->rooms[to_size(solid.room)].lock);
  });
  if (!has_locks) return;
  std::vector<std::vector<const Lock*>> locks;
  locks.reserve(all.size());
  for (const Draft& draft : all)
    locks.push_back(locks_at(*space_, *outlook_, kind_->body, draft.feet));
  for (std::size_t from = 0; from < all.size(); ++from) {
    for (std::size_t way = 0; way < ways; ++way) {
      int& to = all[from].next[way];
      // The sectors of one machine have the same handles.
      const auto is_open = [&](const Lock* lock) {
        return std::ranges::any_of(
                   locks[from], [&](const Lock* own) { return own->handles == lock->handles; }) ||
               is_at_handle(*space_, *lock, kind_->body, all[from].feet, way < upward);
      };
      if (to != none && !std::ranges::all_of(locks[to_size(to)], is_open)) to = none;
    }
  }
}

}  // namespace rhomb::sim
