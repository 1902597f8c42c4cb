#pragma once

#include "formats/tiled/project.hpp"
#include "rhomb/tiled_object.hpp"

namespace rhomb::tiled {

/// An `object` element laid over `base`, which is its template's object or a blank one. Its `gid`
/// and the defaults of its class are left to the caller, who knows the tilesets.
Object read_object(const Element& element, Project& project, Object base = {});

}  // namespace rhomb::tiled
