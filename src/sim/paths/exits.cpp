// Chooses the exits of a chunk among its gates.
#include "sim/paths/nav_graph.hpp"
#include "sim/paths/open_list.hpp"

namespace rhomb::sim {
namespace {

using Gate = NavChunk::Gate;
using Link = NavChunk::Link;

/// A side of a chunk is in stretches of 2^`stretch_bits` points.
constexpr int stretch_bits = NavChunk::side_bits + 1;
/// Two gates lead the same way if one gets from each to the other within so many points of them.
constexpr int leeway = 3 * points_a_cell;

Cell stretch_of(Cell point) {
  return {point.x >> stretch_bits, point.y >> stretch_bits};
}

/// By node: whether it is joined to one, both ways, within some points.
std::vector<bool> flood(NavPoint from, const CellRange& window) {
  const NavChunk& chunk = *from.chunk;
  std::vector<bool> reached(chunk.nodes.size());
  reached[from.index] = true;
  for (std::vector<std::uint32_t> waiting{from.index}; !waiting.empty();) {
    const std::uint32_t node = waiting.back();
    waiting.pop_back();
    for (const Link link : chunk.links_of(node)) {
      if (link.way != Link::own || !link.leads_there || !link.leads_back || reached[link.to] ||
          !window.contains(chunk.nodes[link.to].point))
        continue;
      reached[link.to] = true;
      waiting.push_back(link.to);
    }
  }
  return reached;
}

}  // namespace

// Each tree on a border parts two gates, and a search would take as long for them as for two roads.
void choose_exits(NavGraph& graph, NavChunk& chunk) {
  std::vector<Gate> left = chunk.gates;
  // The best comes last: the cheapest, and of those the nearest to the middle of its stretch.
  std::ranges::stable_sort(left, std::greater(), [](const Gate& gate) {
    const auto off_middle = [](int point) {
      return std::abs((point & ((1 << stretch_bits) - 1)) - (1 << (stretch_bits - 1)));
    };
    return std::pair(gate.link.cost, off_middle(gate.landing.x) + off_middle(gate.landing.y));
  });
  chunk.exits.clear();
  while (!left.empty()) {
    const Gate best = left.back();
    left.pop_back();
    chunk.exits.push_back({best});
    if (best.link.way == Link::warp) continue;
    const NavPoint beyond = chunk.exits.back().beyond = graph.follow(chunk, best.link);
    const auto is_near = [&](const Gate& other) {
      return other.link.way == best.link.way &&
             stretch_of(other.landing) == stretch_of(best.landing) &&
             chunk.nodes[other.from].region == chunk.nodes[best.from].region;
    };
    if (std::ranges::none_of(left, is_near)) continue;
    const auto around = [](Cell point) {
      return CellRange{stepped(point, {-1, -1}, leeway), stepped(point, {1, 1}, leeway + 1)};
    };
    CellRange window = around(best.landing);
    for (const Gate& other : left)
      window = is_near(other) ? unite(window, around(other.landing)) : window;
    const std::vector<bool> here = flood({&chunk, best.from}, window);
    const std::vector<bool> there = flood(beyond, window);
    std::erase_if(left, [&](const Gate& other) {
      return is_near(other) && here[other.from] && there[graph.follow(chunk, other.link).index];
    });
  }
  // Those that a node leads to are then together.
  std::ranges::stable_sort(chunk.exits, {},
                           [&](const Gate& exit) { return chunk.nodes[exit.from].region; });
  chunk.to_exits.clear();
  chunk.rows.assign(chunk.nodes.size(), 0);
  chunk.has_exits = true;
}

}  // namespace rhomb::sim
