#pragma once

#include "sim/movers/crowd.hpp"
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
  /// Shows a line as pressed if it was not, and the other way round.
  void flip(int line);
  /// Gives a room's floor, or its ceiling, the picture that another's was made with.
  void show_picture(std::pair<int, bool> surface, int model);
  /// For views, at which the next tick begins.
  [[nodiscard]] std::int64_t milliseconds() const { return play.ticks * 1000 / ticks_per_second; }
  /// Tells the world of that.
  void set_clock() { world.things.set_clock(milliseconds()); }

  World handle;
  WorldState& world;
  sim::Play play;
  std::vector<Event> events;

  std::vector<MachineEvent> machine_events;
  std::vector<AnimationEvent> animation_events;
  /// How far machines moved in the last tick.
  struct {
    std::vector<std::tuple<ThingId, Fixed, Fixed>> things;  ///< Upward, and open.
    std::map<int, std::array<Fixed, 2>> rooms;              ///< The floor and the ceiling.
  } steps;
  sim::Space space;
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
