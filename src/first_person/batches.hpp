#pragma once

#include "first_person/marker.hpp"
#include "first_person/scene.hpp"
#include "pixel/primitive.hpp"

namespace rhomb::first_person {

/// Of a billboard, in clip space, clockwise from its top left. It is a little nearer than its foot.
std::array<ClipVertex, 4> corners_of(const Projection& projection, const Prop& prop);

/// It takes a polygon in clip space.
using Sink = std::function<void(std::span<const ClipVertex>, const Paint&, bool is_two_sided)>;

/// A mesh has none.
void for_each_polygon(const Scene& scene, const Batch& batch, Marker& marker, const Sink& sink);

}  // namespace rhomb::first_person
