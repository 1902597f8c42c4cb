#include "formats/tiled/world/tile_baker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "pixel/sprite_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {
namespace {

constexpr std::int64_t most_baked_pixels = 1 << 28;

}  // namespace

bool is_as_drawn(const TilePicture& picture) {
  const Extent& first = picture.frames.front().extent();
  return std::ranges::all_of(picture.frames, [&](const PlacedSprite& frame) {
    return frame.orientation() == Orientation::upright && frame.extent().low == first.low &&
           frame.extent().high == first.high;
  });
}

void TileBaker::count_baked(Size size, int frames) {
  if (std::max(size.width, size.height) > Sprite::max_side) {
    throw Error(fmt::format("its picture is past the limit of {} pixels a side", Sprite::max_side));
  }
  baked_pixels_ += area_of(size) * frames;
  if (baked_pixels_ > most_baked_pixels)
    throw Error("the map's turned, scaled and animated art is past the limit of 2^28 pixels");
}

Point TileBaker::bake(const TilePicture& picture, Vec2 fraction, Sprite& sprite) {
  const PlacedSprite& first = picture.frames.front();
  if (is_as_drawn(picture)) {
    std::vector<const void*> key;
    for (const PlacedSprite& frame : picture.frames)
      key.push_back(SpriteAccess::owner(frame.sprite()).get());
    Sprite& joined = joined_.try_emplace(key, first.sprite()).first->second;
    if (joined.frame_count() != count_of(key)) {
      count_baked(first.sprite().size(), count_of(key));
      std::vector<Surface> frames;
      for (const PlacedSprite& frame : picture.frames)
        renderer_.copy(frame.sprite().pixels(), frames.emplace_back(frame.sprite().size()));
      joined = SpriteAccess::from_frames(std::move(frames));
    }
    sprite = joined;
    return {round_to_int(first.extent().low.x + fraction.x),
            round_to_int(first.extent().low.y + fraction.y)};
  }
  const Rect bounds = picture.extent.moved(fraction).pixels();
  const int count = count_of(picture.frames);
  count_baked(bounds.size(), count);
  if (bounds.empty()) return {};
  Surface sheet({bounds.width, bounds.height * count});
  DrawList list;
  for (int i = 0; i < count; ++i) {
    list.reset();
    picture.frames[to_size(i)].draw(list, fraction, {1, 1}, {.filter = Filter::bilinear});
    renderer_.draw(list, sheet.view().part({0, i * bounds.height, bounds.width, bounds.height}),
                   {.origin = bounds.corner()});
  }
  sprite = Sprite::from_grid(sheet, bounds.size());
  return bounds.corner();
}

}  // namespace rhomb::tiled
