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

/// Cuts the changes of version 1, each a {"tick", "values"}, out of its text. Parsing an hour of
/// them at once would take seconds.
void take_changes(std::string& text, std::vector<std::pair<std::int64_t, std::string>>& changes) {
  constexpr std::string_view mark = R"({"tick":)";
  const std::size_t list = text.rfind(R"(,"inputs":[{"tick":)");
  const std::size_t end = text.rfind(R"(],"map":)");
  if (list > end || end == std::string::npos) return;
  const std::size_t first = text.find(mark, list);
  for (std::size_t at = first, next = 0; at < end; at = next + 1) {
    next = std::min(text.find(mark, at + 1) - 1, end);
    changes.emplace_back(std::strtoll(&text[at + mark.size()], nullptr, 10),
                         text.substr(at, next - at));
  }
  text.erase(first, end - first);
}

}  // namespace

Tape::Tape() : rules_(sim::rules_version) {}

Tape::Tape(const std::filesystem::path& file) : file_(file), rules_(0) {
  json content =
      read_envelope(file, "replay", [&](std::string& text) { take_changes(text, inputs_); });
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
    for (const json& change : content.at("inputs"))
      inputs_.emplace_back(change.at("tick"), text_of(change));
  });
  if (version_ == 1) old_changes_ = inputs_.size();
  std::ranges::stable_sort(inputs_, {}, &decltype(inputs_)::value_type::first);
}

void Tape::record(const Properties& inputs, std::uint64_t hash) {
  std::string bytes = to_bytes(inputs);
  if (inputs_.empty() || bytes != inputs_.back().second)
    inputs_.emplace_back(ticks(), std::move(bytes));
  hashes_ += short_hash(hash);
}

void Tape::save(const std::filesystem::path& file, const MapMark& map) const {
  auto changes = inputs_;
  for (std::size_t i = 0; i < old_changes_; ++i)
    changes[i].second = to_bytes(inputs(changes[i].first));
  json content{{"rules", rules_}, {"inputs", compressed(to_bytes(changes))}, {"hashes", hashes_}};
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
  const std::size_t count = changes_until(tick);
  reading(file_, [&] {
    if (count > old_changes_) return Reader(inputs_[count - 1].second)(inputs);
    if (count > 0) inputs = parse(inputs_[count - 1].second).at("values");
  });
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
