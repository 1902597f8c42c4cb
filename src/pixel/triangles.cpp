#include "pixel/triangles.hpp"

#include "core/extent.hpp"

namespace rhomb {

Vec3 normal_at(const MeshDraw& draw, Point pixel, bool is_parallel) {
  // The rasteriser's triangles are a little larger, so the one that is missed by least counts too.
  constexpr double slack = 1.0 / 32;
  const Vec3 sample{pixel.x + 0.5, pixel.y + 0.5, 1};
  std::pair best(-Extent::endless, 0.0);
  Vec3 normal = up(1);
  for (const TrianglePacket& packet : draw.mesh->packets) {
    for (std::size_t lane = 0; lane < TrianglePacket::size; ++lane) {
      std::array<Vec3, 3> seen;
      std::array<double, 3> nearness{1, 1, 1};
      for (std::size_t i = 0; i < 3; ++i) {
        seen[i] = draw.to_clip(packet.place(lane, i));
        if (is_parallel) std::swap(seen[i].z, nearness[i]);
      }
      const double volume = dot(seen[0], cross(seen[1], seen[2]));
      if (std::abs(volume) < 1e-12) continue;
      std::pair own(0.0, 0.0);
      for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = cross(seen[(i + 1) % 3], seen[(i + 2) % 3]) * (1 / volume);
        const double weight = dot(edge, sample);
        own = {std::min(own.first, weight / (std::abs(edge.x) + std::abs(edge.y) + 1e-30) + slack),
               own.second + weight * nearness[i]};
      }
      if (own <= best) continue;
      best = own;
      const Vec3 first = packet.place(lane, 0);
      normal = cross(packet.place(lane, 1) - first, packet.place(lane, 2) - first);
      normal =
          normal * (((volume > 0) != draw.is_mirrored ? 1 : -1) / (length_of(normal) + 1e-300));
    }
  }
  return normal;
}

}  // namespace rhomb
