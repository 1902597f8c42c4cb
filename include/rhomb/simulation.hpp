#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rhomb/particles.hpp"
#include "rhomb/world.hpp"

namespace rhomb {

/// Where a body can go. *Water* is whatever blocks only walking, pits too.
enum class Gait : std::uint8_t {
  walking,
  swimming,    ///< In water alone.
  amphibious,  ///< On land and in water.
  flying,
};

/// An upright cylinder that stands on its thing's position.
struct Body {
  Fixed radius = 0.3;  ///< From 1/64 to 8.
  Fixed height = 1.25;
  Fixed step = 0.5;  ///< The highest edge that it climbs. Smooth hills are never too steep.
  Gait gait = Gait::walking;
  Fixed speed = 3;  ///< In cells a second, when it finds its own way.

  friend auto operator<=>(const Body&, const Body&) = default;
};

struct PathOptions {
  Body body{};
  bool smooth = false;  ///< Cuts the corners that can be cut at no greater cost.
  Fixed within = 0;     ///< If the goal cannot be reached, the path may end so far from it. To 16.
  /// Locked doors count as open, and so do those that are worked from elsewhere.
  bool all_doors_open = false;
};

struct Path {
  std::vector<Position> points;  ///< The first and the last included.
  Fixed cost;  ///< Before smoothing: each step's length times its cells' mean cost.
};

/// Something that happened to a mover.
struct Event {
  enum class Kind : std::uint8_t {
    touched,  ///< It came up against `other`, or began to overlap it.
    entered,  ///< `other` is an area: a thing that is not drawn and does not block.
    left,
    arrived,
    gave_up,  ///< It has no way to its goal.
    used,
    locked,  ///< `other`, or a door of a WAD, did not open for it.
    warped,
    exited,  ///< It took a way out of this world, to `destination`.
  };

  Kind kind;
  ThingId mover;
  ThingId other{};
  Warp destination{};
};

/// Something that happened to a door, a lift, a sector, a switch or a key.
struct MachineEvent {
  enum class Kind : std::uint8_t {
    started,
    stopped,   ///< It is at the end of its way, if only to wait there.
    switched,  ///< `thing` is the switch, or none for a line of a WAD.
    taken,     ///< `thing` gave `key`, and is gone.
  };

  Kind kind;
  ThingId thing{};
  std::optional<SectorId> sector{};
  ThingId mover{};  ///< Who did it, if anyone did.
  std::string key{};
};

/// Something that happened to the action that a thing names.
struct AnimationEvent {
  enum class Kind : std::uint8_t {
    frame,     ///< It has come to that frame.
    finished,  ///< It is at its end, and does not loop.
  };

  Kind kind;
  ThingId thing;
  std::string action;
  int frame = 0;  ///< From 0, within the action. A mesh has 30 a second.
};

/// Makes a world run, in fixed point and on fixed ticks: the same calls give the same world on any
/// machine. It keeps its world alive, and follows each edit of it at once.
///
/// A world has one at a time. Use it from one thread. A *mover* is a thing with a body; a call that
/// needs one does nothing for any other thing, or for one that is gone.
class Simulation {
 public:
  static constexpr int ticks_per_second = 60;

  /// Saves hold what has changed in the world from now on.
  explicit Simulation(World& world, std::uint64_t seed = 0);
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  void tick();
  [[nodiscard]] std::int64_t ticks() const;
  /// Of the last tick.
  [[nodiscard]] std::span<const Event> events() const;
  [[nodiscard]] std::span<const MachineEvent> machine_events() const;
  [[nodiscard]] std::span<const AnimationEvent> animation_events() const;
  /// Makes views show movers and machines this far, from 0 to 1, along their last step, until the
  /// next tick.
  void interpolate(double fraction);
  /// Where views show a thing: for a camera to follow.
  [[nodiscard]] std::optional<Position> shown(ThingId thing) const;
  /// Of all that bears on play.
  [[nodiscard]] std::uint64_t hash() const;
  /// From `low` to `high`, both included.
  int random(int low, int high);

  /// Begins an action from its start. Throws `Error` if the thing's art lacks it.
  void play(ThingId thing, const std::string& action, Ending ending = Ending::stop,
            Fixed speed = 1);
  /// From 0, within whatever a thing is playing: its action, its walk or its idling.
  [[nodiscard]] int action_frame(ThingId thing) const;
  void flash(ThingId thing, Color color = Color::white(), double seconds = 0.2);

  // Movers. One with several poses steps through them as it goes.

  /// Makes a thing a mover, or with none a plain thing again. If there is no room for it where it
  /// is, it is moved to the nearest place that has some.
  void set_body(ThingId thing, std::optional<Body> body);
  [[nodiscard]] std::optional<Body> body(ThingId mover) const;
  /// Each of these three replaces the last. This one is in cells a second, up to 1,024, and leaves
  /// the mover's angle alone. Only a flier heeds z.
  void steer(ThingId mover, Offset velocity);
  /// It follows a smooth path, opens doors, waits for lifts, takes warps and avoids others. False,
  /// with nothing changed, if there is no path. When many far orders are given at once, some wait
  /// for a few ticks.
  bool walk_to(ThingId mover, Position goal, Fixed within = 0);
  /// The same by a flow field, which all with one body and one goal share.
  void flock_to(ThingId mover, Position goal);
  /// In cells a second, if it is on a floor.
  void jump(ThingId mover, Fixed speed);
  /// Halves its body's height. It stands up again as soon as there is room.
  void crouch(ThingId mover, bool crouches = true);
  [[nodiscard]] bool is_crouching(ThingId mover) const;
  /// How fast a thing went in the last tick, in cells a second.
  [[nodiscard]] Offset velocity(ThingId thing) const;
  /// In the next tick it works the door, the switch or the thing that is in front of it.
  void use(ThingId mover);
  /// Starts a door moving, locked or not.
  void open_door(ThingId door, bool open = true);
  /// Works a door or a lift, locked or not, or a sector. False if that changes nothing, as when a
  /// sector is already moving.
  bool operate(ThingId machine, const Operation& operation = {});
  bool operate(SectorId sector, const Operation& operation = {});
  /// Those that it has taken or been given.
  [[nodiscard]] std::vector<std::string> keys(ThingId mover) const;
  void set_keys(ThingId mover, std::vector<std::string> keys);

  // Questions.

  /// The cheapest way, by the middles of cells in 8 directions with no corner cut, or in 6 on
  /// hexagons. By sectors and outlines it goes by quarters of a cell. Movers are not in the way.
  std::optional<Path> find_path(Position from, Position to, const PathOptions& options = {});
  /// The first thing, wall or floor on a line, such as a shot's. It is at most 4,096 cells long.
  std::optional<Hit> cast(Position from, Position to, ThingId ignored = {});
  /// Whether nothing but movers is between the two.
  bool sees(Position from, Position to);
  /// Whether a box of that size, up to 256 cells a side, can stand at a place: it is on the map,
  /// and meets no wall, water, solid thing or mover.
  bool is_free(Position place, Offset size, ThingId ignored = {});
  /// The floors and the walls that an eye sees within a radius of up to 128, by rows. Trees and
  /// posts of up to half a cell hide none.
  std::vector<StoreyCell> field_of_view(Position eye, Fixed radius);

  // Particles in the world. Lengths are in cells, and z is upward.

  void burst(Position place, const Spray& spray, int count);
  /// Makes a thing give off so many a second.
  void set_emitter(ThingId thing, const Spray& spray, int rate);

 private:
  friend struct SimulationAccess;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
