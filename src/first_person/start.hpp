#pragma once

#include "rhomb/first_person_view.hpp"
#include "world/world_state.hpp"

namespace rhomb::first_person {

/// See `FirstPersonView::start`.
Eye find_start(const WorldState& world);

}  // namespace rhomb::first_person
