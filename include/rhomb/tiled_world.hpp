#pragma once

#include "rhomb/tiled.hpp"
#include "rhomb/world.hpp"

namespace rhomb::tiled {

/// The world that a document describes with Rhomb's properties.
///
/// Tile layers become planes and objects become things; shapes, and whatever `choice` leaves out,
/// are there but not visible. A tile's class is the name of its type. Layers are freed as they are
/// read, so move a large document in. Throws `Error`, naming the layer or the object, and the
/// property.
World make_world(Document document, const LayerChoice& choice = {});

}  // namespace rhomb::tiled
