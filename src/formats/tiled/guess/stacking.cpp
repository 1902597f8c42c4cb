#include "formats/tiled/guess/stacking.hpp"

#include <set>
#include <unordered_map>

namespace rhomb::tiled {
namespace {

/// Of a large layer, so many tiles stand for the whole.
constexpr std::size_t most_tiles = 1 << 16;

struct PlacedTile {
  Cell cell;
  bool fills_cell;
  /// Its base is between the first two heights, over its layer's.
  double lowest;
  double highest;
  double top;
};

std::vector<PlacedTile> tiles_of(const ArtLayer& layer, Kit& kit, const WorldState& world) {
  const double z_unit = world.lattice.z_unit();
  const double half_a_cell = world.lattice.geometry().cell_size().height / 2.0 / z_unit;
  std::vector<PlacedTile> kinds;
  for (const TypeId type : layer.types) {
    const BoxFit& fit = kit[type];
    const world::SpriteShape& form = world.types[type].form;
    // The lowest pixel of a picture may be anywhere in its cell.
    const double base = fit.boxes.empty() ? (form.cell_centre.y - form.visible.bottom()) / z_unit
                                          : fit.boxes.front().low.z.to_double();
    const double slack = fit.boxes.empty() ? 1.2 * half_a_cell : 0.4 * half_a_cell;
    kinds.push_back({{},
                     fit.fills_cell(),
                     base - slack,
                     base + slack,
                     fit.boxes.empty() ? 0 : fit.boxes.back().high.z.to_double()});
  }
  std::vector<PlacedTile> tiles;
  std::get<TileLayer>(layer.place->flat.layer->content).for_each([&](Cell cell, int index) {
    if (tiles.size() < most_tiles && !world.types[layer.types[to_size(index)]].form.visible.empty())
      tiles.emplace_back(kinds[to_size(index)]).cell = cell;
  });
  return tiles;
}

/// The commonest top of the cubes, if there are any.
std::optional<double> usual_top(const std::vector<PlacedTile>& tiles) {
  std::map<double, int> counts;
  for (const PlacedTile& tile : tiles) {
    if (tile.fills_cell) ++counts[tile.top];
  }
  if (counts.empty()) return std::nullopt;
  return std::ranges::max_element(counts, {}, [](const auto& own) { return own.second; })->first;
}

class Stacker {
 public:
  /// With the offset of the map's ground.
  Stacker(const WorldState& world, Vec2 offset) : world_(world), ground_(offset), last_(offset) {}

  /// Returns its height over the ground layer's.
  double add(const LayerPlace& place, const std::vector<PlacedTile>& tiles) {
    const Vec2 offset = place.flat.offset;
    const double rise = std::min((ground_.y - offset.y) / world_.lattice.z_unit(), 32.0);
    const bool is_lifted = offset.x == ground_.x && rise > (usual_top(tiles) ? -32 : 0);
    double best = is_lifted ? rise : 0;
    // An offset of its own says more than what its tiles are drawn over.
    if (std::exchange(last_, offset) == offset || best == 0) {
      int most = std::max(support_of(place, tiles, best), 0);
      for (const double z : choices_for(tiles)) {
        if (const int support = support_of(place, tiles, z); 4 * support > 5 * most)
          std::tie(best, most) = std::pair(z, support);
      }
    }
    for_each_square(place, tiles, best, [&](const PlacedTile& tile, Cell square) {
      if (!tile.fills_cell) return;
      double& top = tops_.try_emplace(square, -Extent::endless).first->second;
      top = std::max(top, best + tile.top);
    });
    if (const std::optional<double> top = usual_top(tiles)) levels_.insert(best + *top);
    return best;
  }

