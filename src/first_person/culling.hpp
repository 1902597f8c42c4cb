#pragma once

#include "first_person/scene.hpp"

// How batches get their bounds, and into a scene.
namespace rhomb::first_person {

inline Batch batch_of(Batch::Kind kind, std::size_t number, bool blends = false) {
  return {{}, 0, static_cast<std::uint32_t>(number), kind, blends};
}

/// Gives a batch that lies among some places in clip space its bounds, if any of it may show.
void locate(const Projection& projection, std::span<const Vec3> places, Batch& batch);
/// These add it unless none of it may show.
void add_batch(Scene& scene, Batch batch, std::span<const Vec3> places);
void add_batch(Scene& scene, const Batch& batch, const Bounds3& box);

}  // namespace rhomb::first_person
