#include "light/sector_casters.hpp"

#include <algorithm>

namespace rhomb::light {
namespace {

using world::Convex;
using world::Room;

bool comes_within(Vec3 from, Vec3 to, double radius) {
  const Vec3 run = to - from;
  const Vec3 nearest = from + run * std::clamp(-dot(from, run) / (dot(run, run) + 1e-12), 0.0, 1.0);
  return dot(nearest, nearest) < radius * radius;
}

class SectorFaces {
 public:
  SectorFaces(const world::Sectors& sectors, Position lamp, Fixed radius, std::vector<Quad>& faces)
      : sectors_(sectors), lamp_(lamp), radius_(radius), faces_(faces) {}

  void add(int convex) {
    const Room& room = sectors_.shown_room_of(convex);
    const std::span<const Convex::Edge> rim = sectors_.edges_of(convex);
    if (room.is_shut()) return;
    bool is_near = sectors_.holds(convex, lamp_);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const Vec3 from = corner(rim[i], lamp_.z);
      const Vec3 to = corner(rim[(i + 1) % rim.size()], lamp_.z);
      if (!comes_within(from, to, radius_.to_double())) continue;
      is_near = true;
      add_walls(room, rim[i], from, to);
    }
    if (is_near && room.floor > lamp_.z) add_level(rim, room.floor);
    if (is_near && room.ceiling < lamp_.z && room.ceiling_material != world::sky_material)
      add_level(rim, room.ceiling);
  }

 private:
  [[nodiscard]] Vec3 corner(const Convex::Edge& edge, Fixed z) const {
    return to_vec3(world::position_of(edge.from, z) - lamp_);
  }

  /// From either side: light that comes down through a ledge leaves by its riser.
  void add_walls(const Room& room, const Convex::Edge& edge, Vec3 from, Vec3 to) {
    const auto add = [&](Fixed low, Fixed high) {
      const Vec3 base = up((low - lamp_.z).to_double());
      const Vec3 top = up((high - lamp_.z).to_double());
      if (low < high) faces_.push_back({from + base, to + base, to + top, from + top});
    };
    Fixed low = room.floor;
    bool is_open_above = false;
    for (const int next : sectors_.openings_of(edge)) {
      const Room& beyond = sectors_.shown_room_of(next);
      if (beyond.is_shut()) continue;
      add(low, std::min(beyond.floor, room.ceiling));
      low = std::max(low, beyond.ceiling);
      is_open_above = room.ceiling_material == world::sky_material &&
                      beyond.ceiling_material == world::sky_material;
    }
    if (!is_open_above) add(low, room.ceiling);
  }

  void add_level(std::span<const Convex::Edge> rim, Fixed z) {
    if (std::max(z - lamp_.z, lamp_.z - z) >= radius_) return;
    for (std::size_t i = 1; i + 1 < rim.size(); i += 2) {
      faces_.push_back({corner(rim[0], z), corner(rim[i], z), corner(rim[i + 1], z),
                        corner(rim[std::min(i + 2, rim.size() - 1)], z)});
    }
  }

  const world::Sectors& sectors_;
  Position lamp_;
  Fixed radius_;
  std::vector<Quad>& faces_;
};

}  // namespace

void add_sector_faces(const world::Sectors& sectors, Position lamp, Fixed radius,
                      std::vector<Quad>& faces) {
  SectorFaces found(sectors, lamp, radius, faces);
  sectors.index.for_each_near({lamp - Offset{radius, radius}, lamp + Offset{radius, radius}},
                              [&](std::uint32_t convex) { found.add(static_cast<int>(convex)); });
}

}  // namespace rhomb::light
