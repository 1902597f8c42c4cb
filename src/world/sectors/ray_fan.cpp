#include "world/sectors/ray_fan.hpp"

#include "core/extent.hpp"

namespace rhomb::world {

void cast_ray(const Sectors& sectors, int convex, Position eye, Vec2 direction,
              std::vector<SectorId>& found) {
  /// The slopes that reach a piece.
  struct Beam {
    int convex;
    double low;
    double high;
  };
  const auto to_right = [&](Vec2 point) { return direction.x * point.y - direction.y * point.x; };
  std::vector<Beam> beams{{convex, -Extent::endless, Extent::endless}};
  while (!beams.empty()) {
    const Beam beam = beams.back();
    beams.pop_back();
    found.push_back(sectors.sector_of(beam.convex));
    const std::span<const Convex::Edge> rim = sectors.edges_of(beam.convex);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const Vec2 from = from_eye(rim[i].from, eye);
      const Vec2 to = from_eye(rim[(i + 1) % rim.size()].from, eye);
      if (to_right(from) > 0 || to_right(to) <= 0) continue;
      const double distance =
          std::max((from.x * to.y - from.y * to.x) / (to_right(to) - to_right(from)), 1e-9);
      const auto slope = [&](Fixed z) { return static_cast<double>((z - eye.z).raw()) / distance; };
      const Room& own = sectors.room_of(beam.convex);
      for (const int next : sectors.openings_of(rim[i])) {
        const Room& beyond = sectors.room_of(next);
        const double low = std::max(beam.low, slope(std::max(own.floor, beyond.floor)));
        const double high = std::min(beam.high, slope(std::min(own.ceiling, beyond.ceiling)));
        if (low < high) beams.push_back({next, low, high});
      }
    }
  }
}

}  // namespace rhomb::world
