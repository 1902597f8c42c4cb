#include "sim/paths/nav_graph.hpp"

#include "rhomb/error.hpp"
#include "sim/paths/open_list.hpp"
#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {
namespace {

constexpr std::size_t most_nodes = 1 << 24;

}  // namespace

std::vector<NavGraph::Shortcut> shortcuts_in(const WorldState& world) {
  std::vector<NavGraph::Shortcut> all;
  for (const std::uint32_t slot : world.things.shortcuts()) {
    const Thing& thing = world.things[slot].thing;
    if (!world.things[slot].has_body)
      all.push_back(
          {world::grown(world.things[slot].box, world.types[thing.type].spill), *thing.warp->to});
  }
  for (const world::Wiring::Line& line : world.wiring.lines) {
    if (line.warp && line.warp->to) all.push_back({line.box, *line.warp->to});
  }
  return all;
}

NavGraph::NavGraph(Space& space, Prospects& prospects, NavKind kind)
    : space_(&space),
      prospects_(&prospects),
      kind_(std::move(kind)),
      outlook_{kind_.all_doors_open, kind_.keys} {}

void NavGraph::undo(const Box& box, Fixed margin) {
  // A chunk is made from the squares around it too, and steps reach past those.
  const CellRange stale =
      blocks_of(squares_under(box, margin + kind_.body.radius + 3), NavChunk::side_bits);
  for_each_chunk_in(chunks_, stale, [&](Cell place) {
    NavChunk& chunk = chunks_[place];
    if (!chunk.is_made) return;
    node_count_ -= chunk.nodes.size() + 1;
    chunk = {};
    chunk.place = place;
    undone_.record(place);
    first_group_ += static_cast<std::uint32_t>(std::exchange(groups_, {}).size());
    for_each_cell({stepped(place, {-1, -1}), stepped(place, {2, 2})}, [&](Cell near) {
      const auto other = chunks_.find(near);
      if (other == chunks_.end() || !std::exchange(other->second.has_exits, false)) return;
      other->second.exits.clear();
      undone_.record(near);
    });
  });
}

// A door or a lift that merely runs changes no plan.
void NavGraph::review(int room) {
  const Outlook::Prospect now = prospects_->of(room, outlook_);
  if (std::exchange(outlook_.rooms[to_size(room)], now) != now)
    undo(space_->world().sectors.bounds[to_size(room)], 0);
}

void NavGraph::catch_up() {
  const WorldState& world = space_->world();
  const bool is_full =
      node_count_ > most_nodes / 4 || std::max(stamp_, first_group_) > UINT32_MAX / 2;
  if (revision_ == world.collisions.revision() && !is_full) return;
  prospects_->catch_up();
  using Cause = world::CollisionChange::Cause;
  bool is_rewired = false;
  bool have_things_changed = false;
  const bool is_known =
      revision_ && world.collisions.replay(*revision_, [&](const world::CollisionChange& change) {
        is_rewired = is_rewired || change.cause == Cause::wiring;
        have_things_changed = have_things_changed || change.cause == Cause::solid_thing;
        if (change.cause == Cause::sector) review(change.room);
        if (change.cause == Cause::solid_thing) undo(change.box, 1);
        if (change.cause == Cause::grid) undo(change.box, usual_tile_reach);
      });
  revision_ = world.collisions.revision();
  if (std::exchange(had_country_, space_->has_country()) != had_country_ || !is_known || is_full) {
    chunks_.clear();
    undone_.record_everything();
    node_count_ = stamp_ = 0;
    groups_.clear();
    first_group_ = 1;
    outlook_.rooms.resize(world.sectors.rooms.size());
    is_rewired = have_things_changed = true;
  }
  for (int room = 0; is_rewired && room < count_of(outlook_.rooms); ++room) review(room);
  if (have_things_changed && kind_.takes_warps) shortcuts_ = shortcuts_in(world);
}

NavChunk& NavGraph::slot_at(Cell place) {
  NavChunk& chunk = chunks_[place];
  chunk.place = place;
  return chunk;
}

void NavGraph::make(NavChunk& chunk) {
  if (node_count_ > most_nodes)
    throw Error("the search for a path is past the limit of 2^24 places");
  build(chunk, *space_, kind_, outlook_);
  chunk.made_at = undone_.revision();
  node_count_ += chunk.nodes.size() + 1;
}

NavChunk& NavGraph::slot_beyond(NavChunk& chunk, NavChunk::Link link) {
  if (link.way == NavChunk::Link::warp)
    return slot_at(NavChunk::around(point_near(flat(chunk.jumps[link.to].to))));
  NavChunk*& known = chunk.neighbours[link.way];
  const int way = static_cast<int>(link.way);
  if (known == nullptr) known = &slot_at(stepped(chunk.place, {way % 3 - 1, way / 3 - 1}));
  return *known;
}

void NavGraph::add_row(NavPoint from) {
  NavChunk& chunk = *from.chunk;
  std::vector<std::uint32_t> distances;
  find_distances(chunk, from.index, true, distances);
  chunk.rows[from.index] =
      1 + static_cast<std::uint32_t>(chunk.to_exits.size() /
                                     std::max<std::size_t>(chunk.exits.size(), 1));
  for (const NavChunk::Exit& exit : chunk.exits) chunk.to_exits.push_back(distances[exit.from]);
}

