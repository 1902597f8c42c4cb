#include "formats/saves/tape.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "formats/saves/archive.hpp"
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

Tape::Tape() : rules_(sim::rules_version) {}

Tape::Tape(const std::filesystem::path& file) : file_(file), rules_(0) {
  json content = read_envelope(file, "replay");
  reading(file, [&] {
    version_ = content["version"];
    rules_ = content.at("rules");
    hashes_ = content.at("hashes");
    mark_["map"] = content.at("map");
    extra = std::move(content["extra"]);
    if (rules_ > sim::rules_version) {
      throw Error(
          fmt::format("it is from a newer Rhomb: its rules are version {}, and these are {}",
                      rules_, sim::rules_version));
    }
    if (version_ > 1) return Reader(decompressed(content.at("inputs")))(inputs_);
    for (const json& change : content.at("inputs")) add(change.at("tick"), change.at("values"));
  });
  std::ranges::stable_sort(inputs_, {}, &decltype(inputs_)::value_type::first);
}

void Tape::add(std::int64_t tick, const Properties& inputs) {
  std::string bytes = to_bytes(inputs);
  if (inputs_.empty() || bytes != inputs_.back().second)
    inputs_.emplace_back(tick, std::move(bytes));
}

void Tape::record(const Properties& inputs, std::uint64_t hash) {
  add(ticks(), inputs);
  hashes_ += short_hash(hash);
}

void Tape::save(const std::filesystem::path& file, const MapMark& map) const {
  json content{{"rules", rules_}, {"inputs", compressed(to_bytes(inputs_))}, {"hashes", hashes_}};
  if (!extra.is_null()) content["extra"] = extra;
  map.add_to(content);
  write_envelope(file, "replay", content);
}

std::int64_t Tape::ticks() const {
  return static_cast<std::int64_t>(hashes_.size() / digits);
}

bool Tape::has_older_rules() const {
  return rules_ < sim::rules_version;
}

std::size_t Tape::changes_until(std::int64_t tick) const {
  return to_size(
      std::ranges::upper_bound(inputs_, tick, {}, &decltype(inputs_)::value_type::first) -
      inputs_.begin());
}

Properties Tape::inputs(std::int64_t tick) const {
  Properties inputs;
  if (const std::size_t count = changes_until(tick))
    reading(file_, [&] { Reader(inputs_[count - 1].second)(inputs); });
  return inputs;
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
