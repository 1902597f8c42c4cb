#pragma once

#include <list>

#include "sim/paths/flow_fields.hpp"
#include "sim/paths/plain.hpp"
#include "sim/paths/searches.hpp"

namespace rhomb::sim {

/// Keeps a graph for each kind of body, and finds the best paths. What it keeps between questions
/// never changes an answer.
class Pathfinder {
 public:
  struct Wanted {
    Body body;
    Position from;
    Position to;
    Fixed within = 0;
    bool all_doors_open = false;
    std::span<const std::string> keys{};
  };

  /// A graph, with the flow fields that are in it, the last used first.
  struct Ways {
    NavGraph graph;
    std::list<NearField> near_fields{};
    std::list<FarField> far_fields{};
  };

  /// The two ends of a way that is known to be there.
  struct Ends {
    Ways* ways;
    NavPoint from;
    NavPoint to;
  };

  Pathfinder(Space& space, const Play& play)
      : space_(&space), prospects_(space.world(), play), plain_(space.world()) {}

  std::optional<Path> find(const Wanted& wanted, bool is_smooth);

  /// Null unless the world is plain to the body.
  Plain* plain_for(const Body& body);
  /// One who is sent into a warp takes no other on the way, if that can be done.
  bool should_take_warps(Position goal);
  Ways& ways_for(const Wanted& wanted, bool takes_warps);
  std::optional<Ends> ends_of(const Wanted& wanted);
  Estimate estimate_to(const NavGraph& graph, NavPoint goal) {
    plain_.catch_up();
    return {graph, goal, graph.kind().body.gait == Gait::flying ? 1 : plain_.least_cost()};
  }

  /// Makes a path run between the very places, as far as the body gets to them.
  void join_ends(const Body& body, Position from, std::optional<Position> to,
                 std::vector<Position>& points);

 private:
  const std::vector<NavGraph::Shortcut>& shortcuts();

  Space* space_;
  Prospects prospects_;
  Plain plain_;
  std::list<Ways> ways_;  // The last used first.
  std::optional<std::uint64_t> shortcuts_revision_;
  std::vector<NavGraph::Shortcut> shortcuts_;
};

/// The entry that passes a test, or else a new one, at the front of a list that stays short.
template <typename Entry, typename Test, typename Make>
Entry& recall(std::list<Entry>& entries, const Test& test, const Make& make) {
  constexpr std::size_t most_kept = 16;
  const auto found = std::ranges::find_if(entries, test);
  if (found != entries.end()) {
    entries.splice(entries.begin(), entries, found);
  } else {
    entries.push_front(make());
    if (entries.size() > most_kept) entries.pop_back();
  }
  return entries.front();
}

}  // namespace rhomb::sim
