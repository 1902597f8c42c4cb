// Far orders on a large island.

#include <deque>

#include <fmt/core.h>
#include <libtcod/path.h>
#include <unistd.h>

#include "cases.hpp"
#include "throng.hpp"

namespace rhomb::bench {
namespace {

constexpr int island_side = 512;
constexpr double shortest_order = 200;

double apart(Position a, Position b) {
  return std::hypot((a.x - b.x).to_double(), (a.y - b.y).to_double());
}

/// The generator's, with its roads, sand, rock, storeys, bridge and trees.
std::vector<World> large_islands(int copies) {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("rhomb-orders-{}", getpid());
  std::filesystem::create_directories(folder);
  generate_island(folder / "island.tmx", {{island_side, island_side}, 3});
  std::vector<World> worlds;
  const tiled::Document document = tiled::load(folder / "island.tmx");
  while (count_of(worlds) < copies) worlds.push_back(tiled::make_world(document));
  std::filesystem::remove_all(folder);
  return worlds;
}

struct Island {
  explicit Island(World given) : world(std::move(given)) {}

  [[nodiscard]] double cost_of(Cell cell) const {
    return world.type(world.tile({}, cell)).cost.to_double();
  }

  [[nodiscard]] Position well() const {
    for (const ThingId id : world.things()) {
      if (world.type(world.find(id)->type).name == "well") return world.find(id)->position;
    }
    throw Error("the island has no well");
  }

  ThingId add_mover(Position place, Fixed speed) {
    const ThingId id = world.add({.position = place});
    simulation.set_body(id, Body{.speed = speed});
    return id;
  }

  World world;
  Simulation simulation{world};
};

/// Pairs of cells that are far apart and joined, with a grid of the same costs for libtcod.
struct Errands : Island {
  static constexpr int count = 48;

  explicit Errands(World given)
      : Island(std::move(given)),
        peer(TCOD_path_new_using_function(island_side, island_side, step_cost, this,
                                          std::sqrt(2.0F)),
             TCOD_path_delete) {
    for_each_cell(world.cells(), [&](Cell cell) {
      const Position middle = world.centre(cell);
      const std::optional<Path> here = simulation.find_path(middle, middle);
      const bool is_free = here && here->points.back().z <= middle.z + Body().step;
      costs.push_back(is_free ? static_cast<float>(cost_of(cell)) : 0);
    });
    mover = add_mover(well(), 12);
    const Position home = world.find(mover)->position;
    Random random(1);
    const auto anywhere = [&] {
      for (int tries = 0; tries < 100; ++tries) {
        const Position place =
            world.centre({random.between(0, island_side - 1), random.between(0, island_side - 1)});
        const std::optional<Path> path = simulation.find_path(home, place);
        if (path && path->points.back() == place) return place;
      }
      throw Error("the well is cut off from the island");
    };
    while (count_of(ends) < count) {
      const std::array pair{anywhere(), anywhere()};
      if (apart(pair[0], pair[1]) >= shortest_order) ends.push_back(pair);
    }
  }

  static float step_cost(int x, int y, int to_x, int to_y, void* data) {
    const auto cost = [&](int column, int row) {
      return static_cast<const Errands*>(data)->costs[to_size(row * island_side + column)];
    };
    return cost(to_x, to_y) * cost(x, to_y) * cost(to_x, y) == 0
               ? 0
               : (cost(x, y) + cost(to_x, to_y)) / 2;
  }

  /// Up to the mover's first step.
  void order(int errand) {
    const auto [from, to] = ends[to_size(errand)];
    simulation.steer(mover, {});
    world.move(mover, from);
    if (!simulation.walk_to(mover, to)) throw Error("an order was refused");
    for (int tick = 0; apart(world.find(mover)->position, from) == 0; ++tick) {
      if (tick == 600) throw Error("a mover does not start");
      simulation.tick();
    }
  }

  /// Lets it walk to the end.
  void check(int errand) {
    const auto [from, to] = ends[to_size(errand)];
    const double best = simulation.find_path(from, to).value().cost.to_double();
    double cost = 0;
    Position last = from;
    for (int tick = 0; apart(last, to) > 0.1 && tick < 60000; ++tick) {
      simulation.tick();
      const Position now = world.find(mover)->position;
      cost += apart(last, now) * cost_of(world.cell_at(now));
      last = now;
    }
    if (apart(last, to) > 0.1 || cost > 1.03 * best)
      throw Error(fmt::format("a walk costs {}, and the best path {}", cost, best));
  }

  void ask_peer(int errand) {
    const Cell from = world.cell_at(ends[to_size(errand)][0]);
    const Cell to = world.cell_at(ends[to_size(errand)][1]);
    if (!TCOD_path_compute(peer.get(), from.x, from.y, to.x, to.y))
      throw Error("libtcod found no path");
  }

