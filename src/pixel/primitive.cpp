#include "pixel/primitive.hpp"

#include <cmath>

#include "core/extent.hpp"
#include "core/vec3.hpp"

namespace rhomb {
namespace {

/// Nothing that is nearer is sure to be drawn.
constexpr double near_plane = 1e-5;
/// An opaque polygon is so many pixels larger all round. That closes the cracks which rounding
/// leaves where one edge meets two shorter ones.
constexpr double overlap = 1.0 / 64;

using Quad = std::array<const ClipVertex*, 4>;

/// The pixels whose middles it may cover, and its nearest and farthest inverse depths.
Rect bounds_of(const std::array<Vec3, 4>& places, const Rect& frame, Primitive& made) {
  Extent pixels;
  double nearest = 0;
  double farthest = Extent::endless;
  const auto add = [&](Vec3 place) {
    const double inverse = 1 / place.z;
    pixels.add(Vec2{place.x * inverse, place.y * inverse});
    nearest = std::max(nearest, inverse);
    farthest = std::min(farthest, inverse);
  };
  for (std::size_t i = 0; i < 4; ++i) {
    const Vec3 here = places[i];
    const Vec3 next = places[(i + 1) % 4];
    if (here.z >= near_plane) add(here);
    if ((here.z < near_plane) != (next.z < near_plane)) {
      const Vec3 crossing = here + (next - here) * ((near_plane - here.z) / (next.z - here.z));
      add({crossing.x, crossing.y, near_plane});
    }
  }
  if (nearest == 0) return {};
  made.nearest = static_cast<float>(nearest);
  made.farthest = static_cast<float>(farthest);
  const auto edge = [](double pixel, int most) {
    return static_cast<int>(std::clamp(pixel + 0.5, 0.0, 1.0 * most));
  };
  return Rect::from_edges(
      edge(pixels.low.x - overlap, frame.width), edge(pixels.low.y - overlap, frame.height),
      edge(pixels.high.x + overlap, frame.width), edge(pixels.high.y + overlap, frame.height));
}

ScreenPlane from_pixel(Vec3 plane, Point first) {
  return {static_cast<float>(plane.z + plane.x * (first.x + 0.5) + plane.y * (first.y + 0.5)),
          static_cast<float>(plane.x), static_cast<float>(plane.y)};
}

// An edge is the plane through it and the eye, so no polygon has to be clipped. The same planes
// weigh the corners of a triangle.
void add_quad(const Quad& quad, const Paint& paint, bool is_two_sided, const Rect& clip,
              PrimitiveList& list) {
  std::array<Vec3, 4> places;
  std::ranges::transform(quad, places.begin(), [&](const ClipVertex* corner) {
    return Vec3{corner->x, corner->y, list.is_parallel ? 1 : corner->w};
  });
  std::array<Vec3, 4> edges;
  for (std::size_t i = 0; i < 4; ++i) edges[i] = cross(places[i], places[(i + 1) % 4]);
  const double first_half = dot(edges[0], places[2]);
  const double second_half = quad[2] == quad[3] ? 0 : dot(edges[2], places[0]);
  const std::size_t first = std::abs(first_half) >= std::abs(second_half) ? 0 : 2;
  const double volume = first == 0 ? first_half : second_half;
  if (!((is_two_sided ? std::abs(volume) : volume) > (list.is_parallel ? 1e-6 : 1e-20))) return;

  Primitive made;
  const Rect bounds = bounds_of(places, list.frame, made);
  if (intersect(bounds, clip).empty()) return;
  for (std::size_t i = 0; i < 4; ++i) {
    Vec3 edge = volume > 0 ? edges[i] : edges[i] * -1;
    if (!paint.blends) edge.z += overlap * (std::abs(edge.x) + std::abs(edge.y));
    made.edges[i] = from_pixel(edge, {});
  }
  const ClipVertex& a = *quad[first];
  const ClipVertex& b = *quad[first + 1];
  const ClipVertex& c = *quad[2 - first];
  const double inverse = 1 / volume;
  const Vec3 of_a = edges[first + 1] * inverse;
  const Vec3 of_b = cross(places[2 - first], places[first]) * inverse;
  const Vec3 of_c = edges[first] * inverse;
  const Vec3 of_all = of_a + of_b + of_c;
  const auto plane = [&](double at_a, double at_b, double at_c, bool repeats) {
    // Far from the world's middle, whole repeats would leave no bits for the texels.
    const double whole = repeats ? std::floor(at_a) : 0;
    return from_pixel(of_all * (at_a - whole) + of_b * (at_b - at_a) + of_c * (at_c - at_a),
                      bounds.corner());
  };
  made.inverse_depth = from_pixel(of_all, bounds.corner());
  if (list.is_parallel) {
    made.inverse_depth = plane(a.w, b.w, c.w, false);
    const auto [least, most] = std::minmax({quad[0]->w, quad[1]->w, quad[2]->w, quad[3]->w});
    made.farthest = static_cast<float>(least);
    made.nearest = static_cast<float>(most);
  }
  made.u = plane(a.uv.x, b.uv.x, c.uv.x, paint.repeats[0]);
  made.v = plane(a.uv.y, b.uv.y, c.uv.y, paint.repeats[1]);
  made.shade = plane(a.shade, b.shade, c.shade, false);
  made.even_shade = a.shade == b.shade && a.shade == c.shade ? static_cast<float>(a.shade) : -1;
  made.paint = paint;
  list.primitives.push_back(made);
  list.bounds.push_back(bounds);
}

}  // namespace

void PrimitiveList::add(std::span<const ClipVertex> corners, const Paint& paint, bool is_two_sided,
                        const Rect& clip) {
  for (std::size_t i = 1; i + 1 < corners.size(); i += 2) {
    add_quad({corners.data(), &corners[i], &corners[i + 1],
              &corners[std::min(i + 2, corners.size() - 1)]},
             paint, is_two_sided, clip, *this);
  }
}

}  // namespace rhomb
