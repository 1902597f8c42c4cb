#pragma once

#include <vector>

#include "generator/layout/plan.hpp"

namespace rhomb::generator {

/// The things from back to front, for an editor that knows nothing of their boxes.
std::vector<PlannedThing> in_painting_order(const std::vector<PlannedThing>& things,
                                            const ModelLibrary& catalogue);

}  // namespace rhomb::generator
