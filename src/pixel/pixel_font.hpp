#pragma once

#include <string_view>

#include "rhomb/draw_list.hpp"

/// A built-in font of printable ASCII, for read-outs that must not depend on what is installed.
namespace rhomb::pixel_font {

/// Of each letter, with the space to the next.
constexpr Size letter_size{6, 9};

/// A frame for each letter, from the space to the tilde. Its last row is under the baseline.
const Sprite& letters();

/// One line. Any other character shows as a question mark.
void draw(DrawList& list, std::string_view text, Point corner, Color color, int zoom = 1);

}  // namespace rhomb::pixel_font
