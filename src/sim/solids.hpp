#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "sim/flat.hpp"
#include "world/world_state.hpp"

namespace rhomb::sim {

/// Higher than anything.
constexpr Fixed sky = 4 * World::max_height;
constexpr std::uint32_t no_slot = UINT32_MAX;

/// A box that bodies and rays meet: a tile, a terrace or a thing without a body.
struct Solid {
  enum class Kind : std::uint8_t {
    wall,      ///< A whole cell. No path leads over it.
    platform,  ///< Any other box.
    slab,      ///< The floor of an upper storey.
    hurdle,    ///< It stops those who walk, and bears nobody.
    water,     ///< A hurdle that swimmers pass.
    ramp,
    lift,  ///< Around all its travel.
    door,  ///< As it is when shut.
    item,  ///< These two are only touched.
    area,
  };

  Box box;
  Kind kind;
  std::uint32_t slot = no_slot;
  Cell cell{};  ///< A tile's.
};

/// What a tile is to those who move. On diamonds, a solid tile that lies flat is water.
std::optional<Solid::Kind> kind_of_tile(const WorldState& world, const world::TypeEntry& type);
/// Of walking over a square, on the storey that has this height.
Fixed cost_at(const WorldState& world, Position place);
/// Around the squares of the grid.
CellRange squares_of(const WorldState& world);
/// Of a ramp, at the highest point that a disc covers.
Fixed ramp_height(const Box& box, const Ramp& ramp, Flat centre, Fixed radius);
/// The part of a door or a lift that is there now. That of an open door is empty.
Box present_part(const WorldState& world, const Solid& solid);

/// Finds solids by square. It derives them chunk by chunk, on demand, and again after an edit, and
/// always gives them in the same order.
class Solids {
 public:
  explicit Solids(const WorldState& world)
      : world_(&world), revision_(world.collisions.revision()) {}

  /// What was found before may be gone after this.
  void catch_up();

  /// Calls `visit` once with each that touches these squares.
  template <typename Visit>
  void for_each_in(const CellRange& squares, const Visit& visit) {
    if (is_bare(squares)) return;
    for_each_cell(squares, [&](Cell square) {
      const Chunk& chunk = chunk_at(square);
      const std::size_t index = index_in_chunk(square);
      for (std::uint32_t i = chunk.starts[index]; i < chunk.starts[index + 1]; ++i) {
        const Solid& solid = chunk.solids[chunk.listed[i]];
        if (square.x == std::max(solid.box.low.x.floor(), squares.first.x) &&
            square.y == std::max(solid.box.low.y.floor(), squares.first.y))
          visit(solid);
      }
    });
  }
  /// On the ground.
  bool is_water(Cell square) { return chunk_at(square).water[index_in_chunk(square)]; }

 private:
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;
  static constexpr std::size_t area = std::size_t{side} * side;

  struct Chunk {
    std::array<std::uint32_t, area + 1> starts{};
    std::vector<std::uint32_t> listed;
    std::vector<Solid> solids;
    std::array<bool, area> water{};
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
        last.y > squares.first.y + 1)
      return false;
    const Chunk& chunk = chunk_at(last);
    const auto in_row = [&](int y) {
      return chunk.starts[index_in_chunk({last.x, y}) + 1] -
             chunk.starts[index_in_chunk({squares.first.x, y})];
    };
    return in_row(squares.first.y) + in_row(last.y) == 0;
  }
  const Chunk& find_chunk(Cell place);

  const WorldState* world_;
  std::uint64_t revision_;
  std::unordered_map<Cell, Chunk, CellHash> chunks_;
  std::array<std::pair<Cell, const Chunk*>, 256> recent_{};
};

}  // namespace rhomb::sim
