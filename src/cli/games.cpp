#include "cli/games.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/strings.hpp"

namespace rhomb::cli {

namespace fs = std::filesystem;

fs::path bundled(const fs::path& name) {
  return fs::read_symlink("/proc/self/exe").parent_path() / "share/rhomb" / name;
}

std::optional<fs::path> game_folder(const fs::path& path) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored);
  if (!is_folder && !has_suffix(path, ".lua")) return std::nullopt;
  if (!is_folder && path.filename() != "main.lua")
    throw Error(path, "a game is a folder, and begins with its main.lua");
  const fs::path folder = is_folder ? path : path.has_parent_path() ? path.parent_path() : ".";
  if (!fs::exists(folder / "main.lua", ignored)) read_file(folder / "main.lua");  // It says why.
  return folder;
}

script::SessionOptions on_terminal(script::SessionOptions options) {
  options.print = [](std::string_view text) {
    // Lines and tabs pass, but nothing that would steer the terminal.
    std::string line;
    for (std::size_t end = 0; (end = text.find_first_of("\n\t")) != std::string_view::npos;
         text.remove_prefix(end + 1))
      line += printable(text.substr(0, end)) + text[end];
    line += printable(text) + '\n';
    static_cast<void>(std::fputs(line.c_str(), stdout));
    static_cast<void>(std::fflush(stdout));
  };
  options.warn = [](const std::string& line) {
    fmt::print(stderr, "rhomb: warning: {}\n", printable(line));
  };
  return options;
}

void print_failure(const script::ScriptError& failure) {
  fmt::print(stderr, "rhomb: {}\n", failure.what());
  if (!failure.traceback.empty())
    fmt::print(stderr, "stack traceback:\n  {}\n", fmt::join(failure.traceback, "\n  "));
}

}  // namespace rhomb::cli
