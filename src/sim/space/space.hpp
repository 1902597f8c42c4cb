#pragma once

#include <array>
#include <forward_list>
#include <unordered_map>
#include <vector>

#include "sim/space/solid.hpp"

namespace rhomb::sim {

/// What a tile is to those who move. On diamonds, a solid tile that lies flat is water.
std::optional<Solid::Kind> kind_of_tile(const WorldState& world, const world::TypeEntry& type);

/// Of walking over a place, on the storey that has its height.
Fixed cost_at(const WorldState& world, Position place);

/// Of the sector that a place is in or under, or else of the ground.
Fixed floor_under(const WorldState& world, Position place);

/// Around the squares of the grid.
CellRange squares_of(const WorldState& world);

/// Solids, with what they point to.
struct SolidList {
  std::vector<Solid> all;
  std::vector<std::vector<RimEdge>> rims;
  std::forward_list<world::Slope> slopes;
};

/// The world as the simulation knows it: the ground, and solids that are found by square. It
/// derives them chunk by chunk, on demand, and again after an edit, and always gives them in the
/// same order.
class Space {
 public:
  explicit Space(const WorldState& world)
      : world_(&world), revision_(world.collisions.revision()), has_country_(world.has_country()) {}

  /// What was found before may be gone after this.
  void catch_up();

  [[nodiscard]] const WorldState& world() const { return *world_; }
  /// As `WorldState::has_country`.
  [[nodiscard]] bool has_country() const { return has_country_; }

  /// Calls `visit` with each that touches these squares: once, or once for each chunk.
  template <typename Visit>
  void for_each_in(const CellRange& squares, const Visit& visit) {
    if (is_bare(squares)) return;
    const std::uint32_t stamp = ++stamp_;
    for_each_cell(squares, [&](Cell square) {
      const Chunk& chunk = chunk_at(square);
      const std::size_t index = index_in_chunk(square);
      for (std::uint32_t i = chunk.starts[index]; i < chunk.starts[index + 1]; ++i) {
        const Solid& solid = chunk.solids.all[chunk.listed[i]];
        if (solid.rim.empty() ? square.x == std::max(solid.box.low.x.floor(), squares.first.x) &&
                                    square.y == std::max(solid.box.low.y.floor(), squares.first.y)
                              : std::exchange(solid.stamp, stamp) != stamp)
          visit(solid);
      }
    });
  }

  template <typename Visit>
  void for_each_at(Cell square, const Visit& visit) {
    const Chunk& chunk = chunk_at(square);
    const std::size_t index = index_in_chunk(square);
    for (std::uint32_t i = chunk.starts[index]; i < chunk.starts[index + 1]; ++i)
      visit(chunk.solids.all[chunk.listed[i]]);
  }

  /// The floor of the sector that a place is in or under, or null in the open. The ground is cut
  /// away wherever there is one.
  const Solid* floor_around(Position place, Gauge& gauge);

 private:
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;
  static constexpr std::size_t area = std::size_t{side} * side;

  struct Chunk {
    std::array<std::uint32_t, area + 1> starts{};
    std::vector<std::uint32_t> listed;
    SolidList solids;
  };

  static std::size_t index_in_chunk(Cell square) {
    return to_size((square.y & (side - 1)) * side + (square.x & (side - 1)));
  }

  const Chunk& chunk_at(Cell square) {
    const Cell place{square.x >> side_bits, square.y >> side_bits};
    auto& [known, chunk] = recent_[to_size((place.y & 15) * 16 + (place.x & 15))];
    if (chunk == nullptr || known != place)
      std::tie(known, chunk) = std::pair(place, &find_chunk(place));
    return *chunk;
  }

  /// It is false wherever that is not quick to tell.
  bool is_bare(const CellRange& squares) {
    const Cell last{squares.end.x - 1, squares.end.y - 1};
    if ((((squares.first.x ^ last.x) | (squares.first.y ^ last.y)) >> side_bits) != 0 ||
        last.y > squares.first.y + 2)
      return false;
    const Chunk& chunk = chunk_at(last);
    const auto in_row = [&](int y) {
      return chunk.starts[index_in_chunk({last.x, y}) + 1] -
             chunk.starts[index_in_chunk({squares.first.x, y})];
    };
    return in_row(squares.first.y) + in_row((squares.first.y + last.y) >> 1) + in_row(last.y) == 0;
  }

  const Chunk& find_chunk(Cell place);

  const WorldState* world_;
  std::uint64_t revision_;
  bool has_country_;
  std::uint32_t stamp_ = 0;
  std::unordered_map<Cell, Chunk, CellHash> chunks_;
  std::array<std::pair<Cell, const Chunk*>, 256> recent_{};
};

/// Calls `visit` with each key of a map of chunks that is in a range.
template <typename Chunks, typename Visit>
void for_each_chunk_in(const Chunks& chunks, const CellRange& range, const Visit& visit) {
  if (count_in(range) <= count_of(chunks)) {
    return for_each_cell(range, [&](Cell place) {
      if (chunks.contains(place)) visit(place);
    });
  }
  std::vector<Cell> places;
  for (const auto& entry : chunks) {
    if (range.contains(entry.first)) places.push_back(entry.first);
  }
  std::ranges::for_each(places, visit);
}

}  // namespace rhomb::sim
