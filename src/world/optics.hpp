#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <numbers>
#include <vector>

#include "core/timeline.hpp"
#include "pixel/texture.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb::world {

/// A texture as walls and floors use it. For a floor, its sides are powers of two.
struct Material {
  std::vector<int> frames;
  Timeline timeline{};
  Vec2 texels_per_cell{64, 64};
};

constexpr int no_material = -1;
/// On a floor or a ceiling.
constexpr int sky_material = -2;

/// One frame of a type's sprite in the palette's indices, at a texel for each pixel of `z_unit`.
struct IndexedFrame {
  int texture;
  Point foot;  ///< Its texel on the ground under the thing.
  bool mirrored = false;
  bool glows = false;
};

/// How a world looks from inside, and what its sectors are covered with.
struct Optics {
  static constexpr int light_levels = 32;

  /// From 0, the brightest. `light` is a sector's, and `boost` grows as the eye comes nearer.
  static int light_level(int light, int boost) {
    return std::clamp(far_level(light) - boost / 2, 0, light_levels - 1);
  }
  /// The same with no boost and no limits.
  static int far_level(int light) { return 2 * (30 - std::clamp(light >> 3, 0, 31)); }
  /// What multiplies the channels of a texel that is not indexed.
  static std::uint32_t brightness(int level) { return static_cast<std::uint32_t>(255 - 7 * level); }

  /// The number of a texture.
  [[nodiscard]] int frame_of(int material, std::int64_t milliseconds) const {
    const Material& own = materials[to_size(material)];
    return own.frames[own.timeline.frame_at(milliseconds)];
  }
  [[nodiscard]] const Texture& texture_of(int material, std::int64_t milliseconds) const {
    return textures[to_size(frame_of(material, milliseconds))];
  }

  /// Where the sky's picture lies, in texels.
  struct SkyMapping {
    double a_turn;   ///< From +x toward +y.
    double a_slope;  ///< From the horizon up to 45 degrees.
    double horizon;
  };

  /// Doom's has 1,024 a turn, and 200 up the usual frame. Any other goes round once, and has the
  /// horizon at its middle.
  [[nodiscard]] SkyMapping sky_mapping() const {
    if (texture_of(sky, 0).is_indexed())
      return {doom_sky.is_mirrored ? 1024.0 : -1024.0, 200 * focal_length * stretch,
              doom_sky.horizon};
    const Size size = texture_of(sky, 0).size();
    return {1.0 * size.width, size.width / (2 * std::numbers::pi), size.height / 2.0};
  }

  /// In pixels. Doom takes its texels at a pixel's top left corner, and not at its middle.
  [[nodiscard]] double sample_shift() const { return as_in_doom ? 0.5 : 0; }

  double focal_length = 0.85;  ///< Across, as a share of the frame's height.
  double stretch = 1;          ///< How much larger things look upward than across.
  /// Where a lower sky has another light, it then hides what is behind it, as levels expect.
  bool as_in_doom = false;
  /// For indexed textures: 256 colours for each level of light.
  std::vector<std::uint32_t> palette;
  int sky = no_material;  ///< With none, it is the world's `sky_color`.
  struct {
    bool is_mirrored = false;
    double horizon = 100;  ///< A row of its picture.
  } doom_sky;
  std::vector<Texture> textures;
  std::vector<Material> materials;
  std::map<TypeId, std::vector<IndexedFrame>> indexed_sprites;
};

}  // namespace rhomb::world
