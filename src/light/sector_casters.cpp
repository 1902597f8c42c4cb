#include "light/sector_casters.hpp"

#include "geometry/sectors.hpp"

namespace rhomb::light {
namespace {

using geometry::Polygon;

/// A wall does so from either side, since light that comes down through a ledge leaves by its
/// riser; so its outside need not. A floor, a ceiling or a roof does only from behind.
bool casts(const Polygon& polygon, Vec3 lamp, double radius) {
  if (polygon.kind == Polygon::Kind::sky || !polygon.is_solid) return false;
  const Vec3 normal = polygon.normal();
  const double ahead = dot(normal, lamp - polygon.corners[0].place);
  return std::abs(ahead) < radius &&
         (geometry::is_upright(normal) ? polygon.kind != Polygon::Kind::outside : ahead < 0) &&
         geometry::bounds_of(polygon).is_within(radius, lamp);
}

}  // namespace

void add_polygon(const Polygon& polygon, Vec3 lamp, std::vector<Quad>& faces) {
  const auto corner = [&](std::size_t i) {
    return polygon.corners[std::min(i, polygon.corners.size() - 1)].place - lamp;
  };
  for (std::size_t i = 1; i + 1 < polygon.corners.size(); i += 2)
    faces.push_back({corner(0), corner(i), corner(i + 1), corner(i + 2)});
}

void add_sector_faces(const WorldState& world, Position lamp, Fixed radius,
                      std::vector<Quad>& faces) {
  const Vec3 origin = to_vec3(lamp);
  const double reach = radius.to_double();
  const bool has_country = world.has_country();
  const geometry::Visit add = [&](const Polygon& polygon) {
    if (casts(polygon, origin, reach)) add_polygon(polygon, origin, faces);
  };
  world.sectors.index.for_each_near(
      {lamp - Offset{radius, radius}, lamp + Offset{radius, radius}}, [&](std::uint32_t number) {
        const int piece = static_cast<int>(number);
        if (geometry::bounds_of_piece(world, piece, has_country).is_within(reach, origin))
          geometry::add_piece(world, {}, piece, has_country, add);
      });
}

}  // namespace rhomb::light
