#pragma once

#include "formats/gltf/materials.hpp"

namespace rhomb::gltf {

/// It has no triangles if it is of a kind that is not drawn.
mesh::Part read_primitive(const tinygltf::Primitive& primitive, const Material& material,
                          Document& document);

}  // namespace rhomb::gltf
