#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "world/chunked.hpp"
#include "world/type_table.hpp"

namespace rhomb::world {

/// The tiles of one plane. A cell holds an index into the plane's own list of types.
class TilePlane {
 public:
  /// `given.z` is set.
  TilePlane(Plane given, const CellRange& cells) : plane(std::move(given)), cells_(cells) {}

  [[nodiscard]] TypeId operator[](Cell cell) const { return palette_[cells_[cell]]; }
  /// `cell` is in the grid. Throws `Error` if the plane would have too many types.
  void set(Cell cell, TypeId type, const TypeTable& types);
  /// Brings `reach` up to date with new transitions.
  void measure(const TypeTable& types);

  /// Calls `visit` with each type that is in some cell now.
  template <typename Visit>
  void for_each_type(const Visit& visit) const {
    for (std::size_t index = 1; index < palette_.size(); ++index) {
      if (counts_[index] > 0) visit(palette_[index]);
    }
  }

  [[nodiscard]] bool is_empty() const {
    return std::none_of(counts_.begin() + 1, counts_.end(), [](auto count) { return count > 0; });
  }

  /// Around all cells that ever held a tile.
  [[nodiscard]] const CellRange& used() const { return used_; }
  /// Around the picture of any tile, from the middle of its cell.
  [[nodiscard]] const Extent& reach() const { return reach_; }
  /// The same, from the middle of its base.
  [[nodiscard]] const Extent& reach_from_feet() const { return reach_from_feet_; }
  /// From the middle of its cell, at any heading.
  [[nodiscard]] const Sweep& sweep() const { return sweep_; }
  /// Whether no tile that stands was ever in it.
  [[nodiscard]] bool is_all_flat() const { return is_all_flat_; }

  /// Whether a tile that bears movers ever was.
  [[nodiscard]] bool bears() const { return bears_; }

  /// Around the mesh of any tile that ever was, from the middle of its cell. It may be empty.
  [[nodiscard]] const Bounds3& mesh_sweep() const { return mesh_sweep_; }

  Plane plane;
  int order = 0;  ///< Of painting, among planes, backdrops and things.
  Vec2 shift;     ///< Pixels by which a map's layer is off the grid.
  bool has_guessed_height = false;

 private:
  void measure(const TypeEntry& type);

  Chunked<std::uint16_t> cells_;
  std::vector<TypeId> palette_{TypeId::none};
  std::vector<std::int64_t> counts_{0};
  std::unordered_map<TypeId, std::uint16_t> indices_{{TypeId::none, 0}};
  CellRange used_;
  Extent reach_;
  Extent reach_from_feet_;
  Sweep sweep_;
  Bounds3 mesh_sweep_ = Bounds3::none();
  bool is_all_flat_ = true;
  bool bears_ = false;
};

}  // namespace rhomb::world
