#pragma once

#include <functional>
#include <unordered_map>

#include "sim/machines/prospects.hpp"
#include "sim/paths/nav_chunk.hpp"

namespace rhomb::sim {

class NavGraph;

/// Of the gates of a chunk that lead the same way, it keeps one.
void choose_exits(NavGraph& graph, NavChunk& chunk);

/// Where one kind of body can go: over the ground, on storeys, in sectors and through warps. Chunks
/// are made as searches come to them, and again after an edit.
class NavGraph {
 public:
  /// A warp that a path may take.
  struct Shortcut {
    Box box;
    Position to;
  };

  NavGraph(Space& space, Prospects& prospects, NavKind kind);

  /// Nodes and chunks that were found before may be gone after this.
  void catch_up();

  [[nodiscard]] const NavKind& kind() const { return kind_; }
  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  [[nodiscard]] Space& space() const { return *space_; }
  [[nodiscard]] const std::vector<Shortcut>& shortcuts() const { return shortcuts_; }
  /// The chunks that edits have undone, or whose exits they have.
  [[nodiscard]] const world::JournalOf<Cell>& undone() const { return undone_; }
  /// Greater than any before.
  std::uint32_t new_stamp() { return ++stamp_; }

  /// It may not be made yet.
  NavChunk& slot_at(Cell place);
  NavChunk& chunk_at(Cell place) { return made(slot_at(place)); }

  NavChunk& made(NavChunk& chunk) {
    if (!chunk.is_made) make(chunk);
    return chunk;
  }

  /// The chunk that a link leads to, which may not be made yet.
  NavChunk& slot_beyond(NavChunk& chunk, NavChunk::Link link);

  /// The other end of a link. A warp may have none.
  NavPoint follow(NavChunk& chunk, NavChunk::Link link) {
    if (link.way == NavChunk::Link::own) return {&chunk, link.to};
    if (link.way == NavChunk::Link::warp) return landing_of(chunk.jumps[link.to].to);
    NavChunk& other = made(slot_beyond(chunk, link));
    return {&other, other.starts[link.to >> 8] + (link.to & 255)};
  }

  /// The chunks that one step out of a chunk may lead to. They may not be made yet.
  std::vector<NavChunk*> neighbours_of(Cell place);
  /// It makes those too.
  NavChunk& with_exits(NavChunk& chunk) {
    if (!chunk.has_exits) choose_exits(*this, made(chunk));
    return chunk;
  }

  /// From a node to each exit of its chunk, until the next call.
  std::span<const std::uint32_t> to_exits(NavPoint from) {
    NavChunk& chunk = with_exits(*from.chunk);
    if (chunk.rows[from.index] == 0) add_row(from);
    const std::size_t count = chunk.exits.size();
    return {chunk.to_exits.data() + (chunk.rows[from.index] - 1) * count, count};
  }

  /// Those whose gates may lead into a chunk. They may not be made yet.
  std::vector<NavChunk*> sources_of(Cell place);
  /// Calls `visit(chunk, number of the exit, node that it leads to)` for each exit into a chunk.
  void for_each_entry(NavChunk& chunk,
                      const std::function<void(NavChunk&, std::uint32_t, NavPoint)>& visit);

  /// Notes, until the next edit, that two regions lead to each other.
  void join(NavChunk::Region& one, NavChunk::Region& other) {
    const std::uint32_t group = group_of(other);
    groups_[group_of(one)] = group;
  }
  bool are_joined(NavChunk::Region& one, NavChunk::Region& other) {
    return group_of(one) == group_of(other);
  }

  /// The node from which a body goes on, or none.
  NavPoint start_of(Position feet);
  /// Those at which a path to a goal may end, the best first.
  std::vector<NavPoint> ends_at(Position goal, Fixed within, Position from);

 private:
  void make(NavChunk& chunk);
  void add_row(NavPoint from);
  std::uint32_t group_of(NavChunk::Region& region);
  void undo(const Box& box, Fixed margin);
  void review(int room);
  NavPoint landing_of(Position place);
  [[nodiscard]] bool is_fine(Cell square);
  std::vector<NavPoint> nodes_near(Position centre, Fixed within, Fixed rise, Position from);

  Space* space_;
  Prospects* prospects_;
  NavKind kind_;
  Outlook outlook_;
  std::optional<std::uint64_t> revision_;
  bool had_country_ = false;
  std::vector<Shortcut> shortcuts_;
  world::JournalOf<Cell> undone_;
  std::uint32_t stamp_ = 0;
  std::vector<std::uint32_t> groups_;  // Each has its own number, or that of one that it joined.
  std::uint32_t first_group_ = 1;      // Regions count from here, and those below are forgotten.
  std::size_t node_count_ = 0;
  std::unordered_map<Cell, NavChunk, CellHash> chunks_;
};

/// The warps of a world that a path may take.
std::vector<NavGraph::Shortcut> shortcuts_in(const WorldState& world);

}  // namespace rhomb::sim
