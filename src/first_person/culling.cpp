#include "first_person/culling.hpp"

namespace rhomb::first_person {

void locate(const Projection& projection, std::span<const Vec3> places, Batch& batch) {
  constexpr double nearest = 1e-6;
  const Vec2 size = to_vec2(projection.size);
  double distance = Extent::endless;
  unsigned outside = ~0U;
  for (const Vec3 place : places) {
    distance = std::min(distance, place.z);
    outside &= (place.x < -place.z ? 1U : 0) | (place.x > (size.x + 1) * place.z ? 2U : 0) |
               (place.y < -place.z ? 4U : 0) | (place.y > (size.y + 1) * place.z ? 8U : 0) |
               (place.z <= 0 ? 16U : 0);
  }
  if (outside != 0 || distance > projection.reach) return;
  // What reaches behind the eye may show anywhere.
  batch.bounds = Rect::at({}, projection.size);
  batch.distance = static_cast<float>(std::max(distance, nearest));
  if (distance > nearest) {
    Extent pixels;
    for (const Vec3 place : places) pixels.add(Vec2{place.x, place.y} * (1 / place.z));
    batch.bounds = intersect(batch.bounds, pixels.grown(1.0 / 16).pixels());
  }
}

void add_batch(Scene& scene, Batch batch, std::span<const Vec3> places) {
  locate(scene.projection, places, batch);
  if (!batch.bounds.empty()) scene.batches.push_back(batch);
}

void add_batch(Scene& scene, const Batch& batch, const Bounds3& box) {
  const Projection& projection = scene.projection;
  const Vec3 size = box.high - box.low;
  std::array<Vec3, 8> corners{projection.clip(box.low - to_vec3(projection.eye))};
  std::size_t count = 1;
  for (const Vec3 edge : {Vec3{size.x, 0, 0}, Vec3{0, size.y, 0}, up(size.z)}) {
    const Vec3 step = projection.clip(edge);
    for (std::size_t i = 0; i < count; ++i) corners[count + i] = corners[i] + step;
    count *= 2;
  }
  add_batch(scene, batch, corners);
}

}  // namespace rhomb::first_person
