#pragma once

#include <set>

#include "game/reach.hpp"

namespace rhomb::game {

/// What a look at a whole game found.
struct Checked {
  std::vector<std::string> problems;
  std::vector<std::filesystem::path> installed_wads;  ///< Those that it takes from the system.
};

/// What is wrong with some maps, and where: one line each, in the form of an `Error`'s.
class Findings {
 public:
  /// Unless it has that line.
  void add(const std::string& line);
  /// Adds an `Error` that `work` throws.
  void attempt(const std::function<void()>& work);

  /// What its reader warned of, and misspelt names.
  void proofread(const tiled::Document& document);
  /// The places that cannot be reached, if the stage is of a map that was proofread.
  void explore(StageImpl& stage, const std::filesystem::path& file);
  /// Both of those, unless the map was proofread already.
  void check_map(const std::filesystem::path& file);

  std::set<std::string> known_words;  ///< These are no misspellings.
  std::vector<std::string> lines;

 private:
  std::map<std::filesystem::path, Places> maps_;
  std::set<std::string> told_;
};

}  // namespace rhomb::game
