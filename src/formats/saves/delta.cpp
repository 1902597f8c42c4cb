#include "formats/saves/delta.hpp"

#include "core/numbers.hpp"
#include "formats/saves/cell_data.hpp"

namespace rhomb::saves {
namespace {

/// Turns the turns of keys into steps within their stems, or back, so that they pack well.
void recode(std::vector<ThingKey>& keys, bool is_to_steps) {
  std::map<int, int> last;
  for (auto& [stem, turn] : keys) recode_step(turn, last[stem], is_to_steps);
}

Entity entity_in_version_1(json own, std::map<TypeId, TypeKey>& types) {
  const TypeKey key = own.at("type");
  const auto known = std::ranges::find(types, key, [](const auto& entry) { return entry.second; });
  const TypeId type =
      known != types.end() ? known->first : TypeId{static_cast<std::uint32_t>(~types.size())};
  types[type] = key;
  own["type"] = type;
  own["position"] = own.at("place").at(0);
  own["storey"] = own["place"].at(1);
  return json{{"thing", own},
              {"painting_order", own["place"].at(2)},
              {"body", own.at("body")},
              {"emitter", own.at("emitter")}};
}

}  // namespace

std::string Delta::to_text() && {
  Writer writer;
  write(writer, std::move(snapshot));
  recode(keys, true);
  writer(stems, keys, before, sectors_before, data, planes, classes);
  return compressed(writer.bytes);
}

Delta Delta::from_text(const json& text) {
  const std::string bytes = decompressed(text);
  Reader reader(bytes);
  Delta delta;
  delta.snapshot = read_snapshot(reader);
  reader(delta.stems, delta.keys, delta.before, delta.sectors_before, delta.data, delta.planes,
         delta.classes);
  recode(delta.keys, false);
  return delta;
}

// Version 1 has every thing, and each key as one string. Its "before" has what was changed or
// removed, and null for what play made.
Delta Delta::from_version_1(const json& world) {
  Delta delta;
  delta.snapshot = world.at("snapshot");
  delta.planes = world.at("planes");
  const json& before = world.at("before");
  delta.data = changes_in(world["snapshot"].at("data"), before.at("data"));
  delta.sectors_before = delta.snapshot.sectors;
  for (const auto& entry : before.at("sectors").items())
    delta.sectors_before.at(std::strtoul(entry.key().c_str(), nullptr, 10)) = entry.value();

  std::map<std::string, int> stems{{"made in play", 0}};
  const auto key_of = [&](const std::string& text) {
    const std::size_t space = text.rfind(' ');
    const auto [stem, is_new] = stems.try_emplace(text.substr(0, space), count_of(stems));
    if (is_new) delta.stems.push_back(stem->first);
    return ThingKey(stem->second, std::strtol(text.c_str() + (space + 1), nullptr, 10));
  };
  delta.keys.resize(delta.snapshot.things.size());
  for (const auto& entry : world.at("keys").items()) {
    const std::uint32_t slot = entry.value().at("slot");
    delta.keys.at(slot) = key_of(entry.key());
    if (!before.at("things").contains(entry.key())) delta.snapshot.things[slot].thing.reset();
  }
  for (const auto& entry : before.at("things").items()) {
    if (entry.value().is_null()) continue;
    delta.before[key_of(entry.key())] =
        to_bytes(entity_in_version_1(entry.value(), delta.snapshot.types));
  }
  return delta;
}

}  // namespace rhomb::saves