std::uint32_t NavGraph::group_of(NavChunk::Region& region) {
  if (region.group < first_group_) {
    region.group = first_group_ + static_cast<std::uint32_t>(groups_.size());
    groups_.push_back(region.group - first_group_);
  }
  std::uint32_t group = region.group - first_group_;
  while (groups_[group] != group) group = groups_[group] = groups_[groups_[group]];
  return group;
}

std::vector<NavChunk*> NavGraph::neighbours_of(Cell place) {
  std::vector<NavChunk*> neighbours;
  // Only on hexagons does a gate lead across a corner.
  const bool has_hexagons = space_->world().lattice.shape() == GridShape::hexagonal;
  for (const Cell step : std::span(directions).first(has_hexagons ? 8 : 4))
    neighbours.push_back(&slot_at(stepped(place, step)));
  return neighbours;
}

std::vector<NavChunk*> NavGraph::sources_of(Cell place) {
  std::vector<NavChunk*> sources = neighbours_of(place);
  const auto add = [&](Cell source) {
    if (std::ranges::count(sources, source, &NavChunk::place) == 0)
      sources.push_back(&slot_at(source));
  };
  for (const Shortcut& shortcut : shortcuts_) {
    if (NavChunk::around(point_near(flat(shortcut.to))) == place)
      for_each_cell(
          blocks_of(squares_under(shortcut.box, kind_.body.radius + 2), NavChunk::side_bits), add);
  }
  return sources;
}

void NavGraph::for_each_entry(
    NavChunk& chunk, const std::function<void(NavChunk&, std::uint32_t, NavPoint)>& visit) {
  for (NavChunk* source : sources_of(chunk.place)) {
    for (std::uint32_t number = 0; number < with_exits(*source).exits.size(); ++number) {
      const NavChunk::Exit& exit = source->exits[number];
      if (NavChunk::around(exit.landing) != chunk.place) continue;
      if (const NavPoint to = follow(*source, exit.link); to.chunk != nullptr)
        visit(*source, number, to);
    }
  }
}

bool NavGraph::is_fine(Cell square) {
  bool is_near = false;
  space_->for_each_in({stepped(square, {-1, -1}), stepped(square, {2, 2})},
                      [&](const Solid& solid) { is_near = is_near || solid.is_fine; });
  return is_near;
}

// The nearest come first, and of those the ones on the side that one comes from. The middle of the
// place's own cell is among them however far it is.
std::vector<NavPoint> NavGraph::nodes_near(Position centre, Fixed within, Fixed rise,
                                           Position from) {
  const world::Lattice& lattice = space_->world().lattice;
  const Cell own = is_fine(square_at(flat(centre)))
                       ? point_near(flat(centre))
                       : point_near(flat(lattice.centre(lattice.cell_at(centre))));
  std::vector<std::pair<Fixed, NavPoint>> found;
  for_each_cell(squares_around(flat(centre), within + 0.375), [&](Cell square) {
    NavChunk& chunk = chunk_at({square.x >> NavChunk::side_bits, square.y >> NavChunk::side_bits});
    const std::size_t index = NavChunk::index_of(square);
    for (NavPoint node{&chunk, chunk.starts[index]}; node.index < chunk.starts[index + 1];
         ++node.index) {
      const Position place = position_of(node);
      const Fixed across = length_of(flat(place) - flat(centre));
      const Fixed up = abs(place.z - centre.z);
      if ((across <= within || node_of(node).point == own) && up <= rise)
        found.emplace_back(across + 2 * up + length_of(flat(place) - flat(from)) / 256, node);
    }
  });
  std::ranges::stable_sort(found, {}, &std::pair<Fixed, NavPoint>::first);
  std::vector<NavPoint> nodes;
  for (const auto& entry : found) nodes.push_back(entry.second);
  return nodes;
}

// One that is in a lift between its stops, or against a wall, gets to no node as it is.
NavPoint NavGraph::start_of(Position feet) {
  const Fixed pitch = is_fine(square_at(flat(feet))) ? 0.25 : 1;
  const std::vector<NavPoint> nodes = nodes_near(feet, pitch * 1.5, sky, feet);
  Probe probe(*space_);
  for (const NavPoint node : nodes) {
    const Position place = position_of(node);
    for (const bool lifts_up : {false, true}) {
      probe.take(kind_.body, &outlook_, lifts_up);
      const std::optional<Position> reached = probe.sweep(feet, flat(place));
      if (reached && abs(reached->z - place.z) <= kind_.body.step + 1.0 / 16) return node;
      if (!probe.met_lift()) break;
    }
  }
  const auto own = std::ranges::find_if(nodes, [&](NavPoint node) {
    const Offset away = position_of(node) - feet;
    return 2 * std::max(abs(away.x), abs(away.y)) <= pitch;
  });
  return own != nodes.end() ? *own : NavPoint{};
}

NavPoint NavGraph::landing_of(Position place) {
  place.z = std::max(place.z, floor_under(space_->world(), place));
  const Cell chunk = NavChunk::around(point_near(flat(place)));
  for (const NavPoint node : nodes_near(place, 1.5, 1, place)) {
    if (node.chunk->place == chunk) return node;
  }
  return {};
}

std::vector<NavPoint> NavGraph::ends_at(Position goal, Fixed within, Position from) {
  const Fixed least = is_fine(square_at(flat(goal))) ? kind_.body.radius + 0.25 : 0;
  return nodes_near(goal, std::max(within, least),
                    within + space_->world().options.storey_height * 0.5, from);
}

}  // namespace rhomb::sim
