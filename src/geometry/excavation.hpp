#pragma once

#include "geometry/polygon.hpp"
#include "looks/model.hpp"

namespace rhomb::geometry {

/// Cuts the sectors out of the ground in some squares, and shows the earth where they end.
class Excavation {
 public:
  Excavation(const WorldState& world, const CellRange& squares, const looks::Model::Face& earth,
             const Visit& visit);

  /// The lowest that it makes anything, or endless.
  static double depth_in(const WorldState& world, const CellRange& squares);

  [[nodiscard]] bool is_empty() const { return pieces_.empty(); }
  /// Passes on what is left of a polygon of the ground.
  void add(const Polygon& polygon) const;

 private:
  void subtract(Polygon polygon, Corners corners, std::size_t first) const;
  void add_earth(std::span<const Vertex> top, int piece) const;

  const world::Sectors& sectors_;
  const looks::Model::Face& earth_;
  const Visit& visit_;
  std::vector<int> pieces_;  // The top one of each stack.
};

}  // namespace rhomb::geometry
