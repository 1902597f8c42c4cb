#pragma once

#include "sim/state.hpp"

// How an order to go somewhere becomes a way. A far one is first a *route* from chunk to chunk, and
// each *leg* of that is planned when the mover comes to it.
namespace rhomb::sim {

/// False, with nothing changed, if there is no path.
bool order_walk(State& state, Mover& mover, Position goal, Fixed within);
void order_flock(State& state, Mover& mover, Position goal);
/// Ends any order.
void cancel_order(Mover& mover, Mover::Order next);
/// The same with an event.
void end_order(State& state, Mover& mover, Event::Kind why);

/// Plans for those who wait, as far as one tick's budget goes.
void plan_orders(State& state);

/// Gives it the next leg from where it is, or else has it wait for a new plan.
void plan_leg(State& state, Mover& mover);
/// Gives it a way round those near it who stand still, if there is one.
void plan_detour(State& state, Mover& mover);
/// Call it before a mover is put at the other end of a warp.
void go_on_after_warp(State& state, Mover& mover);

}  // namespace rhomb::sim
