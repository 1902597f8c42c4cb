#include "formats/tiled/framing.hpp"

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

}  // namespace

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
