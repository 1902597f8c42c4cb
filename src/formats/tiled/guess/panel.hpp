#pragma once

#include <optional>

#include "looks/unprojector.hpp"

namespace rhomb::tiled {

/// The base of a thin block, about the foot, if the art's lower or upper edge runs along one of the
/// grid's axes as that of a fence does. It is within a cell of the foot.
std::optional<Extent> find_panel(const looks::Unprojector& art, const world::Lattice& lattice);

}  // namespace rhomb::tiled
