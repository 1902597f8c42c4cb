#include <algorithm>

#include "core/numbers.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {
namespace {

constexpr int side = TileLayer::chunk_side;

Cell chunk_corner(Cell cell) {
  return {cell.x & -side, cell.y & -side};
}

std::uint64_t chunk_key(Cell cell) {
  const Cell corner = chunk_corner(cell);
  return std::uint64_t{static_cast<std::uint32_t>(corner.y)} << 32 |
         static_cast<std::uint32_t>(corner.x);
}

std::size_t slot_of(Cell cell) {
  return to_size((cell.y & (side - 1)) * side + (cell.x & (side - 1)));
}

/// How many tiles fit across and down a sheet.
Size sheet_grid(const Tileset& tileset) {
  const auto fit = [&](int length, int tile) {
    const int room = length - tileset.margin - tile;
    return room < 0 || tile <= 0 ? 0 : room / (tile + tileset.spacing) + 1;
  };
  const Size size = tileset.sheet->pixels.size();
  return {fit(size.width, tileset.tile_size.width), fit(size.height, tileset.tile_size.height)};
}

}  // namespace

const TileLayer::Chunk* TileLayer::chunk_at(Cell cell) const {
  const auto found = chunks_.find(chunk_key(cell));
  return found == chunks_.end() ? nullptr : &found->second;
}

std::optional<TileRef> TileLayer::at(Cell cell) const {
  const Chunk* chunk = chunk_at(cell);
  if (chunk == nullptr || (*chunk)[slot_of(cell)] == 0) return std::nullopt;
  return tiles_[(*chunk)[slot_of(cell)] - 1];
}

void TileLayer::set(Cell cell, const TileRef& tile) {
  const auto [number, is_new] =
      numbers_.try_emplace(tile, static_cast<std::uint32_t>(tiles_.size() + 1));
  if (is_new) tiles_.push_back(tile);
  chunks_[chunk_key(cell)][slot_of(cell)] = number->second;
  const Cell corner = chunk_corner(cell);
  bounds_ = unite(bounds_, {corner, {corner.x + side, corner.y + side}});
}

void TileLayer::for_each(const std::function<void(Cell, int)>& visit) const {
  std::vector<std::pair<int, int>> corners;
  corners.reserve(chunks_.size());
  for (const auto& [key, chunk] : chunks_) {
    corners.emplace_back(static_cast<int>(key >> 32), static_cast<int>(key));
  }
  std::ranges::sort(corners);
  for (const auto& [top, left] : corners) {
    const Chunk& chunk = *chunk_at({left, top});
    for (int slot = 0; slot < side * side; ++slot) {
      const std::uint32_t number = chunk[to_size(slot)];
      if (number != 0) visit({left + slot % side, top + slot / side}, static_cast<int>(number - 1));
    }
  }
}

const Tile* Tileset::find(int tile) const {
  const auto found = tiles.find(tile);
  return found == tiles.end() ? nullptr : &found->second;
}

int Tileset::tile_count() const {
  return sheet ? static_cast<int>(area_of(sheet_grid(*this))) : count_of(tiles);
}

std::optional<TileArt> Tileset::art(int tile) const {
  if (sheet) {
    const Size grid = sheet_grid(*this);
    if (tile < 0 || tile >= area_of(grid)) return std::nullopt;
    const Point corner{margin + tile % grid.width * (tile_size.width + spacing),
                       margin + tile / grid.width * (tile_size.height + spacing)};
    return TileArt{sheet.get(), Rect::at(corner, tile_size)};
  }
  const Tile* own = find(tile);
  if (own == nullptr || !own->image || own->image->pixels.size().empty()) return std::nullopt;
  const Rect whole = Rect::at({}, own->image->pixels.size());
  return TileArt{own->image.get(), own->image_area.empty() ? whole : own->image_area};
}

}  // namespace rhomb::tiled
