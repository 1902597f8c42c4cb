#include "formats/saves/tape.hpp"
#include "rhomb/saves.hpp"
#include "sim/state.hpp"

namespace rhomb {

struct Replay::State {
  saves::Tape tape;
};

Replay::Replay(const Simulation& simulation)
    : state_(new State{saves::Tape(saves::mark_of(SimulationAccess::state(simulation).world))}) {}

Replay::Replay(const std::filesystem::path& file, const Simulation& simulation)
    : state_(new State{{file, saves::mark_of(SimulationAccess::state(simulation).world)}}) {}

Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

void Replay::record(const Properties& inputs, const Simulation& simulation) {
  state_->tape.record(inputs, simulation.hash());
}

void Replay::save(const std::filesystem::path& file) const {
  state_->tape.save(file);
}

std::int64_t Replay::ticks() const {
  return state_->tape.ticks();
}

bool Replay::has_older_rules() const {
  return state_->tape.has_older_rules();
}

const Properties& Replay::inputs(std::int64_t tick) const {
  return state_->tape.inputs(tick);
}

void Replay::check(std::int64_t tick, const Simulation& simulation) const {
  state_->tape.check(tick, simulation.hash());
}

}  // namespace rhomb
