#include "light/cones.hpp"

#include <algorithm>
#include <span>

namespace rhomb::light {
namespace {

/// A shadow starts this far behind its face, so that the face does not shade itself.
constexpr double skin = 1.0 / 64;

Vec3 middle_of(const Quad& face) {
  return (face[0] + face[1] + face[2] + face[3]) * 0.25;
}

/// Its length is twice the area.
Vec3 normal_of(const Quad& face) {
  return cross(face[2] - face[0], face[3] - face[1]);
}

Cone cone_of(const Quad& face) {
  const Vec3 middle = middle_of(face);
  const auto inward = [&](Vec3 normal) {
    return unit(normal) * (dot(normal, middle) < 0 ? -1 : 1);
  };
  Cone cone{{inward(normal_of(face))}, 0};
  cone.distance = dot(cone.normals[0], middle) + skin;
  for (std::size_t i = 1; i < cone.normals.size(); ++i) {
    const Vec3 side = cross(face[i - 1], face[i % 4]);
    cone.normals[i] = dot(side, side) > 1e-12 ? inward(side) : cone.normals[0];
  }
  return cone;
}

bool hides(const Cone& cone, const Quad& face) {
  return std::ranges::all_of(face, [&](Vec3 corner) {
    return dot(cone.normals[0], corner) > cone.distance &&
           std::ranges::all_of(cone.normals,
                               [&](Vec3 normal) { return dot(normal, corner) > -skin; });
  });
}

}  // namespace

std::vector<Cone> cones_of(const std::vector<Quad>& faces) {
  constexpr std::size_t most_hiders = 24;
  std::vector<std::pair<double, std::size_t>> by_width;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const Vec3 middle = middle_of(faces[i]);
    const double volume = std::abs(dot(normal_of(faces[i]), middle));
    if (volume > 1e-6)
      by_width.emplace_back(dot(middle, middle) * std::sqrt(dot(middle, middle)) / volume, i);
  }
  std::ranges::sort(by_width);
  std::vector<Cone> cones;
  for (const auto& [narrowness, index] : by_width) {
    const Quad& face = faces[index];
    if (std::ranges::none_of(std::span(cones).first(std::min(cones.size(), most_hiders)),
                             [&](const Cone& cone) { return hides(cone, face); }))
      cones.push_back(cone_of(face));
  }
  return cones;
}

}  // namespace rhomb::light