  std::unique_ptr<std::remove_pointer_t<TCOD_path_t>, void (*)(TCOD_path_t)> peer;
  std::vector<float> costs;
  std::vector<std::array<Position, 2>> ends;
  ThingId mover;
};

Race paths_rough(const Stage& /*stage*/, Renderer& /*renderer*/) {
  const auto errands = std::make_shared<Errands>(std::move(large_islands(1).front()));
  const auto by = [errands](void (Errands::*work)(int)) {
    return [errands, work](int step) {
      (*errands.*work)(step);
      return ConstSurfaceView();
    };
  };
  const auto check = [errands](int step, const ConstSurfaceView& /*frame*/) {
    errands->check(step);
  };
  return {{.name = "rhomb", .run = by(&Errands::order), .check = check},
          {{"libtcod", by(&Errands::ask_peer)}},
          Errands::count};
}

struct Army : Island {
  static constexpr int units = 200;

  explicit Army(World given) : Island(std::move(given)) {
    // None is put on a roof, or behind a fence.
    const Position middle = well();
    for (int i = 0; i < 10 * units && count_of(movers) < units; ++i) {
      const int row = i / 15;
      const ThingId mover = add_mover(middle + Offset{2 + 0.7 * (i % 15), 2 - 0.7 * row}, 3);
      const Position start = world.find(mover)->position;
      if (simulation.walk_to(mover, middle, 3)) {
        simulation.steer(mover, {});
        movers.push_back(mover);
        starts.push_back(start);
      } else {
        world.remove(mover);
      }
    }
    if (count_of(movers) < units) throw Error("there is no room for an army by the well");
  }

  /// One for each, side by side at the other end of the island.
  std::vector<Position> find_goals() {
    std::vector<Position> goals;
    for_each_cell({{250, 100}, {280, 200}}, [&](Cell cell) {
      if (count_of(goals) < units && simulation.walk_to(movers[goals.size()], world.centre(cell)))
        goals.push_back(world.centre(cell));
    });
    if (count_of(goals) < units) throw Error("the army is cut off from its goals");
    return goals;
  }

  void order(const std::vector<Position>& goals) {
    for (std::size_t i = 0; i < units; ++i) {
      if (!simulation.walk_to(movers[i], goals[i])) throw Error("an order was refused");
    }
  }

  void rehearse(const std::vector<Position>& goals) {
    order(goals);
    for (int tick = 0; tick < 240; ++tick) simulation.tick();
    for (std::size_t i = 0; i < units; ++i) {
      simulation.steer(movers[i], {});
      world.move(movers[i], starts[i]);
    }
    simulation.tick();
  }

  [[nodiscard]] bool has_started() const {
    int started = 0;
    for (std::size_t i = 0; i < units; ++i)
      started += apart(world.find(movers[i])->position, starts[i]) > 0.1 ? 1 : 0;
    return started >= units * 9 / 10;
  }

  std::vector<ThingId> movers;
  std::vector<Position> starts;
};

/// A formation by the well is sent across the island in the first tick of a lap. Each lap has a new
/// world. Either nothing is known of it yet, or the same orders were given once before. The peer is
/// the ticks of `movers`.
template <bool IsKnown>
Race far_orders(const Stage& /*stage*/, Renderer& /*renderer*/) {
  constexpr int laps = 3;
  constexpr int ticks = IsKnown ? 60 : 240;
  const auto armies = std::make_shared<std::deque<Army>>();
  for (World& world : large_islands(laps + 1)) armies->emplace_back(std::move(world));
  // What is asked of the first is not known to the others.
  const std::vector<Position> goals = armies->front().find_goals();
  for (Army& army : *armies) {
    if (IsKnown) army.rehearse(goals);
  }
  const auto lap = std::make_shared<int>(-1);
  const auto run = [armies, goals, lap](int step) {
    Army& army = armies->at(to_size(step == 0 ? ++*lap : *lap));
    if (step == 0) army.order(goals);
    army.simulation.tick();
    return ConstSurfaceView();
  };
  const auto check = [armies](int step, const ConstSurfaceView& /*frame*/) {
    if (step == ticks - 1 && !armies->front().has_started())
      throw Error("the army has not started");
  };
  const auto throng = std::make_shared<Throng>(10000, false);
  for (int tick = 0; tick < 300; ++tick) throng->tick();
  const auto tick = [throng](int /*step*/) {
    throng->tick();
    return ConstSurfaceView();
  };
  return {.ours = {.name = "rhomb", .run = run, .check = check},
          .peers = {{"movers", tick}},
          .steps = ticks,
          .laps = laps};
}

}  // namespace

std::vector<Case> order_cases() {
  return {{"paths-rough", paths_rough},
          {"far-orders", far_orders<true>},
          {"far-orders-new", far_orders<false>}};
}

}  // namespace rhomb::bench
