#pragma once

#include <vector>

#include "generator/layout/plan.hpp"

namespace rhomb::generator {

/// The things from back to front, for an editor that knows nothing of their boxes.
std::vector<Thing> in_painting_order(const std::vector<Thing>& things, const Catalogue& catalogue);

}  // namespace rhomb::generator
