#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/exit_status.hpp"
#include "cli/program.hpp"
#include "core/files.hpp"
#include "formats/saves/envelope.hpp"
#include "game/shipped.hpp"

namespace rhomb::cli {
namespace {

void play_shipped(const std::string& name, std::vector<std::string> words) {
  const std::optional<std::filesystem::path> folder = game::shipped_folder();
  if (!folder) throw Error("this player holds no game; 'rhomb export' packs one with it");
  if (words == std::vector<std::string>{"--licences"})
    return fmt::print("{}", read_file(*folder / ".licences.txt"));
  const bool is_timed = !words.empty() && words.front() == "bench";
  if (is_timed) words.erase(words.begin());
  // A word of the note's that begins with a dot is a file of the game's.
  const json note = saves::parse(read_file(*folder / game::shipping_note));
  for (const std::string word : note.at("arguments"))
    words.push_back(word.starts_with('.') ? folder->string() + word.substr(1) : word);
  Arguments arguments(name, "Play the game", std::move(words));
  (is_timed ? bench : play)(arguments);
}

}  // namespace

int run_player(std::vector<std::string> words) {
  const std::string name = words.empty() ? "" : std::filesystem::path(words[0]).filename().string();
  if (!words.empty()) words.erase(words.begin());
  return status_of([&] { play_shipped(name, std::move(words)); }, name);
}

}  // namespace rhomb::cli
