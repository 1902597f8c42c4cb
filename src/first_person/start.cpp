#include "first_person/start.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"

namespace rhomb::first_person {
namespace {

/// Whether a square has a floor, and nothing solid or standing on it.
bool is_open(const WorldState& world, Cell square) {
  const Cell cell = world.lattice.cell_of(square);
  bool has_floor = false;
  for (const world::TilePlane& plane : world.planes) {
    const world::TypeEntry& type = world.types[plane[cell]];
    if (plane.plane.storey != 0) continue;
    const bool shows = (type.frames > 0 || type.type.mesh) && plane.plane.visible;
    if ((type.type.blocks != Blocks::nothing && !type.collides_as_mesh()) ||
        (shows && type.form.size.z > 0.5 && !type.type.bears))
      return false;
    has_floor = has_floor || shows;
  }
  const Position middle = world.lattice.centre(cell);
  bool taken = false;
  world.things.scenery().for_each_near({middle, middle}, [&](std::uint32_t slot) {
    const Box& box = world.things[slot].box;
    taken = taken || (box.low.x < middle.x && middle.x < box.high.x && box.low.y < middle.y &&
                      middle.y < box.high.y && box.high.z - box.low.z > 0.5);
  });
  return has_floor && !taken;
}

/// The open square that is nearest the middle, if it can be with open squares around it, facing the
/// longest way that is free.
Eye start_on_grid(const WorldState& world) {
  constexpr int farthest = 128;
  constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Cell middle = world.lattice.square_of({(world.cells.first.x + world.cells.end.x) / 2,
                                               (world.cells.first.y + world.cells.end.y) / 2});
  const auto free_way = [&](Cell square, Cell step, int most) {
    int count = 0;
    for (Cell next = square; count < most; ++count) {
      next = {next.x + step.x, next.y + step.y};
      if (!is_open(world, next) || world.top_of_tiles(world::middle_of(next)) !=
                                       world.top_of_tiles(world::middle_of(square)))
        break;
    }
    return count;
  };
  Cell best = middle;
  std::pair<int, int> best_rank{-1, 0};
  for (int ring = 0; ring < farthest && best_rank.first < count_of(steps); ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Cell square{middle.x + x, middle.y + y};
        if (!is_open(world, square)) continue;
        const std::pair rank(static_cast<int>(std::ranges::count_if(
                                 steps, [&](Cell step) { return free_way(square, step, 1) == 1; })),
                             -x * x - y * y);
        if (rank > best_rank) std::tie(best, best_rank) = std::pair(square, rank);
      }
    }
  }
  Eye eye{.feet = world.lattice.centre(world.lattice.cell_of(best))};
  eye.feet.z = world.heights.at(eye.feet);
  eye.feet.z = world.top_of_tiles(eye.feet);
  eye.angle =
      90.0 * static_cast<int>(std::ranges::max_element(
                                  steps, {}, [&](Cell step) { return free_way(best, step, 32); }) -
                              steps.begin());
  return eye;
}

}  // namespace

Eye find_start(const WorldState& world) {
  for (const ThingId id : world.things.all()) {
    const Thing& thing = world.things[id.slot].thing;
    if (equal_ignoring_case(trimmed(thing.name), "start") ||
        equal_ignoring_case(trimmed(world.types[thing.type].type.name), "start"))
      return {.feet = thing.position, .angle = thing.angle.to_double()};
  }
  for (int convex = 0; convex < count_of(world.sectors.convexes); ++convex) {
    if (!world.sectors.room_of(convex).is_shut()) return {.feet = world.sectors.middle_of(convex)};
  }
  return world.sectors.empty() ? start_on_grid(world) : Eye{.feet = world.sectors.middle_of(0)};
}

}  // namespace rhomb::first_person
