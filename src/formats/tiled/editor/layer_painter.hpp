#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/extent.hpp"
#include "formats/tiled/layer_walk.hpp"
#include "formats/tiled/tile_pictures.hpp"
#include "pixel/text/typesetter.hpp"
#include "rhomb/editor_view.hpp"

namespace rhomb::editor {

/// One look at one layer. A point `p` of the layer lands on `(p + shift) * scale`.
struct Pass {
  [[nodiscard]] Transform to_picture() const {
    return Transform::scaling(scale.x, scale.y) * Transform::translation(shift);
  }
  /// The pixels that something of that extent may touch.
  [[nodiscard]] Rect pixels_of(const Extent& extent) const {
    return extent.through(to_picture()).grown(1).pixels();
  }

  Extent seen;  ///< In the layer's pixels.
  Vec2 shift;
  Vec2 scale;
  std::int64_t milliseconds = 0;
  DrawOptions options;
};

class LayerPainter {
 public:
  LayerPainter() = default;
  LayerPainter(const LayerPainter&) = delete;
  LayerPainter& operator=(const LayerPainter&) = delete;
  virtual ~LayerPainter() = default;

  virtual void paint(const Pass& pass, DrawList& list) const = 0;
  /// Adds the areas where animations have moved on since `earlier`.
  virtual void add_changes(const Pass& pass, std::int64_t earlier,
                           std::vector<Rect>& changes) const = 0;
};

/// What the layers of one document share while they are made.
struct LayerResources {
  const tiled::LayerChoice& choice;
  tiled::TilePictures pictures{};
  Typesetter typesetter{};
};

std::unique_ptr<LayerPainter> tile_painter(const tiled::Map& map, const tiled::FlatLayer& flat,
                                           LayerResources& resources);
std::unique_ptr<LayerPainter> object_painter(const tiled::Map& map, const tiled::FlatLayer& flat,
                                             LayerResources& resources);
/// Null if the layer has no image.
std::unique_ptr<LayerPainter> image_painter(const tiled::FlatLayer& flat,
                                            LayerResources& resources);

}  // namespace rhomb::editor
