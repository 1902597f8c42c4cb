#pragma once

#include <optional>

#include "iso/draw_items.hpp"
#include "rhomb/iso_view.hpp"

namespace rhomb::iso {

/// Goes through what is drawn at one pixel, in the same order and with the same depths. The sight
/// has a filter.
std::optional<Hit> pick(const Sight& sight, Point pixel);

/// Nothing for a backdrop.
std::optional<Box> box_of(const WorldState& world, const DrawItem& stamp);

}  // namespace rhomb::iso
