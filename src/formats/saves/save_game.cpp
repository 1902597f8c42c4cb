#include "formats/saves/cell_data.hpp"
#include "formats/saves/envelope.hpp"
#include "formats/saves/fields.hpp"
#include "rhomb/saves.hpp"

namespace rhomb {

void save_game(const std::filesystem::path& file, const Simulation& simulation,
               const Properties& extra) {
  const sim::State& state = SimulationAccess::state(simulation);
  saves::Writer writer;
  saves::Snapshot snapshot = saves::take_snapshot(state);
  saves::check(snapshot, state.world);
  saves::write(writer, std::move(snapshot));
  writer(saves::changes_of(state.world.data), extra, state.world.options.ambient);
  json content{{"state", saves::compressed(writer.bytes)}};
  saves::mark_of(state.world).add_to(content);
  saves::write_envelope(file, "save", content);
}

Properties load_game(const std::filesystem::path& file, Simulation& simulation) {
  sim::State& state = SimulationAccess::state(simulation);
  const json content = saves::read_envelope(file, "save");
  saves::mark_of(state.world).check(file, content);
  Properties extra;
  saves::reading(file, [&] {
    saves::Snapshot snapshot;
    std::string changes;
    Color ambient = content.value("ambient", state.world.options.ambient);
    if (content["version"] == 1) {
      snapshot = content;
      changes = saves::changes_in(content.at("data"), nullptr);
      extra = content.at("extra");
    } else {
      const std::string bytes = saves::decompressed(content.at("state"));
      saves::Reader reader(bytes);
      snapshot = saves::read_snapshot(reader);
      reader(changes, extra);
      ambient = reader.take<Color>();
    }
    saves::CellData data;
    saves::apply_changes(changes, data, saves::Winner::player);
    saves::restore(std::move(snapshot), state);
    state.world.data = std::move(data);
    state.world.options.ambient = ambient;
  });
  return extra;
}

}  // namespace rhomb
