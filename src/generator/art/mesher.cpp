#include "generator/art/mesher.hpp"

#include <map>
#include <utility>

#include "core/convex_polygon.hpp"
#include "core/numbers.hpp"
#include "generator/art/ray_caster.hpp"

namespace rhomb::generator {
namespace {

/// In a solid's own cube.
using Polygon = std::vector<Vec3>;

/// The part of one of a solid's planes that is within the others.
Polygon face_on(const HalfSpace& own, const std::vector<HalfSpace>& all) {
  const Vec3 middle = own.normal * (own.distance / dot(own.normal, own.normal));
  const Vec3 u =
      unit(cross(own.normal, std::abs(own.normal.x) < 0.5 ? Vec3{1, 0, 0} : Vec3{0, 1, 0})) * 4;
  const Vec3 v = cross(unit(own.normal), u);
  Polygon polygon{middle + u, middle + v, middle - u, middle - v};
  for (const HalfSpace& other : all) {
    if (&other != &own)
      clip(
          std::exchange(polygon, {}),
          [&](Vec3 place) { return other.distance - dot(other.normal, place); }, polygon);
  }
  return polygon;
}

/// An octahedron, with each face cut in four for each doubling of its size.
std::vector<Polygon> faces_of_ball(double radius) {
  std::vector<Polygon> faces;
  for (const Vec3 corner : Bounds3{{-1, -1, -1}, {1, 1, 1}}.corners()) {
    faces.push_back({{corner.x, 0, 0}, {0, corner.y, 0}, up(corner.z)});
    if (corner.x * corner.y * corner.z < 0) std::ranges::reverse(faces.back());
  }
  for (const double least : {0.054, 0.12}) {
    for (const Polygon& face : radius > least ? std::exchange(faces, {}) : std::vector<Polygon>()) {
      const Polygon middles{unit(face[0] + face[1]), unit(face[1] + face[2]),
                            unit(face[2] + face[0])};
      for (std::size_t i = 0; i < 3; ++i)
        faces.push_back({face[i], middles[i], middles[(i + 2) % 3]});
      faces.push_back(middles);
    }
  }
  return faces;
}

std::vector<Polygon> faces_of(const Primitive& solid) {
  if (solid.faces.empty())
    return faces_of_ball(std::min(length_of(solid.axes[0]), length_of(solid.axes[1])));
  std::vector<Polygon> faces;
  for (const HalfSpace& own : solid.faces) faces.push_back(face_on(own, solid.faces));
  std::erase_if(faces, [](const Polygon& face) {
    return face.size() < 3 || length_of(area_vector(face)) < 1e-6;
  });
  return faces;
}

class Mesher {
 public:
  explicit Mesher(const TileModel& model)
      : solids_(model.shape.solids()),
        base_{model.box.middle().x, model.box.middle().y, model.box.low.z} {
    solids_.insert(solids_.end(), model.shape.far_solids().begin(), model.shape.far_solids().end());
    for (const Primitive& solid : solids_) {
      if (!solid.faces.empty())
        hiders_.push_back({&solid, SolidFrame(solid),
                           Affine{solid.axes, solid.centre}.around({{-1, -1, -1}, {1, 1, 1}})});
    }
    for (const Primitive& solid : solids_) add(solid);
  }

  ModelMesh mesh;

 private:
  struct Hider {
    const Primitive* solid;
    SolidFrame frame;
    Bounds3 bounds;
  };

  /// It is under the ground, or within one other solid.
  [[nodiscard]] bool is_hidden(const Polygon& face) const {
    const Vec3 out = unit(area_vector(face)) * 1e-3;
    if (std::ranges::all_of(face, [&](Vec3 corner) { return corner.z + out.z < 0; })) return true;
    return std::ranges::any_of(hiders_, [&](const Hider& hider) {
      return hider.bounds.is_within(1e-6, face[0] + out) &&
             std::ranges::all_of(face, [&](Vec3 corner) {
               const Vec3 own = hider.frame.point(corner + out);
               return std::ranges::all_of(hider.solid->faces, [&](const HalfSpace& side) {
                 return dot(side.normal, own) < side.distance + 1e-6;
               });
             });
    });
  }

  void add(const Primitive& solid) {
    const Affine placement{solid.axes, solid.centre};
    const bool is_ball = solid.faces.empty();
    MeshPart& part = solid.paint.glow > 0.5 ? mesh.glowing : is_ball ? mesh.smooth : mesh.flat;
    const std::vector<Polygon> faces = faces_of(solid);
    // A coarse ball is made wider, to keep its bulk.
    const Vec3 bulk = is_ball && faces.size() == 8 ? Vec3{1.25, 1.25, 1} : Vec3{1, 1, 1};
    std::map<std::array<int, 3>, std::uint32_t> known;
    for (Polygon face : faces) {
      if (placement.determinant() < 0) std::ranges::reverse(face);
      Polygon placed;
      for (const Vec3 corner : face) placed.push_back(placement(corner * bulk));
      if (is_hidden(placed)) continue;
      const auto index_of = [&](std::size_t i) {
        const auto [entry, is_new] =
            known.try_emplace({round_to_int(face[i].x * 4096), round_to_int(face[i].y * 4096),
                               round_to_int(face[i].z * 4096)},
                              static_cast<std::uint32_t>(part.vertices.size()));
        if (is_new)
          part.vertices.push_back(
              {placed[i] - base_,
               unit(unit(placement.for_normals().turned(face[i])) + solid.paint.facing),
               solid.paint.color});
        return entry->second;
      };
      for (std::size_t i = 2; i < face.size(); ++i) {
        const std::array corners{index_of(0), index_of(i - 1), index_of(i)};
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[0] != corners[2])
          part.indices.insert(part.indices.end(), corners.begin(), corners.end());
      }
    }
  }

  std::vector<Primitive> solids_;
  std::vector<Hider> hiders_;
  Vec3 base_;
};

}  // namespace

ModelMesh mesh_of(const TileModel& model) {
  return Mesher(model).mesh;
}

}  // namespace rhomb::generator
