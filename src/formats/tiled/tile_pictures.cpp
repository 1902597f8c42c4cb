#include "formats/tiled/tile_pictures.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/rows.hpp"

namespace rhomb::tiled {
namespace {

/// Tiled multiplies a tint in as a layer of its own, so that it shows through soft pixels, and then
/// cuts the result to the art's alpha again.
Sprite tinted(const Sprite& plain, Color tint) {
  const ConstSurfaceView source = plain.pixels();
  Surface result(source.size());
  for (int y = 0; y < result.size().height; ++y) {
    std::uint32_t* row = words_of(result.view(), y);
    for (int x = 0; x < result.size().width; ++x) {
      const std::uint32_t pixel = words_of(source, y)[x];
      const std::uint32_t alpha = pixel >> 24;
      const auto faded = [&](std::uint32_t value) {
        return divide_by_255(divide_by_255(value * alpha) * tint.a);
      };
      const auto channel = [&](int shift, std::uint32_t factor) {
        return faded(divide_by_255(factor * ((pixel >> shift & 255) + 255 - alpha))) << shift;
      };
      row[x] = faded(255) << 24 | channel(16, tint.r) | channel(8, tint.g) | channel(0, tint.b);
    }
  }
  return Sprite(result);
}

/// From the pixels of a tile's art to a box whose top left corner is (0, 0).
Transform art_to_box(const Tileset& tileset, const TileRef& tile, bool hexagonal, Vec2 art,
                     Vec2 box) {
  Vec2 scale{box.x / art.x, box.y / art.y};
  if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  Vec2 centre = box * 0.5 + Vec2{tileset.tile_offset.x * scale.x, tileset.tile_offset.y * scale.y};
  Vec2 flip{tile.flip_across ? -1.0 : 1.0, tile.flip_down ? -1.0 : 1.0};
  double degrees = 0;
  if (hexagonal) {
    degrees = (tile.transpose ? 60 : 0) + (tile.turn_120 ? 120 : 0);
  } else if (tile.transpose) {
    degrees = 90;
    flip = {flip.y, -flip.x};
    centre = centre + Vec2{1, 1} * ((box.y - box.x) / 2);  // The bottom left corner stays.
  }
  return Transform::translation(centre) * Transform::rotation(degrees) *
         Transform::scaling(scale.x * flip.x, scale.y * flip.y) *
         Transform::translation(art * -0.5);
}

}  // namespace

const Sprite& TilePictures::sprite(const TileArt& art, Color tint) {
  const auto [entry, is_new] =
      sprites_.try_emplace({art.image, art.area.x, art.area.y, art.area.width, art.area.height,
                            std::bit_cast<std::uint32_t>(tint)});
  if (is_new) {
    const Sprite plain(art.image->pixels, art.area);
    entry->second = tint == Color::white() ? plain : tinted(plain, tint);
  }
  return entry->second;
}

TilePicture TilePictures::fit(const Map& map, const TileRef& tile, Color tint, Vec2 box,
                              const Transform& box_to_anchor) {
  const Tileset& tileset = *map.tilesets[to_size(tile.tileset)];
  const Tile* own = tileset.find(tile.tile);
  const bool animated = own != nullptr && !own->animation.empty();
  TilePicture picture;
  for (const AnimationFrame& frame :
       animated ? own->animation : std::vector<AnimationFrame>{{tile.tile, 0}}) {
    const TileArt art = tileset.art(frame.tile).value();
    const Transform to_box = art_to_box(tileset, tile, map.grid.shape == GridShape::hexagonal,
                                        to_vec2(art.area.size()), box);
    picture.extent.add(
        picture.frames.emplace_back(sprite(art, tint), box_to_anchor * to_box).extent());
    picture.timeline.add(frame.milliseconds);
  }
  return picture;
}

TilePicture TilePictures::of_cell(const Map& map, const TileRef& tile, Color tint) {
  const Tileset& tileset = *map.tilesets[to_size(tile.tileset)];
  const Vec2 box = to_vec2(tileset.drawn_at_grid_size ? map.grid.tile_size
                                                      : tileset.art(tile.tile).value().area.size());
  return fit(map, tile, tint, box, Transform::translation({0, -box.y}));
}

TilePicture TilePictures::of_object(const Map& map, const Object& object, Color tint) {
  const TileRef& tile = object.tile.value();
  const Vec2 alignment = map.tilesets[to_size(tile.tileset)]->object_alignment.value_or(
      Vec2{map.grid.shape == GridShape::isometric ? 0.5 : 0, 1});
  const Vec2 corner{-object.size.x * alignment.x, -object.size.y * alignment.y};
  return fit(map, tile, tint, object.size,
             Transform::rotation(object.rotation) * Transform::translation(corner));
}

}  // namespace rhomb::tiled
