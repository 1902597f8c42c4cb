#pragma once

#include <cstdint>
#include <vector>

#include "core/worker_pool.hpp"
#include "generator/art/sheet.hpp"
#include "generator/ground/ground_painter.hpp"

namespace rhomb::generator {

/// The ground's tileset: a Wang set, in which an animated tile is followed by its other frames,
/// and then some floorboards.
class GroundSet {
 public:
  GroundSet();

  /// The Wang tiles and their frames, by id.
  [[nodiscard]] const std::vector<GroundTile>& tiles() const { return tiles_; }
  /// The id of one of the variants with these corners. Throws `Error` if they may not meet.
  [[nodiscard]] int find(const Corners& corners, std::uint64_t choice) const;
  [[nodiscard]] int find_boards(std::uint64_t choice) const;
  [[nodiscard]] TileSheet draw(WorkerPool& workers) const;

 private:
  void add_mixtures(const std::vector<Terrain>& family);

  std::vector<GroundTile> tiles_;
  std::vector<std::vector<int>> variants_;  // Their ids, for every choice of four corners.
};

int count_water(const Corners& corners);
/// Shores and plain water are. Where two depths meet, the water is still.
bool is_animated(const Corners& corners);

}  // namespace rhomb::generator
