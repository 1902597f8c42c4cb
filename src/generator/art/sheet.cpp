#include "generator/art/sheet.hpp"

#include <cstring>

#include "generator/art/picture.hpp"

namespace rhomb::generator {
namespace {

int columns_for(Size tile, int count) {
  constexpr int widest_sheet = 1536;
  const int rows = ceil_div(count, widest_sheet / tile.width);
  return ceil_div(count, rows);
}

/// Tiles of a tile layer share one origin, as a tileset has only one drawing offset.
TileSheet sheet_for_tile_layers(const std::vector<ModelPicture>& pictures) {
  Rect all{-32, -16, 64, 32};
  for (const ModelPicture& picture : pictures) all = unite(all, picture.area);
  TileSheet sheet({all.width + all.width % 2, all.height}, count_of(pictures));
  sheet.offset = {all.x + 32, all.bottom() - 16};
  sheet.origins.assign(pictures.size(), -all.corner());
  return sheet;
}

/// The width is even because Tiled holds an object by the middle of its bottom edge.
TileSheet sheet_for_objects(const std::vector<ModelPicture>& pictures) {
  Rect all;
  for (const ModelPicture& picture : pictures) all = unite(all, picture.pixels.bounds());
  TileSheet sheet({all.width + all.width % 2, all.height}, count_of(pictures));
  for (const ModelPicture& picture : pictures) {
    const Point corner{(all.width - picture.area.width) / 2, all.height - picture.area.height};
    sheet.origins.push_back(corner - picture.area.corner());
  }
  return sheet;
}

}  // namespace

TileSheet::TileSheet(Size tile_size, int tile_count)
    : tile(tile_size),
      count(tile_count),
      columns(columns_for(tile, count)),
      image({columns * tile.width, ceil_div(count, columns) * tile.height}) {}

void TileSheet::paste(int index, const Grid<Color>& pixels, Point at) {
  const Point corner = at + Point{index % columns * tile.width, index / columns * tile.height};
  const SurfaceView view = image.view().part(Rect::at(corner, pixels.size()));
  for_each_in(pixels.bounds(), [&](int x, int y) {
    const std::uint32_t pixel = pack_argb(pixels(x, y));
    std::memcpy(view.row(y) + to_size(x) * sizeof pixel, &pixel, sizeof pixel);
  });
}

TileSheet draw_collection(const Collection& collection, WorkerPool& workers) {
  std::vector<ModelPicture> pictures(collection.models.size());
  workers.run(count_of(pictures), [&](int index, int /*worker*/) {
    pictures[to_size(index)] = draw_model(collection.models[to_size(index)]);
  });
  TileSheet sheet =
      collection.for_tile_layers ? sheet_for_tile_layers(pictures) : sheet_for_objects(pictures);
  for (int index = 0; index < sheet.count; ++index) {
    const ModelPicture& picture = pictures[to_size(index)];
    sheet.paste(index, picture.pixels, sheet.origins[to_size(index)] + picture.area.corner());
  }
  return sheet;
}

}  // namespace rhomb::generator
