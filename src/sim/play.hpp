#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/large_array.hpp"
#include "core/random.hpp"
#include "rhomb/simulation.hpp"
#include "sim/flat.hpp"

// All that a simulation knows beside its world. Whatever else it keeps is derived from these.
namespace rhomb::sim {

struct Mover {
  enum class Order : std::uint8_t { steer, walk, flock, rest };

  ThingId id{};
  Body body{};
  Order order = Order::steer;  ///< It rests once it has arrived.
  Offset velocity{};           ///< When it is steered, for each tick.
  Position goal{};
  Fixed within{};
  Fixed rising{};  ///< For each tick.
  bool is_grounded = true;
  bool uses = false;
  int coast = 0;                ///< Ticks.
  int side = 0;                 ///< To which it is going round others: 1 is the right.
  Flat facing{};                ///< The step that its angle was last found from.
  Fixed walked{};               ///< For its pose.
  Fixed nearest{};              ///< That it has been to the next point.
  int stalled = 0;              ///< Ticks since then.
  std::vector<Position> way{};  ///< The next point last.
  std::vector<ThingId> touching{};
  std::vector<std::string> keys{};
};

/// Of a door or a lift.
struct Run {
  bool outward = true;
  int rest = 0;  ///< Ticks until it moves.
};

struct SectorRun {
  bool of_ceiling = false;
  Fixed goal{};
  Fixed step{};
  std::optional<Fixed> back{};
  int wait = 0;
  int rest = 0;
  std::optional<Fixed> if_blocked{};  ///< Where it turns back to.
};

struct Emitter {
  Spray spray;
  int rate = 0;
};

struct Play {
  std::int64_t ticks = 0;
  Random random{0};
  Random decoration{0};       ///< So that particles change nothing else.
  LargeVector<Mover> movers;  ///< By slot. Most have no id.
  std::map<ThingId, Run> runs;
  std::map<int, SectorRun> sector_runs;
  /// The switches that have been worked, with the ticks until they can be again, or -1.
  std::map<int, int> pressed;
  std::map<ThingId, Emitter> emitters;
};

/// These throw `Error` for one that cannot be.
void check(const Body& body);
void check(const Spray& spray);

inline int ticks_in(Fixed seconds) {
  return (seconds * Simulation::ticks_per_second + 0.5).floor();
}

}  // namespace rhomb::sim
