#include "formats/saves/envelope.hpp"
#include "formats/saves/fields.hpp"
#include "formats/saves/snapshot.hpp"
#include "rhomb/saves.hpp"

namespace rhomb {
void save_game(const std::filesystem::path& file, const Simulation& simulation,
               const Properties& extra) {
  const sim::State& state = SimulationAccess::state(simulation);
  saves::json content = saves::take_snapshot(state);
  content["extra"] = extra;
  content["ambient"] = state.world.options.ambient;
  saves::write_envelope(file, "save", saves::mark_of(state.world), std::move(content));
}

Properties load_game(const std::filesystem::path& file, Simulation& simulation) {
  sim::State& state = SimulationAccess::state(simulation);
  Properties extra;
  saves::read_envelope(file, "save", saves::mark_of(state.world), [&](const saves::json& content) {
    extra = content.at("extra");
    const Color ambient = content.value("ambient", state.world.options.ambient);
    saves::restore(content, state);
    state.world.options.ambient = ambient;
  });
  return extra;
}

}  // namespace rhomb
