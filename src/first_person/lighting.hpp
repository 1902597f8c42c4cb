#pragma once

#include "first_person/layer_memory.hpp"
#include "first_person/scene.hpp"

namespace rhomb::first_person {

/// Lights each pixel of a layer by its place in the world.
void light_layer(const Scene& scene, const Layer& layer, const Kernels& kernels);
/// Lights a canvas instead, which has the layer's area. The layer's colours are lost.
void light_canvas(const Scene& scene, const Layer& layer, const Canvas& canvas,
                  std::vector<std::uint32_t>& spare, const Kernels& kernels);

}  // namespace rhomb::first_person
