#pragma once

// The data of cells, which may be millions, as bytes. For each cell there is its storey, y and x,
// as a step from the one before; its properties; and what those were, if it had any.

#include "formats/saves/merge.hpp"
#include "world/world_state.hpp"

namespace rhomb::saves {

using CellData = decltype(WorldState::data);

/// Of the cells that are not as in `earlier`, which is of an earlier call without one.
std::string changes_of(const CellData& data, std::string_view earlier = {});
/// The same from version 1, whose `before` has only the cells that changed; or is null for all.
std::string changes_in(const json& cells, const json& before);

/// Throws `Error` if they are damaged.
void apply_changes(std::string_view changes, CellData& data, Winner winner);

}  // namespace rhomb::saves
