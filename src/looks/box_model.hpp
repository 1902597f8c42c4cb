#pragma once

#include <span>

#include "looks/model.hpp"

namespace rhomb::looks {

/// A part for each of the boxes that a picture shows. They count from its foot, and `whole` is
/// around them.
Model model_of_boxes(const Unprojector& art, std::span<const Box> boxes, const BlockShape& whole);

}  // namespace rhomb::looks
