#pragma once

#include "first_person/layer_memory.hpp"
#include "first_person/scene.hpp"

namespace rhomb::first_person {

/// Lights each pixel of a layer by its place in the world.
void light_layer(const Scene& scene, const Layer& layer, const Kernels& kernels);
/// Lights the same pixels of a canvas instead.
void light_canvas(const Scene& scene, const Layer& layer, const BandBuffer& canvas,
                  const Kernels& kernels);

}  // namespace rhomb::first_person
