#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/element.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb::tiled {

/// The bytes of base64 text, which may hold white space. Throws an `Error` about `element`.
std::string decode_base64(std::string text, const Element& element, std::string_view owner);

/// The global tile ids of `size` cells, row by row, or none at all. `block` is a layer's `data` or
/// one of its chunks, and `layer` names the layer in a message.
std::vector<std::uint32_t> decode_cells(const Element& data, const Element& block, Size size,
                                        std::string_view layer);

}  // namespace rhomb::tiled
