#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "pixel/depth.hpp"
#include "pixel/shrink.hpp"
#include "world/world_state.hpp"

namespace rhomb::iso {

/// One frame of a type, ready to be drawn with depth.
struct DepthSprite {
  /// On a slope, the shadow in a picture is lifted so that the ground does not cut it.
  DepthSprite(const WorldState& world, TypeId type, int frame, bool on_slope);
  /// With the height of each of its pixels, by rows; or with none, flat.
  DepthSprite(Surface picture, std::span<const float> heights);
  /// Halved `level` times.
  DepthSprite(const DepthSprite& whole, int level, Rim rim);

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(DepthSprite) + depths.size() * sizeof(ChunkDepth) +
           (own ? bitmap->chunks.size() * sizeof(Chunk) + 4 * to_size(area_of(own->pixels.size()))
                : 0);
  }
  /// Above its base, at a pixel that is not clear.
  [[nodiscard]] int depth_at(Point pixel) const;
  /// Its shape in white, and the rim around that, which starts `outline_width` further up and
  /// left. Both are made when first asked for.
  [[nodiscard]] const DepthSprite& mask() const;
  [[nodiscard]] const DepthSprite& outline() const;

  struct Picture {
    Surface pixels;
    Bitmap bitmap{std::as_const(pixels).view()};
  };

  std::unique_ptr<const Picture> own;  ///< If it is halved, or baked.
  const Bitmap* bitmap;
  std::vector<ChunkDepth> depths;  ///< Empty if it is flat.
  bool translucent = false;        ///< Most of it is.

 private:
  mutable std::array<std::once_flag, 2> once_;
  mutable std::array<std::unique_ptr<const DepthSprite>, 2> highlights_;
};

/// Art that was made for one use.
struct PlacedArt {
  [[nodiscard]] std::size_t bytes() const { return sizeof(PlacedArt) + (art ? art->bytes() : 0); }

  Point corner;                    ///< From its foot's pixel. It counts whole pixels.
  std::optional<DepthSprite> art;  ///< None if it would be too large, or nothing of it shows.
};

/// Scaled about one of its pixels, which is then its foot.
std::unique_ptr<PlacedArt> scaled_art(const DepthSprite& whole, Vec2 foot, double scale);
/// Halved `level` times.
std::unique_ptr<PlacedArt> halved_art(const PlacedArt& whole, int level);

/// What keeps art of that shape from opening seams when it is halved.
Rim rim_for(const world::SpriteShape& form);

}  // namespace rhomb::iso
