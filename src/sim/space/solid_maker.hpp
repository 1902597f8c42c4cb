#pragma once

#include "sim/space/space.hpp"
#include "world/thing_shapes.hpp"

namespace rhomb::sim {

/// A tile's box may reach so many squares from its own. Outlines may reach farther.
constexpr int usual_tile_reach = 2;
constexpr Fixed slab_thickness = 1.0 / 16;

/// A box does not touch those that only its far edges are in.
CellRange squares_touched_by(const Solid& solid);

/// Turns the things, the sectors and the grid in some squares into solids. This is the one place in
/// the simulation that tells them apart.
class SolidMaker {
 public:
  SolidMaker(const WorldState& world, bool has_country, const CellRange& squares)
      : world_(&world),
        has_country_(has_country),
        squares_(squares),
        around_{{squares.first.x - 1, squares.first.y - 1},
                {squares.end.x + 1, squares.end.y + 1}} {}

  SolidList make() &&;

 private:
  void add(const Solid& solid);
  /// With that base.
  void add(Solid solid, const FlatPolygon& base);
  /// With the base that a type gives it at a place: its outlines, or else its box's.
  void add(const Solid& solid, const world::TypeEntry& type, Flat place);

  // In thing_solids.cpp.
  void add_things();
  void add_thing(std::uint32_t slot);
  /// For a solid type that has a mesh: its hull, its turned box, or else the solid as it is.
  void add_mesh(Solid solid, const world::TypeEntry& type, Position foot, Fixed angle,
                const std::vector<int>& hidden = {});

  // In sector_solids.cpp.
  void add_sectors();
  void add_piece(int piece);
  void add_edge(int piece, const world::Convex::Edge& edge, Flat from, Flat to);
  void add_outer_wall(const Solid& wall, Flat from, Flat to, bool meets_earth);
  void add_earth(Solid wall, Flat from, Flat to);

  // In grid_solids.cpp.
  void add_grid();
  void add_square(Cell square);
  void add_tile(const world::TilePlane& plane, Cell square, Fixed ground);
  [[nodiscard]] FlatPolygon hexagon_of(Cell cell, const world::TilePlane* plane) const;
  /// These fill a cell. The second is there only where no sector is, or over one.
  void add_column(const Solid& column, const world::TilePlane* plane);
  void add_outside_sectors(const Solid& column);
  [[nodiscard]] bool is_in_a_well(const Box& slab) const;
  void keep_out_of_sectors(Solid& column) const;
  void bridge(Solid& water, const std::vector<const Solid*>& spans) const;

  const WorldState* world_;
  bool has_country_;
  CellRange squares_;
  CellRange around_;  // What is in these may bear on a solid that is in the squares.
  SolidList solids_;
  std::vector<world::Cutter> cutters_;
  std::vector<std::size_t> wells_;                   // Ramps and lifts.
  std::vector<std::pair<std::size_t, int>> stacks_;  // The floor of each top piece, and its number.
};

}  // namespace rhomb::sim
