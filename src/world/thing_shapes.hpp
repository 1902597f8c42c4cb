#pragma once

#include "core/rim.hpp"
#include "world/world_state.hpp"

// The shapes of things, as they are both felt and drawn.
namespace rhomb::world {

/// The outlines of a type that stands at a place. It may have none.
std::vector<FlatPolygon> parts_of(const TypeEntry& type, Flat place);
/// Its outlines, or else the base of its box.
std::vector<FlatPolygon> base_of(const WorldState& world, const ThingStore::Slot& slot);

struct RampShape {
  Slope slope;
  Fixed low;  ///< The height at which it starts.
};

/// The thing has a ramp.
RampShape ramp_of(const WorldState& world, const ThingStore::Slot& slot);

/// What cuts a doorway or a window in the outer walls of sectors.
struct Cutter {
  std::vector<RimEdge> rim;
  std::optional<Fixed> low;  ///< Without these it goes as far as the wall does.
  std::optional<Fixed> high;
  bool is_door;
};

/// Adds those of a thing, if it is a door or an opening.
void add_cutters(const WorldState& world, const ThingStore::Slot& slot,
                 std::vector<Cutter>& cutters);

/// A piece of a wall, all of which has the same openings.
struct WallBay {
  Flat from;
  Flat to;
  std::vector<const Cutter*> cutters{};  ///< From the lowest up.
};

/// Divides a stretch of the wall between two places.
std::vector<WallBay> bays_of(Flat from, Flat to, Stretch stretch, std::span<const Cutter> cutters);

}  // namespace rhomb::world
