#include "sim/paths/budget.hpp"

#include "core/random.hpp"

namespace rhomb::sim {

bool Budget::pay_for(NavGraph& graph, NavChunk& chunk) {
  // It costs more, but some steps are to be left for orders on ground that is known.
  constexpr std::int64_t steps_for_node = 8;
  const Body& body = graph.kind().body;
  auto kind = static_cast<std::uint64_t>(body.gait);
  for (const Fixed size : {body.radius, body.height, body.step})
    kind = scramble(kind + static_cast<std::uint64_t>(size.raw()));
  // Graphs that differ in no more than their keys share their chunks' payments.
  const std::tuple key(kind >> 40, chunk.place.y, chunk.place.x);
  if (!surveyed_->contains(key)) {
    was_short_ = nodes_ <= 0;
    if (was_short_) return false;
    const int nodes = count_of(graph.made(chunk).nodes) + 32;
    nodes_ -= nodes;
    steps_ -= steps_for_node * nodes;
    surveyed_->insert(key);
  }
  return chunk.is_paid_for = true;
}

bool Budget::pay_around(NavGraph& graph, NavChunk& chunk) {
  const auto is_admitted = [&](NavChunk* own) { return admits(graph, *own); };
  return chunk.is_paid_around = is_admitted(&chunk) &&
                                std::ranges::all_of(graph.neighbours_of(chunk.place), is_admitted);
}

}  // namespace rhomb::sim
