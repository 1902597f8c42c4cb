#include "formats/art/layer_blend.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"

namespace rhomb::art {
namespace {

/// From 0 to 1, and not premultiplied.
using Channels = std::array<double, 3>;

double hard_lit(double under, double over) {
  return over < 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
}

double soft_lit(double under, double over) {
  const double lit = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
  return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lit - under);
}

/// At most 1, and 0 for none of nothing.
double share(double part, double whole) {
  return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
}

double mixed(LayerBlend mode, double under, double over) {
  using enum LayerBlend;
  switch (mode) {
    case multiply:
      return under * over;
    case screen:
      return under + over - under * over;
    case overlay:
      return hard_lit(over, under);  // NOLINT(readability-suspicious-call-argument)
    case darken:
      return std::min(under, over);
    case lighten:
      return std::max(under, over);
    case color_dodge:
      return share(under, 1 - over);
    case color_burn:
      return 1 - share(1 - under, over);
    case hard_light:
      return hard_lit(under, over);
    case soft_light:
      return soft_lit(under, over);
    case difference:
      return std::abs(under - over);
    case exclusion:
      return under + over - 2 * under * over;
    case addition:
      return std::min(under + over, 1.0);
    case subtract:
      return std::max(under - over, 0.0);
    case divide:
      return share(under, over);
    default:
      return over;
  }
}

double brightness_of(const Channels& color) {
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

/// It is paled where it would be out of range.
Channels as_bright_as(Channels color, const Channels& model) {
  const double level = brightness_of(model);
  const double more = level - brightness_of(color);
  const auto [least, most] = std::ranges::minmax(color);
  const double kept = std::min(least + more < 0 ? share(level, level - least - more) : 1,
                               most + more > 1 ? share(1 - level, most + more - level) : 1);
  for (double& channel : color) channel = level + (channel + more - level) * kept;
  return color;
}

Channels as_vivid_as(Channels color, const Channels& model) {
  const auto [least, most] = std::ranges::minmax(color);
  for (double& channel : color)
    channel =
        share(channel - least, most - least) * (std::ranges::max(model) - std::ranges::min(model));
  return color;
}

Channels mixed(LayerBlend mode, const Channels& under, const Channels& over) {
  if (mode == LayerBlend::hue) return as_bright_as(as_vivid_as(over, under), under);
  if (mode == LayerBlend::saturation) return as_bright_as(as_vivid_as(under, over), under);
  if (mode == LayerBlend::color) return as_bright_as(over, under);
  if (mode == LayerBlend::luminosity) return as_bright_as(under, over);
  return {mixed(mode, under[0], over[0]), mixed(mode, under[1], over[1]),
          mixed(mode, under[2], over[2])};
}

/// The colour that comes to the same when it is laid on plainly.
Color plain_color(LayerBlend mode, Color under, Color over) {
  const auto channels_of = [](Color color) {
    return Channels{color.r / 255.0, color.g / 255.0, color.b / 255.0};
  };
  const Channels own = channels_of(over);
  const Channels mix = mixed(mode, channels_of(under), own);
  const double cover = under.a / 255.0;
  const double weight = cover + (1 - cover) * cover * over.a / 255;
  const auto channel = [&](std::size_t i) {
    return static_cast<std::uint8_t>(
        std::clamp(round_to_int(255 * (own[i] + (mix[i] - own[i]) * weight)), 0, 255));
  };
  return {channel(0), channel(1), channel(2), over.a};
}

}  // namespace

void blend_layer(const DrawList& layer, LayerBlend mode, Surface& under, Renderer& renderer) {
  if (mode == LayerBlend::normal) return renderer.draw(layer, under);
  Surface over(under.size());
  renderer.draw(layer, over);
  const SurfaceView pixels = over;
  for (Point at; at.y < over.size().height; ++at.y) {
    for (at.x = 0; at.x < over.size().width; ++at.x) {
      if (const Color own = pixels.at(at); own.a > 0)
        pixels.set(at, plain_color(mode, under.view().at(at), own));
    }
  }
  DrawList plain;
  plain.draw(Sprite(over), Point{});
  renderer.draw(plain, under);
}

}  // namespace rhomb::art
