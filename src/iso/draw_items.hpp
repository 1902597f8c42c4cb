#pragma once

#include <functional>
#include <list>

#include "iso/sight.hpp"
#include "pixel/lighting.hpp"

namespace rhomb::iso {

/// A picture in its place: a sprite, or in a turned world perhaps some faces.
struct DrawItem {
  [[nodiscard]] bool is_translucent() const {
    return art != nullptr ? art->translucent : faces->translucent;
  }
  /// The colour and the depth at a pixel. It is slow.
  [[nodiscard]] std::pair<std::uint32_t, int> at(Point pixel) const;

  Rect bounds;  ///< Of this frame. It may be empty.
  const DepthSprite* art = nullptr;
  Point corner{};
  int depth = 0;
  std::uint32_t factor = 0;
  TypeId type = TypeId::none;
  BlendMode blend = BlendMode::normal;
  bool is_flat = false;
  bool is_highlight = false;     ///< It is a thing's flash or its outline.
  std::uint8_t fog_level = 255;  ///< These two are for figures.
  std::uint32_t light = full_light;
  int storey = 0;
  /// Where it is from: a plane's cell, or a thing, or else a backdrop.
  const world::TilePlane* plane = nullptr;
  Cell cell{};
  ThingId thing{};
  const Faces* faces = nullptr;
  Vec2 foot{};  ///< Of the faces.
};

/// Goes through the part of a stamp in an area, in pieces of a row, with their depths over its own.
/// It is for what the kernels do not draw.
void for_each_piece(const DrawItem& stamp, const Rect& area,
                    const std::function<void(Point start, int count, const Chunk& colors,
                                             const ChunkDepth& depths)>& visit);

/// Around all frames of a stamp's type.
Rect reach_of(const DrawItem& stamp, const Sight& sight);

// All that follow are given whole pixels.

void place_art(DrawItem& stamp, const Sight& sight, const DepthSprite& art, Point corner);
/// These give a stamp, which has its type, a picture. False if no frame of that can show in `area`.
/// Only what stands has a `foot`.
bool place_sprite(DrawItem& stamp, const Sight& sight, int frame, Vec2 corner, const Rect& area,
                  const Position* foot = nullptr);
bool place_faces(DrawItem& stamp, const Sight& sight, const Faces& faces, Vec2 foot,
                 const Rect& area);

/// Gives a stamp all of a thing but its picture and its depth. False if the thing is not shown.
bool take_thing(DrawItem& stamp, const Sight& sight, std::uint32_t slot);
/// Then gives it the thing's sprite, at height `z`.
bool place_thing(DrawItem& stamp, const Sight& sight, Fixed z, const Rect& area);

/// The faces of a thing in a turned world. Those that are not as its type's are kept in `made`.
const Faces& faces_of(const Sight& sight, std::uint32_t slot, bool of_floor,
                      std::list<Faces>& made);

/// Around the bases of things at these heights that may show in `area`.
Box things_near(const Sight& sight, const Rect& area, world::HeightRange heights);

}  // namespace rhomb::iso
