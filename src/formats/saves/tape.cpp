#include "formats/saves/tape.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "formats/saves/properties_json.hpp"
#include "rhomb/error.hpp"
#include "sim/state_hash.hpp"

namespace rhomb::saves {
namespace {

/// Each tick has this many digits of its hash.
constexpr std::size_t digits = 4;

std::string short_hash(std::uint64_t hash) {
  return fmt::format("{:04x}", hash & 0xFFFF);
}

}  // namespace

Tape::Tape(MapMark map) : map_(std::move(map)), rules_(sim::rules_version) {}

Tape::Tape(const std::filesystem::path& file, MapMark map) : Tape(std::move(map)) {
  file_ = file;
  read_envelope(file, "replay", map_, [&](const json& content) {
    rules_ = content.at("rules");
    hashes_ = content.at("hashes");
    extra = content.value("extra", json());
    for (const json& change : content.at("inputs"))
      inputs_[change.at("tick")] = change.at("values");
    if (rules_ > sim::rules_version) {
      throw Error(
          fmt::format("it is from a newer Rhomb: its rules are version {}, and these are {}",
                      rules_, sim::rules_version));
    }
  });
}

void Tape::record(const Properties& inputs, std::uint64_t hash) {
  if (json(inputs) != json(this->inputs(ticks()))) inputs_[ticks()] = inputs;
  hashes_ += short_hash(hash);
}

void Tape::save(const std::filesystem::path& file) const {
  json changes = json::array();
  for (const auto& [tick, values] : inputs_)
    changes.push_back({{"tick", tick}, {"values", values}});
  json content{{"rules", rules_}, {"inputs", changes}, {"hashes", hashes_}};
  if (!extra.is_null()) content["extra"] = extra;
  write_envelope(file, "replay", map_, std::move(content));
}

std::int64_t Tape::ticks() const {
  return static_cast<std::int64_t>(hashes_.size() / digits);
}

bool Tape::has_older_rules() const {
  return rules_ < sim::rules_version;
}

const Properties& Tape::inputs(std::int64_t tick) const {
  static const Properties none;
  const auto after = inputs_.upper_bound(tick);
  return after == inputs_.begin() ? none : std::prev(after)->second;
}

void Tape::check(std::int64_t tick, std::uint64_t hash) const {
  if (tick < 0 || tick >= ticks() ||
      hashes_.substr(digits * to_size(tick), digits) == short_hash(hash))
    return;
  throw Error(file_, fmt::format("tick {}", tick),
              has_older_rules()
                  ? "the play diverges from the recording, which was made under older rules"
                  : "the play diverges from the recording");
}

}  // namespace rhomb::saves
