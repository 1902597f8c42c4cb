#include "world/terrain_brush.hpp"

#include <algorithm>
#include <climits>
#include <deque>

#include <fmt/core.h>

#include "core/cell_noise.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::world {
namespace {

/// Toward each of a tile's edges and corners, in knots.
constexpr std::array<Cell, 8> around = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// An edge or a corner, counted in half knots, so that the tiles that share it agree on its name.
Cell joint_of(Cell knot, std::size_t side) {
  return {2 * knot.x + around[side].x, 2 * knot.y + around[side].y};
}

}  // namespace

TerrainBrush::TerrainBrush(TerrainSet set) : set_(std::move(set)) {
  constexpr int never = 1000;
  const std::size_t count = set_.terrains.size() + 1;
  if (count > 256) throw Error("a terrain set is past the limit of 255 terrains");
  distances_.assign(count * count, never);
  for (const TerrainSet::Tile& tile : set_.tiles) {
    terrains_of_[tile.type] = tile.terrains;
    for (std::size_t side = 0; side < 8; ++side) {
      if (tile.terrains[side] >= count) {
        throw Error(
            fmt::format("the set {} has no terrain {}", in_quotes(set_.name), tile.terrains[side]));
      }
      uses_[side % 2] |= tile.terrains[side] != 0;
    }
  }
  for (const TerrainSet::Tile& tile : set_.tiles) {
    for (std::size_t a = 0; a < 8; ++a) {
      for (std::size_t b = 0; b < 8; ++b) {
        if (uses_[a % 2] && uses_[b % 2])
          distances_[tile.terrains[a] * count + tile.terrains[b]] = 1;
      }
    }
  }
  for (std::size_t via = 0; via < count; ++via) {
    distances_[via * count + via] = 0;
    for (std::size_t a = 0; a < count; ++a) {
      for (std::size_t b = 0; b < count; ++b) {
        int& direct = distances_[a * count + b];
        direct = std::min(direct, distances_[a * count + via] + distances_[via * count + b]);
      }
    }
  }
}

std::uint8_t TerrainBrush::find(std::string_view terrain) const {
  const auto found = std::ranges::find_if(
      set_.terrains, [&](const std::string& name) { return equal_ignoring_case(name, terrain); });
  return static_cast<std::uint8_t>(
      found == set_.terrains.end() ? 0 : found - set_.terrains.begin() + 1);
}

// Of the tiles that have the fixed terrains, those nearest to the old one; and of those, one by
// lot.
const TerrainSet::Tile* TerrainBrush::choose(const Wishes& fixed, const Terrains& old,
                                             Cell cell) const {
  Random random(seed_of(cell));
  const TerrainSet::Tile* chosen = nullptr;
  int least = INT_MAX;
  double weight = 0;
  for (const TerrainSet::Tile& tile : set_.tiles) {
    int cost = 0;
    for (std::size_t side = 0; side < 8 && cost <= least; ++side) {
      if (!fixed[side]) {
        cost += distance(old[side], tile.terrains[side]);
      } else if (*fixed[side] != tile.terrains[side]) {
        cost = INT_MAX;
        break;
      }
    }
    if (cost == INT_MAX || cost > least) continue;
    if (cost < least) {
      least = cost;
      weight = 0;
      chosen = &tile;
    }
    weight += tile.probability;
    if (random.fraction() * weight < tile.probability) chosen = &tile;
  }
  return chosen;
}

// The change spreads outward. Each tile settles its joints for good, and passes the change on only
// across those that it had to alter.
std::optional<TerrainBrush::Edits> TerrainBrush::paint(const TilePlane& plane,
                                                       const Lattice& lattice, Cell cell,
                                                       std::uint8_t terrain) const {
  constexpr std::size_t most_edits = 4096;
  const Cell start = lattice.knot_of(cell);
  std::unordered_map<Cell, std::uint8_t, CellHash> settled;
  for (std::size_t side = 0; side < 8; ++side)
    settled[joint_of(start, side)] = uses_[side % 2] ? terrain : 0;

  Edits edits;
  std::deque<Cell> waiting{start};
  std::unordered_map<Cell, bool, CellHash> met{{start, true}};
  for (; !waiting.empty(); waiting.pop_front()) {
    const Cell knot = waiting.front();
    const Cell here = lattice.cell_of_knot(knot);
    const auto known = terrains_of_.find(plane[here]);
    if (known == terrains_of_.end() && knot != start) continue;
    const Terrains old = known == terrains_of_.end() ? Terrains{} : known->second;
    Wishes fixed;
    for (std::size_t side = 0; side < 8; ++side) {
      if (const auto joint = settled.find(joint_of(knot, side)); joint != settled.end()) {
        fixed[side] = joint->second;
      }
    }
    const TerrainSet::Tile* tile = choose(fixed, old, here);
    if (tile == nullptr || edits.size() == most_edits) return std::nullopt;
    if (tile->terrains != old) edits.emplace_back(here, tile->type);
    for (std::size_t side = 0; side < 8; ++side) {
      settled[joint_of(knot, side)] = tile->terrains[side];
      if (tile->terrains[side] == old[side]) continue;
      // A corner is shared with three neighbours, and an edge with one.
      for (const std::size_t turn : {side + 8 - side % 2, side + side % 2, side}) {
        const Cell next{knot.x + around[turn % 8].x, knot.y + around[turn % 8].y};
        if (met.emplace(next, true).second) waiting.push_back(next);
      }
    }
  }
  return edits;
}

}  // namespace rhomb::world
