#pragma once

#include <gmock/gmock.h>

#include "script/lua_options.hpp"
#include "support/files.hpp"

namespace rhomb::test {

/// A game in a folder of its own, played with no window.
class Lua : public testing::Test {
 protected:
  /// Begins a loop of that main.lua. `near(a, b)` and `fails(pattern, f, ...)` are there for it.
  void start(const std::string& source, game::LoopOptions options = {});
  /// Saves a file as an editor would, and has the loop notice.
  void edit(const std::string& name, const std::string& bytes);
  void edit_script(const std::string& source);
  void tick(int count = 1, const Input& input = {});
  void press(const std::string& key) { tick(1, {.pressed = {key}}); }

  /// Nothing if it has not failed.
  std::string failure() const;
  /// What it has printed since the last call, with `|` between the lines. It has not failed.
  std::string printed();
  /// Of a script that runs for so many ticks.
  std::string output_of(const std::string& source, int ticks = 0);
  std::string failure_of(const std::string& source, int ticks = 0);

  Folder folder;
  std::optional<game::Loop> loop;
  Size window;
  std::string warnings;

 private:
  std::string lines_;
  int edits_ = 0;
};

/// A map of 12x12 cells with these objects, whose places are in 32nds of a cell.
std::string map_with(const std::string& objects);

}  // namespace rhomb::test
