#include <mutex>

#include "formats/saves/tape.hpp"
#include "rhomb/saves.hpp"
#include "sim/state.hpp"

namespace rhomb {

struct Replay::State {
  saves::MapMark map;
  saves::Tape tape{};
  std::map<std::size_t, Properties> given{};  // References to them last.
  std::mutex mutex{};
};

Replay::Replay(const Simulation& simulation)
    : state_(new State{saves::mark_of(SimulationAccess::state(simulation).world)}) {}

Replay::Replay(const std::filesystem::path& file, const Simulation& simulation)
    : Replay(simulation) {
  state_->tape = saves::Tape(file);
  state_->tape.check(state_->map);
}

Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

void Replay::record(const Properties& inputs, const Simulation& simulation) {
  state_->tape.record(inputs, simulation.hash());
}

void Replay::save(const std::filesystem::path& file) const {
  state_->tape.save(file, state_->map);
}

std::int64_t Replay::ticks() const {
  return state_->tape.ticks();
}

bool Replay::has_older_rules() const {
  return state_->tape.has_older_rules();
}

const Properties& Replay::inputs(std::int64_t tick) const {
  const std::scoped_lock lock(state_->mutex);
  const std::size_t change = state_->tape.changes_until(tick);
  if (const auto known = state_->given.find(change); known != state_->given.end())
    return known->second;
  return state_->given.emplace(change, state_->tape.inputs(tick)).first->second;
}

void Replay::check(std::int64_t tick, const Simulation& simulation) const {
  state_->tape.check(tick, simulation.hash());
}

}  // namespace rhomb
