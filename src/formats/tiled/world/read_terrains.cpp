#include <algorithm>
#include <bit>
#include <set>
#include <tuple>

#include "core/strings.hpp"
#include "formats/errors_at.hpp"
#include "formats/tiled/tile_finder.hpp"
#include "formats/tiled/world/read_layers.hpp"

namespace rhomb::tiled {
namespace {

/// The ways in which a brush may lay a tile, the plain one first.
std::vector<TileRef> layings_of(TileRef tile, const Map& map, const Transformations& allowed) {
  std::vector<TileRef> all;
  for (unsigned bits = 0; bits < 8; ++bits) {
    tile.flip_across = (bits & 1) != 0;
    tile.flip_down = (bits & 2) != 0;
    tile.transpose = (bits & 4) != 0;
    const bool is_mirrored = std::popcount(bits) % 2 == 1;
    const bool turns = allowed.rotate && map.grid.shape != GridShape::hexagonal;
    if (turns ? !is_mirrored || allowed.flip_across || allowed.flip_down
              : !tile.transpose && (!tile.flip_across || allowed.flip_across) &&
                    (!tile.flip_down || allowed.flip_down))
      all.push_back(tile);
  }
  return all;
}

WangSet::Colors laid(const WangSet::Colors& colors, const TileRef& tile) {
  WangSet::Colors result{};
  for (std::size_t side = 0; side < 8; ++side) {
    std::size_t place = tile.transpose ? (14 - side) % 8 : side;
    if (tile.flip_across) place = (8 - place) % 8;
    if (tile.flip_down) place = (12 - place) % 8;
    result[place] = colors[side];
  }
  return result;
}

TerrainSet terrain_set_of(const WangSet& wang, int index, const TypeMaker::Use& use,
                          TypeMaker& types) {
  const Tileset& tileset = *use.map->tilesets[to_size(index)];
  std::set<WangSet::Colors> drawn;
  for (const auto& [id, colors] : wang.tiles) drawn.insert(colors);
  TerrainSet set{wang.name, wang.terrains};
  for (const auto& [id, colors] : wang.tiles) {
    if (std::ranges::max(colors) > wang.terrains.size() || !has_art(tileset, id)) continue;
    const Tile* own = tileset.find(id);
    for (const TileRef& tile : layings_of({index, id}, *use.map, tileset.transformations)) {
      const bool is_spare = tileset.transformations.prefer_untransformed &&
                            tile != TileRef{index, id} && drawn.contains(laid(colors, tile));
      set.tiles.push_back({types.of_cell(use, tile), laid(colors, tile),
                           is_spare         ? 0
                           : own != nullptr ? own->probability
                                            : 1});
    }
  }
  return set;
}

}  // namespace

void read_terrains(const Document& document, const std::vector<LayerPlace>& places,
                   TypeMaker& types, World& world) {
  // A layer that is tinted, or lies between two pixels, has types of its own.
  std::vector<TypeMaker::Use> uses;
  for (const Map& map : document.maps) uses.push_back({&map, ""});
  for (const LayerPlace& place : places) {
    if (place.role == LayerPlace::Role::art &&
        std::holds_alternative<TileLayer>(place.flat.layer->content))
      uses.push_back(use_of(place));
  }
  std::set<std::tuple<const Tileset*, std::uint32_t, double, double>> done;
  for (const TypeMaker::Use& use : uses) {
    for (int index = 0; index < count_of(use.map->tilesets); ++index) {
      const Tileset& tileset = *use.map->tilesets[to_size(index)];
      if (!done.emplace(&tileset, std::bit_cast<std::uint32_t>(use.tint), use.fraction.x,
                        use.fraction.y)
               .second)
        continue;
      const PropertyReader reader(use.map->file, "tileset " + in_quotes(tileset.name),
                                  tileset.properties);
      for (const WangSet& wang : tileset.wang_sets) {
        TerrainSet set = terrain_set_of(wang, index, use, types);
        errors_at(reader, [&] { world.add_terrain_set(std::move(set)); });
      }
    }
  }
}

}  // namespace rhomb::tiled
