#include "generator/layout/plan.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

using enum Terrain;

template <typename Test>
bool touches(const Grid<Terrain>& terrain, int x, int y, const Test& test) {
  bool found = false;
  for_each_in({x - 1, y - 1, 3, 3}, [&](int i, int j) { found |= test(terrain.nearest(i, j)); });
  return found;
}

Terrain cover_at(const Plan& plan, int x, int y) {
  const double height = plan.heights.nearest(x, y);
  const bool wild = plan.use.nearest(x, y) == LandUse::wild;
  if (height + 1.1 * noise(plan.seed + 2, x / 4.0, y / 4.0) > 3.1) return rock;
  const double damp = fractal_noise(plan.seed + 3, x / 8.0, y / 8.0, 2);
  // Woods are thickest on the lower slopes, where they frame the village.
  const double shelter = 0.3 * ease(0, 0.6, height) * ease(3.4, 2, height);
  if (wild && damp + shelter > 0) return forest;
  return damp < -0.1 ? meadow : grass;
}

/// Leaves the village toward `degrees` and turns by `turn` a cell, until it meets a shore.
void tread_trail(Plan& plan, Point from, double degrees, double turn) {
  const int length = std::min(plan.size.width, plan.size.height) / 2;
  Vec2 at = to_vec2(from);
  Point last = from;
  for (int step = 0; step < 2 * length; ++step) {
    const double wander = 45 * noise(plan.seed + 4, step / 11.0, degrees) * ease(0, 8, step);
    at = at + direction_of(degrees + turn * std::min(step / 2, 20) + wander) * 0.5;
    const Point next{round_to_int(at.x), round_to_int(at.y)};
    // Corners that touch only diagonally would leave the trail in beads.
    for (const Point corner : {Point{next.x, last.y}, next}) {
      if (plan.terrain.nearest(corner.x, corner.y) <= sand) return;
      if (plan.use.nearest(corner.x, corner.y) == LandUse::taken) continue;
      plan.terrain(corner.x, corner.y) = path;
    }
    last = next;
  }
}

void mend_shores(Grid<Terrain>& terrain) {
  for_each_in(terrain.bounds(), [&](int x, int y) {
    Terrain& here = terrain(x, y);
    const auto across_shore = [&](Terrain other) { return is_water(other) != is_water(here); };
    if (touches(terrain, x, y, across_shore)) here = is_water(here) ? shallow : sand;
  });
}

void mend_depths(Grid<Terrain>& terrain) {
  for_each_in(terrain.bounds(), [&](int x, int y) {
    const auto shallower = [](Terrain other) { return other == shallow; };
    if (terrain(x, y) == deep && touches(terrain, x, y, shallower)) terrain(x, y) = sea;
  });
}

/// Cobbles border only on paths, and the other covers only on grass.
void mend_covers(Grid<Terrain>& terrain) {
  for_each_in(terrain.bounds(), [&](int x, int y) {
    Terrain& here = terrain(x, y);
    if (here <= path || here == grass) return;
    const Terrain rim = here == cobbles ? path : grass;
    const auto foreign = [&](Terrain other) { return other != here && other != rim; };
    if (touches(terrain, x, y, foreign)) here = rim;
  });
}

}  // namespace

void cover_ground(Plan& plan) {
  tread_trail(plan, plan.bridge + Point{-8, 0}, 180, 2.5);
  tread_trail(plan, plan.bridge + Point{13, -14}, 255, -2);
  for_each_in(plan.terrain.bounds(), [&](int x, int y) {
    const auto tilled = [](Terrain other) { return other == soil; };
    if (plan.terrain(x, y) == grass && !touches(plan.terrain, x, y, tilled)) {
      plan.terrain(x, y) = cover_at(plan, x, y);
    }
  });
  mend_shores(plan.terrain);
  mend_depths(plan.terrain);
  mend_covers(plan.terrain);
}

}  // namespace rhomb::generator
