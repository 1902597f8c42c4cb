#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/project.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::tiled {

/// The custom properties of a map, a layer, a tile or any other owner, without the defaults of the
/// owner's own class.
Properties read_properties(const Element& owner, Project& project);
Property read_property(const Element& element, Project& project);

/// Adds the `defaults` that neither `own` nor `inherited` has.
void fill_in(Properties& own, const Properties& defaults, const Properties& inherited = {});

}  // namespace rhomb::tiled
