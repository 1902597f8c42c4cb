// The members of `WayGraph` that feel the world.

#include <algorithm>

#include "sim/paths/way_graph.hpp"

namespace rhomb::sim {
namespace {

constexpr std::size_t most_layers = 200;
/// Heights that are closer than this are one.
constexpr Fixed same_height = 1.0 / 16;

}  // namespace

// A flier can also hover at the height of any floor that is next to it.
void WayGraph::add_heights(const Stance& base, std::span<const int> pieces,
                           std::vector<Fixed>& heights) {
  const Flat place = flat(base.feet);
  const bool flies = kind_.body.gait == Gait::flying;
  const Fixed margin = flies ? pitch() : 0;
  if (base.convex < 0) heights.push_back(world_->heights.at(base.feet));
  for (const int piece : pieces) {
    if (overlaps(world_->sectors.box_of(piece), place, kind_.body.radius + margin))
      heights.push_back(probe_.state_of(piece).floor);
  }
  for (const world::TilePlane& plane : world_->planes) {
    if (flies && base.convex < 0 && *plane.plane.z > 0)
      heights.push_back(heights.front() + *plane.plane.z);
  }
  probe_.look(base, margin);
  for (const Solid* solid : probe_.near()) {
    const Solid::Kind kind = solid->kind;
    if (kind == Solid::Kind::platform || kind == Solid::Kind::slab || kind == Solid::Kind::ramp ||
        kind == Solid::Kind::lift)
      heights.push_back(probe_.box_of(*solid, place).high.z);
  }
  std::ranges::sort(heights);
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
}

void WayGraph::add_nodes(Flat place, std::span<const int> pieces, std::vector<Node>& nodes) {
  const auto first = static_cast<std::ptrdiff_t>(nodes.size());
  const auto add_in = [&](int convex, int end) {
    heights_.clear();
    add_heights({raised(place, 0), convex}, pieces, heights_);
    for (const Fixed z : heights_) {
      const Stance stance{raised(place, z), convex};
      if (!probe_.has_room(stance)) continue;
      const Footing under = probe_.footing(stance, place, kind_.body.step);
      const bool hovers = kind_.body.gait == Gait::flying && under.floor + kind_.body.step < z;
      if ((under.floor != z && !hovers) || under.on_wall) continue;
      auto same = std::find_if(nodes.begin() + first, nodes.end(),
                               [&](const Node& other) { return other.z == z.raw(); });
      if (same == nodes.end()) {
        if (nodes.size() - to_size(first) == most_layers) return;
        const Fixed cost = kind_.body.gait == Gait::flying ? 1 : cost_at(*world_, stance.feet);
        same = nodes.insert(
            same, {static_cast<std::int32_t>(z.raw()), convex,
                   static_cast<std::uint32_t>(std::clamp((cost * 256 + 0.5).floor(), 1, 1 << 20))});
      }
      same->ends |= static_cast<std::uint8_t>(1 << end);
    }
  };
  for (int end = 0; end < 2; ++end) {
    take_end(end);
    if (!kind_.in_sectors) add_in(-1, end);
    for (const int piece : pieces) {
      if (world_->sectors.holds(piece, raised(place, 0))) add_in(piece, end);
    }
    if (probe_.met_lift()) continue;
    std::for_each(nodes.begin() + first, nodes.end(), [](Node& node) { node.ends = 3; });
    break;
  }
  std::ranges::sort(nodes.begin() + first, nodes.end(), {}, &Node::z);
}

void WayGraph::find_nodes(Chunk& chunk) {
  const CellRange points = points_of(chunk.place);
  const Fixed margin = kind_.body.radius + pitch();
  std::vector<std::pair<int, Box>> near;
  if (kind_.in_sectors) {
    const Offset out{margin, margin};
    world_->sectors.index.for_each_near(
        {raised(place_of(points.first), 0) - out, raised(place_of(points.end), 0) + out},
        [&](std::uint32_t piece) {
          near.emplace_back(piece, world_->sectors.box_of(static_cast<int>(piece)));
        });
    std::ranges::sort(near, {}, &std::pair<int, Box>::first);
  }
  chunk.nodes.clear();
  std::size_t index = 0;
  std::vector<int> pieces;
  for_each_cell(points, [&](Cell point) {
    pieces.clear();
    for (const auto& [piece, box] : near) {
      if (overlaps(box, place_of(point), margin)) pieces.push_back(piece);
    }
    if (kind_.in_sectors ? !pieces.empty() : world_->cells.contains(world_->lattice.cell_of(point)))
      add_nodes(place_of(point), pieces, chunk.nodes);
    chunk.starts[++index] = static_cast<std::uint16_t>(chunk.nodes.size());
  });
}

// On the grid, a way that cannot be gone back is a fall, and no step. Levels of sectors need those.
std::uint8_t WayGraph::try_step(const Stance& from, Cell to, int end) {
  const std::span<const Node> there = chunk_at(to, Stage::nodes).at(to);
  if (there.empty()) return 0;
  const bool flies = kind_.body.gait == Gait::flying;
  Fixed fall = 0;
  const std::optional<Stance> reached = probe_.sweep(from, place_of(to), &fall);
  if (!reached) return 0;
  if (fall > same_height && !kind_.in_sectors) {
    const std::optional<Stance> back = probe_.sweep(*reached, flat(from.feet));
    if (!back || abs(back->feet.z - from.feet.z) > kind_.body.step) return 0;
  }
  for (std::size_t layer = there.size(); layer-- > 0;) {
    const Fixed rise = Fixed::from_raw(there[layer].z) - reached->feet.z;
    if ((there[layer].ends >> end & 1) != 0 && rise <= kind_.body.step + same_height &&
        (flies || rise >= -same_height))
      return static_cast<std::uint8_t>(layer + 1);
  }
  return 0;
}

void WayGraph::link(Cell point, Node& node) {
  const Stance stance{raised(place_of(point), Fixed::from_raw(node.z)), node.convex};
  node.links = {};
  node.diagonals = 0;
  for (int end = 0; end < 2; ++end) {
    if ((node.ends >> end & 1) == 0) continue;
    take_end(end);
    probe_.look(stance, pitch() * 1.5);
    const bool is_open = probe_.is_in_the_open();
    const bool has_lifts = probe_.met_lift();
    for (std::size_t way = 0; way < 4; ++way) {
      const Cell next = stepped(point, directions[way]);
      if (node.links[way] != 0) continue;
      const bool is_obvious = is_open && chunk_at(next, Stage::nodes).at(next).size() == 1;
      node.links[way] = is_obvious ? 1 : try_step(stance, next, end);
    }
    for (std::size_t way = 0; way < 4; ++way) {
      if (node.links[way] != 0 && node.links[(way + 1) % 4] != 0 &&
          (is_open || try_step(stance, stepped(point, directions[way + 4]), end) != 0))
        node.diagonals |= static_cast<std::uint8_t>(1 << way);
    }
    if (!has_lifts && !probe_.met_lift()) break;
  }
}

void WayGraph::link_upright(Cell point, std::span<Node> nodes) {
  for (std::size_t low = 0; low + 1 < nodes.size(); ++low) {
    const Node& high = nodes[low + 1];
    bool joined = nodes[low].ends == 1 && high.ends == 2;
    if (kind_.body.gait == Gait::flying) {
      const Stance stance{raised(place_of(point), Fixed::from_raw(high.z)), high.convex};
      take_end(0);
      probe_.look(stance, 0);
      joined = probe_.footing(stance, flat(stance.feet), 0).floor.raw() <= nodes[low].z;
    }
    if (!joined) continue;
    nodes[low].links[4] = static_cast<std::uint8_t>(low + 2);
    nodes[low + 1].links[5] = static_cast<std::uint8_t>(low + 1);
  }
}

bool WayGraph::leads_to(const Stance& from, NavPoint to) {
  for (int end = 0; end < 2; ++end) {
    take_end(end);
    const std::optional<Stance> reached = probe_.sweep(from, place_of(to.point));
    if (reached && abs(reached->feet.z - position_of(to).z) <= kind_.body.step + same_height)
      return true;
  }
  return false;
}

}  // namespace rhomb::sim
