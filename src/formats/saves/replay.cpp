#include <fmt/core.h>

#include "formats/saves/envelope.hpp"
#include "formats/saves/properties_json.hpp"
#include "rhomb/error.hpp"
#include "rhomb/saves.hpp"
#include "sim/state_hash.hpp"

namespace rhomb {
namespace {

using saves::json;

/// Each tick has this many digits of its hash.
constexpr std::size_t digits = 4;

std::string short_hash(const Simulation& simulation) {
  return fmt::format("{:04x}", simulation.hash() & 0xFFFF);
}

}  // namespace

Replay::Replay(const Simulation& simulation) : rules_(sim::rules_version) {
  const saves::MapMark mark = saves::mark_of(SimulationAccess::state(simulation).world);
  map_ = mark.name;
  fingerprint_ = mark.fingerprint;
}

Replay::Replay(const std::filesystem::path& file, const Simulation& simulation)
    : Replay(simulation) {
  file_ = file;
  saves::read_envelope(file, "replay", {map_, fingerprint_}, [&](const json& content) {
    rules_ = content.at("rules");
    hashes_ = content.at("hashes");
    for (const json& change : content.at("inputs"))
      inputs_[change.at("tick")] = change.at("values");
    if (rules_ > sim::rules_version) {
      throw Error(
          fmt::format("it is from a newer Rhomb: its rules are version {}, and these are {}",
                      rules_, sim::rules_version));
    }
  });
}

void Replay::record(const Properties& inputs, const Simulation& simulation) {
  if (json(inputs) != json(this->inputs(ticks()))) inputs_[ticks()] = inputs;
  hashes_ += short_hash(simulation);
}

void Replay::save(const std::filesystem::path& file) const {
  json changes = json::array();
  for (const auto& [tick, values] : inputs_)
    changes.push_back({{"tick", tick}, {"values", values}});
  saves::write_envelope(file, "replay", {map_, fingerprint_},
                        {{"rules", rules_}, {"inputs", changes}, {"hashes", hashes_}});
}

std::int64_t Replay::ticks() const {
  return static_cast<std::int64_t>(hashes_.size() / digits);
}

bool Replay::has_older_rules() const {
  return rules_ < sim::rules_version;
}

const Properties& Replay::inputs(std::int64_t tick) const {
  static const Properties none;
  const auto after = inputs_.upper_bound(tick);
  return after == inputs_.begin() ? none : std::prev(after)->second;
}

void Replay::check(std::int64_t tick, const Simulation& simulation) const {
  if (tick < 0 || tick >= ticks() ||
      hashes_.substr(digits * to_size(tick), digits) == short_hash(simulation))
    return;
  throw Error(file_, fmt::format("tick {}", tick),
              has_older_rules()
                  ? "the play diverges from the recording, which was made under older rules"
                  : "the play diverges from the recording");
}

}  // namespace rhomb
