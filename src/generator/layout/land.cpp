#include "generator/layout/plan.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

/// At each corner, roughly how many cells it is to the water's edge. Negative in the water.
using Inland = Grid<float>;

Inland outline(Size size, std::uint64_t seed) {
  const double radius = std::min(size.width, size.height) / 2.0;
  const double feature = std::min(radius * 0.42, 220.0);
  const int octaves = radius > 100 ? 6 : 3;
  Inland inland({size.width + 1, size.height + 1});
  for_each_in(inland.bounds(), [&](int x, int y) {
    const double u = 2.0 * x / size.width - 1;
    const double v = 2.0 * y / size.height - 1;
    // Between a circle and the map's square, so that little of the map is empty sea.
    const double outward = std::sqrt(u * u + v * v - 0.55 * u * u * v * v);
    const double rough = fractal_noise(seed, x / feature, y / feature, octaves) * feature * 0.7;
    const double margin = std::min({x, y, size.width - x, size.height - y});
    const double coast = (0.85 - outward) * radius + rough - 6 * ease(9, 1, margin);
    const double lake = 20 * (0.62 - fractal_noise(seed + 1, x / 45.0, y / 45.0, 3));
    inland(x, y) = static_cast<float>(std::min(coast, lake + 20 * ease(50, 20, coast)));
  });
  return inland;
}

/// A short walk from the shore that faces the viewer.
Point choose_bridge(const Inland& inland, Size size, Random& random) {
  const int x = std::clamp(static_cast<int>(size.width * random.real(0.44, 0.52)),
                           3 - village_core.x, size.width - 3 - village_core.right());
  int shore = size.height;
  while (shore > 0 && inland(x + 7, shore) < 1) --shore;
  return {x, std::clamp(shore - 12, 3 - village_core.y,
                        std::max(3 - village_core.y, size.height - 20))};
}

void raise_around(Inland& inland, const Rect& area, Size size) {
  for_each_in(intersect(grown(area, 8), inland.bounds()), [&](int x, int y) {
    const int dx = std::max({area.x - x, x - area.right(), 0});
    const int dy = std::max({area.y - y, y - area.bottom(), 0});
    const double margin = std::min({x, y, size.width - x, size.height - y});
    const double raised = std::min(3.2 - std::sqrt(dx * dx + dy * dy), margin * 1.6 - 2.2);
    inland(x, y) = std::max(inland(x, y), static_cast<float>(raised));
  });
}

/// Turns a disc into water, and returns the corners around it.
Rect dig(Inland& inland, Vec2 centre, double radius) {
  const Rect middle{round_to_int(centre.x), round_to_int(centre.y), 1, 1};
  const Rect around = intersect(grown(middle, ceil_to_int(radius) + 1), inland.bounds());
  for_each_in(around, [&](int x, int y) {
    const Vec2 offset = to_vec2(Point{x, y}) - centre;
    if (offset.x * offset.x + offset.y * offset.y < radius * radius) inland(x, y) = -1;
  });
  return around;
}

/// It runs straight through the village, and bends toward -x beyond, away from the pier.
void dig_river(Inland& inland, Plan& plan, Random& random) {
  const std::uint64_t seed = random.bits();
  const auto follow = [&](double degrees, double side, int length, double widening) {
    Vec2 at = to_vec2(plan.bridge);
    for (int step = 0; step < 2 * length; ++step) {
      const double run = step / 2.0;
      const double bend = 34 + 62 * noise(seed, run / 6.5, degrees);
      const Rect banks = dig(inland, at, 1.45 + widening * ease(5, 20, run));
      if (widening == 0 || run < 6) plan.river.fill(banks, 1);
      at = at + direction_of(degrees + side * bend * ease(6, 10, run)) * 0.5;
    }
    return at;
  };
  follow(90, 0.5, plan.size.height - plan.bridge.y + 8, 1.2);
  const int length = std::max(8, plan.bridge.y * 2 / 5 + 3);
  const Vec2 spring = follow(270, -1, length, 0);
  if (length < 17) return;
  for (int pool = 0; pool < 4; ++pool) {
    plan.river.fill(dig(inland, spring + direction_of(random.real(120, 330)) * 2, 2.6), 1);
  }
}

/// In cells, to the nearest corner for which `is_goal(x, y)`.
template <typename Test>
Grid<float> distance_to(Size size, const Test& is_goal) {
  Grid<float> distance(size);
  for_each_in(distance.bounds(), [&](int x, int y) { distance(x, y) = is_goal(x, y) ? 0 : 1e4F; });
  limit_slope(distance, 1);
  return distance;
}

/// The water deepens with the distance from land, and the sand is as wide as the beach there.
void lay_terrain(Plan& plan, const Inland& inland, std::uint64_t seed) {
  const Rect interior = grown(inland.bounds(), -2);
  const auto dry = [&](int x, int y) { return inland(x, y) >= 0 && interior.contains({x, y}); };
  const Grid<float> offshore = blurred(distance_to(inland.size(), dry), 1);
  const Grid<float> ashore =
      distance_to(inland.size(), [&](int x, int y) { return !dry(x, y) && plan.river(x, y) == 0; });
  plan.terrain = Grid<Terrain>(inland.size(), Terrain::deep);
  for_each_in(grown(inland.bounds(), -1), [&](int x, int y) {
    const double width = 1 + 0.55 * noise(seed, x / 8.0, y / 8.0);
    const int margin = std::min({x, y, plan.size.width - x, plan.size.height - y});
    const double depth = offshore(x, y) + 4 * ease(4, 0, margin);
    if (dry(x, y)) {
      const bool settled = grown(village_core, 2).moved(plan.bridge).contains({x, y});
      plan.terrain(x, y) =
          ashore(x, y) < (settled ? 1.5 : width * 2.2) ? Terrain::sand : Terrain::grass;
    } else if (depth < 1 + 2.2 * width || plan.river(x, y) != 0) {
      plan.terrain(x, y) = Terrain::shallow;
    } else if (depth < 3 + 3.5 * width) {
      plan.terrain(x, y) = Terrain::sea;
    }
  });
}

}  // namespace

Plan raise_land(Size size, std::uint64_t seed) {
  constexpr Point cove{7, 16};
  Random random(seed);
  Inland inland = outline(size, random.bits());
  Plan plan{size, scramble(seed), choose_bridge(inland, size, random)};
  raise_around(inland, village_core.moved(plan.bridge), size);
  inland = blurred(inland, 1);
  dig(inland, to_vec2(plan.bridge + cove), 4.8);
  plan.river = Grid<std::uint8_t>(inland.size());
  dig_river(inland, plan, random);
  lay_terrain(plan, inland, random.bits());
  plan.use = Grid<LandUse>(size);
  return plan;
}

}  // namespace rhomb::generator
