#include "script/play.hpp"

#include "game/loop_state.hpp"

namespace rhomb::test {
namespace {

/// All on the first line, so that the script's own keep their numbers.
const std::string helpers =
    "function near(a, b) return assert(math.abs(a - b) < 0.02, tostring(a) .. ' is not ' .. b) end "
    "function fails(text, ...) local ok, why = pcall(...) "
    "assert(not ok and why:find(text, 1, true), tostring(why)) end ";

}  // namespace

void Lua::start(const std::string& source, game::LoopOptions options) {
  options.folder = folder.write("game/main.lua", helpers + source).parent_path();
  options.saves = folder / "saves";
  if (!options.window && options.replay.empty()) options.window = Size{320, 200};
  window = options.window.value_or(Size{320, 200});
  const auto print = [this](const std::string& line) {
    lines_ += (lines_.empty() ? "" : "|") + line;
  };
  options.warn = [this](const std::string& line) { warnings += line; };
  lines_.clear();
  loop.emplace(script::lua_game({print}), options);
}

void Lua::edit(const std::string& name, const std::string& bytes) {
  const fs::path file = folder.write("game/" + name, bytes);
  fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(++edits_));
  EXPECT_FALSE(game::LoopAccess::state(*loop).reload_if_changed())
      << "It may still be being written.";
  EXPECT_TRUE(game::LoopAccess::state(*loop).reload_if_changed());
}

void Lua::edit_script(const std::string& source) {
  edit("main.lua", helpers + source);
}

void Lua::tick(int count, const Input& input) {
  for (int i = 0; i < count; ++i) {
    loop->take(input, window);
    loop->tick();
  }
}

std::string Lua::failure() const {
  return loop->failure() ? loop->failure()->what() : "";
}

std::string Lua::printed() {
  EXPECT_EQ(failure(), "");
  return std::exchange(lines_, "");
}

std::string Lua::output_of(const std::string& source, int ticks) {
  start(source);
  tick(ticks);
  return printed();
}

std::string Lua::failure_of(const std::string& source, int ticks) {
  start(source);
  tick(ticks);
  return failure();
}

std::string map_with(const std::string& objects) {
  return R"(<map orientation="isometric" width="12" height="12" tilewidth="64" tileheight="32">)"
         R"(<objectgroup name="things">)" +
         objects + "</objectgroup></map>";
}

}  // namespace rhomb::test
