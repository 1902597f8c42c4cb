#pragma once

#include "generator/art/shape.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {

constexpr Paint timber{rgb(0x6E4A2E), 0.12};
constexpr Paint planking{rgb(0xB08654), 0.1};
constexpr Paint pale_wood{rgb(0xD0B080), 0.08};
constexpr Paint masonry{rgb(0xBAB09C), 0.08};
constexpr Paint mortar{rgb(0x7E766A)};
constexpr Paint plaster{rgb(0xF6EBD2), 0.025};
constexpr Paint iron{rgb(0x3A3D46)};
constexpr Paint linen{rgb(0xF8F3E6)};
constexpr Paint straw{rgb(0xDDB85E), 0.12};
constexpr Paint darkness{rgb(0x241C1A)};
constexpr Paint lamplight{rgb(0xFFDD85), 0, 1};

inline Paint varied(Paint paint, Random& random, double amount = 0.1) {
  paint.color = varied(paint.color, random, amount);
  return paint;
}

}  // namespace rhomb::generator
