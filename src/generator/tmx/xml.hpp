#pragma once

#include "formats/tiled/write_xml.hpp"
#include "generator/art/picture.hpp"

namespace rhomb::generator {

using tiled::add_flag;
using tiled::add_int_property;
using tiled::add_property;
using tiled::number_text;
using tiled::reference_to;
using tiled::save_xml;
using tiled::set_attribute;

inline std::string color_text(Rgb color) {
  return tiled::color_text(to_color(color));
}

}  // namespace rhomb::generator
