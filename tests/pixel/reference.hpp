#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rhomb/rhomb.hpp"

/// Drawing as the manual defines it, one pixel at a time, sharing no code with the engine.
namespace rhomb::reference {

struct Stamp {
  Surface art;
  Point corner;
  /// From the picture to the art, for a sprite that is scaled or turned.
  std::optional<Transform> to_art;
  DrawOptions options;
};

std::uint32_t blend(std::uint32_t source, std::uint32_t target, BlendMode mode);
/// What is drawn at a pixel, if anything.
std::optional<std::uint32_t> source_at(const Stamp& stamp, Point point);
/// The colour that a surface of that format keeps.
std::uint32_t stored(std::uint32_t pixel, PixelFormat format, Point point);

}  // namespace rhomb::reference
