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
    const double rough = fractal_noise(seed, x / feature, y / feature, octaves) * feature * 0.62;
    const double margin = std::min({x, y, size.width - x, size.height - y});
    inland(x, y) = static_cast<float>(
        std::min((0.82 - outward) * radius + rough, margin - 3.2 + rough * 0.12));
  });
  return inland;
}

/// A short walk from the shore that faces the viewer.
Point choose_bridge(const Inland& inland, Size size, Random& random) {
  const int x = std::clamp(static_cast<int>(size.width * random.real(0.44, 0.52)),
                           3 - village_core.x, size.width - 3 - village_core.right());
  int shore = size.height;
  while (shore > 0 && inland(x + 7, shore) < 1) --shore;
  return {x, std::clamp(shore - 12, 3 - village_core.y, size.height - 7 - village_core.bottom())};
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

/// Inland water is shallow and has steep banks, so its beaches are narrow.
void dig(Inland& inland, Vec2 centre, double radius) {
  const Rect around =
      grown({round_to_int(centre.x), round_to_int(centre.y), 1, 1}, ceil_to_int(radius) + 3);
  for_each_in(intersect(around, inland.bounds()), [&](int x, int y) {
    const Vec2 offset = to_vec2(Point{x, y}) - centre;
    const double beyond = std::sqrt(offset.x * offset.x + offset.y * offset.y) - radius;
    if (beyond > 1) return;
    inland(x, y) = std::min(inland(x, y), static_cast<float>(beyond * (beyond > 0 ? 4 : 1)));
  });
}

/// It runs straight through the village, and bends toward -x beyond, away from the pier.
void dig_river(Inland& inland, const Plan& plan, Random& random) {
  const std::uint64_t seed = random.bits();
  const auto follow = [&](double degrees, double side, int length, double widening) {
    Vec2 at = to_vec2(plan.bridge);
    for (int step = 0; step < 2 * length; ++step) {
      const double run = step / 2.0;
      const double bend = 34 + 62 * noise(seed, run / 6.5, degrees);
      dig(inland, at, 1.45 + widening * ease(5, 20, run));
      at = at + direction_of(degrees + side * bend * ease(6, 10, run)) * 0.5;
    }
    return at;
  };
  follow(90, 0.5, plan.size.height - plan.bridge.y + 8, 1.2);
  const int length = std::max(8, plan.bridge.y * 2 / 5 + 3);
  const Vec2 spring = follow(270, -1, length, 0);
  if (length < 16) return;
  for (int pool = 0; pool < 4; ++pool) {
    dig(inland, spring + direction_of(random.real(120, 330)) * 2, 2.6);
  }
}

Terrain terrain_at(double inland, double width) {
  if (inland < -1.2 - 2 * width) return Terrain::deep;
  if (inland < 0) return Terrain::shallow;
  return inland < std::min(width * 1.7, 2.5) ? Terrain::sand : Terrain::grass;
}

}  // namespace

Plan raise_land(Size size, std::uint64_t seed) {
  Random random(seed);
  Inland inland = outline(size, random.bits());
  Plan plan{size, scramble(seed), choose_bridge(inland, size, random)};
  raise_around(inland, village_core.moved(plan.bridge), size);
  dig_river(inland, plan, random);

  const std::uint64_t beach_seed = random.bits();
  plan.terrain = Grid<Terrain>(inland.size(), Terrain::deep);
  for_each_in(grown(inland.bounds(), -1), [&](int x, int y) {
    const bool rim = !grown(inland.bounds(), -2).contains({x, y});
    const double level = rim ? std::min(inland(x, y), -0.1F) : inland(x, y);
    plan.terrain(x, y) = terrain_at(level, 1 + 0.8 * noise(beach_seed, x / 9.0, y / 9.0));
  });
  plan.use = Grid<Use>(size);
  return plan;
}

}  // namespace rhomb::generator
