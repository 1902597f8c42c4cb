#pragma once

#include <gmock/gmock.h>

#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb {

inline std::ostream& operator<<(std::ostream& out, Position place) {
  return out << '(' << place.x.to_double() << ", " << place.y.to_double() << ", "
             << place.z.to_double() << ')';
}

}  // namespace rhomb

namespace rhomb::test {

/// A world with a ground and an upper floor, and the types to fill them with.
struct Yard {
  explicit Yard(Size size = {16, 16}, Smoothing smoothing = Smoothing::spline)
      : world({.size = size, .smoothing = smoothing}) {}

  ThingId add_mover(Position place, const Body& body = {}) {
    const ThingId id = world.add({.type = figure, .position = place});
    simulation.set_body(id, body);
    return id;
  }
  /// One that is not drawn, on whole cells.
  ThingId add_area(Cell first, Size size, Thing thing = {}, Fixed height = 0) {
    thing.type = world.add_type({.size = Offset{size.width, size.height, height}});
    thing.position = {first.x + size.width / 2.0, first.y + size.height / 2.0, thing.position.z};
    return world.add(thing);
  }
  [[nodiscard]] Position place_of(ThingId id) const { return world.find(id)->position; }

  /// The kinds of event in so many ticks, or until one of a kind.
  std::vector<Event::Kind> run(int ticks, std::optional<Event::Kind> until = {}) {
    std::vector<Event::Kind> kinds;
    for (int tick = 0; tick < ticks && std::ranges::count(kinds, until) == 0; ++tick) {
      simulation.tick();
      for (const Event& event : simulation.events()) kinds.push_back(event.kind);
    }
    return kinds;
  }
  bool walks(ThingId mover, Position goal) {
    return simulation.walk_to(mover, goal) &&
           std::ranges::count(run(9000, Event::Kind::arrived), Event::Kind::arrived) > 0;
  }

  World world;
  PlaneId ground = world.add_plane({});
  PlaneId upstairs = world.add_plane({.storey = 1});
  TypeId floor = world.add_type({.sprite = diamond(green)});
  TypeId mud = world.add_type({.sprite = diamond(red), .cost = 3});
  TypeId road = world.add_type({.sprite = diamond(red), .cost = 0.5});
  TypeId water = world.add_type({.sprite = diamond(blue), .blocks = Blocks::walking});
  TypeId wall = world.add_type({.blocks = Blocks::everything});
  TypeId figure =
      world.add_type({.sprite = diamond(red), .look = Look::upright, .size = Offset{0.5, 0.5, 1}});
  Simulation simulation{world};
};

inline double distance_between(Position a, Position b) {
  return std::hypot((a.x - b.x).to_double(), (a.y - b.y).to_double(), (a.z - b.z).to_double());
}

}  // namespace rhomb::test
