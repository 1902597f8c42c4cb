#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/flat.hpp"
#include "core/large_array.hpp"
#include "core/random.hpp"
#include "rhomb/simulation.hpp"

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
  Fixed nearest{};              ///< The least that it has had left to go.
  int stalled = 0;              ///< Ticks since then.
  std::vector<Position> way{};  ///< The leg that it is on, with the next point last.
  std::vector<ThingId> touching{};

  Fixed left{};             ///< To go.
  Fixed beyond{};           ///< Of that, after the next point.
  bool has_more = false;    ///< Another leg follows.
  bool is_waiting = false;  ///< For a plan.
  bool takes_warps = false;
  int jammed = 0;  ///< Ticks since it, or any that it waits for, got on.
  Flat heading{};  ///< Where it tried to step last.
  Fixed rank{};    ///< Lent to it by one whom it holds up.
  int ranked = 0;  ///< For so many more ticks.

  /// Where its way leaves each chunk after this leg, the next last.
  std::vector<Position> route{};
  std::vector<std::string> keys{};

  bool crouches = false;  ///< It has been told to.
  Fixed full_height{};    ///< While its body is lower than that, and otherwise 0.

  [[nodiscard]] bool is_led() const { return order == Order::walk || order == Order::flock; }
};

/// The motion of a machine: of how far a door is open, a lift raised, or a floor or a ceiling high.
struct Run {
  bool of_ceiling = false;
  Fixed goal{};
  Fixed step{};
  std::optional<Fixed> back{};  ///< Where it goes from there, after `wait` ticks.
  int wait = 0;
  int rest = 0;                       ///< Ticks until it moves.
  std::optional<Fixed> if_blocked{};  ///< Where it turns back to.
  bool is_moving = false;
  ThingId by{};  ///< Who worked it, until it starts.
  bool is_endless = false;
  bool takes_ceiling = false;  ///< It is a floor's, and the ceiling goes with that.
  std::optional<int> model{};  ///< The room whose picture it takes when it arrives.
};

struct Emitter {
  Spray spray;
  int rate = 0;
};

/// The chunks that orders have paid for: a hash of the kind of body, y and x. See `Budget`.
using Surveyed = std::set<std::tuple<std::uint64_t, int, int>>;

struct Play {
  std::int64_t ticks = 0;
  Random random{0};
  Random decoration{0};       ///< So that particles change nothing else.
  LargeVector<Mover> movers;  ///< By slot. Most have no id.
  std::map<ThingId, Run> thing_runs;
  std::map<int, Run> sector_runs;
  /// The lines that have been worked, with the ticks until they can be again, or -1.
  std::map<int, int> pressed;
  std::map<ThingId, Emitter> emitters;
  std::deque<ThingId> waiting;  ///< For plans, in turn.
  Surveyed surveyed;
  /// By room, and whether it is for the ceiling: the room that was made with the picture it has
  /// now.
  std::map<std::pair<int, bool>, int> repainted{};
};

/// These throw `Error` for one that cannot be.
void check(const Body& body);
void check(const Spray& spray);

inline int ticks_in(Fixed seconds) {
  return (seconds * Simulation::ticks_per_second + 0.5).floor();
}

}  // namespace rhomb::sim
