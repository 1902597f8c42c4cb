#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "rhomb/simulation.hpp"

// What is written here opens in every later release. A file is replaced whole or not at all. One
// that is damaged, newer than this release or of another map throws `Error`.
namespace rhomb {

/// Holds all the state of a simulation and its world, and whatever the game adds.
void save_game(const std::filesystem::path& file, const Simulation& simulation,
               const Properties& extra = {});

/// Returns what the game added. The simulation began with the same world as the saved one did, and
/// has been given the same types, planes and sectors since. If this throws, nothing has changed.
Properties load_game(const std::filesystem::path& file, Simulation& simulation);

/// The inputs of each tick, with a hash of the state that each led to. What they mean is up to the
/// game.
class Replay {
 public:
  /// An empty one, for the map of that simulation.
  explicit Replay(const Simulation& simulation);
  Replay(const std::filesystem::path& file, const Simulation& simulation);
  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;
  ~Replay();

  /// Call it after each tick.
  void record(const Properties& inputs, const Simulation& simulation);
  void save(const std::filesystem::path& file) const;

  [[nodiscard]] std::int64_t ticks() const;
  /// Then the same inputs may lead elsewhere.
  [[nodiscard]] bool has_older_rules() const;
  /// Ticks count from 0.
  [[nodiscard]] const Properties& inputs(std::int64_t tick) const;
  /// Call it after that tick. Throws `Error`, naming the tick, if the state is not as recorded.
  void check(std::int64_t tick, const Simulation& simulation) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
