#include "formats/tiled/framing.hpp"

#include <set>

#include <fmt/core.h>

#include "core/cell_geometry.hpp"
#include "core/numbers.hpp"
#include "formats/tiled/layer_walk.hpp"
#include "formats/tiled/limits.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {
namespace {

/// Image layers add their rectangles, and then the offsets of tile layers add margins, hidden or
/// not. Objects add nothing.
Extent with_layers(const Map& map, Extent frame) {
  Extent offsets{{}, {}};
  for (const FlatLayer& flat : flatten_layers(map)) {
    if (std::holds_alternative<TileLayer>(flat.layer->content)) offsets.add(flat.offset);
    if (const auto* layer = std::get_if<ImageLayer>(&flat.layer->content)) {
      const Vec2 size = layer->image ? to_vec2(layer->image->pixels.size()) : Vec2{};
      for (const Vec2 corner : {flat.offset, flat.offset + size}) {
        frame.add(Vec2{layer->repeat_x ? frame.low.x : corner.x,
                       layer->repeat_y ? frame.low.y : corner.y});
      }
    }
  }
  frame = Extent::of(frame.pixels());
  return {frame.low + offsets.low, frame.high + offsets.high};
}

/// The top left corner of the area in which Tiled looks for a layer's tiles.
Vec2 start_of_scan(const Map& map, const TileLayer& layer) {
  Point overhang;
  int largest = 0;
  std::set<int> used;
  for (const TileRef& tile : layer.tiles()) {
    if (!used.insert(tile.tileset).second) continue;
    const Tileset& tileset = *map.tilesets[to_size(tile.tileset)];
    overhang = {std::max(overhang.x, tileset.tile_offset.x),
                std::max(overhang.y, tileset.tile_offset.y)};
    if (tileset.drawn_at_grid_size) continue;
    largest = std::max({largest, tileset.tile_size.width, tileset.tile_size.height});
    for (const auto& [id, own] : tileset.tiles) {
      const Size size = own.image ? tileset.art(id).value_or(TileArt()).area.size() : Size{};
      largest = std::max({largest, size.width, size.height});
    }
  }
  overhang.x = std::max(0, overhang.x + largest - map.grid.tile_size.width);
  return CellGeometry(map.grid, map.size.height).bounds(layer.bounds()).low - to_vec2(overhang);
}

}  // namespace

Vec2 rounding_shift(const Map& map, const TileLayer& layer) {
  const Vec2 tile = to_vec2(map.grid.tile_size);
  const Vec2 half{std::floor(tile.x / 2), std::floor(tile.y / 2)};
  if (map.grid.shape != GridShape::isometric || half * 2 == tile) return {};
  const CellGeometry geometry(map.grid, map.size.height);
  const Vec2 start = start_of_scan(map, layer);
  const double across = (start.x - geometry.from_object_space().offset.x) / tile.x;
  Cell cell{floor_to_int(start.y / tile.y + across), floor_to_int(start.y / tile.y - across)};

  // Tiled steps from row to row by half a tile, rounded down, and cuts off any fraction of x.
  Vec2 place = geometry.anchor(cell);
  const bool upper = place.y - start.y > half.y;
  const bool left = start.x - place.x < half.x;
  const auto step = [&](bool leftward, int rows) {
    (leftward == (rows < 0) ? cell.x : cell.y) += rows;
    place.x += leftward ? -half.x : half.x;
  };
  if (upper) step(left, -1);
  const double first_error = std::trunc(place.x) - geometry.anchor(cell).x;
  step(upper != left, 1);
  const double second_error = std::trunc(place.x) - geometry.anchor(cell).x;
  return {std::min(first_error, second_error), upper ? tile.y / 2 - half.y : 0};
}

CellRange cells_of(const Map& map) {
  if (!map.infinite) return {{}, {map.size.width, map.size.height}};
  CellRange cells;
  for (const FlatLayer& flat : flatten_layers(map)) {
    if (const auto* layer = std::get_if<TileLayer>(&flat.layer->content)) {
      cells = unite(cells, layer->bounds());
    }
  }
  return cells.empty() ? CellRange{{}, {1, 1}} : cells;
}

Rect frame_of(const Document& document) {
  Extent frame;
  for (const Map& map : document.maps) {
    const Extent own = CellGeometry(map.grid, map.size.height).bounds(cells_of(map));
    frame.add(document.is_world ? own.moved(to_vec2(map.position)) : with_layers(map, own));
  }
  const double reach = std::max({-frame.low.x, -frame.low.y, frame.high.x, frame.high.y});
  if (reach > limits::pixels) {
    throw Error(document.file,
                fmt::format("the map reaches past the limit of {} pixels", limits::pixels));
  }
  return frame.pixels();
}

}  // namespace rhomb::tiled
