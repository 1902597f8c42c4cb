#pragma once

#include "core/numbers.hpp"
#include "core/random.hpp"
#include "rhomb/rhomb.hpp"

namespace rhomb::bench {

/// Walkers, one to eight cells, on a plain or on hills with walls. Whoever arrives is given another
/// goal nearby.
struct Throng {
  Throng(int count, bool is_rough)
      : side(round_to_int(std::sqrt(8.0 * count))),
        world({.size = {side, side}}),
        simulation(world) {
    const PlaneId plane = world.add_plane({});
    const TypeId wall = world.add_type({.blocks = Blocks::everything});
    const TypeId figure = world.add_type({.look = Look::upright, .size = Offset{0.6, 0.6, 1.25}});
    for_each_cell(world.cells(), [&](Cell cell) {
      if (!is_rough) return;
      world.set_height(cell, random.real(0, 0.5));
      if (random.chance(0.05)) world.set_tile(plane, cell, wall);
    });
    std::vector<ThingId> movers;
    for (int i = 0; i < count; ++i) {
      const Position place =
          world.centre({random.between(0, side - 1), random.between(0, side - 1)});
      simulation.set_body(movers.emplace_back(world.add({.type = figure, .position = place})),
                          Body{});
    }
    for (const ThingId mover : movers) send_on(mover);
  }

  void send_on(ThingId mover) {
    const auto near = [&](int own) {
      return random.between(std::max(own - 20, 0), std::min(own + 20, side - 1));
    };
    const Cell cell = world.cell_at(world.find(mover)->position);
    for (int tries = 0;
         tries < 8 && !simulation.walk_to(mover, world.centre({near(cell.x), near(cell.y)}), 1);)
      ++tries;
  }

  void tick() {
    simulation.tick();
    for (const Event& event : simulation.events()) {
      arrivals += event.kind == Event::Kind::arrived ? 1 : 0;
      if (event.kind == Event::Kind::arrived || event.kind == Event::Kind::gave_up)
        send_on(event.mover);
    }
  }

  Random random{3};
  int arrivals = 0;
  int side;
  World world;
  Simulation simulation;
};

}  // namespace rhomb::bench
