#include "sim/movers/room_finder.hpp"

#include "sim/movers/coasting.hpp"

namespace rhomb::sim {
namespace {

class RoomFinder {
 public:
  RoomFinder(State& state, const Mover& mover, Position place)
      : state_(state), mover_(mover), place_(place), is_indoors_(state.world.piece_at(place)) {
    state.probe.take(mover.body);
  }

  /// It goes outward in rings, until it is clear that a crowd is there.
  std::optional<Position> nearby() {
    constexpr int rings = 24;
    constexpr int most_taken = 300;
    for (int ring = 0; ring <= rings && taken_ < most_taken; ++ring) {
      for (int i = 0; i < std::max(6 * ring, 1); ++i) {
        const Fixed distance = std::max<Fixed>(mover_.body.radius * 0.5, 0.125) * ring;
        if (const auto found = try_at(Fixed(60 * i) / std::max(ring, 1), distance)) return found;
      }
    }
    return std::nullopt;
  }

  /// A crowd that is put on one spot grows as a sunflower does, so its edge is found by halving.
  std::optional<Position> at_edge_of_crowd() {
    constexpr int most_seeds = 1 << 20;
    std::optional<Position> best;
    if (taken_ == 0) return best;
    int full = 0;
    int free = 16;
    for (; free < most_seeds && !(best = from_seed(free)); free *= 2) full = free;
    while (best && full + 1 < free) {
      const int middle = (full + free) / 2;
      const std::optional<Position> found = from_seed(middle);
      if (found) best = found;
      (found ? free : full) = middle;
    }
    return best;
  }

 private:
  /// Several are tried, since a wall may stand on any.
  std::optional<Position> from_seed(int first) {
    constexpr double golden_angle = 137.50776405;
    const double pitch = (2 * mover_.body.radius + longest_coast).to_double() / 1.6;
    for (int seed = first; seed < first + 8; ++seed) {
      if (const auto found = try_at(std::fmod(seed * golden_angle, 360), pitch * std::sqrt(seed)))
        return found;
    }
    return std::nullopt;
  }

  std::optional<Position> try_at(Fixed degrees, Fixed distance) {
    const WorldState& world = state_.world;
    const Flat way = way_of(degrees);
    Position feet = place_ + Offset{way.x * distance, way.y * distance};
    // One that is put in a sector stays in sectors, and so does any where there is nothing else.
    if ((is_indoors_ || !state_.space.has_country()) && !world.piece_at(feet)) return std::nullopt;
    feet.z = std::max(feet.z, floor_under(world, feet));
    if (is_taken(feet)) {
      ++taken_;
      return std::nullopt;
    }
    return state_.probe.fit(feet) ? std::optional(feet) : std::nullopt;
  }

  bool is_taken(Position feet) {
    const Body& body = mover_.body;
    if (!state_.crowd[mover_.id.slot].is_solid) return false;
    bool is_free = true;
    state_.crowd.for_each_near({feet, feet}, body.radius + longest_coast, [&](std::uint32_t slot) {
      const Crowd::Member& other = state_.crowd[slot];
      const Fixed rise = other.feet.z - feet.z;
      is_free =
          is_free && (slot == mover_.id.slot || rise >= body.height || -rise >= other.height ||
                      length_of(flat(other.feet) - flat(feet)) >=
                          body.radius + other.radius +
                              (state_.play.movers[slot].coast > 0 ? longest_coast : 0));
    });
    return !is_free;
  }

  State& state_;
  const Mover& mover_;
  Position place_;
  bool is_indoors_;
  int taken_ = 0;  // Places that were tried, and where another mover is.
};

}  // namespace

std::optional<Position> room_near(State& state, const Mover& mover, Position place) {
  RoomFinder finder(state, mover, place);
  const std::optional<Position> found = finder.nearby();
  return found ? found : finder.at_edge_of_crowd();
}

void move_to_room(State& state, const Mover& mover) {
  world::ThingStore& things = state.world.things;
  if (const std::optional<Position> room =
          room_near(state, mover, things[mover.id.slot].thing.position)) {
    things.walk(mover.id, *room, state.world.storey_at(*room), {});
    state.crowd.move(mover.id.slot, *room);
  }
  state.crowd_revision = things.body_revision();
}

void dig_out(State& state, const Mover& mover) {
  const Position feet = state.world.things[mover.id.slot].thing.position;
  Body middle = mover.body;
  middle.radius = 1.0 / 64;
  state.probe.take(middle);
  state.probe.look(feet, 0);
  if (state.probe.is_clear(flat(feet))) return;
  state.catch_up();
  move_to_room(state, mover);
}

void stand_up(State& state, Mover& mover) {
  Body standing = mover.body;
  standing.height = mover.full_height;
  state.probe.take(standing);
  if (!state.probe.fit(state.crowd[mover.id.slot].feet)) return;
  mover.body = standing;
  mover.full_height = 0;
  mover.coast = 0;
  state.crowd[mover.id.slot].height = standing.height;
}

}  // namespace rhomb::sim