  /// Whether most of a layer is cubes that lie in a field, and not in rows as walls do.
  [[nodiscard]] bool is_field(const LayerPlace& place, const std::vector<PlacedTile>& tiles) const {
    std::set<std::pair<int, int>> cubes;
    for_each_square(place, tiles, 0, [&](const PlacedTile& tile, Cell square) {
      if (tile.fills_cell) cubes.emplace(square.x, square.y);
    });
    const auto inner = std::ranges::count_if(cubes, [&](std::pair<int, int> own) {
      const auto [x, y] = own;
      return cubes.contains({x + 1, y}) && cubes.contains({x, y + 1}) &&
             cubes.contains({x + 1, y + 1});
    });
    return 2 * cubes.size() > tiles.size() && 4 * inner >= count_of(cubes);
  }

 private:
  template <typename Visit>
  void for_each_square(const LayerPlace& place, const std::vector<PlacedTile>& tiles, double z,
                       const Visit& visit) const {
    const Vec2 shift = place.shift + Vec2{0, z * world_.lattice.z_unit() - ground_.y};
    const GridMapping mapping(*place.map, world_.lattice, shift);
    for (const PlacedTile& tile : tiles) visit(tile, world_.lattice.square_of(mapping(tile.cell)));
  }

  [[nodiscard]] std::vector<double> choices_for(const std::vector<PlacedTile>& tiles) const {
    const auto cube = std::ranges::find(tiles, true, &PlacedTile::fills_cell);
    const double base = cube != tiles.end() ? (cube->lowest + cube->highest) / 2 : 0;
    std::vector<double> choices;
    for (const double level : levels_) {
      if (std::abs(level - base) < 32) choices.push_back(level - base);
    }
    return choices;
  }

  /// How many of its tiles would rest on something, less those that would be behind a cube which
  /// they are painted over.
  [[nodiscard]] int support_of(const LayerPlace& place, const std::vector<PlacedTile>& tiles,
                               double z) const {
    int count = 0;
    for_each_square(place, tiles, z, [&](const PlacedTile& tile, Cell square) {
      const auto rises = [&](Cell own) {
        const auto top = tops_.find(own);
        return top != tops_.end() && top->second > z + tile.highest;
      };
      const auto under = tops_.find(square);
      if (rises(square) || rises({square.x + 1, square.y}) || rises({square.x, square.y + 1})) {
        --count;
      } else if (under != tops_.end() ? under->second >= z + tile.lowest : z == 0) {
        ++count;
      }
    });
    return count;
  }

  const WorldState& world_;
  Vec2 ground_;
  Vec2 last_;
  std::unordered_map<Cell, double, CellHash> tops_;
  std::set<double> levels_;
};

}  // namespace

Stacking stack_layers(std::span<const ArtLayer> layers, Kit& kit, const WorldState& world) {
  const auto has_cubes = [&](const ArtLayer& layer) {
    return std::ranges::any_of(layer.types, [&](TypeId type) { return kit[type].fills_cell(); });
  };
  if (std::ranges::none_of(layers, has_cubes)) return {};
  std::vector<std::vector<PlacedTile>> tiles;
  std::size_t most = 0;
  for (const ArtLayer& layer : layers)
    most = std::max(most, tiles.emplace_back(tiles_of(layer, kit, world)).size());
  // The ground is the first layer that has many.
  std::size_t ground = 0;
  while (2 * tiles[ground].size() < most) ++ground;
  Stacker stacker(world, layers[ground].place->flat.offset);
  Stacking found;
  std::vector<double> heights;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    heights.push_back(tiles[i].empty() ? 0 : stacker.add(*layers[i].place, tiles[i]));
    if (!stacker.is_field(*layers[i].place, tiles[i])) continue;
    found.bears = true;
    if (i == ground)
      found.sunk =
          round_to_int((heights[i] + usual_top(tiles[i]).value()) * world.lattice.z_unit());
  }
  for (std::size_t i = 0; i < layers.size(); ++i) {
    // Whole pixels, so that each picture is where it was.
    const double z_unit = world.lattice.z_unit();
    layers[i].place->plane.z = (round_to_int(heights[i] * z_unit) - found.sunk) / z_unit;
  }
  return found;
}

}  // namespace rhomb::tiled
