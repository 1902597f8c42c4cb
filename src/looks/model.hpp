#pragma once

#include <memory>

#include "looks/block_shape.hpp"
#include "pixel/skin.hpp"
#include "world/world_state.hpp"

namespace rhomb::looks {

/// How one frame of a type looks from any side: a picture that faces the eye, or a block.
struct Model {
  struct Face {
    std::shared_ptr<const Skin> skin;
    Vec2 size{1, 1};  ///< The cells after which it repeats.
    int light = 0;    ///< Added to the level, which darkens it.
  };

  [[nodiscard]] bool is_billboard() const { return billboard.skin != nullptr; }

  Face billboard;
  Vec2 foot;          ///< In cells from the billboard's top left corner.
  double raised = 0;  ///< So much higher than as drawn, so that the ground does not cut it.
  bool mirrored = false;
  bool glows = false;

  BlockShape shape;
  Face front;  ///< Toward +y. This and the next serve for the opposite sides too.
  Face flank;  ///< Toward +x.
  Face top;    ///< Of a roof, the slope toward +x or +y.
  Face underside;
  bool translucent = false;

  /// With these it is drawn as they are, and its shape is the box around them.
  std::vector<Model> parts;
  Vec3 place;  ///< A part's: from the whole's foot to its own.
};

/// Makes it from the type's sprite alone, which has that frame.
Model model_of_sprite(const WorldState& world, TypeId type, int frame);
/// The type's textures take the place of the sprite's faces.
Model model_of(const WorldState& world, TypeId type, int frame);

/// Just the faces of a shape whose base has its middle at the art's foot.
Model block_model(const Unprojector& art, const BlockShape& shape, bool is_solid);

/// Of a tile that has a stand-in.
Model model_of(const world::StandIn& wall);

/// As a weapon. It is so small that nothing comes between it and the eye.
Model held_model_of(const WorldState& world, TypeId type, int frame);
constexpr double held_texels_per_cell = 1e5;

/// A white particle that is so many pixels wide in the isometric view.
Model dot_model_of(const WorldState& world, int size);

/// Of a picture that is one cell wide.
Model::Face tiled_face(const Sprite& texture);

}  // namespace rhomb::looks
