#pragma once

#include "formats/saves/envelope.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::saves {

/// What a replay holds: the inputs of each tick, and a short hash of the state that each led to.
class Tape {
 public:
  /// An empty one.
  Tape();
  explicit Tape(const std::filesystem::path& file);

  void record(const Properties& inputs, std::uint64_t hash);
  void save(const std::filesystem::path& file, const MapMark& map) const;

  /// Throws `Error` unless it was made on that map.
  void check(const MapMark& map) const { map.check(file_, mark_); }
  /// Throws `Error`, naming the tick, if that is on the tape with another hash.
  void check(std::int64_t tick, std::uint64_t hash) const;
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] std::int64_t ticks() const;
  [[nodiscard]] bool has_older_rules() const;
  [[nodiscard]] Properties inputs(std::int64_t tick) const;
  /// Counts the changes of the inputs up to that tick.
  [[nodiscard]] std::size_t changes_until(std::int64_t tick) const;

  /// Whatever else the play depended on, or null.
  json extra;

 private:
  std::filesystem::path file_;
  json mark_;
  int version_ = format_version;
  int rules_;
  std::vector<std::pair<std::int64_t, std::string>> inputs_;  // Where they change, as bytes.
  std::size_t old_changes_ = 0;  // So many of those are the JSON of version 1.
  std::string hashes_;
};

}  // namespace rhomb::saves
