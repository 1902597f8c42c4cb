#pragma once

#include <string>

#include "formats/tiled/layer_walk.hpp"
#include "formats/tiled/world/property_reader.hpp"
#include "world/world_state.hpp"

namespace rhomb::tiled {

/// How the cells of one map, moved by some pixels, fall on the world's grid.
class GridMapping {
 public:
  /// `shift` takes the map's pixels to those of the world's ground.
  GridMapping(const Map& map, const world::Lattice& lattice, Vec2 shift);

  [[nodiscard]] Cell operator()(Cell cell) const {
    if (same_) return cell;
    const Cell knot = own_.knot_of(cell);
    return lattice_->cell_of_knot({knot.x + knots_.x, knot.y + knots_.y});
  }
  /// Around where these fall.
  [[nodiscard]] CellRange operator()(const CellRange& cells) const;
  /// The pixels that are left over after moving by whole cells.
  [[nodiscard]] Vec2 remainder() const { return remainder_; }

 private:
  world::Lattice own_;
  const world::Lattice* lattice_;
  Cell knots_;
  Vec2 remainder_;
  bool same_ = false;
};

/// Where a layer stands in the world. Its pictures stay where the editor shows them, so a layer
/// that is higher than its offset says stands nearer to the viewer.
struct LayerPlace {
  enum class Role { art, collision, heights };

  /// `map_shift` takes the map's pixels to the world's.
  LayerPlace(const Map& owner, FlatLayer layer, Vec2 map_shift, const WorldState& world,
             const LayerChoice& choice, Misfits& misfits);

  /// For messages.
  [[nodiscard]] std::string name() const;

  const Map* map;
  FlatLayer flat;
  Role role = Role::art;
  bool is_solid = false;   ///< All in it is, unless that says otherwise.
  bool is_placed = false;  ///< It has a storey or a height of its own.
  Plane plane;
  int order = 0;
  Vec2 shift;  ///< From the layer's pixels to the world's.
};

}  // namespace rhomb::tiled
