#pragma once

#include <map>

#include "formats/saves/envelope.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::saves {

/// What a replay holds: the inputs of each tick, and a short hash of the state that each led to.
class Tape {
 public:
  /// An empty one.
  explicit Tape(MapMark map);
  Tape(const std::filesystem::path& file, MapMark map);

  void record(const Properties& inputs, std::uint64_t hash);
  void save(const std::filesystem::path& file) const;

  [[nodiscard]] std::int64_t ticks() const;
  [[nodiscard]] bool has_older_rules() const;
  [[nodiscard]] const Properties& inputs(std::int64_t tick) const;
  /// Throws `Error`, naming the tick, if that is on the tape with another hash.
  void check(std::int64_t tick, std::uint64_t hash) const;

  /// Whatever else the play depended on, or null.
  json extra;

 private:
  std::filesystem::path file_;
  MapMark map_;
  int rules_;
  std::map<std::int64_t, Properties> inputs_;  // Where they change.
  std::string hashes_;
};

}  // namespace rhomb::saves
