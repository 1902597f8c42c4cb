#pragma once

#include "sim/crowd.hpp"
#include "sim/paths/pathfinder.hpp"
#include "sim/play.hpp"

namespace rhomb {

struct Simulation::State {
  State(World& given, std::uint64_t seed);
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State();

  /// Null unless it is there and has a body.
  sim::Mover* mover(ThingId id) {
    return id && id.slot < play.movers.size() && play.movers[id.slot].id == id &&
                   world.things.find(id) != nullptr
               ? &play.movers[id.slot]
               : nullptr;
  }
  /// Adds one to the crowd.
  void enlist(const sim::Mover& own);
  /// Brings the crowd up to date with things that were moved or removed.
  void gather_crowd();
  /// The same, unless nothing can have changed since.
  void catch_up();
  /// Of the place or around it, clear of the world and of other movers.
  std::optional<sim::Stance> room_near(const sim::Mover& own, Position place);
  /// Shows a switch as pressed if it was not, and the other way round.
  void flip(int switch_number);

  World handle;
  WorldState& world;
  sim::Play play;
  std::vector<Event> events;

  sim::Solids solids;
  sim::Probe probe;
  sim::Crowd crowd;
  std::optional<std::uint64_t> crowd_revision;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> order;  ///< Of the movers in a tick.
  sim::Pathfinder paths;
};

/// The side of a simulation that only the engine sees.
struct SimulationAccess {
  using State = Simulation::State;
  static State& state(const Simulation& simulation) { return *simulation.state_; }
};

namespace sim {
using State = SimulationAccess::State;
}  // namespace sim

}  // namespace rhomb
