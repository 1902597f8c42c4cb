#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "sim/paths/open_list.hpp"
#include "sim/probe.hpp"

namespace rhomb::sim {

/// One of the heights at which a body can be over a point of a net.
struct NavPoint {
  Cell point;
  int layer = 0;  ///< From the lowest up.

  friend bool operator==(NavPoint, NavPoint) = default;
};

/// Where one kind of body can stand and step, found by trying it with a probe. It is made chunk by
/// chunk as searches come to them, and again after an edit.
class WayGraph {
 public:
  /// Costs have this many bits of fraction.
  static constexpr int fraction_bits = 29;
  static constexpr int length_bits = 20;

  struct Kind {
    Body body;
    bool all_doors_open;
    unsigned keys;
    bool in_sectors;

    friend bool operator==(const Kind&, const Kind&) = default;
  };

  struct Node {
    std::int32_t z;
    int convex;
    std::uint32_t cost = 256;
    std::uint16_t region = 0;
    /// The layer plus 1 that it leads to in each straight direction, upward and downward; or 0.
    std::array<std::uint8_t, 6> links{};
    std::uint8_t diagonals = 0;  ///< A bit for each that is free itself.
    std::uint8_t ends = 0;       ///< A bit for each end of the lifts' travel at which it is there.

    // The state of a search.
    std::uint32_t stamp = 0;
    std::int64_t spent = 0;
    NavPoint parent{};
  };

  /// A part of a chunk in which every node leads to every other.
  struct Region {
    Cell chunk;
    int number;

    friend bool operator==(Region, Region) = default;
  };
  struct Borders {
    std::array<std::vector<Region>, 2> regions;  ///< Those that it leads to, and that lead to it.
    std::array<std::uint32_t, 2> stamps{};
  };

  WayGraph(const WorldState& world, Solids& solids, const Kind& kind);

  [[nodiscard]] const Kind& kind() const { return kind_; }
  /// Between neighbouring points.
  [[nodiscard]] Fixed pitch() const { return kind_.in_sectors ? 0.25 : 1; }
  /// Grows whenever something was forgotten.
  [[nodiscard]] std::uint64_t version() const { return version_; }
  void catch_up();
  /// Greater than any before.
  std::uint32_t new_stamp() { return ++stamp_; }

  [[nodiscard]] Cell point_near(Flat place) const;
  [[nodiscard]] Flat place_of(Cell point) const;
  std::span<Node> nodes_at(Cell point) { return chunk_at(point, Stage::links).at(point); }
  Node& node(NavPoint place) { return nodes_at(place.point)[to_size(place.layer)]; }
  Position position_of(NavPoint place) {
    return raised(place_of(place.point), Fixed::from_raw(node(place).z));
  }
  Region region_of(NavPoint place) {
    return {{place.point.x >> side_bits, place.point.y >> side_bits}, node(place).region};
  }
  Borders& borders_of(Region region);
  /// Whether a body gets straight from one stance to a node.
  bool leads_to(const Stance& from, NavPoint to);

  /// Calls `visit(next, cost)` for each step from a place.
  template <typename Visit>
  void for_each_step(NavPoint from, const Visit& visit) {
    for (int way = 0; way < ways; ++way) {
      if (const std::optional<NavPoint> to = step(from, way)) visit(*to, cost_of(from, *to));
    }
  }
  /// And for each that leads to it.
  template <typename Visit>
  void for_each_arrival(NavPoint to, const Visit& visit) {
    for (int way = 0; way < ways; ++way) {
      const Cell point = way < 8 ? stepped(to.point, directions[to_size(way)], -1) : to.point;
      for (int layer = count_of(nodes_at(point)); layer-- > 0;) {
        if (step({point, layer}, way) == to)
          visit(NavPoint{point, layer}, cost_of({point, layer}, to));
      }
    }
  }

 private:
  static constexpr int ways = 10;
  static constexpr int side_bits = 4;
  static constexpr int side = 1 << side_bits;

  /// Each needs the one before it in the chunks around.
  enum class Stage : std::uint8_t { nothing, nodes, links, borders };

  struct Chunk {
    std::span<Node> at(Cell point) {
      const std::size_t index = to_size((point.y & (side - 1)) * side + (point.x & (side - 1)));
      return {nodes.data() + starts[index], nodes.data() + starts[index + 1]};
    }

    Cell place;
    Stage stage = Stage::nothing;
    std::array<std::uint16_t, side * side + 1> starts{};
    std::vector<Node> nodes;
    std::vector<Borders> borders;
  };

  Chunk& chunk_at(Cell point, Stage stage) {
    const Cell place{point.x >> side_bits, point.y >> side_bits};
    Chunk*& recent = recent_[to_size((place.y & 31) * 32 + (place.x & 31))];
    if (recent == nullptr || recent->place != place) recent = &chunks_[place];
    Chunk& chunk = *recent;
    if (chunk.stage < stage) advance(chunk, place, stage);
    return chunk;
  }
  void advance(Chunk& chunk, Cell place, Stage stage);
  [[nodiscard]] static CellRange points_of(Cell chunk) {
    return {{chunk.x * side, chunk.y * side}, {(chunk.x + 1) * side, (chunk.y + 1) * side}};
  }
  void take_end(int end) {
    probe_.take(kind_.body, {end == 0 ? DoorPolicy::Lifts::down : DoorPolicy::Lifts::up,
                             kind_.all_doors_open, kind_.keys});
  }

  // In way_nodes.cpp.
  void find_nodes(Chunk& chunk);
  void add_nodes(Flat place, std::span<const int> pieces, std::vector<Node>& nodes);
  void add_heights(const Stance& base, std::span<const int> pieces, std::vector<Fixed>& heights);
  void link(Cell point, Node& node);
  void link_upright(Cell point, std::span<Node> nodes);
  std::uint8_t try_step(const Stance& from, Cell to, int end);

  void find_regions(Chunk& chunk);
  void find_borders(Chunk& chunk);
  /// In 8 directions, upward or downward.
  std::optional<NavPoint> step(NavPoint from, int way);
  std::int64_t cost_of(NavPoint from, NavPoint to);

  const WorldState* world_;
  Kind kind_;
  Probe probe_;
  std::uint64_t revision_;
  std::uint64_t version_ = 0;
  std::uint32_t stamp_ = 0;
  std::unordered_map<Cell, Chunk, CellHash> chunks_;
  std::array<Chunk*, 1024> recent_{};
  std::vector<Fixed> heights_;
};

}  // namespace rhomb::sim
