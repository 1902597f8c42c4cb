#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/vec3.hpp"
#include "pixel/band_buffer.hpp"

// What the kernels of light work on. A *light* is a pixel whose channels multiply those of another,
// in 128ths. Lengths are in cells.
namespace rhomb {

constexpr std::uint32_t full_light = 0x80808080;
/// Of a channel. With more, lamps that overlap would bleach what they light.
constexpr std::uint8_t brightest_light = 176;

/// Some places in the world, from an origin near them, and the light at each.
struct Spots {
  static constexpr int most = 1024;

  /// Makes the box upright, and reach from `low` to `high` along one axis.
  void enclose(std::size_t axis, float low, float high) {
    centre[axis] = (low + high) / 2;
    reach[axis] = {};
    reach[axis][axis] = (high - low) / 2;
  }

  alignas(64) std::array<std::array<float, most>, 3> axes;
  alignas(64) std::array<std::uint32_t, most> lights;
  int count = 0;  ///< In whole lines.
  /// All lie in the slanted box that reaches these three ways, and back, from its centre.
  Float3 centre{};
  std::array<Float3, 3> reach{};
};

/// The shadows of up to 16 faces, from a lamp at 0,0,0. A shadow is behind its face, and inside of
/// four planes through the lamp.
struct alignas(64) Shadows {
  static constexpr int width = BandBuffer::line;
  /// A shadow fades out beside those planes, over this share of the way from its face.
  static constexpr float blur = 0.14F;

  using Lanes = std::array<float, width>;
  /// Of the face and then of the sides. They point inward, and their length is 1.
  std::array<std::array<Lanes, 3>, 5> normals;
  Lanes distances;  ///< Of the faces. Where there is none it is endless.
};

struct Beam {
  Float3 origin;  ///< Of the spots, from the lamp.
  float radius;
  std::uint32_t light;  ///< At the lamp.
  std::span<const Shadows> shadows;
};

/// From the pixels and depths of an isometric picture to spots.
struct SlantedSpace {
  Point first;  ///< The pixel of the first spot.
  Float3 across;
  Float3 down;
  float rows_a_step;  ///< Of depth.
  float cells_a_step;
  Float3 start;
};

/// From the pixels and nearness of a first-person frame to spots, with the eye as their origin.
struct EyeSpace {
  static constexpr float least_inverse_depth = 1.0F / 256;

  Float3 ahead;  ///< The ray of the first pixel, and how it changes.
  Float3 across;
  Float3 down;
  float bias;  ///< By which spots are brought nearer.
};

/// How much shows through the fog, from 0 to 255, at the middles of some squares.
struct FogPatches {
  /// Row by row. The bytes of each are those of a square, the next in x, the next in y, and in
  /// both.
  const std::uint32_t* corners;
  Size size;
  Point first;                  ///< Counted from the square that the spots' origin is in.
  std::array<float, 2> origin;  ///< From the middle of that square.
  /// It thins out with the distance of spots this way, between these two inverse depths.
  Float3 forward{};
  std::array<float, 2> haze{};
};

}  // namespace rhomb
