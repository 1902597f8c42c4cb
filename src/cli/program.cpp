#include "cli/program.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/exit_status.hpp"
#include "core/strings.hpp"

namespace rhomb::cli {
namespace {

struct Subcommand {
  const char* name;
  const char* summary;
  void (*run)(Arguments&);
};

constexpr std::array commands = {
    Subcommand{"play", "Play a game, or walk about a map", play},
    Subcommand{"new", "Write a game that already plays", new_game},
    Subcommand{"check", "Say what is wrong with a game or a map", check},
    Subcommand{"export", "Pack a game for the web, Windows or Linux", export_game},
    Subcommand{"reference", "Print all that Lua can call", reference},
    Subcommand{"render", "Draw a map to a PNG, BMP, JPEG or GIF file", render},
    Subcommand{"pick", "Say what is at some pixels of a view", pick},
    Subcommand{"path", "Find the way between two places", path},
    Subcommand{"generate", "Write a random island, with its art", generate},
    Subcommand{"bake", "Make a sheet and a tileset from a voxel model", bake},
    Subcommand{"info", "Say what a map holds", info},
    Subcommand{"bench", "Time frames of a map or a game, with no window", bench},
};

void print_overview() {
  fmt::print("Rhomb draws 2.5D worlds on the processor.\nUsage: rhomb COMMAND [OPTIONS]\n\n");
  for (const Subcommand& command : commands)
    fmt::print("  {:11}{}\n", command.name, command.summary);
  fmt::print("\n'rhomb COMMAND --help' lists a command's options.\n");
}

/// `name` grows to that of the command, for a message about its usage.
void run(std::vector<std::string> words, std::string& name) {
  if (name == "tmxrasterizer") {
    words.insert(words.begin(), "render");
  } else if (words.size() == 2 && words[0] == "help") {
    words = {words[1], "--help"};
  }
  if (words.empty()) throw UsageError("a command is needed, such as play or render");
  const std::string first = words.front();
  if (first == "--help" || first == "-h" || first == "help") return print_overview();
  if (first == "--version" || first == "-v") return fmt::print("rhomb {}\n", RHOMB_VERSION);
  const auto command = std::ranges::find(commands, first, &Subcommand::name);
  if (command == commands.end()) {
    throw UsageError(fmt::format("{} is not a command", in_quotes(first)));
  }
  if (name != "tmxrasterizer") name += " " + first;

  // Scripts give Qt's programs this option to run them with no display.
  words.erase(words.begin());
  const auto platform = std::ranges::find_if(
      words, [](const std::string& word) { return word == "-platform" || word == "--platform"; });
  if (words.end() - platform >= 2) words.erase(platform, platform + 2);

  Arguments arguments(name, command->summary, std::move(words));
  command->run(arguments);
}

}  // namespace

int run_program(std::vector<std::string> words) {
  const bool stands_in =
      !words.empty() && std::filesystem::path(words[0]).stem() == "tmxrasterizer";
  std::string name = stands_in ? "tmxrasterizer" : "rhomb";
  if (!words.empty()) words.erase(words.begin());
  return status_of([&] { run(std::move(words), name); }, name);
}

}  // namespace rhomb::cli
