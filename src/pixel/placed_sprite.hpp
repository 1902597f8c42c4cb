#pragma once

#include <optional>

#include "core/extent.hpp"
#include "rhomb/draw_list.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {

/// A sprite with its place. It knows whether that place merely turns, mirrors and moves it, and so
/// can use the fast way of drawing.
class PlacedSprite {
 public:
  /// `placement` takes the sprite's pixels to wherever it stands.
  PlacedSprite(Sprite sprite, const Transform& placement);

  [[nodiscard]] const Sprite& sprite() const { return sprite_; }
  [[nodiscard]] const Transform& placement() const { return placement_; }
  /// Around the whole frame.
  [[nodiscard]] const Extent& extent() const { return extent_; }
  /// Nothing if the sprite is scaled, or turned by other than quarters.
  [[nodiscard]] std::optional<Orientation> orientation() const { return orientation_; }

  /// Draws it moved by `shift` and then scaled about (0, 0). Where Tiled snaps a picture to whole
  /// pixels, so does this.
  void draw(DrawList& list, Vec2 shift, Vec2 scale, DrawOptions options) const;

 private:
  Sprite sprite_;
  Transform placement_;
  Extent extent_;
  std::optional<Orientation> orientation_;
};

}  // namespace rhomb
