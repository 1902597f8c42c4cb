#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "rhomb/loop.hpp"
#include "script/vm/lua.hpp"
#include "script/vm/watchdog.hpp"

namespace rhomb::script {

/// A Lua machine with limits on its time and its memory. Use it from the thread that made it.
class Vm {
 public:
  /// Scripts know their files by their names from `folder`. A `game::Failure` has whole paths.
  Vm(std::filesystem::path folder, void* host);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  static Vm& of(lua_State* lua) { return **static_cast<Vm**>(lua_getextraspace(lua)); }
  /// A script's file, as messages name it.
  static std::string path_of(const std::filesystem::path& folder, const std::string& name) {
    return folder == "." ? name : (folder / "").string() + name;
  }
  /// Counts tables, functions and coroutines in the order of their making. Others have 0.
  static std::uint64_t serial_of(lua_State* lua, int index);

  [[nodiscard]] lua_State* state() const { return lua_; }
  [[nodiscard]] std::uint64_t serials() const { return serials_; }
  [[nodiscard]] void* host() const { return host_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Spent in coroutines, with all that they called.
  [[nodiscard]] double seconds() const { return spent_.count(); }
  Watchdog& watchdog() { return watchdog_; }

  /// All work on the machine is done in here, and is timed. Throws `game::Failure` if a script
  /// fails, and passes on whatever else `work` throws.
  void within(const std::function<void()>& work);

  /// Pushes the function of a file's text, or raises the syntax error. A failure within a built-in
  /// module is placed at the game's line that called it.
  static void compile(lua_State* lua, const std::string& name, std::string_view text,
                      bool is_built_in = false);

  /// As `lua_resume`, but raises if the script has to stop.
  int resume(lua_State* thread, lua_State* from, int arguments, int& results);
  /// The same for `lua_resetthread`.
  int close(lua_State* thread, lua_State* from);

  /// Ends the run with the error on top of a coroutine that died. No `pcall` catches that.
  void fail(lua_State* thread, lua_State* from);
  [[nodiscard]] bool has_failed() const { return failure_.has_value(); }

  Random random{0};
  /// If there is one, it is told whenever another function may have begun to run: the first of that
  /// coroutine's calls from that level outward. With no coroutine, scripts have stopped.
  std::function<void(lua_State*, int level)> observer;

 private:
  static void* allocate(void* vm, void* block, std::size_t old_size, std::size_t size);
  static void halt(lua_State* lua, lua_Debug* unused);
  static void observe(lua_State* lua, lua_Debug* event);
  void note_failure(lua_State* thread, std::string message);

  std::filesystem::path folder_;
  void* host_;
  std::size_t bytes_ = 0;
  std::size_t most_bytes_;
  std::optional<std::pair<const void*, std::size_t>> refused_;  // A block, and its new size.
  std::uint64_t serials_ = 0;
  std::chrono::duration<double> spent_{};
  std::optional<game::Failure> failure_;
  std::vector<lua_State*> resumers_;  // The outermost first.
  Watchdog watchdog_{halt};
  lua_State* lua_;
};

}  // namespace rhomb::script
