#pragma once

#include <array>
#include <string_view>

#include "rhomb/draw_list.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::art {

/// As Aseprite numbers them.
enum class LayerBlend : std::uint8_t {
  normal,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hue,
  saturation,
  color,
  luminosity,
  addition,
  subtract,
  divide,
};

/// As its JSON names them.
inline constexpr std::array<std::string_view, 19> layer_blend_names{
    "normal",         "multiply",    "screen",     "overlay",        "darken",
    "lighten",        "color_dodge", "color_burn", "hard_light",     "soft_light",
    "difference",     "exclusion",   "hsl_hue",    "hsl_saturation", "hsl_color",
    "hsl_luminosity", "addition",    "subtract",   "divide"};

/// Draws a layer over those under it as Aseprite does. That has more modes than a `DrawList`, and
/// another rule where both are translucent.
void blend_layer(const DrawList& layer, LayerBlend mode, Surface& under, Renderer& renderer);

}  // namespace rhomb::art
