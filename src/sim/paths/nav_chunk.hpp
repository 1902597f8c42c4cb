#pragma once

#include <array>
#include <span>
#include <vector>

#include "sim/space/probe.hpp"

namespace rhomb::sim {

/// Nodes are on *points*, four to a cell each way. A square has one, at its cell's middle, unless
/// it is near something that does not keep to the grid.
constexpr int points_a_cell = 4;

inline Cell point_near(Flat place) {
  return square_at({place.x * points_a_cell + 0.5, place.y * points_a_cell + 0.5});
}

inline Flat place_of(Cell point) {
  return {Fixed(point.x) * 0.25, Fixed(point.y) * 0.25};
}

/// Costs have 18 bits of fraction. These are the lengths of the steps between points.
constexpr int cost_bits = 18;
constexpr std::int64_t straight_step = 1 << 16;
constexpr std::int64_t slanting_step = 92682;

/// Who a graph is for.
struct NavKind {
  Body body;
  bool all_doors_open = false;
  std::vector<std::string> keys{};
  bool takes_warps = false;
  bool has_ground = true;  ///< One who is in a level of sectors alone has no use for it.

  friend bool operator==(const NavKind&, const NavKind&) = default;
};

struct NavChunk;

/// A node of a chunk.
struct NavPoint {
  NavChunk* chunk = nullptr;
  std::uint32_t index = 0;

  friend bool operator==(NavPoint, NavPoint) = default;
};

/// Where a body can stand and step in 16 by 16 squares. It is made from the space alone, and not
/// from its neighbours, so an edit undoes only the chunks that it is near.
struct NavChunk {
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;
  /// Distances in its tables have fewer bits of fraction.
  static constexpr int table_shift = 8;
  static constexpr std::uint32_t unreached = UINT32_MAX;

  /// A step to a neighbour, or from one, or both. It costs the same either way.
  struct Link {
    /// Values of `way`. Up to 8 it is one of the chunks around, by rows.
    static constexpr unsigned own = 4;
    static constexpr unsigned warp = 9;

    std::uint32_t cost;
    /// In its own chunk, a node. In another, a square times 256, plus a node of that. Or a jump.
    std::uint32_t to : 22;
    std::uint32_t way : 4;
    std::uint32_t leads_there : 1;
    std::uint32_t leads_back : 1;
  };

  struct Node {
    Cell point;
    std::int32_t z;
    std::uint32_t first_link;
    std::uint32_t region = 0;  ///< In a *region* every node leads to every other, within the chunk.
    // The state of a search.
    std::uint32_t stamp = 0;
    std::int64_t spent = 0;
    NavPoint parent{};
  };

  /// A step into a warp.
  struct Jump {
    Position by;
    Position to;
  };

  /// One step out of the chunk, which stands for those beside it.
  struct Gate {
    std::uint32_t from;
    Link link;
    Cell landing;  ///< The point that it leads to.
  };

  /// A gate that stands for others near it too. Far ways go from exit to exit.
  struct Exit : Gate {
    NavPoint beyond{};  ///< The node that it leads to, unless it is a warp.
    NavPoint parent{};  ///< In a search, the exit before it.
  };

  struct Region {
    std::array<std::uint32_t, 2> stamps{};  ///< Of a search from each end.
    std::uint32_t group = 0;                ///< See `NavGraph::join`.
  };

  static Cell around(Cell point) {
    return {point.x >> (side_bits + 2), point.y >> (side_bits + 2)};
  }

  static std::size_t index_of(Cell square) {
    return to_size((square.y & (side - 1)) * side + (square.x & (side - 1)));
  }

  [[nodiscard]] std::span<const Link> links_of(std::uint32_t node) const {
    const std::size_t end = node + 1 < nodes.size() ? nodes[node + 1].first_link : links.size();
    return {links.data() + nodes[node].first_link, links.data() + end};
  }

  // These are made on demand, and depend on the chunks around it too.
  std::vector<Exit> exits;
  std::vector<std::uint32_t> to_exits;  ///< A row of distances for each node that was asked for.
  std::vector<std::uint32_t> rows;      ///< By node, from 1.
  std::vector<std::int64_t> spent;      ///< By exit, in the search that has the `stamp`.
  std::uint32_t stamp = 0;
  bool has_exits = false;

  bool is_made = false;
  bool is_paid_for = false;  ///< See `Budget`.
  bool is_paid_around = false;
  Cell place{};
  std::uint64_t made_at = 0;  ///< The revision of `NavGraph::undone`.
  std::vector<Node> nodes;
  std::vector<Link> links;
  std::vector<Jump> jumps;
  std::vector<Gate> gates;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> drops;  ///< From one region to another.
  std::vector<Region> regions;
  std::array<NavChunk*, 9> neighbours{};
  std::array<std::uint32_t, side * side + 1> starts{};  ///< Of each square's nodes.
};

inline NavChunk::Node& node_of(NavPoint place) {
  return place.chunk->nodes[place.index];
}

inline Position position_of(NavPoint place) {
  return raised(place_of(node_of(place).point), Fixed::from_raw(node_of(place).z));
}

/// Where a solid sends one who steps between two places, if it does. The probe has the body.
std::optional<Position> warp_between(const WorldState& world, const Probe& probe,
                                     const Solid& solid, Position from, Position to);

/// Fills a chunk that has its place, by trying the body at each point.
void build(NavChunk& chunk, Space& space, const NavKind& kind, const Outlook& outlook);

/// From each node of a chunk to one of them, or the other way round, without leaving it. They are
/// as its tables have distances.
void find_distances(const NavChunk& chunk, std::uint32_t end, bool is_outward,
                    std::vector<std::uint32_t>& distances);

}  // namespace rhomb::sim
