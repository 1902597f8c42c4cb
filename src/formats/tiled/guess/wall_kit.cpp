#include "formats/tiled/guess/wall_kit.hpp"

#include <algorithm>
#include <array>

#include "looks/unprojector.hpp"
#include "pixel/rows.hpp"
#include "pixel/skin.hpp"

namespace rhomb::tiled {
namespace {

/// Opaque, and not the black with which artists fill what is not meant to be seen.
bool is_painted(std::uint32_t pixel) {
  return pixel >> 31 != 0 && (pixel & 0xFCFCFC) != 0;
}

/// An upright rectangle across a cell, `depth` from its middle toward +y or, as a flank, +x.
struct Panel {
  [[nodiscard]] Offset corner() const {
    return is_flank ? Offset{depth, 0.5, height} : Offset{-0.5, depth, height};
  }
  [[nodiscard]] Offset across() const { return is_flank ? Offset{0, -1} : Offset{1, 0}; }

  bool is_flank = false;
  double depth = 0.5;
  double height = 0;
  double painted = 0;  ///< The share of it that the art fills.
};

Panel measured(const looks::Unprojector& art, Panel panel) {
  constexpr int samples = 24;
  const Vec2 corner = art.pixel_of(panel.corner());
  const Vec2 across = art.pixel_of(panel.corner() + panel.across()) - corner;
  const Vec2 down = art.pixel_of(panel.corner() + Offset{0, 0, -panel.height}) - corner;
  for_each_cell({{}, {samples, samples}}, [&](Cell at) {
    const Vec2 place = corner + across * ((at.x + 0.5) / samples) + down * ((at.y + 0.5) / samples);
    const Point pixel{floor_to_int(place.x), floor_to_int(place.y)};
    if (art.picture().bounds().contains(pixel) &&
        is_painted(words_of(art.picture(), pixel.y)[pixel.x]))
      panel.painted += 1.0 / (samples * samples);
  });
  return panel;
}

/// A wall may stand anywhere in its cell.
Panel fullest_panel(const looks::Unprojector& art, bool is_flank, double height) {
  Panel best;
  for (int step = 8; step >= -8; --step) {
    const Panel panel = measured(art, {is_flank, step / 16.0, height});
    if (step == 8 || panel.painted > best.painted + 0.005) best = panel;
  }
  return best;
}

struct WallTile {
  TypeId type;
  WallUse use;
  looks::Unprojector art;
  double height;
  std::array<Panel, 2> panels{};

  [[nodiscard]] Texture face(const Panel& panel) const {
    Texture texture = art.face(panel.corner(), panel.across(), {0, 0, -panel.height});
    texture.fill([&](Point at) { return is_painted(texture.at(at)) ? texture.at(at) : 0; });
    return texture;
  }
};

/// From the lowest to the highest.
std::vector<WallTile> tiles_to_rebuild(const WorldState& world,
                                       const std::map<TypeId, WallUse>& walls) {
  std::vector<WallTile> tiles;
  for (const auto& [type, use] : walls) {
    const world::SpriteShape& form = world.types[type].form;
    looks::Unprojector art(world.types[type].type.sprite.pixels(), form.cell_centre, world.lattice,
                           false);
    const auto is_whole = [&](bool is_flank) {
      return measured(art, {is_flank, 0.5, form.size.z.to_double()}).painted > 0.9;
    };
    if (form.look == Look::block && is_whole(false) && is_whole(true)) continue;
    const double rise =
        form.cell_centre.y - form.visible.y - world.lattice.project(Offset{0.5, 0.5}).y;
    tiles.push_back({type, use, std::move(art), rise / world.lattice.z_unit()});
  }
  std::ranges::stable_sort(tiles, {}, &WallTile::height);
  return tiles;
}

/// Half of a room's walls may be cut down.
double usual_height(const std::vector<WallTile>& tiles) {
  int all = 0;
  for (const WallTile& tile : tiles) all += tile.use.cells;
  int lower = 0;
  for (const WallTile& tile : tiles) {
    if (lower += tile.use.cells; 3 * lower >= 2 * all) return tile.height;
  }
  return 0;
}

}  // namespace

bool is_blacked_out(const ConstSurfaceView& art) {
  std::int64_t balance = 0;
  for (int y = 0; y < art.size().height; ++y) {
    for (const std::uint32_t pixel : std::span(words_of(art, y), to_size(art.size().width)))
      balance += is_painted(pixel) ? -1 : pixel >> 31 != 0 ? 5 : 0;
  }
  return balance > 0;
}

std::map<TypeId, world::StandIn> stand_ins_for(const WorldState& world,
                                               const std::map<TypeId, WallUse>& walls) {
  constexpr double whole = 0.85;
  constexpr double usable = 0.6;
  std::vector<WallTile> tiles = tiles_to_rebuild(world, walls);
  const double height = usual_height(tiles);
  if (height < world.options.eye_height->to_double()) return {};
  for (WallTile& tile : tiles)
    tile.panels = {fullest_panel(tile.art, false, height), fullest_panel(tile.art, true, height)};

  std::map<TypeId, world::StandIn> found;
  for (const std::size_t side : {0U, 1U}) {
    const WallTile& common = *std::ranges::max_element(tiles, {}, [&](const WallTile& tile) {
      return std::pair(tile.panels[side].painted >= whole, tile.use.in_rows[side]);
    });
    if (common.panels[side].painted < whole) return {};
    const Texture plain = Skin(common.face(common.panels[side]), Skin::Edges::filled).finest();
    for (const WallTile& tile : tiles) {
      std::array<Texture, 3>& faces =
          found.try_emplace(tile.type, world::StandIn{{plain, plain, plain}, height})
              .first->second.faces;
      faces[side] = faces[2] = plain;
      // A wall along one axis fills much of a panel along the other too, but askew.
      if (tile.panels[side].painted < usable ||
          tile.use.in_rows[side] <= tile.use.in_rows[1 - side])
        continue;
      Texture own = tile.face(tile.panels[side]);
      own.fill([&](Point at) { return own.at(at) != 0 ? own.at(at) : plain.at(at); });
      faces[side] = std::move(own);
    }
  }
  return found;
}

}  // namespace rhomb::tiled
