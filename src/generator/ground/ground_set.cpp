#include "generator/ground/ground_set.hpp"

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "rhomb/error.hpp"

namespace rhomb::generator {
namespace {

constexpr int board_variants = 4;

std::size_t key_of(const Corners& corners) {
  std::size_t key = 0;
  for (const Terrain corner : corners) key = key * terrain_count + static_cast<std::size_t>(corner);
  return key;
}

/// The longer a tile can run beside its like, the more variants it needs.
int variants_wanted(const Corners& corners) {
  const std::size_t terrains = std::set(corners.begin(), corners.end()).size();
  if (terrains == 1) return 32;
  if (terrains > 2 || (corners[0] == corners[3] && corners[1] == corners[2])) return 1;
  return std::ranges::count(corners, corners[0]) == 2 ? 3 : 2;
}

}  // namespace

int count_water(const Corners& corners) {
  return static_cast<int>(std::ranges::count_if(corners, is_water));
}

bool is_animated(const Corners& corners) {
  const int water = count_water(corners);
  return water == 4 ? std::ranges::count(corners, corners[0]) == 4 : water > 0;
}

GroundSet::GroundSet()
    : variants_(std::size_t{terrain_count} * terrain_count * terrain_count * terrain_count) {
  using enum Terrain;
  add_mixtures({deep, sea});
  add_mixtures({sea, shallow});
  add_mixtures({shallow, sand});
  add_mixtures({sand, path, grass});
  add_mixtures({path, cobbles});
  for (const Terrain terrain : {soil, rock, meadow, forest}) add_mixtures({grass, terrain});
}

void GroundSet::add_mixtures(const std::vector<Terrain>& family) {
  const std::size_t n = family.size();
  for (std::size_t i = 0; i < n * n * n * n; ++i) {
    const Corners corners{family[i % n], family[i / n % n], family[i / n / n % n],
                          family[i / n / n / n]};
    std::vector<int>& ids = variants_[key_of(corners)];
    const int frames = is_animated(corners) ? water_frames : 1;
    while (count_of(ids) < variants_wanted(corners)) {
      ids.push_back(count_of(tiles_));
      const std::uint64_t variant = scramble(tiles_.size() + 1);
      for (int frame = 0; frame < frames; ++frame) tiles_.push_back({corners, variant, frame});
    }
  }
}

int GroundSet::find(const Corners& corners, std::uint64_t choice) const {
  const std::vector<int>& ids = variants_[key_of(corners)];
  if (ids.empty()) throw Error("the generator let terrains meet that have no border tile");
  return ids[choice % ids.size()];
}

int GroundSet::find_boards(std::uint64_t choice) const {
  return count_of(tiles_) + static_cast<int>(choice % board_variants);
}

TileSheet GroundSet::draw(WorkerPool& workers) const {
  TileSheet sheet(tile_size, count_of(tiles_) + board_variants);
  workers.run(sheet.count, [&](int id, int /*worker*/) {
    const std::size_t index = to_size(id);
    sheet.paste(id, index < tiles_.size() ? paint_ground(tiles_[index]) : paint_boards(index));
  });
  return sheet;
}

}  // namespace rhomb::generator
