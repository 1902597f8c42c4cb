#pragma once

#include <functional>
#include <map>

#include "formats/saves/json.hpp"

namespace rhomb::game {

/// What a game learns from the machine, such as which saves there are. A recording keeps each
/// answer that differs from the last to the same question, and its replay gives the same again.
class Answers {
 public:
  Answers() : recorded_(nullptr), replayed_(nullptr) {}

  void record() { recorded_ = json::array(); }
  [[nodiscard]] const json& recorded() const { return recorded_; }
  /// With null, the machine is asked again.
  void replay(json recorded) { replayed_ = std::move(recorded); }

  /// An `Error` that `look` throws is an answer too.
  json ask(const std::string& question, const std::function<json()>& look);

 private:
  json recorded_;  // Of [how many were asked before, the answer].
  json replayed_;
  std::size_t next_ = 0;
  std::int64_t asked_ = 0;
  std::map<std::string, json> last_;
};

}  // namespace rhomb::game
