#pragma once

#include <vector>

#include "sim/state.hpp"

namespace rhomb::sim {

/// Turns what movers touch into events, and into work for machines and for other movers.
class Touches {
 public:
  explicit Touches(State& state) : state_(&state) {}

  /// `touched` is what it met in this tick, in any order. It is left with what it met in the last.
  void report(Mover& mover, std::vector<ThingId>& touched);

 private:
  [[nodiscard]] bool has_body(ThingId id) const;
  [[nodiscard]] bool is_area(ThingId id) const;

  State* state_;
  std::vector<ThingId> fresh_;
};

}  // namespace rhomb::sim
