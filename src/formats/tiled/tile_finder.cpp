#include "formats/tiled/tile_finder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb::tiled {

bool has_art(const Tileset& tileset, int id) {
  const Tile* tile = tileset.find(id);
  const auto is_there = [&](const AnimationFrame& frame) {
    return tileset.art(frame.tile).has_value();
  };
  return tileset.art(id) && (tile == nullptr || std::ranges::all_of(tile->animation, is_there));
}

TileFinder::TileFinder(const Element& root, Library& library, Map& map)
    : library_(&library), map_(&map) {
  for (const Element& element : root.children("tileset")) {
    const int first_id = element.required_integer("firstgid", 1, id_bits);
    const std::shared_ptr<const Tileset> tileset = library.tileset(element);
    const auto index = std::ranges::find(map.tilesets, tileset) - map.tilesets.begin();
    if (index == std::ssize(map.tilesets)) map.tilesets.push_back(tileset);
    tileset_by_first_id_[static_cast<std::uint32_t>(first_id)] = static_cast<int>(index);
  }
  library.decode();
}

std::optional<TileRef> TileFinder::split(std::uint32_t gid) const {
  auto owner = tileset_by_first_id_.upper_bound(gid & id_bits);
  if (owner == tileset_by_first_id_.begin()) return std::nullopt;
  --owner;
  return TileRef{.tileset = owner->second,
                 .tile = static_cast<int>((gid & id_bits) - owner->first),
                 .flip_across = (gid & 0x80000000) != 0,
                 .flip_down = (gid & 0x40000000) != 0,
                 .transpose = (gid & 0x20000000) != 0,
                 .turn_120 = (gid & 0x10000000) != 0 && map_->grid.shape == GridShape::hexagonal};
}

void TileFinder::require_images(const Tileset& tileset, int tile) const {
  library_->require(&tileset);
  library_->require(tileset.sheet.get());
  if (const Tile* own = tileset.find(tile)) library_->require(own->image.get());
}

const TileRef* TileFinder::find(std::uint32_t gid) {
  const auto [entry, is_new] = known_.try_emplace(gid);
  std::optional<TileRef>& found = entry->second;
  if (is_new) found = split(gid);
  if (is_new && found) {
    const Tileset& tileset = *map_->tilesets[to_size(found->tileset)];
    require_images(tileset, found->tile);
    if (const Tile* tile = tileset.find(found->tile)) {
      for (const AnimationFrame& frame : tile->animation) require_images(tileset, frame.tile);
    }
    if (!has_art(tileset, found->tile)) found.reset();
  }
  return found ? &*found : nullptr;
}

std::string TileFinder::why_not(std::uint32_t gid) const {
  const std::optional<TileRef> tile = split(gid);
  if (!tile) return fmt::format("tile id {} belongs to no tileset", gid & id_bits);
  const Tileset& tileset = *map_->tilesets[to_size(tile->tileset)];
  return fmt::format("tile id {} {} that tileset {} lacks (it has {} tiles)", gid & id_bits,
                     tileset.art(tile->tile) ? "is animated with a frame" : "is one",
                     in_quotes(tileset.name), tileset.tile_count());
}

}  // namespace rhomb::tiled
